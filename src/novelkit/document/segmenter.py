"""Lays a cleaned text out as voices, scenes, paragraphs and sentences."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from typing import get_args

from novelkit.core.finding import Segment, Voice
from novelkit.core.span import Span, SpanSet
from novelkit.document.layout import Layout, Paragraph
from novelkit.document.lines import story_lines, system_spans, voiced_lines
from novelkit.document.markup import find_markup
from novelkit.document.quotes import find_quotes
from novelkit.document.sentences import SentenceSplitter

_VOICES: tuple[Voice, ...] = get_args(Voice)
_RUN = re.compile(b"|".join(re.escape(bytes([code])) + b"+" for code in range(2 * len(_VOICES))))


def lay_out(text: str) -> Layout:
    """`text` is a `CleanText.text`. Takes linear time."""
    markup = find_markup(text)
    story = markup.story
    lines = story_lines(story)
    system = system_spans(story, lines, markup.dividers)
    system_set = SpanSet(system)
    prose = [line for line in lines if not system_set.covers(line)]
    quotes = find_quotes(story, prose, markup.dividers, list(voiced_lines(story, prose)))
    splitter = SentenceSplitter(story, quotes.utterances, quotes.mentions)
    return Layout(
        segments=_segments(len(text), quotes.utterances, system, markup.spans),
        paragraphs=_paragraphs(lines, markup.dividers, splitter, system_set),
        mentions=tuple(quotes.mentions),
        comments=tuple(markup.comments),
        quote_faults=tuple(quotes.faults),
        emphasis=markup.emphasis,
        markup=tuple(markup.spans),
    )


def _segments(
    length: int, utterances: Sequence[Segment], system: Sequence[Span], markup: Sequence[Span]
) -> tuple[Segment, ...]:
    """Paints a voice on each character, with the voices that are never edited on top."""
    codes = bytearray([_VOICES.index("narration")]) * length

    def paint(span: Span, voice: Voice, shade: int = 0) -> None:
        code = _VOICES.index(voice) + shade * len(_VOICES)
        codes[span.start : span.end] = bytes([code]) * (span.end - span.start)

    # Two shades in turn keep quotations that touch apart.
    for index, utterance in enumerate(utterances):
        paint(utterance, utterance.voice, index % 2)
    for span in system:
        paint(span, "system")
    for span in markup:
        paint(span, "markup")
    return tuple(
        Segment(*run.span(), _VOICES[codes[run.start()] % len(_VOICES)]) for run in _RUN.finditer(codes)
    )


def _paragraphs(
    lines: Sequence[Span], dividers: Sequence[int], splitter: SentenceSplitter, system: SpanSet
) -> tuple[Paragraph, ...]:
    paragraphs: list[Paragraph] = []
    scene = 1
    dividers_passed = 0
    for number, line in enumerate(lines, 1):
        dividers_before = bisect_left(dividers, line.start)
        if paragraphs and dividers_before > dividers_passed:
            scene += 1
        dividers_passed = dividers_before
        sentences = (line,) if system.covers(line) else splitter.split(line)
        paragraphs.append(Paragraph(line.start, line.end, number, scene, sentences))
    return tuple(paragraphs)
