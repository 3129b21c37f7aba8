"""The parsed chapter that every check reads."""

from bisect import bisect_left, bisect_right
from functools import cached_property

from novelkit.core.finding import Segment, Voice
from novelkit.core.span import Span
from novelkit.document.cleaning import CleanText
from novelkit.document.emphasis import PlainText
from novelkit.document.layout import Paragraph
from novelkit.document.segmenter import lay_out
from novelkit.document.words import Terms
from novelkit.korean.morphology import Token, tokenize


class Document:
    """All offsets here are into `text`, the cleaned copy; `cleaned` maps them back to the source."""

    def __init__(self, source: str, terms: Terms | None = None) -> None:
        marked = CleanText(source)
        self.marked_layout = lay_out(marked.text)
        """With offsets into `cleaned.marked.text`, which still has the marks of emphasis. Not for checks."""
        self.cleaned = PlainText(marked, self.marked_layout.emphasis)
        self.text = self.cleaned.text
        self.layout = self.cleaned.plain_layout(self.marked_layout)
        self.segments = self.layout.segments
        self.paragraphs = self.layout.paragraphs
        self.sentences = tuple(sentence for paragraph in self.paragraphs for sentence in paragraph.sentences)
        self.terms = tuple(terms.find(self.text)) if terms else ()
        """Where the writer's own names and terms stand."""
        self._segment_starts = [segment.start for segment in self.segments]
        self._paragraph_starts = [paragraph.start for paragraph in self.paragraphs]
        self._sentence_starts = [sentence.start for sentence in self.sentences]

    @cached_property
    def paragraph_tokens(self) -> list[list[Token]]:
        """The morphemes of each paragraph. Kiwi is loaded when these are first asked for."""
        return tokenize(self.text, self.paragraphs, self.terms)

    def tokens_in(self, span: Span) -> list[Token]:
        """The morphemes that start within a span of one paragraph."""
        paragraph = self.paragraph_at(span.start)
        if paragraph is None:
            return []
        tokens = self.paragraph_tokens[paragraph.number - 1]
        first = bisect_left(tokens, span.start, key=_start_of)
        return tokens[first : bisect_left(tokens, span.end, first, key=_start_of)]

    def source_paragraph(self, number: int) -> Span:
        """Where a paragraph stands in the source, with the marks of emphasis at its edges."""
        return self.cleaned.marked.source_span(self.marked_layout.paragraphs[number - 1])

    def segment_at(self, position: int) -> Segment:
        return self.segments[bisect_right(self._segment_starts, position) - 1]

    def voices_in(self, span: Span) -> set[Voice]:
        first = bisect_right(self._segment_starts, span.start) - 1
        last = max(first + 1, bisect_left(self._segment_starts, span.end))
        return {segment.voice for segment in self.segments[first:last]}

    def paragraph_at(self, position: int) -> Paragraph | None:
        index = bisect_right(self._paragraph_starts, position) - 1
        return self.paragraphs[index] if index >= 0 and position <= self.paragraphs[index].end else None

    def sentence_index(self, position: int) -> int:
        """Of the last sentence that starts at or before `position`; -1 if there is none."""
        return bisect_right(self._sentence_starts, position) - 1


def _start_of(token: Token) -> int:
    return token.start
