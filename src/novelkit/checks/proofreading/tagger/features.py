"""What the tagger sees: a row for each character but the spaces. Training reads text through this too."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from novelkit.checks.proofreading.tagger.vocabulary import (
    FREQUENCY,
    NOUN,
    OTHER,
    PREDICATE,
    Hasher,
    Integers,
    Lexicon,
    code_points,
    keys_of,
)
from novelkit.core.span import Span
from novelkit.korean.morphology import Token

# Blank rows around each paragraph. No layer reaches further, so paragraphs can't affect one another.
MARGIN = 3
UNIT_COLUMNS = 3
CATEGORIES = 3408

_TAG_NAMES = (
    "NNG NNP NNB NR NP VV VA VX VCP VCN MM MAG MAJ IC JKS JKC JKG JKO JKB JKV JKQ JX JC EP EF EC ETN ETM "
    "XPN XSN XSV XSA XSM XR SF SP SS SSO SSC SE SO SW SL SH SN UN Z_CODA Z_SIOT"
)
TAGS = {tag: number for number, tag in enumerate(_TAG_NAMES.split(), 1)}
_SCORE_STEPS = np.array([-24, -19, -16, -14, -12.5, -11, -9.5, -8, -6.5, -5, -3.5, -2, -1, -0.3])
_LONGEST_HEADWORD = 5
_MOST_SYLLABLES = 2400
# Characters that say the same about the words around them.
_ALIKE = {
    "0": "123456789",
    "a": "bcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    '"': "“”「」『』",
    "'": "‘’",
}
_FOLDED = np.arange(0x10000)
_FOLDED[0x4E00:0xA000] = 0x4E00
for _shown, _others in _ALIKE.items():
    _FOLDED[code_points(_others)] = ord(_shown)

Mask = NDArray[np.bool_]


@dataclass(frozen=True, slots=True)
class Rows:
    positions: Integers
    """Each row's offset in the text; -1 in a margin."""
    codes: Integers
    categories: Integers
    """For each row, the embeddings to add up."""
    units: Integers
    """For each row, the embeddings to put side by side."""


def fold(codes: Integers) -> Integers:
    return _FOLDED[np.minimum(codes, 0xFFFF)]


def is_hangul(codes: Integers) -> Mask:
    return (codes >= ord("가")) & (codes <= ord("힣"))


