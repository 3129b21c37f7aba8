"""What is known of a text beyond its own words."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from threading import Event
from typing import TYPE_CHECKING

from novelkit.core.finding import Flag
from novelkit.settings.baseline import Dismissal

if TYPE_CHECKING:
    from novelkit.checks.serial.facts import EpisodeFacts
    from novelkit.checks.serial.lines import Attribution


@dataclass(frozen=True, slots=True)
class FileContext:
    dismissed: tuple[Dismissal, ...] = ()
    attributions: "tuple[Attribution, ...]" = ()
    serial: "Callable[[EpisodeFacts], Iterable[Flag]] | None" = None
    """Judges the text's facts by the other episodes. Without it, the text is a serial of its own."""
    cancel: Event | None = None
