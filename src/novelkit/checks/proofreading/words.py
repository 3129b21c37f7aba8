"""The words of a paragraph, and the names under which the dictionary counts them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from novelkit.core.span import Span
from novelkit.korean.dictionary import Dictionary
from novelkit.korean.keystrokes import to_keys
from novelkit.korean.morphology import Token

COLLOCATION_REACH = 2
# After a letter, a digit or a closing mark comes a particle or a unit. A longer run is text without spaces.
_WORD = re.compile(r"(?<![\w’”)\]」』])(?<![가-힣]['\"])[가-힣ㄱ-ㅣ]{1,40}(?![가-힣ㄱ-ㅣ])")


class Word(NamedTuple):
    text: str
    start: int
    end: int
    tokens: Sequence[Token]


def words_in(text: str, paragraph: Span, tokens: Sequence[Token]) -> Iterator[Word]:
    first = 0
    for match in _WORD.finditer(text, paragraph.start, paragraph.end):
        start, end = match.span()
        while first < len(tokens) and tokens[first].end <= start:
            first += 1
        last = first
        while last < len(tokens) and tokens[last].start < end:
            last += 1
        if last > first:
            yield Word(match[0], start, end, tokens[first:last])


def head_of(word: str, dictionary: Dictionary) -> str:
    """What stands for a word in a pair: its stem, if it has one."""
    keys = to_keys(word)
    return dictionary.stem(keys).lemma or keys


def seam_entries(left: str, tag: str, head: str) -> list[str]:
    """A place between two morphemes, from the general to the exact. `left` ends in a morpheme with `tag`."""
    keys = to_keys(left)
    entries = [f"/{tag} {head}", f"{to_keys(left[-1])}/{tag} {head}"]
    # After a particle the word before it says nothing more.
    return entries if tag[0] == "J" else [*entries, f"{keys} {head}"]