def jamo_of(codes: Integers) -> tuple[Integers, Integers, Integers]:
    """Initials, vowels and finals, counted from 1; 0 for what isn't a syllable."""
    index, hangul = codes - ord("가"), is_hangul(codes)
    return (index // 588 + 1) * hangul, (index // 28 % 21 + 1) * hangul, (index % 28 + 1) * hangul


def morpheme_name(form: str, tag: str) -> str:
    return f"{form}/{tag}"


def read(text: str, spans: Sequence[Span], tokens: Sequence[Sequence[Token]], lexicon: Lexicon) -> Rows:
    margin = "\n" * MARGIN
    joined = code_points(margin + margin.join(span.of(text) for span in spans) + margin)
    widths = np.array([span.end - span.start + MARGIN for span in spans])
    shifts = np.array([span.start for span in spans]) - (widths.cumsum() - widths + MARGIN)
    kept = np.flatnonzero(joined != ord(" "))
    codes = fold(joined[kept])
    positions = kept + np.concatenate([np.zeros(MARGIN, np.int64), shifts.repeat(widths)])[kept]
    positions[codes == ord("\n")] = -1
    spaced = np.append(np.diff(kept) > 1, False)

    hasher = Hasher(codes)
    morphemes, morpheme_units = _morphemes(tokens, shifts, kept, lexicon)
    columns = [*_letters(codes, spaced, lexicon), *morphemes, *_words(codes, spaced, hasher, lexicon)]
    offsets = np.cumsum([0, *(size for _, size in columns[:-1])])
    categories = np.stack([values for values, _ in columns], axis=1) + offsets
    rows = np.arange(len(codes))
    pairs = lexicon.units.get(hasher.keys(rows, np.minimum(rows + 2, len(codes))))
    return Rows(positions, codes, categories, np.stack([pairs, *morpheme_units], axis=1))


# Each row's value, and how many values there can be.
_Column = tuple[Integers, int]


def _letters(codes: Integers, spaced: Mask, lexicon: Lexicon) -> Iterator[_Column]:
    places = lexicon.syllables[:-1].searchsorted(codes)
    yield (places + 1) * (lexicon.syllables[places] == codes), _MOST_SYLLABLES
    initials, vowels, finals = jamo_of(codes)
    yield initials * 2 + np.roll(spaced, 1), 40
    yield vowels, 22
    yield finals * 2 + spaced, 58


def _morphemes(
    tokens: Sequence[Sequence[Token]], shifts: Integers, kept: Integers, lexicon: Lexicon
) -> tuple[list[_Column], list[Integers]]:
    """Of the first and the last morpheme that lie on each character."""
    # A blank token stands first, for the characters that have none.
    flat = chain([Token("", "", 0, 0, False, 0.0)], *tokens)
    forms, tag_names, starts, ends, unknown, scores = zip(*flat, strict=True)
    shift = np.append(0, shifts.repeat([len(paragraph) for paragraph in tokens]))
    start, end = kept.searchsorted(np.array(starts) - shift), kept.searchsorted(np.array(ends) - shift)
    lengths = np.maximum(end - start, 0)
    owners = np.arange(len(forms)).repeat(lengths)
    covered = np.arange(len(owners)) - (lengths.cumsum() - lengths - start).repeat(lengths)
    first, last = np.full(len(kept), len(forms)), np.zeros(len(kept), np.int64)
    np.minimum.at(first, covered, owners)
    np.maximum.at(last, covered, owners)
    first %= len(forms)

    tags = np.array([TAGS.get(tag, 0) for tag in tag_names])
    steps = _SCORE_STEPS.searchsorted(scores)
    units = lexicon.units.get(keys_of(list(map(morpheme_name, forms, tag_names))))
    rows = np.arange(len(kept))
    begins, finishes = start[first] == rows, end[last] == rows + 1
    columns = [
        (tags[first] * 2 + begins, 100),
        (tags[last] * 4 + finishes * 2 + (first != last), 200),
        (steps[first] * 8 + np.clip(lengths[first] - 1, 0, 3) * 2 + np.array(unknown)[first], 120),
        ((steps[last] + 1) * (first != last), 16),
    ]
    return columns, [units[first], units[last]]


def _words(codes: Integers, spaced: Mask, hasher: Hasher, lexicon: Lexicon) -> Iterator[_Column]:
    """What the lexicon knows of the gap after each character, were it open or closed."""
    count = len(codes)
    rows = np.arange(count)
    after = np.minimum(rows + 1, count - 1)
    hangul = is_hangul(codes)
    closes = spaced | ~hangul | ~hangul[after]
    opens = np.roll(closes, 1)
    starts = np.maximum.accumulate(rows * opens)
    ends = np.minimum.accumulate(np.where(closes, rows + 1, count)[::-1])[::-1]
    for start, end in (starts, rows + 1), (after, ends[after]), (starts, ends[after]):
        yield lexicon.words.get(hasher.keys(start, end)) * 2 + spaced, 128
    trigrams = lexicon.trigrams.get(hasher.keys(np.maximum(rows - 1, 0), after + 1))
    yield trigrams * (np.roll(codes, 1) != ord("\n")) * (codes[after] != ord("\n")), FREQUENCY + 1

    # The longest headword of each kind that bridges the gap; one that starts a word outranks the rest.
    bridges = {kind: np.zeros(count, np.int64) for kind in (NOUN, PREDICATE, OTHER)}
    limits = np.minimum.accumulate(np.where(hangul, count, rows)[::-1])[::-1]
    for length in range(2, _LONGEST_HEADWORD + 1):
        fitting = np.flatnonzero(rows + length <= limits)
        entries = lexicon.words.get(hasher.keys(fitting, fitting + length))
        for kind, bridge in bridges.items():
            found = fitting[entries & kind > 0]
            rank = length - 1 + opens[found] * (_LONGEST_HEADWORD - 1)
            for step in range(length - 1):
                bridge[found + step] = np.maximum(bridge[found + step], rank)
    for bridge in bridges.values():
        yield bridge * 2 + spaced, 4 * _LONGEST_HEADWORD
