"""A paragraph by its content alone, so that its results can be reused wherever it moves."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from novelkit.core.finding import Segment, Voice
from novelkit.core.span import Span
from novelkit.document.layout import Layout, Paragraph
from novelkit.document.markup import OPAQUE

# Stands between paragraphs, so that no pattern sees from one into the next.
_SEPARATOR = f"\n{OPAQUE}\n"
_END = attrgetter("end")
_Spans = tuple[tuple[int, int], ...]


class ParagraphContent(NamedTuple):
    """All that a check of paragraph scope can see. Offsets are into `text`."""

    text: str
    segments: tuple[tuple[int, int, Voice], ...]
    sentences: _Spans
    mentions: _Spans
    terms: _Spans


def paragraph_contents(text: str, layout: Layout, terms: Sequence[Span]) -> Iterator[ParagraphContent]:
    for paragraph in layout.paragraphs:
        shift = paragraph.start
        yield ParagraphContent(
            paragraph.of(text),
            tuple(
                (start, end, layout.segments[at].voice)
                for at, start, end in _clip(layout.segments, paragraph)
            ),
            tuple((sentence.start - shift, sentence.end - shift) for sentence in paragraph.sentences),
            tuple((start, end) for _, start, end in _clip(layout.mentions, paragraph)),
            tuple((start, end) for _, start, end in _clip(terms, paragraph)),
        )


def join_paragraphs(contents: Sequence[ParagraphContent]) -> tuple[str, Layout, tuple[Span, ...]]:
    """The text, layout and terms of a document that holds only these paragraphs."""
    segments = [Segment(0, len(_SEPARATOR), "markup")]
    paragraphs: list[Paragraph] = []
    mentions: list[Span] = []
    terms: list[Span] = []
    for number, content in enumerate(contents, 1):
        shift = segments[-1].end
        last = shift + len(content.text)
        segments += (Segment(start + shift, end + shift, voice) for start, end, voice in content.segments)
        segments.append(Segment(last, last + len(_SEPARATOR), "markup"))
        paragraphs.append(Paragraph(shift, last, number, 1, _placed(content.sentences, shift)))
        mentions += _placed(content.mentions, shift)
        terms += _placed(content.terms, shift)
    text = _SEPARATOR.join(["", *(content.text for content in contents), ""])
    return text, Layout(tuple(segments), tuple(paragraphs), tuple(mentions), (), ()), tuple(terms)


def _clip(spans: Sequence[Span], paragraph: Span) -> Iterator[tuple[int, int, int]]:
    """The index of each span that overlaps the paragraph, and its part there."""
    low, high = paragraph.start, paragraph.end
    index = bisect_right(spans, low, key=_END)
    while index < len(spans) and (span := spans[index]).start < high:
        yield index, max(span.start, low) - low, min(span.end, high) - low
        index += 1


def _placed(spans: _Spans, shift: int) -> tuple[Span, ...]:
    return tuple(Span(start + shift, end + shift) for start, end in spans)
