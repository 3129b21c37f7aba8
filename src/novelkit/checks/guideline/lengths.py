"""The lengths of sentences, paragraphs, episodes and lists."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from novelkit.checks.guideline.catalog import violation
from novelkit.checks.guideline.citations import without_citations
from novelkit.core.finding import Flag, Voice
from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.guide.grammar import Length, Range, SentenceSize
from novelkit.guide.loading import Guide

_LABELS = {
    "characters": "공백 포함 {:,}자",
    "characters_without_spaces": "공백 제외 {:,}자",
    "words": "{:,}어절",
    "sentences": "{:,}문장",
}
_LONGEST_TITLE = 40
_LIST_LINE = re.compile(
    r"^(?P<indent>[ \t]*+)(?P<item>(?:[-*+•·]|\d{1,3}[.)])[ \t]++(?![-* ]*+$)\S.*)|^\S.*", re.MULTILINE
)


def length_flags(document: Document, guide: Guide) -> Iterator[Flag]:
    if all(r.length == Length() and not r.structure.max_sentence_length for r in guide.rules.values()):
        return
    text = document.text
    for paragraph in document.paragraphs:
        if rules := guide.rules.get(_voice_of(document, paragraph)):
            yield from _outside(
                "length.paragraph",
                paragraph,
                rules.length.paragraph,
                paragraph.of(text),
                len(paragraph.sentences),
            )
        for sentence in paragraph.sentences:
            words = without_citations(sentence.of(text))
            if words and (rules := guide.rules.get(_voice_of(document, sentence))):
                yield from _outside("length.sentence", sentence, rules.length.sentence, words)
                if (most := rules.structure.max_sentence_length) and (count := _count_words(words)) > most:
                    yield violation(
                        "structure.max_sentence_length", sentence, f"{count}어절, 최대 {most}어절"
                    )
    title = text.lstrip().partition("\n")[0]
    if len(title) <= _LONGEST_TITLE and any(
        kind in title for kind in guide.rules["narration"].allow.episodes
    ):
        return
    story = document.exported.text
    last = document.sentences[-1] if document.sentences else Span(0, 0)
    yield from _outside(
        "length.episode", last, guide.rules["narration"].length.episode, story, len(document.sentences)
    )


def _voice_of(document: Document, span: Span) -> Voice:
    """The voice of most of it."""
    shares: Counter[Voice] = Counter()
    position = span.start
    while position < span.end:
        segment = document.segment_at(position)
        shares[segment.voice] += min(segment.end, span.end) - position
        position = segment.end
    return shares.most_common(1)[0][0]


def _count_words(text: str) -> int:
    return sum(any(map(str.isalnum, word)) for word in text.split())


def _outside(rule: str, span: Span, size: SentenceSize, text: str, sentences: int = 1) -> Iterator[Flag]:
    limits: Range
    for unit, limits in size:
        if not (limits.min or limits.max):
            continue
        match unit:
            case "characters":
                count = len(text) - text.count("\n")
            case "characters_without_spaces":
                count = sum(map(len, text.split()))
            case _:
                count = _count_words(text) if unit == "words" else sentences
        if limits.min and count < limits.min:
            bound, gap = f"최소 {limits.min:,}", f"{_LABELS[unit].format(limits.min - count)} 짧"
        elif limits.max and count > limits.max:
            bound, gap = f"최대 {limits.max:,}", f"{_LABELS[unit].format(count - limits.max)} 많"
        else:
            continue
        flag = violation(rule, span, f"{_LABELS[unit].format(count)}, {bound}")
        yield replace(flag, cause=f"분량이 가이드보다 {gap}") if rule == "length.episode" else flag


def list_flags(document: Document, guide: Guide) -> Iterator[Flag]:
    most = guide.rules["narration"].structure.bullet_max
    if most is None:
        return
    counts: dict[int, int] = {}
    for line in _LIST_LINE.finditer(document.text):
        if not line["item"] or document.segment_at(line.end() - 1).voice == "markup":
            counts = {}
            continue
        depth = len(line["indent"])
        counts = {indent: count for indent, count in counts.items() if indent <= depth}
        counts[depth] = counts.get(depth, 0) + 1
        if counts[depth] == most + 1:
            yield violation("structure.bullet_max", Span(*line.span("item")), f"최대 {most}개")
