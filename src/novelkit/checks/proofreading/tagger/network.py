"""The network that finds wrong gaps and wrong syllables: a few dilated convolutions, in numpy.

Every matrix product is of whole numbers small enough for float32 to hold exactly. The order of the sums then
doesn't matter, so a paragraph scores the same in any batch, with any number of threads, on any processor.
"""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from novelkit.checks.proofreading.tagger.features import Rows, jamo_of
from novelkit.checks.proofreading.tagger.threads import single_threaded
from novelkit.checks.proofreading.tagger.vocabulary import Integers

Floats = NDArray[np.float32]

DILATIONS = (1, 2, 1, 3, 1)
# Activations are counted in these fractions of a unit.
STEPS = 64
_REACH = sum(DILATIONS)
# Rows at a time: few enough to stay in the processor's cache.
_CHUNK = 512
_WORKERS = 2


@dataclass(frozen=True, slots=True)
class Layer:
    weights: Floats
    """Whole numbers within ±127."""
    scales: Floats
    biases: Floats

    def __call__(self, values: Floats) -> Floats:
        result: Floats = values @ self.weights
        result *= self.scales
        result += self.biases
        np.rint(result, out=result)
        return result


@dataclass(frozen=True, slots=True)
class Tagger:
    categories: NDArray[np.int16]
    units: NDArray[np.int8]
    project: Layer
    blocks: tuple[tuple[Layer, Layer], ...]
    verdicts: Layer
    spellings: Layer
    syllables: Integers

    @single_threaded()
    def states(self, rows: Rows) -> Floats:
        def chunk(start: int) -> Floats:
            low = max(0, start - _REACH)
            return self._encode(rows, slice(low, start + _CHUNK + _REACH))[start - low :][:_CHUNK]

        starts = range(0, len(rows.codes), _CHUNK)
        if len(starts) == 1:
            return chunk(0)
        with ThreadPoolExecutor(_WORKERS) as pool:
            return np.concatenate(list(pool.map(chunk, starts)))

    def _encode(self, rows: Rows, part: slice) -> Floats:
        margins = np.flatnonzero(rows.positions[part] < 0)
        units = self.units[rows.units[part]]
        state = self.project(units.reshape(len(units), -1).astype(np.float32))
        state += self.categories[rows.categories[part].T].sum(axis=0, dtype=np.int16)
        state[margins] = 0
        window = np.zeros((len(state), 3, state.shape[1]), np.float32)
        for dilation, (mix, out) in zip(DILATIONS, self.blocks, strict=True):
            window[dilation:, 0], window[:, 1], window[:-dilation, 2] = (
                state[:-dilation],
                state,
                state[dilation:],
            )
            hidden = mix(window.reshape(len(state), -1))
            state += out(np.maximum(hidden, 0, out=hidden))
            state[margins] = 0
        return state

    @single_threaded()
    def odds(self, states: Floats) -> tuple[Floats, Floats]:
        """The log odds that the gap after each character is wrong, and that the character is."""
        verdicts = self.verdicts(states) / np.float32(STEPS)
        return verdicts[:, 0], verdicts[:, 1]

    @single_threaded()
    def respell(self, states: Floats, codes: Integers) -> Floats:
        """For characters taken to be wrong, the log probability that each of `syllables` was meant."""
        stays = self.verdicts(states)[:, 2:]
        scores = self.spellings(states)
        for part, (typed, meant) in enumerate(zip(jamo_of(codes), jamo_of(self.syllables), strict=True)):
            scores += (typed[:, None] == meant) * stays[:, part, None]
        scores[codes[:, None] == self.syllables] = -np.inf
        scores = (scores - scores.max(axis=1, keepdims=True)) / np.float32(STEPS)
        chances: Floats = scores - np.log(np.exp(scores).sum(axis=1, keepdims=True))
        return chances
