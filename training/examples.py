"""Rounds of training examples: each dresses and corrupts the clean text anew, and Kiwi reads the result."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from novelkit.checks.proofreading.tagger.features import MARGIN, is_hangul, read
from novelkit.checks.proofreading.tagger.vocabulary import FREQUENCY, NOUN, Lexicon, Table
from training.fiction import dress, quote
from training.passage import Cell, cells_of, typed_text
from training.readings import Reading
from training.sources import WEIGHTS, analyse
from training.spacing_errors import misspace
from training.spelling_errors import misspell

IGNORED = -1
_SHARD = 4000


class Shard(NamedTuple):
    categories: np.ndarray
    units: np.ndarray
    codes: np.ndarray
    flips: np.ndarray
    """1 where the gap after the character is wrong, 0 where it is right, or IGNORED."""
    syllables: np.ndarray
    """The right code point where the character is wrong, 0 where it is right, or IGNORED."""


def shards(
    readings: Sequence[Reading], lexicon: Lexicon, kinds: Mapping[str, int], seed: int
) -> Iterator[Shard]:
    random = Random(seed)
    drawn = [reading for reading in readings for _ in range(int(WEIGHTS[reading.source] + random.random()))]
    random.shuffle(drawn)
    nouns = [word for word, kind in kinds.items() if kind & NOUN and len(word) > 1]
    for offset in range(0, len(drawn), _SHARD):
        passages = list(_passages(drawn[offset : offset + _SHARD], kinds, nouns, random))
        yield _shard(passages, _forgetful(lexicon, random))


def _passages(
    readings: list[Reading], kinds: Mapping[str, int], nouns: Sequence[str], random: Random
) -> Iterator[list[Cell]]:
    while readings:
        cells: list[Cell] = []
        for _ in range(min(len(readings), random.choice([1, 2, 2, 3]))):
            if cells:
                cells[-1].spaced = cells[-1].typed_spaced = True
            reading = readings.pop()
            sentence = cells_of(reading)
            cells += sentence if reading.source in ("classic", "own") else dress(sentence, nouns, random)
            if cells[-1].last != "SF":
                break
        if random.random() < 0.25 and cells[0].first != "SSO":
            cells = quote(cells, random)
        misspace(cells, random.choice([0, 0.15, 0.3, 0.5, 1]), kinds, random)
        if by_ear := random.choice([0, 0, 0.15, 0.4, 1.5]):
            misspell(cells, by_ear, random)
        yield cells


def _forgetful(lexicon: Lexicon, random: Random) -> Lexicon:
    """The lexicon knows the training text better than it will know a novel, so it loses some rare entries."""
    generator = np.random.default_rng(random.getrandbits(32))

    def thinned(table: Table) -> Table:
        frequency = table.values & FREQUENCY
        lost = (
            generator.random(len(frequency), np.float32)
            < np.array([0, 0.5, 0.25, 0.08, 0, 0, 0, 0])[frequency]
        )
        return Table(table.keys, table.values - frequency * lost)

    return replace(lexicon, words=thinned(lexicon.words), trigrams=thinned(lexicon.trigrams))


def _shard(passages: Sequence[Sequence[Cell]], lexicon: Lexicon) -> Shard:
    rows = read(*analyse([typed_text(cells) for cells in passages]), lexicon)
    flips, syllables = [IGNORED] * MARGIN, [IGNORED] * MARGIN
    for cells in passages:
        flips += [cell.spaced != cell.typed_spaced if cell.settled else IGNORED for cell in cells[:-1]]
        flips += [IGNORED] * (MARGIN + 1)
        syllables += [ord(cell.right) * (cell.right != cell.typed) for cell in cells] + [IGNORED] * MARGIN
    return Shard(
        rows.categories.astype(np.int16),
        rows.units.astype(np.int32),
        rows.codes.astype(np.int32),
        np.array(flips, np.int8),
        np.where(is_hangul(rows.codes), syllables, IGNORED).astype(np.int32),
    )
