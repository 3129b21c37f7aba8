"""What an item compiles to."""

from dataclasses import dataclass

from novelkit.core.finding import Voice

PERSONAL = ("tone.", "narrative.", "forbidden.", "allow.", "length.sentence", "structure.")
"""Keys that could hold for one character or one kind of scene."""


@dataclass(frozen=True, slots=True)
class Setting:
    key: str
    value: str | int | bool | tuple[str, str] | tuple[str, int]
    """A pair is one entry of a mapping."""
    voices: tuple[Voice, ...] = ()
    """Empty for every voice that the key reaches."""


class UnreadError(Exception):
    """The words fit no form."""
