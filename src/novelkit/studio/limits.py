"""How much the studio takes."""

from novelkit.core.errors import InputError

MAX_BODY_BYTES = 16 * 1024 * 1024
MAX_CHARACTERS = 1_000_000


def require_within_limit(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"{len(text):,}자입니다. 스튜디오는 {MAX_CHARACTERS:,}자까지 살펴봅니다.")
