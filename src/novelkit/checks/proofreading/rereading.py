"""Reading the words around a candidate as they are, and as they would be."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from novelkit.checks.proofreading.candidates import Candidate, tag_number
from novelkit.checks.proofreading.tagger.suspicions import suspect
from novelkit.core.edit import Edit, apply_edits
from novelkit.core.span import Span
from novelkit.document.words import whole_words
from novelkit.korean.morphology import Token, tokenize

# Characters of context, before rounding out to whole words. Kiwi's model looks back only a few morphemes.
_BEFORE, _AFTER = 7, 4


class Reading(NamedTuple):
    tokens: Sequence[Token]
    """Of the words that the edit touches."""
    left: Token
    right: Token
    """The morphemes on either side of the edit's start. They are one if it lies inside a morpheme."""
    following: Token | None
    score: float
    """Kiwi's log probability for the words with their context."""

    @property
    def is_inside(self) -> bool:
        return self.left is self.right

    @property
    def has_unknown(self) -> bool:
        return any(token.unknown for token in self.tokens)

    @property
    def own_score(self) -> float:
        return sum(token.score for token in self.tokens)


class Rereading(NamedTuple):
    before: Reading
    after: Reading
    gap_doubt: float
    syllable_doubt: float
    """The tagger's log odds that the result is still wrong."""

    @property
    def gain(self) -> float:
        return self.after.score - self.before.score

    @property
    def has_same_morphemes(self) -> bool:
        """Kiwi reads a wrong conjugation as if it were right: 도웠다 is 돕 + 었 + 다."""
        return [token.form for token in self.after.tokens] == [token.form for token in self.before.tokens]

    @property
    def features(self) -> list[float]:
        before, after = self.before, self.after
        return [
            self.gain,
            self.gain - after.own_score + before.own_score,
            after.own_score,
            min(token.score for token in after.tokens),
            after.right.score,
            after.has_unknown,
            after.is_inside,
            len(after.tokens) - len(before.tokens),
            *map(tag_number, (after.left, after.right, after.tokens[0], after.tokens[-1])),
            after.tokens[-1].tag == before.tokens[-1].tag,
            self.gap_doubt,
            self.syllable_doubt,
            self.has_same_morphemes,
        ]


def reread(text: str, candidates: Sequence[Candidate]) -> Iterator[Rereading]:
    if not candidates:
        return
    windows = [_window(text, candidate) for candidate in candidates]
    edits = [
        candidate.edit.shifted(-window.start) for candidate, window in zip(candidates, windows, strict=True)
    ]
    originals = [window.of(text) for window in windows]
    mended = [apply_edits(original, [edit]) for original, edit in zip(originals, edits, strict=True)]
    # Rivals share their original.
    distinct = {original: len(mended) + index for index, original in enumerate(dict.fromkeys(originals))}
    joined = "".join([*mended, *distinct])
    places = [Span(*ends) for ends in pairwise(accumulate(map(len, [*mended, *distinct]), initial=0))]
    tokens = tokenize(joined, places)
    gaps, syllables, _ = suspect(joined, places[: len(mended)], tokens[: len(mended)])
    for index, (candidate, window, edit) in enumerate(zip(candidates, windows, edits, strict=True)):
        start, end = candidate.words.start - window.start, candidate.words.end - window.start
        other = distinct[originals[index]]
        shift = places[index].start
        words = slice(shift + start, shift + end + edit.growth)
        yield Rereading(
            _reading(tokens[other], edit, Span(start, end), places[other].start),
            _reading(tokens[index], edit, Span(start, end + edit.growth), shift),
            max(gaps[words])
            if edit.text.strip() or edit.of(originals[index]).strip()
            else gaps[shift + edit.start - 1],
            max(syllables[words]),
        )


def _reading(tokens: Sequence[Token], edit: Edit, words: Span, shift: int) -> Reading:
    position = edit.start + shift
    left = next((token for token in reversed(tokens) if token.start < position), tokens[0])
    onward = [token for token in tokens if token.end > position] or tokens[-1:]
    inside = [token for token in tokens if words.start <= token.start - shift < words.end] or onward[:1]
    return Reading(
        inside, left, onward[0], onward[1] if onward[1:] else None, sum(token.score for token in tokens)
    )


def _window(text: str, candidate: Candidate) -> Span:
    paragraph, words = candidate.paragraph, candidate.words
    wide = whole_words(
        text, max(paragraph.start, words.start - _BEFORE), min(paragraph.end, words.end + _AFTER)
    )
    return Span(max(paragraph.start, wide.start), min(paragraph.end, wide.end + 1))
