"""A second opinion: how Kiwi reads the words around a proposal, with it and without."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np

from novelkit.checks.proofreading.learned.features import read
from novelkit.checks.proofreading.learned.proposals import Proposal
from novelkit.checks.proofreading.learned.vocabulary import NOUN
from novelkit.checks.proofreading.learned.weights import load_model
from novelkit.core.edit import Edit, apply_edits
from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.document.words import whole_words
from novelkit.korean.morphology import Token, tokenize
from novelkit.korean.particles import noun_tail

# Characters of context on either side, before rounding out to whole words.
_CONTEXT = 3
# The tagger's log odds against text that is right.
USUAL_DOUBT = -8


@dataclass(frozen=True, slots=True)
class Reading:
    """The morphemes on either side of the edit's start. They are one if it lies inside a morpheme."""

    left: Token
    right: Token
    following: Token | None
    score: float
    unknown: bool
    """Whether the words that the edit touches hold a morpheme that Kiwi doesn't know."""

    @property
    def is_inside(self) -> bool:
        return self.left is self.right


@dataclass(frozen=True, slots=True)
class Evidence:
    edit: Edit
    odds: float
    doubt: float
    """The tagger's log odds that the edited text is wrong at the same place."""
    span: Span
    """The words that the edit touches."""
    wrong: str
    right: str
    before: Reading
    after: Reading

    @property
    def gain(self) -> float:
        """How much likelier Kiwi finds the text with the edit, as a logarithm."""
        return self.after.score - self.before.score

    @property
    def stems(self) -> list[str]:
        """The ways to read the word as a noun and its particles, with the edit's start in the noun."""
        first = max(2, self.edit.start - self.span.start + 1)
        ends = range(first, len(self.wrong) + 1)
        return [self.wrong[:end] for end in ends if noun_tail(self.wrong, end) is not None]

    @property
    def is_in_headword(self) -> bool:
        lexicon, _ = load_model()
        return any(entry & NOUN for entry in lexicon.entries(*self.stems))


def examine(document: Document, proposals: Sequence[Proposal]) -> Iterator[Evidence]:
    if not proposals:
        return
    text = document.text
    edits = [proposal.edit for proposal in proposals]
    windows = [_window(document, edit) for edit in edits]
    originals = _Passages([window.of(text) for window in windows])
    mended = _Passages([_edited(text, window, edit) for window, edit in zip(windows, edits, strict=True)])
    doubts = mended.doubts([edit.shifted(-window.start) for window, edit in zip(windows, edits, strict=True)])
    for index, (edit, window) in enumerate(zip(edits, windows, strict=True)):
        span = whole_words(text, edit.start, edit.end)
        position, start, end = edit.start - window.start, span.start - window.start, span.end - window.start
        yield Evidence(
            edit=edit,
            odds=proposals[index].odds,
            doubt=doubts[index],
            span=span,
            wrong=span.of(text),
            right=_edited(text, span, edit),
            before=originals.reading(index, position, Span(start, end)),
            after=mended.reading(index, position, Span(start, end + edit.growth)),
        )


class _Passages:
    """Short texts, read together. Offsets given to the methods are into one passage."""

    def __init__(self, passages: Sequence[str]) -> None:
        self._text = "".join(passages)
        self._places = [Span(*ends) for ends in pairwise(accumulate(map(len, passages), initial=0))]
        self._tokens = tokenize(self._text, self._places)

    def reading(self, index: int, position: int, words: Span) -> Reading:
        tokens, shift = self._tokens[index], self._places[index].start
        left = next((token for token in reversed(tokens) if token.start < position + shift), tokens[0])
        onward = [token for token in tokens if token.end > position + shift] or tokens[-1:]
        unknown = any(token.unknown for token in tokens if words.start <= token.start - shift < words.end)
        return Reading(
            left, onward[0], onward[1] if onward[1:] else None, sum(t.score for t in tokens), unknown
        )

    def doubts(self, edits: Sequence[Edit]) -> list[float]:
        """The tagger's log odds that what each edit made is itself wrong."""
        lexicon, tagger = load_model()
        rows = read(self._text, self._places, self._tokens, lexicon)
        gap_odds, syllable_odds = tagger.odds(tagger.states(rows))
        starts = [place.start + edit.start for place, edit in zip(self._places, edits, strict=True)]
        firsts = np.maximum.accumulate(rows.positions).searchsorted(starts)
        return [
            float(syllable_odds[row : row + len(edit.text)].max() if edit.text.strip() else gap_odds[row - 1])
            for row, edit in zip(firsts, edits, strict=True)
        ]


def _window(document: Document, edit: Edit) -> Span:
    paragraph = document.paragraph_at(edit.start) or edit
    words = whole_words(document.text, edit.start, edit.end)
    wide = whole_words(
        document.text, max(paragraph.start, words.start - _CONTEXT), min(paragraph.end, words.end + _CONTEXT)
    )
    return Span(max(paragraph.start, wide.start), min(paragraph.end, wide.end + 1))


def _edited(text: str, span: Span, edit: Edit) -> str:
    return apply_edits(span.of(text), [edit.shifted(-span.start)])
