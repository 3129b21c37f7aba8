"""What a word may be a slip for: the ways in which people err, undone."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick

from novelkit.core.resources import DATA
from novelkit.korean.conjugation import infinitive
from novelkit.korean.keystrokes import ROWS, VOWEL_KEYS, to_keys

_DATA = tomllib.loads((DATA / "corrector" / "slips.toml").read_text(encoding="utf-8"))
del _DATA["version"]
KEYBOARD, CONFUSION, UNLISTED = "keyboard", "confusion", "unlisted"
FAMILIES = (*_DATA, KEYBOARD, UNLISTED)
MESSAGES: dict[str, str] = {family: fields["message"] for family, fields in _DATA.items()}
KEYBOARD_COST = 3.0

_PLACES = {key: (row, column + row / 2) for row, keys in enumerate(ROWS) for column, key in enumerate(keys)}
_NEIGHBOURS = {
    key: [
        other
        for other, (y, x) in _PLACES.items()
        if other != key and abs(y - row) < 2 > abs(x - column) * 1.5
    ]
    for key, (row, column) in _PLACES.items()
}
# Finals and halves of vowels: leave out any other key, and what remains is no longer syllables.
_DROPPED = "rsfaqtdgTl"


class Slip(NamedTuple):
    typed: str
    meant: str
    family: str
    cost: float


class Variant(NamedTuple):
    keys: str
    family: str
    cost: float


class Slips:
    def __init__(self, slips: Iterable[Slip]) -> None:
        self._slips = list(slips)
        self._finder = AhoCorasick([slip.typed for slip in self._slips])

    def variants(self, keys: str) -> Iterator[Variant]:
        """Not all of them are syllables."""
        marked = f"^{keys}$"
        for index, start, end in self._finder.find_matches_as_indexes(marked, overlapping=True):
            _, meant, family, cost = self._slips[index]
            yield Variant((marked[:start] + meant + marked[end:])[1:-1], family, cost)


@cache
def listed_slips(*families: str) -> Slips:
    return Slips(slip for slip in all_slips() if not families or slip.family in families)


def all_slips() -> Iterator[Slip]:
    for family, fields in _DATA.items():
        pairs = [*_letter_pairs(fields.get("slips", "")), *_word_pairs(fields.get("words", ""))]
        for typed, meant in dict.fromkeys(pairs):
            yield Slip(to_keys(typed), to_keys(meant), family, fields["cost"])


def _letter_pairs(listed: str) -> Iterator[tuple[str, str]]:
    for entry in listed.split():
        choice = re.search(r"\[(.+)\]", entry)
        spelt = [entry.replace(choice[0], one).replace("~", one) for one in choice[1]] if choice else [entry]
        for typed, sign, meant in (re.split("([>=])", text) for text in spelt):
            yield from [(typed, meant), (meant, typed)] if sign == "=" else [(typed, meant)]


def _word_pairs(listed: str) -> Iterator[tuple[str, str]]:
    for one, other in _letter_pairs(listed):
        if one.startswith("-"):
            yield one[1:] + "$", other[1:] + "$"
        else:
            yield from (
                ("^" + typed, "^" + meant) for typed, meant in zip(_shapes(one), _shapes(other), strict=False)
            )


def _shapes(word: str) -> tuple[str, ...]:
    return (word[:-1], infinitive(word[:-1])) if word.endswith("-") else (word,)


def keyboard_variants(keys: str) -> list[str]:
    """A neighbouring key, an extra one, one left out, two in the wrong order, or a syllable typed twice."""
    found = [keys[: twice.start()] + keys[twice.end(1) :] for twice in re.finditer(r"(?=(.{2,5})\1)", keys)]
    for index, key in enumerate(keys):
        before, after = keys[:index], keys[index + 1 :]
        found += [before + other + after for other in _NEIGHBOURS[key.lower()]]
        found += [before + after, before + after[:1] + key + after[1:], before + key.swapcase() + after]
        if key in VOWEL_KEYS:
            found += [before + key + dropped + after for dropped in _DROPPED]
            found += [before + glide + key + after for glide in "hn"]
    return found
