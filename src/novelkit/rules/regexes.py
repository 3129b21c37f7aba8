"""Regular expressions that users may have written: they can be invalid, and they can run away."""

from functools import lru_cache

import regex

from novelkit.core.errors import SettingsError

_BASE_SECONDS = 2.0
_SECONDS_PER_CHARACTER = 2e-5


@lru_cache(maxsize=4096)
def compiled(pattern: str) -> "regex.Pattern[str]":
    """Raises ValueError, so that a schema's validator can call it."""
    try:
        return regex.compile(pattern, regex.MULTILINE)
    except (regex.error, RecursionError, OverflowError) as error:
        raise ValueError(f"invalid pattern {pattern!r}: {error}") from None


def find_all(
    pattern: str, text: str, start: int = 0, end: int | None = None, *, overlapped: bool = False
) -> "list[regex.Match[str]]":
    end = len(text) if end is None else end
    timeout = _BASE_SECONDS + (end - start) * _SECONDS_PER_CHARACTER
    try:
        return list(compiled(pattern).finditer(text, start, end, overlapped=overlapped, timeout=timeout))
    except TimeoutError:
        raise _runaway(pattern) from None


def matches_whole(pattern: str, text: str) -> bool:
    try:
        return compiled(pattern).fullmatch(text, timeout=_BASE_SECONDS) is not None
    except TimeoutError:
        raise _runaway(pattern) from None


def _runaway(pattern: str) -> SettingsError:
    return SettingsError(f"the pattern {pattern!r} takes too long; avoid a repeat inside a repeat")
