"""A manuscript cut into lines and runs, so that voices and overlapping findings can be marked in place."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from novelkit.core.finding import DELETION, Finding, Segment
from novelkit.core.result import Report
from novelkit.core.span import Span
from novelkit.document.cleaning import CleanText, clean
from novelkit.surgeon.rule_path import change_for

_PREFIXES = {"markup": re.compile(r" *#{1,6} +"), "system": re.compile(r" *> ?")}
_ORNAMENT = re.compile(r"[\W_]+")


@dataclass(frozen=True, slots=True)
class Note:
    """A finding, numbered in reading order."""

    number: int
    finding: Finding

    @property
    def replacements(self) -> list[str]:
        """What the fix would write comes first."""
        fix = self.finding.fix
        fixed = [clean(change_for(self.finding, fix).after).strip() or DELETION] if fix else []
        return list(dict.fromkeys([*fixed, *self.finding.suggestions]))


@dataclass(frozen=True, slots=True)
class Run:
    """Text in one voice and under one set of notes, the widest first."""

    text: str
    voice: str
    """A voice, or `prefix` for the Markdown that the line's style replaces."""
    notes: tuple[Note, ...]
    ending: tuple[Note, ...]
    """The notes whose numbers stand after it."""


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    kind: str
    """`prose`, `system`, `heading`, `ornament` or `markup`."""
    follows_blank: bool
    runs: tuple[Run, ...]
    notes: tuple[Note, ...]
    """Those that begin here."""


def passages(text: str, report: Report) -> list[tuple[Line, list[Line]]]:
    """Only the first line of a passage has notes, so they can run down the margin beside the others."""
    grouped: list[tuple[Line, list[Line]]] = []
    for line in _lines(text, report):
        if line.notes or not grouped:
            grouped.append((line, []))
        else:
            grouped[-1][1].append(line)
    return grouped


def _lines(text: str, report: Report) -> Iterator[Line]:
    notes: dict[int, list[Note]] = defaultdict(list)
    for number, finding in enumerate(sorted(report.findings, key=lambda f: (f.start, -f.end)), 1):
        notes[finding.line].append(Note(number, finding))
    carried: list[Note] = []
    follows_blank = False
    for number, span in enumerate(_line_spans(text), 1):
        own = notes[number]
        carried = [note for note in carried if note.finding.end > span.start]
        is_blank = not span.of(text).strip()
        if own or not is_blank:
            first = max(0, bisect_right(report.segments, span.start, key=_start_of) - 1)
            segments = report.segments[first : bisect_left(report.segments, span.end, key=_start_of)]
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
    carried: Sequence[Note],
    own: Sequence[Note],
) -> Iterator[Run]:
    starting: dict[int, list[Note]] = defaultdict(list)
    ending: dict[int, list[Note]] = defaultdict(list)
    for note in own:
        starting[note.finding.start].append(note)
        ending[min(note.finding.end, line.end)].append(note)
    voices = {max(segment.start, line.start): segment.voice for segment in segments}
    carried_ends = (min(note.finding.end, line.end) for note in carried)
    cuts = sorted({line.start, prefix_end, line.end, *voices, *starting, *ending, *carried_ends})
    voice, covering = "narration", list(carried)
    if ending[line.start]:
        yield Run("", voice, (), tuple(ending[line.start]))
    for start, end in pairwise(cuts):
        voice = voices.get(start, voice)
        covering = [note for note in (*covering, *starting[start]) if note.finding.end > start]
        shown_as = "prefix" if end <= prefix_end and not covering else voice
        yield Run(text[start:end], shown_as, tuple(covering), tuple(ending[end]))


def _start_of(span: Span) -> int:
    return span.start
