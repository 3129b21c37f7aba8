"""How much a text holds, and how often each rule hits in it. Speech and narration are counted apart."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, get_args

from novelkit.core.finding import Flag, Segment, Voice
from novelkit.core.span import Span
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

    def lengths_without(self, spans: Iterable[Span]) -> Counter[Register]:
        """The spans don't overlap."""
        lengths, document = self.lengths.copy(), self._document
        for span in spans:
            position = span.start
            while position < span.end:
                segment = document.segment_at(position)
                end = min(segment.end, span.end)
                if register := _REGISTER_OF.get(segment.voice):
                    lengths[register] -= end - position - document.text.count("\n", position, end)
                position = end
        return +lengths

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
