"""What an item compiles to."""

from dataclasses import dataclass

from novelkit.core.finding import Voice


@dataclass(frozen=True, slots=True)
class Setting:
    key: str
    value: str | int | bool | tuple[str, str] | tuple[str, int]
    """A pair is one entry of a mapping."""
    voices: tuple[Voice, ...] = ()
    """Empty for every voice that the key reaches."""


class UnreadError(Exception):
    """The words fit no form."""
