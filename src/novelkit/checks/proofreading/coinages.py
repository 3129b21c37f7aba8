"""The writer's own nouns, which no glossary lists but the text keeps using."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property

from novelkit.korean.particles import noun_tail


def nouns_around(word: str, position: int) -> tuple[str, ...]:
    """The ways to read the word as a noun and its particles, with `position` inside the noun."""
    ends = range(max(2, position + 1), len(word) + 1)
    return tuple(word[:end] for end in ends if noun_tail(word, end) is not None)


class Coinages:
    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _words(self) -> list[str]:
        return sorted(set(re.findall("[가-힣]+", self._text)))

    def hold(self, nouns: Iterable[str]) -> bool:
        """Whether the text uses one of them with more than one ending. A slip is seldom made twice so."""
        for noun in nouns:
            low = bisect_left(self._words, noun)
            forms = self._words[low : bisect_left(self._words, noun + "\uffff", low)]
            if sum(noun_tail(form, len(noun)) is not None for form in forms[:20]) > 1:
                return True
        return False
