"""Boosted decision trees, in numpy. A row's score doesn't depend on the rows beside it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from novelkit.core.resources import DATA, load_arrays

FILE = DATA / "corrector" / "judge.npz"
VERSION = 1
_ROWS_AT_A_TIME = 256


class Forest(NamedTuple):
    """Full trees of one depth, a row each. The children of node n are 2n + 1 and 2n + 2."""

    features: NDArray[np.int16]
    thresholds: NDArray[np.float32]
    leaves: NDArray[np.float32]

    def log_odds(self, rows: Sequence[Sequence[float]]) -> list[float]:
        trees, splits = self.features.shape
        roots = np.arange(trees) * splits
        scores: list[float] = []
        for first in range(0, len(rows), _ROWS_AT_A_TIME):
            table = np.array(rows[first : first + _ROWS_AT_A_TIME], np.float32)
            starts = np.arange(len(table))[:, None] * table.shape[1]
            nodes = np.zeros((len(table), trees), np.int64)
            for _ in range(splits.bit_length()):
                places = nodes + roots
                nodes = (
                    2 * nodes
                    + 1
                    + (table.take(starts + self.features.take(places)) > self.thresholds.take(places))
                )
            scores += self.leaves[np.arange(trees), nodes - splits].sum(axis=1, dtype=np.float64).tolist()
        return scores


@cache
def load_forests() -> dict[str, Forest]:
    arrays = load_arrays(FILE, VERSION)
    names = {name.partition(".")[0] for name in arrays if "." in name}
    return {name: Forest(*(arrays[f"{name}.{part}"] for part in Forest._fields)) for name in names}
