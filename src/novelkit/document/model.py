"""The parsed chapter that every check reads."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from threading import Event
from typing import Any, Protocol, TypeVar

from novelkit.core.errors import CancelledError
from novelkit.core.finding import Segment, Voice
from novelkit.core.span import Span
from novelkit.document.cleaning import CleanText
from novelkit.document.emphasis import PlainText
from novelkit.document.exporting import DEFAULT_STYLE, Exported, ExportStyle, export_text
from novelkit.document.layout import Layout, Paragraph
from novelkit.document.paragraphs import ParagraphContent, join_paragraphs, paragraph_contents
from novelkit.document.segmenter import lay_out
from novelkit.document.words import Terms
from novelkit.files.cache import Cache
from novelkit.korean.morphology import Token, tokenize


class _Placed(Protocol):
    @property
    def start(self) -> int: ...


_Result = TypeVar("_Result", bound=_Placed)
# Paragraphs that are worked on together. Work can be cancelled between two batches.
_BATCH_SIZE = 500


class Document:
    """All offsets here are into `text`, the cleaned copy; `cleaned` maps them back to the source."""

    def __init__(
        self,
        source: str,
        terms: Terms | None = None,
        cache: Cache | None = None,
        cancel: Event | None = None,
        style: ExportStyle = DEFAULT_STYLE,
    ) -> None:
        self._style = style
        marked = CleanText(source)
        self.marked_layout = lay_out(marked.text)
        """With offsets into `cleaned.marked.text`, which still has the marks of emphasis. Not for checks."""
        self.cleaned = PlainText(marked, self.marked_layout.emphasis)
        self._cache, self._cancel = cache or Cache(), cancel
        text = self.cleaned.text
        self._index(
            text, self.cleaned.plain_layout(self.marked_layout), tuple(terms.find(text)) if terms else ()
        )

    def _index(self, text: str, layout: Layout, terms: tuple[Span, ...]) -> None:
        self.text, self.layout = text, layout
        self.segments = layout.segments
        self.paragraphs = layout.paragraphs
        self.sentences = tuple(sentence for paragraph in self.paragraphs for sentence in paragraph.sentences)
        self.terms = terms
        """Where the writer's own names and terms stand."""
        self.results: dict[Hashable, Any] = {}
        """Of the checks that have run on this text."""
        self._segment_starts = [segment.start for segment in self.segments]
        self._paragraph_starts = [paragraph.start for paragraph in self.paragraphs]
        self._sentence_starts = [sentence.start for sentence in self.sentences]

    @cached_property
    def exported(self) -> Exported:
        """The text that a reader sees. Every length counts this."""
        return export_text(self.cleaned.marked, self.marked_layout, self._style)

    @cached_property
    def contents(self) -> Sequence[ParagraphContent]:
        return list(paragraph_contents(self.text, self.layout, self.terms))

    @cached_property
    def _paragraph_results(self) -> list[dict[Hashable, Any]]:
        return self._cache.paragraph_results(self.contents)

    @cached_property
    def paragraph_tokens(self) -> list[list[Token]]:
        """The morphemes of each paragraph. Kiwi is loaded when a paragraph is not in the cache."""
        for batch in self._missing(Token):
            spans = [self.paragraphs[index] for index in batch]
            names = [
                Span(span.start + start, span.start + end)
                for span, index in zip(spans, batch, strict=True)
                for start, end in self.contents[index].terms
            ]
            for index, span, tokens in zip(batch, spans, tokenize(self.text, spans, names), strict=True):
                self._paragraph_results[index][Token] = span.start, tokens
        return [_shifted(tokens, shift) for shift, tokens in self._kept(Token)]

    def per_paragraph(
        self, key: Hashable, compute: Callable[["Document"], Iterable[_Result]]
    ) -> Iterator[tuple[int, _Result]]:
        """The results of `compute` for every paragraph, each with the shift that brings it into this text.

        `compute` gets an `Excerpt` of the paragraphs that have no results under `key` yet.
        """
        for batch in self._missing(key):
            if (Excerpt, batch) not in self.results:
                contents = [self.contents[index] for index in batch]
                self.results[Excerpt, batch] = Excerpt(contents, self._cache)
            excerpt: Excerpt = self.results[Excerpt, batch]
            found: list[list[_Result]] = [[] for _ in batch]
            for result in compute(excerpt):
                if paragraph := excerpt.paragraph_at(result.start):
                    found[paragraph.number - 1].append(result)
            for index, paragraph, results in zip(batch, excerpt.paragraphs, found, strict=True):
                self._paragraph_results[index][key] = paragraph.start, results
        return ((shift, result) for shift, results in self._kept(key) for result in results)

    def raise_if_cancelled(self) -> None:
        CancelledError.raise_if(self._cancel)

    def _missing(self, key: Hashable) -> Iterator[tuple[int, ...]]:
        missing = [index for index, results in enumerate(self._paragraph_results) if key not in results]
        for first in range(0, len(missing), _BATCH_SIZE):
            self.raise_if_cancelled()
            yield tuple(missing[first : first + _BATCH_SIZE])

    def _kept(self, key: Hashable) -> Iterator[tuple[int, Any]]:
        for start, results in zip(self._paragraph_starts, self._paragraph_results, strict=True):
            computed_at, value = results[key]
            yield start - computed_at, value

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

    def marked_paragraph(self, number: int) -> str:
        """A paragraph's cleaned text, with its marks of emphasis."""
        return self.marked_layout.paragraphs[number - 1].of(self.cleaned.marked.text)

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


class Excerpt(Document):
    """Paragraphs taken out of their chapters. They have no source, scenes or neighbours."""

    def __init__(self, contents: Sequence[ParagraphContent], cache: Cache) -> None:
        self._cache, self._cancel = cache, None
        self.contents = contents
        self._index(*join_paragraphs(contents))


def _shifted(tokens: list[Token], by: int) -> list[Token]:
    if not by:
        return tokens
    # Twice as fast as calling Token, for thousands at each keystroke.
    new = tuple.__new__
    return [
        new(Token, (form, tag, start + by, end + by, unknown, score))
        for form, tag, start, end, unknown, score in tokens
    ]


def _start_of(token: Token) -> int:
    return token.start
