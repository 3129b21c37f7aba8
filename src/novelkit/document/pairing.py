"""Pairs opening quote marks with closing ones, and names the marks that are left over."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from novelkit.core.span import Span
from novelkit.document.layout import QuoteFault
from novelkit.document.lines import is_divided

_MAX_QUOTE_LINES = 40
_MAX_QUOTE_CHARACTERS = 4000
_LONG_PARAGRAPH = 50
_TERMINALS = ".?!…~"
_OPENS_AFTER = "([{<‘“「『"
_CLOSES_BEFORE = ".,?!)]}>’”」』"
_SPOKEN_START = re.compile(r"[ .…]*+[가-힣]")

_Side = Literal["opens", "closes", "either"]


@dataclass(frozen=True, slots=True)
class Marks:
    opener: str
    closer: str
    straight: str = ""


DOUBLE = Marks("“", "”", '"')
SINGLE = Marks("‘", "’", "'")
CORNER = Marks("「", "」")
WHITE_CORNER = Marks("『", "』")


@dataclass(frozen=True, slots=True)
class Quotation(Span):
    marks: Marks
    is_whole: bool = True
    """False if one of its marks is missing."""


@dataclass(slots=True)
class _LineMarks:
    line: Span
    pairs: list[tuple[int, int]] = field(default_factory=list)
    openers: list[int] = field(default_factory=list)
    closers: list[int] = field(default_factory=list)
    units: list[int] = field(default_factory=list)


class Pairing:
    """The quotations that one family of marks makes in a story, and its faults."""

    def __init__(self, story: str, lines: list[Span], dividers: list[int], marks: Marks) -> None:
        self.quotations: list[Quotation] = []
        self.faults: list[QuoteFault] = []
        self._story = story
        self._marks = marks
        self._mark = re.compile(f"[{marks.opener}{marks.closer}{marks.straight}]")
        curly = story.count(marks.opener) + story.count(marks.closer)
        self._curly_lead = curly - story.count(marks.straight)

        marked = [
            (number, self._read_line(line))
            for number, line in enumerate(lines)
            if self._mark.search(story, line.start, line.end)
        ]
        for index, (number, found) in enumerate(marked):
            if index + 1 < len(marked) and marked[index + 1][0] - number <= _MAX_QUOTE_LINES:
                self._join(found, marked[index + 1][1], dividers)
        self._join_reopened(marked, dividers)
        for _, found in marked:
            self._record(found)

    def _read_line(self, line: Span) -> _LineMarks:
        found = _LineMarks(line)
        offsets = list(self._offsets(line))
        sides = [self._side(offset, line) for offset in offsets]
        for index, offset in enumerate(offsets):
            following = sides[index + 1] if index + 1 < len(sides) else None
            if self._is_unit(offset, line, bool(found.openers), following):
                found.units.append(offset)
            elif self._opens(offset, sides[index], found.openers, following):
                found.openers.append(offset)
            elif found.openers:
                found.pairs.append((found.openers.pop(), offset))
            else:
                found.closers.append(offset)
        return found

    def _offsets(self, line: Span) -> Iterator[int]:
        for match in self._mark.finditer(self._story, line.start, line.end):
            offset = match.start()
            around = self._story[max(0, offset - 1) : offset] + self._story[offset + 1 : offset + 2]
            is_apostrophe = self._marks is SINGLE and len(around) == 2 and _is_latin(around)
            if not is_apostrophe:
                yield offset

    def _side(self, offset: int, line: Span) -> _Side:
        """What a mark's shape and neighbours say. At a line's edge, the place outweighs the shape."""
        mark = self._story[offset]
        is_first, is_last = offset == line.start, offset == line.end - 1
        if not self._marks.straight:
            return "opens" if mark == self._marks.opener else "closes"
        if is_last:
            return "opens" if is_first and mark == self._marks.opener else "closes"
        if is_first:
            return "either" if mark == self._marks.closer else "opens"
        before, after = self._story[offset - 1], self._story[offset + 1]
        if mark == self._marks.closer:
            return "closes"
        if mark == self._marks.opener:
            return "either" if before in _TERMINALS and after.isspace() else "opens"
        is_free_before = before.isspace() or before in _OPENS_AFTER
        if is_free_before:
            return "either" if after.isspace() else "opens"
        return "closes" if after.isspace() or after in _CLOSES_BEFORE or before != mark else "either"

    def _is_unit(self, offset: int, line: Span, is_open: bool, following: _Side | None) -> bool:
        """Inches, feet and seconds: a mark after a digit that no quotation needs."""
        if offset == line.start or not self._story[offset - 1].isdigit() or not self._marks.straight:
            return False
        if self._story[offset] == self._marks.opener:
            return False
        return following == "closes" if is_open else True

    def _opens(self, offset: int, side: _Side, openers: list[int], following: _Side | None) -> bool:
        mark = self._story[offset]
        if not self._marks.straight:
            return side == "opens"
        if openers:
            if mark == self._marks.opener:
                return side == "opens" and (
                    following is not None or self._story[offset - 1] not in _TERMINALS
                )
            is_doubled = openers[-1] == offset - 1 and side == "either"
            return (side == "opens" or is_doubled) and following == "closes"
        if side == "closes":
            # A writer may leave out the space before an opener: 말했다."가자."
            is_tight = not self._story[offset + 1 : offset + 2].isspace()
            return mark == self._marks.straight and is_tight and following == "closes"
        return side == "opens" or following is not None or mark == self._marks.opener

    def _join(self, first: _LineMarks, last: _LineMarks, dividers: list[int]) -> None:
        """Runs a quotation on from one line to the next that has a mark, if that mark closes it."""
        closers = last.closers or [offset for offset in last.units if offset == last.line.end - 1]
        if not first.openers or not closers:
            return
        opener, closer = first.openers[0], closers[0]
        if closer - opener > _MAX_QUOTE_CHARACTERS or is_divided(dividers, opener, closer):
            return
        if last.pairs and last.pairs[0][0] < closer and not self._is_nested_before(last, closer):
            return
        if self._marks is SINGLE and not (opener == first.line.start and self._ends_utterance(closer, last)):
            return
        first.pairs.append((first.openers.pop(0), closers.pop(0)))

    def _join_reopened(self, marked: list[tuple[int, _LineMarks]], dividers: list[int]) -> None:
        """A long speech opens again in each paragraph, and closes only in its last."""
        run: list[_LineMarks] = []
        previous = -1
        for number, found in marked:
            start = found.line.start
            if run and (number != previous + 1 or is_divided(dividers, run[-1].line.end, start)):
                run = []
            previous = number
            closing = next((pair for pair in found.pairs if pair[0] == start), None)
            if run and closing and _is_one_speech([*run, found]):
                found.pairs[found.pairs.index(closing)] = (run[0].openers[0], closing[1])
                for unclosed in run:
                    unclosed.openers.clear()
            if len(found.openers) != 1:
                run = []
            elif found.openers[0] == start:
                run.append(found)
            else:
                run = [found]

    def _is_nested_before(self, found: _LineMarks, closer: int) -> bool:
        """Whether the pairs before a closer are words cited inside the quotation that it ends."""
        return all(
            start > found.line.start and end + 1 < closer for start, end in found.pairs if start < closer
        )

    def _ends_utterance(self, closer: int, found: _LineMarks) -> bool:
        return closer == found.line.end - 1 or self._story[closer - 1] in _TERMINALS

    def _record(self, found: _LineMarks) -> None:
        openers, closers = set(found.openers), set(found.closers)
        for opener, closer in found.pairs:
            start, end = opener, closer + 1
            while start - 1 in openers:
                start -= 1
                openers.remove(start)
            while end in closers:
                closers.remove(end)
                end += 1
            self.quotations.append(Quotation(start, end, self._marks))
            if start < opener:
                self.faults.append(QuoteFault(start, opener, "doubled"))
            if end > closer + 1:
                self.faults.append(QuoteFault(closer + 1, end, "doubled"))
            if (start, end) == (opener, closer + 1):
                self._check_match(opener, closer)
        if openers:
            self._record_unclosed(min(openers), found.line)
        if closers and self._marks is not SINGLE:
            self._record_unopened(min(closers), found.line)

    def _record_unclosed(self, opener: int, line: Span) -> None:
        if self._marks is SINGLE and not (
            opener == line.start
            and _SPOKEN_START.match(self._story, opener + 1, line.end)
            and self._story[line.end - 1] in _TERMINALS + '"”'
        ):
            return
        self.quotations.append(Quotation(opener, line.end, self._marks, is_whole=False))
        self.faults.append(QuoteFault(opener, opener + 1, "unclosed"))

    def _record_unopened(self, closer: int, line: Span) -> None:
        self.faults.append(QuoteFault(closer, closer + 1, "unopened"))
        if closer == line.end - 1 > line.start and not self._mark.search(self._story, line.start, closer):
            self.quotations.append(Quotation(line.start, line.end, self._marks, is_whole=False))

    def _check_match(self, opener: int, closer: int) -> None:
        """In a pair of one straight and one curly mark, the kind that the chapter uses less is wrong."""
        marks = self._marks
        first, last = self._story[opener], self._story[closer]
        if first == last == marks.straight or (first, last) == (marks.opener, marks.closer):
            return
        is_straight = marks.straight in (first, last) and (
            self._curly_lead < 0 or (self._curly_lead == 0 and first == marks.straight)
        )
        wanted = (marks.straight, marks.straight) if is_straight else (marks.opener, marks.closer)
        for offset, expected in zip((opener, closer), wanted, strict=True):
            if self._story[offset] != expected:
                self.faults.append(QuoteFault(offset, offset + 1, "mismatched", expected))


def _is_one_speech(paragraphs: list[_LineMarks]) -> bool:
    """Two short lines are likelier a forgotten mark and the reply."""
    return len(paragraphs) > 2 or all(p.line.end - p.line.start >= _LONG_PARAGRAPH for p in paragraphs)


def _is_latin(characters: str) -> bool:
    return characters.isalnum() and max(characters) < "\u0250"
