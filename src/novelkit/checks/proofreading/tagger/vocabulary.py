"""What the training text and the dictionaries hold, stored as hashes so that a whole text is one look-up."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Keys = NDArray[np.uint32]
Integers = NDArray[np.int64]

# A word's entry: how common it is (0 for unseen, up to 7), and the kinds of headword that it spells.
FREQUENCY, NOUN, PREDICATE, OTHER = 7, 8, 16, 32

_BASE = 0x9E3779B97F4A7C15
_INVERSE = pow(_BASE, -1, 2**64)


def code_points(text: str) -> Integers:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32).astype(np.int64)


class Hasher:
    """A polynomial hash of any slice of some code points, in constant time."""

    def __init__(self, codes: Integers) -> None:
        powers = np.full(len(codes), _BASE, np.uint64).cumprod()
        self._sums = np.concatenate([np.zeros(1, np.uint64), (codes.astype(np.uint64) * powers).cumsum()])
        self._inverses = np.full(len(codes) + 1, _INVERSE, np.uint64).cumprod()

    def keys(self, starts: Integers, ends: Integers) -> Keys:
        values = (self._sums[ends] - self._sums[starts]) * self._inverses[starts]
        return np.asarray((values * np.uint64(_BASE)) >> np.uint64(32), np.uint32)


def keys_of(strings: Sequence[str]) -> Keys:
    lengths = np.fromiter(map(len, strings), np.int64, len(strings))
    ends = lengths.cumsum()
    return Hasher(code_points("".join(strings))).keys(ends - lengths, ends)


@dataclass(frozen=True, slots=True)
class Table:
    keys: Keys
    """Sorted."""
    values: NDArray[np.integer]

    def get(self, keys: Keys) -> Integers:
        """0 for a key that is absent."""
        # Searching in order keeps the table in the processor's cache.
        order = keys.argsort()
        places = np.empty(len(keys), np.int64)
        places[order] = self.keys[:-1].searchsorted(keys[order])
        return np.where(self.keys[places] == keys, self.values[places], 0).astype(np.int64)


@dataclass(frozen=True, slots=True)
class Lexicon:
    words: Table
    """Words as they stand between spaces, headwords, and the shapes of predicates' stems."""
    trigrams: Table
    """How common three characters in a row are, spaces aside."""
    units: Table
    """The tagger's embedding row for a pair of characters or a morpheme."""
    syllables: Integers
    """The code points that the tagger knows, sorted."""

    def entries(self, *words: str) -> list[int]:
        return [int(entry) for entry in self.words.get(keys_of(words))]
