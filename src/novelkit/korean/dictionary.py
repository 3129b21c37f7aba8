"""Which words exist, and how edited prose uses them. training/dictionary.py builds the file.

Entries are spelt in keystrokes, so that a stem is a prefix of its forms even inside a syllable: 가 of 간다.
"""

from collections.abc import Iterable, Mapping
from enum import IntEnum, StrEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from marisa_trie import Trie

from novelkit.core.resources import DATA, load_arrays
from novelkit.korean.keystrokes import VOWEL_KEYS, from_keys, to_keys

FILE = DATA / "corrector" / "dictionary.npz"
VERSION = 1
_COUNT_BITS = 5


class Table(StrEnum):
    """The first character of an entry says what is counted."""

    HEADWORD = "0"
    WORD = "1"
    """As it stands between spaces."""
    NOUN = "2"
    """And whatever else doesn't inflect."""
    PREDICATE = "3"
    """A shape of a stem: 돕, 도우, 도와."""
    NOUN_TAIL = "4"
    PREDICATE_TAIL = "5"
    SPACED = "6"
    """What stands before a space, and after it."""
    SOLID = "7"
    """The same for two morphemes with no space."""
    COLLOCATION = "8"
    """Two stems with at most a word between."""


_STEMS_AND_TAILS = (Table.NOUN, Table.NOUN_TAIL), (Table.PREDICATE, Table.PREDICATE_TAIL)


class Listing(IntEnum):
    NONE = 0
    RARE = 1
    """Only among the nouns of the full dictionary, which holds nonstandard ones too."""
    COMMON = 2
    """In the learners' dictionary."""


class Stem(NamedTuple):
    keys: str
    """Empty if the word has no known stem."""
    is_predicate: bool = False
    listing: int = Listing.NONE
    frequency: int = 0
    tail_frequency: int = 0

    @property
    def is_long(self) -> bool:
        """Three syllables or more, which neither a slip nor two words run together often spell by chance."""
        return len(from_keys(self.keys) or "") > 2

    @property
    def lemma(self) -> str:
        """The same for most shapes of one stem: 살피 and 살펴."""
        return self.keys.rstrip(VOWEL_KEYS) if self.is_predicate and len(self.keys) > 3 else self.keys


class Dictionary:
    def __init__(self, entries: Trie, values: bytes) -> None:
        self._entries, self._values = entries, values
        self.stem = lru_cache(1 << 16)(self.find_stem)

    @classmethod
    def of(cls, counts: Mapping[str, int], listings: Mapping[str, Listing]) -> "Dictionary":
        entries = Trie([*counts, *listings])
        values = bytearray(len(entries))
        for entry, number in entries.iteritems():
            frequency = min((counts.get(entry, 0) ** 2).bit_length(), 2**_COUNT_BITS - 1)
            values[number] = listings.get(entry, 0) << _COUNT_BITS | frequency
        return cls(entries, bytes(values))

    def save(self, path: Path) -> None:
        entries, values = (np.frombuffer(data, np.uint8) for data in (self._entries.tobytes(), self._values))
        np.savez(path, version=VERSION, entries=entries, values=values)

    def frequency(self, entry: str) -> int:
        """0 if never seen, 1 if once, and 2 more for each doubling. `entry` begins with its `Table`."""
        number = self._entries.get(entry)
        return 0 if number is None else self._values[number] % 2**_COUNT_BITS

    def seen(self, table: Table, spellings: Iterable[str]) -> list[str]:
        """Those that were seen more than once."""
        entries = filter(self._entries.__contains__, map(table.value.__add__, spellings))
        return [entry[1:] for entry in entries if self.frequency(entry) > 1]

    def listing(self, entry: str) -> int:
        """A `Listing`."""
        number = self._entries.get(entry)
        return 0 if number is None else self._values[number] >> _COUNT_BITS

    def prefixes(self, table: Table, keys: str) -> list[str]:
        return [entry[1:] for entry in self._entries.prefixes(table + keys)]

    def find_stem(self, keys: str) -> Stem:
        """The longest stem that leaves only what such a stem can carry: particles or endings."""
        best = Stem("")
        for table, tails in _STEMS_AND_TAILS:
            for entry in reversed(self._entries.prefixes(table + keys)):
                length = len(entry) - 1
                if length < len(best.keys):
                    break
                if tail := self.frequency(tails + keys[length:]):
                    stem = Stem(
                        entry[1:], table is Table.PREDICATE, self.listing(entry), self.frequency(entry), tail
                    )
                    if length > len(best.keys) or stem.frequency > best.frequency:
                        best = stem
                    break
        return best


@cache
def load_dictionary() -> Dictionary:
    arrays = load_arrays(FILE, VERSION)
    return Dictionary(Trie().frombytes(arrays["entries"].tobytes()), arrays["values"].tobytes())


def is_word(word: str) -> bool:
    """Whether it is a headword of two syllables or more; a predicate's ends in 다."""
    return (
        len(word) > 1
        and not word.isascii()
        and bool(load_dictionary().listing(Table.HEADWORD + to_keys(word)))
    )
