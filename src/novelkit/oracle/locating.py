"""From flags on the cleaned text to findings on the text as it was given."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable

from novelkit.core.edit import apply_edits
from novelkit.core.finding import Finding, Fix, Flag, Overuse, Segment
from novelkit.core.result import Habit
from novelkit.core.span import Span
from novelkit.document.cleaning import clean
from novelkit.document.model import Document

_LONGEST_CONTEXT = 120


class Locator:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", document.cleaned.marked.text))]
        self._paragraph_starts = [paragraph.start for paragraph in document.paragraphs]

    def finding(self, flag: Flag, finding_id: str = "") -> Finding:
        document, cleaned = self._document, self._document.cleaned
        fix = flag.fix and Fix(flag.fix.safety, tuple(map(cleaned.source_edit, flag.fix.edits)))
        span = cleaned.source_span(flag)
        suggestions = flag.suggestions
        if flag.fix and fix:
            # A space that is added at the edge goes outside the marks of emphasis there.
            span = _cover(span, *fix.edits)
            marked = clean(_fixed(cleaned.source, span, fix))
            plain = _fixed(document.text, _cover(flag, *flag.fix.edits), flag.fix)
            suggestions = tuple(marked if words == plain else words for words in suggestions)
        start = cleaned.marked_span(flag).start
        line = bisect_right(self._line_starts, start)
        # A flag on markup belongs to the paragraph before it, or else to the first.
        index = max(0, bisect_right(self._paragraph_starts, flag.start) - 1)
        return Finding(
            start=span.start,
            end=span.end,
            rule=flag.rule,
            type=flag.type,
            severity=flag.severity,
            line=line,
            column=start - self._line_starts[line - 1] + 1,
            scene=document.paragraphs[index].scene if document.paragraphs else 1,
            paragraph=index + 1,
            text=span.of(cleaned.source),
            voice=document.segment_at(flag.start).voice if document.segments else "narration",
            message=flag.message,
            suggestions=suggestions,
            fix=fix,
            id=finding_id,
            expected_levels=flag.expected_levels,
            related=flag.related,
            sentence=_cover(span, cleaned.source_span(sentence_around(flag, document))),
        )

    def habits(self, flags: Iterable[Flag]) -> tuple[Habit, ...]:
        """Of the flags that are uses of a habit."""
        uses: dict[Overuse, list[Span]] = defaultdict(list)
        for flag in flags:
            if flag.overuse:
                uses[flag.overuse].append(self._document.cleaned.source_span(Span(flag.start, flag.end)))
        return tuple(
            Habit(habit.text, len(spans), habit.usual, tuple(spans))
            for habit, spans in sorted(uses.items(), key=lambda item: item[0].rank)
            if len(spans) > max(2, habit.usual)
        )

    def segments(self) -> tuple[Segment, ...]:
        """They cover the source exactly."""
        segments, cleaned = self._document.marked_layout.segments, self._document.cleaned.marked
        if not segments:
            return (Segment(0, len(cleaned.source), "narration"),) if cleaned.source else ()
        bounds = [0, *(cleaned.source_offset(segment.start) for segment in segments[1:]), len(cleaned.source)]
        return tuple(
            Segment(bounds[index], bounds[index + 1], segment.voice) for index, segment in enumerate(segments)
        )


def _cover(*spans: Span) -> Span:
    return Span(min(span.start for span in spans), max(span.end for span in spans))


def _fixed(text: str, span: Span, fix: Fix) -> str:
    return apply_edits(span.of(text), (edit.shifted(-span.start) for edit in fix.edits))


def sentence_around(span: Span, document: Document) -> Span:
    start, end = span.start, span.end
    for position in (span.start, span.end - 1):
        index = document.sentence_index(position)
        if index >= 0 and position < (sentence := document.sentences[index]).end:
            start, end = min(start, sentence.start), max(end, sentence.end)
    return Span(max(start, span.start - _LONGEST_CONTEXT), min(end, span.end + _LONGEST_CONTEXT))
