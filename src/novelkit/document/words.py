"""Words and known terms in a cleaned text."""

from collections.abc import Iterable, Iterator

from ahocorasick_rs import AhoCorasick

from novelkit.core.span import Span
from novelkit.document.cleaning import clean
from novelkit.korean.particles import noun_tail

# Keeps a text without spaces from making one word of a chapter.
_LONGEST_REACH = 24


def word_set(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


def starts_word(text: str, position: int) -> bool:
    return position == 0 or not text[position - 1].isalnum()


def whole_words(text: str, start: int, end: int) -> Span:
    """The range, widened over the letters and digits that touch it."""
    low, high = max(0, start - _LONGEST_REACH), min(len(text), end + _LONGEST_REACH)
    while start > low and text[start - 1].isalnum():
        start -= 1
    while end < high and text[end].isalnum():
        end += 1
    return Span(start, end)


def is_run_on(words: Span) -> bool:
    """Whether `whole_words` gave up on both sides: this is text without spaces, not a word."""
    return words.end - words.start >= 2 * _LONGEST_REACH


class Terms:
    """Names and invented words, found at a word's start and with any particle: 라이에게, but not 라이터."""

    def __init__(self, terms: Iterable[str]) -> None:
        self._automaton = AhoCorasick(sorted({clean(term).strip() for term in terms} - {""}))

    def find(self, text: str) -> Iterator[Span]:
        """In order and without overlaps; the longest term wins."""
        hits = self._automaton.find_matches_as_indexes(text, overlapping=True)
        position = 0
        for _, start, end in sorted(hits, key=lambda hit: (hit[1], -hit[2])):
            if start >= position and starts_word(text, start) and noun_tail(text, end) is not None:
                position = end
                yield Span(start, end)
