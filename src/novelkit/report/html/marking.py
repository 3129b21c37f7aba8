"""A manuscript cut into lines and runs, so that voices and overlapping findings can be marked in place."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from novelkit.core.finding import Segment
from novelkit.core.span import Span
from novelkit.document.cleaning import CleanText, clean
from novelkit.oracle.notes import Note

_PREFIXES = {"markup": re.compile(r" *#{1,6} +"), "system": re.compile(r" *> ?")}
_ORNAMENT = re.compile(r"[\W_]+")
# The least that they measure, in digits of a note's number.
_LETTER_WIDTH, _SIGN_WIDTH = 2.1, 0.5


@dataclass(frozen=True, slots=True)
class Numbered:
    """In reading order."""

    number: int
    note: Note


@dataclass(frozen=True, slots=True)
class Run:
    """Text in one voice and under one set of notes, the widest first."""

    text: str
    voice: str
    """A voice, or `prefix` for the Markdown that the line's style replaces."""
    notes: tuple[Numbered, ...]
    ending: tuple[Numbered, ...]
    """The notes whose numbers stand after it."""


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    kind: str
    """`prose`, `system`, `heading`, `ornament` or `markup`."""
    follows_blank: bool
    runs: tuple[Run, ...]
    notes: tuple[Numbered, ...]
    """Those that begin here."""


def passages(text: str, segments: Sequence[Segment], notes: Sequence[Note]) -> list[tuple[Line, list[Line]]]:
    """Only the first line of a passage has notes, so they can run down the margin beside the others."""
    grouped: list[tuple[Line, list[Line]]] = []
    for line in _lines(text, segments, notes):
        if line.notes or not grouped:
            grouped.append((line, []))
        else:
            grouped[-1][1].append(line)
    return grouped


def number_indents(line: Line) -> dict[int, str]:
    """Numbers take no room in the line, so each is indented by figure spaces to clear the one before it."""
    found, overhang = {}, 0.0
    for run in line.runs:
        letters = sum(_LETTER_WIDTH if "가" <= letter <= "힣" else _SIGN_WIDTH for letter in clean(run.text))
        overhang = max(0, overhang - letters)
        for each in run.ending:
            found[each.number] = "\u2007" * ceil(overhang)
            overhang = ceil(overhang) + len(str(each.number)) + _SIGN_WIDTH
    return found


def _lines(text: str, voices: Sequence[Segment], notes: Sequence[Note]) -> Iterator[Line]:
    by_line: dict[int, list[Numbered]] = defaultdict(list)
    for number, note in enumerate(notes, 1):
        by_line[note.findings[0].line].append(Numbered(number, note))
    carried: list[Numbered] = []
    follows_blank = False
    for number, span in enumerate(_line_spans(text), 1):
        own = by_line[number]
        carried = [each for each in carried if each.note.end > span.start]
        is_blank = not span.of(text).strip()
        if own or not is_blank:
            first = max(0, bisect_right(voices, span.start, key=_start_of) - 1)
            segments = voices[first : bisect_left(voices, span.end, key=_start_of)]
            kind, prefix_end = _kind(text, span, segments)
            runs = _runs(text, span, segments, prefix_end, carried, own)
            yield Line(number, kind, follows_blank, tuple(runs), tuple(own))
        carried += own
        follows_blank = is_blank


def _line_spans(text: str) -> Iterator[Span]:
    """The lines as findings count them."""
    cleaned = CleanText(text)
    start = 0
    for line in cleaned.text.split("\n"):
        yield Span(cleaned.source_offset(start), cleaned.source_offset(start + len(line)))
        start += len(line) + 1


def _kind(text: str, line: Span, segments: Sequence[Segment]) -> tuple[str, int]:
    """The line's style, and where its Markdown prefix ends."""
    voices = {s.voice for s in segments if text[max(s.start, line.start) : min(s.end, line.end)].strip()}
    if len(voices) != 1 or (voice := voices.pop()) not in _PREFIXES:
        return "prose", line.start
    if prefix := _PREFIXES[voice].match(text, line.start, line.end):
        return "heading" if voice == "markup" else voice, prefix.end()
    # Markup that opens the file is front matter, whose rules are no scene breaks.
    is_break = voice == "markup" and segments[0].start > 0 and _ORNAMENT.fullmatch(text, line.start, line.end)
    return "ornament" if is_break else voice, line.start


def _runs(
    text: str,
    line: Span,
    segments: Sequence[Segment],
    prefix_end: int,
    carried: Sequence[Numbered],
    own: Sequence[Numbered],
) -> Iterator[Run]:
    starting: dict[int, list[Numbered]] = defaultdict(list)
    ending: dict[int, list[Numbered]] = defaultdict(list)
    for each in own:
        starting[each.note.start].append(each)
        ending[min(each.note.end, line.end)].append(each)
    voices = {max(segment.start, line.start): segment.voice for segment in segments}
    carried_ends = (min(each.note.end, line.end) for each in carried)
    cuts = sorted({line.start, prefix_end, line.end, *voices, *starting, *ending, *carried_ends})
    voice, covering = "narration", list(carried)
    if ending[line.start]:
        yield Run("", voice, (), tuple(ending[line.start]))
    for start, end in pairwise(cuts):
        voice = voices.get(start, voice)
        covering = [each for each in (*covering, *starting[start]) if each.note.end > start]
        shown_as = "prefix" if end <= prefix_end and not covering else voice
        yield Run(text[start:end], shown_as, tuple(covering), tuple(ending[end]))


def _start_of(span: Span) -> int:
    return span.start
