"""How likely each candidate is to be right. Rereading is slow, so a first forest draws up a shortlist."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from novelkit.checks.proofreading.candidates import Candidate
from novelkit.checks.proofreading.forest import load_forests
from novelkit.checks.proofreading.rereading import Rereading, reread

SHORTLIST_FLOOR = -3.5
# Bounds the memory.
_AT_A_TIME = 2000


class Scored(NamedTuple):
    candidate: Candidate
    rereading: Rereading
    confidence: float
    """Log odds, in text that has as many errors as the training text."""


def score(
    text: str,
    candidates: Iterable[Candidate],
    kind: str,
    is_claimed: Callable[[Candidate], bool],
    floor: float,
) -> Iterator[Scored]:
    """`kind` is `spacing` or `spelling`. What a rule claims is always reread."""
    forests, remaining = load_forests(), iter(candidates)
    while batch := list(islice(remaining, _AT_A_TIME)):
        first = forests[f"{kind}-shortlist"].log_odds([candidate.features for candidate in batch])
        shortlist = [one for one, odds in zip(batch, first, strict=True) if odds >= floor or is_claimed(one)]
        rereadings = list(reread(text, shortlist))
        rows = [[*one.features, *again.features] for one, again in zip(shortlist, rereadings, strict=True)]
        yield from map(Scored, shortlist, rereadings, forests[kind].log_odds(rows))
