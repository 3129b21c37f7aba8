"""Passages that stand twice, known by their sentences."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple
from zlib import crc32

from novelkit.checks.draft.rules import DUPLICATE, removal
from novelkit.core.finding import Flag
from novelkit.core.span import Span, SpanSet
from novelkit.document.model import Document

# A refrain is shorter than this.
_SHORTEST_PASSAGE = 150
# A character may recall this much of what was said.
_LONGEST_RECALLED = 500
_FEWEST_SENTENCES, _FEWEST_WORDS = 3, 20
# How many sentences in a row may have been reworded within a copy.
_WIDEST_GAP = 2
# A paragraph this long is a second try at one just before it when they share this much of their words.
_SHORTEST_RETRY, _SHARED_WORDS, _RETRY_REACH = 80, 0.75, 3
_NOT_LETTERS = re.compile(r"[\W_]+")


class Sentence(NamedTuple):
    start: int
    end: int
    key: int
    """The same for sentences that differ only in spaces and marks."""


class Copy(NamedTuple):
    start: int
    end: int
    length: int
    """Of its different sentences that stand elsewhere too."""
    keys: frozenset[int]
    source: int
    """The place of the sentence that its first one repeats."""
    is_exact: bool


def keyed_sentences(document: Document) -> list[Sentence]:
    """Status windows are left out: they repeat by nature."""
    return [
        Sentence(start + shift, end + shift, key)
        for shift, (start, end, key) in document.per_paragraph(_keyed, _keyed)
    ]


def find_copies(sentences: Sequence[Sentence], source_of: Callable[[int], int | None]) -> Iterator[Copy]:
    """Runs of repeated sentences. `source_of` takes a sentence's index, and gives its original's place."""
    repeated = [(index, place) for index in range(len(sentences)) if (place := source_of(index)) is not None]
    runs: list[list[tuple[int, int]]] = []
    for index, place in repeated:
        if not runs or index - runs[-1][-1][0] > _WIDEST_GAP + 1:
            runs.append([])
        runs[-1].append((index, place))
    for run in runs:
        # A short line that happens to stand elsewhere is no part of the passage beside it.
        while len(run) > 1 and not _is_next(run[-2], run[-1]):
            run.pop()
        first = next((at for at in range(len(run) - 1) if _is_next(run[at], run[at + 1])), len(run) - 1)
        own = [sentences[index] for index, _ in run[first:]]
        lengths: dict[Hashable, int] = {s.key: s.end - s.start for s in own}
        if len(lengths) >= _FEWEST_SENTENCES:
            is_exact = run[-1][0] - run[first][0] + 1 == len(own)
            keys = frozenset(sentence.key for sentence in own)
            yield Copy(own[0].start, own[-1].end, sum(lengths.values()), keys, run[first][1], is_exact)


def find_duplicates(document: Document) -> list[Flag]:
    copies = list(_copied_passages(document))
    copied = SpanSet(copies)
    return copies + [flag for flag in _retried_paragraphs(document) if not copied.overlaps(flag)]


def _retried_paragraphs(document: Document) -> Iterator[Flag]:
    """Only the writer can say which of the two to keep, so there is no fix."""
    long = [
        paragraph for paragraph in document.paragraphs if paragraph.end - paragraph.start >= _SHORTEST_RETRY
    ]
    worded = [(p, set(p.of(document.text).split())) for p in long if document.voices_in(p) == {"narration"}]
    for index, (paragraph, words) in enumerate(worded):
        if any(
            paragraph.number - earlier.number <= _RETRY_REACH
            and len(words & others) >= _SHARED_WORDS * max(len(words), len(others), _FEWEST_WORDS)
            for earlier, others in worded[max(0, index - _RETRY_REACH) : index]
        ):
            yield DUPLICATE.flag(paragraph, f"{DUPLICATE.message} 바로 앞의 문단과 거의 같습니다.")


def _copied_passages(document: Document) -> Iterator[Flag]:
    sentences = keyed_sentences(document)
    counts = Counter(sentence.key for sentence in sentences)
    if len(sentences) - len(counts) < _FEWEST_SENTENCES:
        return
    firsts = {sentence.key: index for index, sentence in reversed(list(enumerate(sentences)))}
    sources: list[int | None] = []
    for index, sentence in enumerate(sentences):
        # A sentence that is common in the chapter repeats the one after its neighbour's original.
        following = (sources[-1] or 0) + 1 if sources and sources[-1] is not None else index
        source = following if following < index and sentences[following].key == sentence.key else None
        sources.append(firsts[sentence.key] if source is None and firsts[sentence.key] < index else source)
    line_starts = [0, *(match.end() for match in re.finditer("\n", document.text))]
    starts = [sentence.start for sentence in sentences]
    for copy in find_copies(sentences, sources.__getitem__):
        inside = sentences[bisect_left(starts, copy.start) : bisect_left(starts, copy.end)]
        spoken = sum(s.end - s.start for s in inside if document.segment_at(s.start).voice != "narration")
        if copy.length >= (_LONGEST_RECALLED if 4 * spoken > 3 * copy.length else _SHORTEST_PASSAGE):
            line = bisect_right(line_starts, sentences[copy.source].start)
            message = f"{DUPLICATE.message} {line}행부터의 글과 같습니다."
            # What stands three times may be a refrain, and a reworded copy has sentences of its own.
            if copy.is_exact and min(counts[key] for key in copy.keys) == 2:
                yield removal(DUPLICATE, document.text, Span(copy.start, copy.end), message)
            else:
                yield DUPLICATE.flag(Span(copy.start, copy.end), message)


def _is_next(before: tuple[int, int], after: tuple[int, int]) -> bool:
    return 0 < after[1] - before[1] <= _WIDEST_GAP + 1


def _keyed(excerpt: Document) -> Iterator[Sentence]:
    for sentence in excerpt.sentences:
        if excerpt.segment_at(sentence.start).voice != "system":
            letters = _NOT_LETTERS.sub("", sentence.of(excerpt.text))
            yield Sentence(sentence.start, sentence.end, crc32(letters.encode(errors="replace")))
