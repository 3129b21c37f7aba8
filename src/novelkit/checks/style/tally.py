"""How much a text holds, and how often each rule hits in it. Speech and narration are counted apart."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, get_args

from novelkit.core.finding import Flag, Segment, Voice
from novelkit.document.model import Document

Register = Literal["narration", "dialogue"]
REGISTERS: tuple[Register, ...] = get_args(Register)
_REGISTER_OF: dict[Voice, Register] = {
    "narration": "narration",
    "thought": "narration",
    "dialogue": "dialogue",
}


class Ruler:
    """Measures a text within each register, in characters other than line ends."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._before: dict[Segment, int] = {}
        self.lengths: Counter[Register] = Counter()
        for segment in document.segments:
            if register := _REGISTER_OF.get(segment.voice):
                self._before[segment] = self.lengths[register]
                line_ends = document.text.count("\n", segment.start, segment.end)
                self.lengths[register] += segment.end - segment.start - line_ends

    def place(self, flag: Flag) -> tuple[Register, int]:
        """The flag's register, and about how much of that register comes before it."""
        segment = self._document.segment_at(flag.start)
        offset = self._before.get(segment, 0) + flag.start - segment.start
        return _REGISTER_OF.get(segment.voice, "narration"), offset


@dataclass
class Tally:
    characters: Counter[Register] = field(default_factory=Counter)
    hits: Counter[tuple[str, Register]] = field(default_factory=Counter)

    def add(self, document: Document, hits: Iterable[Flag]) -> None:
        ruler = Ruler(document)
        self.characters.update(ruler.lengths)
        self.hits.update((hit.rule, ruler.place(hit)[0]) for hit in hits)
