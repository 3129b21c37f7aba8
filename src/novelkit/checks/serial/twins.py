"""Words that are one slip of the hand or the ear apart."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal

from novelkit.korean.hangul import is_syllable, join_syllable, split_syllable

Likeness = Literal["same sound", "close", "other initial"]
"""From the likeliest slip to the likeliest other name: 도운, 도연 and 도균 beside 도윤."""

_ALIKE_VOWELS = ("ㅐㅔ", "ㅒㅖㅔ", "ㅙㅞㅚ", "ㅢㅣ", "ㅜㅠ", "ㅗㅛ", "ㅏㅑ", "ㅡㅜ")
_ALIKE_INITIALS = ("ㄱㄲ", "ㄷㄸ", "ㅂㅃ", "ㅅㅆ", "ㅈㅉ")
_ALIKE_FINALS = (("", "ㅅ", "ㅆ"),)


class TwinIndex:
    def __init__(self, names: Iterable[str]) -> None:
        self._by_outline: dict[str, list[str]] = defaultdict(list)
        for name in names:
            for outline in _outlines(name):
                self._by_outline[outline].append(name)

    def twins(self, word: str) -> dict[str, Likeness]:
        names = {name for outline in _outlines(word) for name in self._by_outline.get(outline, ())}
        return {name: likeness for name in sorted(names - {word}) if (likeness := _likeness(word, name))}


def respellings(word: str) -> Iterator[str]:
    """The word with one letter changed for another that sounds much the same."""
    for at, syllable in enumerate(word):
        if not is_syllable(syllable):
            continue
        letters = split_syllable(syllable)
        for place, groups in enumerate((_ALIKE_INITIALS, _ALIKE_VOWELS, _ALIKE_FINALS)):
            others = {other for group in groups if letters[place] in tuple(group) for other in group}
            for other in others - {letters[place]}:
                changed = list(letters)
                changed[place] = other
                yield word[:at] + join_syllable(*changed) + word[at + 1 :]


def _outlines(word: str) -> Iterator[str]:
    """Words that differ in one syllable, or in the order of their syllables, share one of these."""
    for at in range(len(word)):
        yield f"{word[:at]}*{word[at + 1 :]}"
    if len(word) > 3:
        yield "".join(sorted(word))


def _likeness(word: str, name: str) -> Likeness | None:
    """One letter differs; in a longer name, two neighbouring syllables may change places instead."""
    places = [at for at in range(len(name)) if word[at] != name[at]]
    if len(places) > 1:
        return "close" if len(places) == 2 and places[1] - places[0] == 1 else None
    written, right = word[places[0]], name[places[0]]
    if not (is_syllable(written) and is_syllable(right)):
        return None
    differs = [a != b for a, b in zip(split_syllable(written), split_syllable(right), strict=True)]
    if sum(differs) > 1:
        return None
    return "same sound" if right in respellings(written) else "other initial" if differs[0] else "close"
