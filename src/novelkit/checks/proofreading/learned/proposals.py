"""The tagger's suspicions, as edits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np

from novelkit.checks.proofreading.learned.features import Rows, is_hangul, read
from novelkit.checks.proofreading.learned.weights import load_model
from novelkit.core.edit import Edit
from novelkit.core.span import Span
from novelkit.document.model import Document

# Characters at a time, which bounds the memory.
_BATCH = 20_000
_SPELLINGS = 3
_PARTNER_GAP = 5
_FAINTEST_SPELLING = -3.5


class Floors(NamedTuple):
    """The log odds below which a suspicion isn't worth a second opinion."""

    gap: float
    syllable: float


@dataclass(frozen=True, slots=True)
class Proposal:
    edit: Edit
    """A space put in or taken out, or one or two syllables replaced."""
    odds: float
    """The tagger's log odds that this edit is needed."""


def propose(document: Document, floors: Floors) -> Iterator[list[Proposal]]:
    """For each place whose odds reach its floor, the rival ways to mend it."""
    lexicon, _ = load_model()
    for first, last in _batches(document.paragraphs):
        spans, tokens = document.paragraphs[first:last], document.paragraph_tokens[first:last]
        yield from _proposals(read(document.text, spans, tokens, lexicon), floors)


def _batches(paragraphs: Sequence[Span]) -> Iterator[tuple[int, int]]:
    first = 0
    for last, paragraph in enumerate(paragraphs, 1):
        if last == len(paragraphs) or paragraph.end - paragraphs[first].start > _BATCH:
            yield first, last
            first = last


def _proposals(rows: Rows, floors: Floors) -> Iterator[list[Proposal]]:
    _, tagger = load_model()
    states = tagger.states(rows)
    gap_odds, syllable_odds = tagger.odds(states)
    hangul, positions = is_hangul(rows.codes), rows.positions
    for row in np.flatnonzero((gap_odds[:-1] >= floors.gap) & hangul[:-1] & hangul[1:]):
        start, end = int(positions[row]) + 1, int(positions[row + 1])
        yield [Proposal(Edit(start, end, " " if start == end else ""), float(gap_odds[row]))]

    for row in np.flatnonzero((syllable_odds >= floors.syllable) & hangul):
        # A sound written across two syllables makes both wrong; the likelier of the two speaks for the pair.
        beside = [
            near for near in (row - 1, row + 1) if hangul[near] and abs(positions[near] - positions[row]) == 1
        ]
        partner = max(beside, key=syllable_odds.__getitem__, default=None)
        groups = [[row]]
        if partner is not None and syllable_odds[partner] > syllable_odds[row] - _PARTNER_GAP:
            if (syllable_odds[partner], partner) > (syllable_odds[row], row):
                continue
            groups.append(sorted([row, partner]))
        rivals = []
        for group in groups:
            chances = tagger.respell(states[group], rows.codes[group])
            for choice in product(*np.argsort(-chances, kind="stable")[:, :_SPELLINGS]):
                chance = float(chances[range(len(group)), choice].sum())
                if chance > _FAINTEST_SPELLING:
                    text, start = "".join(map(chr, tagger.syllables[list(choice)])), int(positions[group[0]])
                    rivals.append(
                        Proposal(Edit(start, start + len(text), text), float(syllable_odds[row]) + chance)
                    )
        if rivals:
            yield rivals
