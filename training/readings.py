"""Clean lines as the morphemes on each character, which is what tells where writers go wrong."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from novelkit.checks.proofreading.tagger.features import morpheme_name
from novelkit.korean.morphology import Token
from training.sources import Line, analyse

_BATCH = 10_000

Analysed = tuple[Line, Sequence[Token]]
"""Offsets are into the line."""


class Reading(NamedTuple):
    text: str
    source: str
    first: list[str]
    """For each character, the tag of the morpheme that starts on it; empty inside a morpheme."""
    last: list[str]
    """For each character, the tag of the last morpheme that lies on it."""


def analyse_lines(lines: Sequence[Line]) -> Iterator[Analysed]:
    for offset in range(0, len(lines), _BATCH):
        batch = lines[offset : offset + _BATCH]
        _, spans, analyses = analyse([line.text for line in batch])
        for line, span, tokens in zip(batch, spans, analyses, strict=True):
            yield line, [t._replace(start=t.start - span.start, end=t.end - span.start) for t in tokens]


def reading_of(line: Line, tokens: Sequence[Token]) -> Reading:
    first, last = [""] * len(line.text), [""] * len(line.text)
    for _, tag, start, end, _, _ in tokens:
        if start < end:
            if not last[start]:
                first[start] = tag
            last[start:end] = [sys.intern(tag)] * (end - start)
    return Reading(line.text, line.source, first, last)


def read_lines(lines: Sequence[Line]) -> tuple[list[Reading], Counter[str]]:
    """Also counts the morphemes."""
    readings, morphemes = [], Counter[str]()
    for line, tokens in analyse_lines(lines):
        readings.append(reading_of(line, tokens))
        morphemes.update([morpheme_name(token.form, token.tag) for token in tokens])
    return readings, morphemes
