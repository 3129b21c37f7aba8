"""The tagger's view of a text, by offset."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from novelkit.checks.proofreading.tagger.features import is_hangul, read
from novelkit.checks.proofreading.tagger.weights import load_model
from novelkit.core.span import Span
from novelkit.korean.morphology import Token

NO_DOUBT = -20.0
# The log odds from which to ask what was meant, and the log probability of an answer worth keeping.
_LEAST_ODDS, _LEAST_CHANCE = -3, -3
_SPELLINGS = 3


class Suspicions(NamedTuple):
    gaps: list[float]
    """The log odds that the gap after a character is wrong."""
    syllables: list[float]
    """The log odds that the character is."""
    meant: dict[int, dict[str, float]]
    """For a suspect syllable, what may be meant, the likeliest first, with its log probability."""


def suspect(text: str, spans: Sequence[Span], tokens: Sequence[Sequence[Token]]) -> Suspicions:
    lexicon, tagger = load_model()
    rows = read(text, spans, tokens, lexicon)
    states = tagger.states(rows)
    row_odds = tagger.odds(states)
    # A margin's position is -1: the spare place at the end.
    odds = np.full((2, len(text) + 1), NO_DOUBT)
    odds[:, rows.positions] = row_odds
    suspects = np.flatnonzero((row_odds[1] >= _LEAST_ODDS) & is_hangul(rows.codes))
    meant = {}
    for row, chances in zip(suspects, tagger.respell(states[suspects], rows.codes[suspects]), strict=True):
        likely = np.flatnonzero(chances > _LEAST_CHANCE)
        best = likely[np.argsort(-chances[likely], kind="stable")[:_SPELLINGS]]
        meant[int(rows.positions[row])] = {chr(tagger.syllables[one]): float(chances[one]) for one in best}
    return Suspicions(odds[0].tolist(), odds[1].tolist(), meant)
