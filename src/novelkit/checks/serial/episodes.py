"""An episode in its place in the serial."""

import re
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath

from novelkit.checks.serial.facts import EpisodeFacts
from novelkit.checks.serial.telling import ASIDE
from novelkit.core.finding import Place
from novelkit.document.cleaning import clean
from novelkit.files.formats import is_office

_MARKED = re.compile(
    r"(?<!\d)(\d{1,5}) ?[화회장]|(?:ep|episode|ch|chapter)[ ._-]*(\d{1,5})(?!\d)", re.IGNORECASE
)
_BARE = re.compile(r"(?<!\d)\d{1,5}(?!\d)")


@dataclass(frozen=True, eq=False)
class Episode:
    index: int
    label: str
    facts: EpisodeFacts

    @property
    def number(self) -> int:
        """By its label, or else its heading, or else its position."""
        numbers = label_number(self.label), self.facts.number, self.index + 1
        return next(number for number in numbers if number is not None)

    @property
    def is_numbered(self) -> bool:
        return label_number(self.label) is not None or self.facts.number is not None

    @cached_property
    def is_aside(self) -> bool:
        """By its title, its file's name or its volume's."""
        path = PurePath(clean(self.label))
        is_named = ASIDE.search(path.stem) or ASIDE.match(path.parent.name)
        return self.facts.telling.is_aside or bool(is_named)

    @cached_property
    def speaking_pairs(self) -> tuple[tuple[str, str], ...]:
        """Each speaker and listener, as the episode names them."""
        return tuple(dict.fromkeys((line.speaker, line.listener) for line in self.facts.lines))

    @cached_property
    def cues(self) -> Counter[tuple[str, bool]]:
        """How often each cue comes with its own register, and how often not."""
        return Counter((line.cue, line.keeps_cue) for line in self.facts.lines if line.cue)

    def place(self, offset: int) -> Place:
        return Place(self.label, bisect_right(self.facts.line_starts, offset))


def cited(place: Place) -> str:
    """As a message names it."""
    unit = "번째 문단" if is_office(place.path) else "행"
    return f"{clean(PurePath(place.path).name)} {place.line}{unit}".lstrip()


def label_number(label: str) -> int | None:
    """3화.md, ep03.txt and 003.md are all 3."""
    name = clean(PurePath(label).name)
    if marked := _MARKED.search(name):
        return int(marked[1] or marked[2])
    numbers = _BARE.findall(name)
    return int(numbers[0]) if len(numbers) == 1 else None
