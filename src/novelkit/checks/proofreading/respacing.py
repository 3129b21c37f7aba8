"""Gaps that may be wrong, each with what the dictionary and the tagger say of it."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from novelkit.checks.proofreading.candidates import Candidate, Passage, tag_number
from novelkit.checks.proofreading.respelling import Entry, entry_of
from novelkit.checks.proofreading.tagger.suspicions import NO_DOUBT
from novelkit.checks.proofreading.words import Word, seam_entries
from novelkit.core.edit import Edit
from novelkit.core.span import Span
from novelkit.korean.dictionary import Listing, Table
from novelkit.korean.hangul import final_consonant, is_syllable
from novelkit.korean.keystrokes import from_keys, to_keys
from novelkit.korean.morphology import Token

# The tagger's log odds from which a gap is looked into: any gap, and one that the dictionary doubts too.
_DOUBT, _SLIGHT_DOUBT = -3, -8
_OPENING_TAGS = frozenset({"NNG", "NNB", "NNP", "NP", "NR", "VV", "VA", "VX", "VCN", "MAG", "MM", "XR"})
COMPOUND, SAISIOT = "compound", "saisiot"


class _Gap(NamedTuple):
    left: str
    right: str
    position: int
    """Where `left` ends."""
    is_open: bool
    tokens: Sequence[Token]
    """Of `left` and `right`."""
    previous: Word | None
    following: Word | None
    last: Word


def respacings(passage: Passage, claimed: Container[int] = ()) -> Iterator[Candidate]:
    """A gap is named by where the text before it ends. One in `claimed` is a candidate however it looks."""
    for paragraph, words in zip(passage.paragraphs, passage.lines, strict=True):
        for gap in _doubtful_gaps(passage, words, claimed):
            if is_syllable(gap.left[-1]) and is_syllable(gap.right[0]):
                yield _candidate(passage, paragraph, gap)


def _doubtful_gaps(passage: Passage, words: Sequence[Word], claimed: Container[int]) -> Iterator[_Gap]:
    odds, padded = passage.suspicions.gaps, [None, *words, None, None]
    for previous, word, following, beyond in zip(padded, words, padded[2:], padded[3:], strict=False):
        for cut, doubt in enumerate(odds[word.start : word.end - 1], 1):
            position = word.start + cut
            is_doubtful = doubt >= _DOUBT or (
                doubt >= _SLIGHT_DOUBT and _parts_words(passage, word, position)
            )
            if is_doubtful or position in claimed:
                yield _Gap(
                    word.text[:cut], word.text[cut:], position, False, word.tokens, previous, following, word
                )
        if following and passage.text[word.end : following.start] == " ":
            is_doubtful = odds[word.end - 1] >= _DOUBT or _may_be_compound(passage, word, following)
            if is_doubtful or word.end in claimed:
                tokens = [*word.tokens, *following.tokens]
                yield _Gap(word.text, following.text, word.end, True, tokens, previous, beyond, following)


def _parts_words(passage: Passage, word: Word, position: int) -> bool:
    """Whether a word may begin here, in one that is no dictionary word."""
    if entry_of(to_keys(word.text), passage.dictionary).listing > Listing.NONE:
        return False
    return any(token.start == position and token.tag in _OPENING_TAGS for token in word.tokens)


def _may_be_compound(passage: Passage, left: Word, right: Word) -> bool:
    last = left.tokens[-1]
    # The first half of a compound is a noun, a modifier, or a verb in -어, -고 or -다.
    may_open = last.tag[0] in "NMX" or last.tag == "ETM" or last.form in ("어", "아", "고", "어다", "아다")
    return may_open and any(_compounds(passage, left.text, right.text))


def _compounds(passage: Passage, left: str, right: str) -> tuple[Entry | None, Entry | None]:
    """The headword that reaches over the gap when it is closed; and when it is closed with a ㅅ (머릿속)."""
    first, second = to_keys(left), to_keys(right)

    def bridging(keys: str) -> Entry | None:
        stem = passage.dictionary.stem(keys + second)
        return entry_of(keys + second, passage.dictionary) if len(stem.keys) > len(keys) + 1 else None

    return bridging(first), bridging(first + "t") if final_consonant(left) == "" else None


def _candidate(passage: Passage, paragraph: Span, gap: _Gap) -> Candidate:
    dictionary, (gaps, syllables, _) = passage.dictionary, passage.suspicions
    before = next((token for token in reversed(gap.tokens) if token.start < gap.position), gap.tokens[0])
    after = next((token for token in gap.tokens if token.end > gap.position), gap.tokens[-1])
    left, right, joined = (
        entry_of(to_keys(text), dictionary) for text in (gap.left, gap.right, gap.left + gap.right)
    )
    seams = seam_entries(gap.left, before.tag, right.head)
    spaced, solid = (
        [*(dictionary.frequency(table + seam) for seam in seams), 0][:3]
        for table in (Table.SPACED, Table.SOLID)
    )
    start, end = gap.position - len(gap.left), gap.position + gap.is_open + len(gap.right)
    edit = Edit(gap.position, gap.position + gap.is_open, "" if gap.is_open else " ")
    compound, linked = _compounds(passage, gap.left, gap.right)
    is_linked = (
        gap.is_open and linked is not None and linked.listing > max(0, compound.listing if compound else 0)
    )
    if is_linked:
        edit, compound = Edit(edit.start - 1, edit.end, from_keys(to_keys(gap.left[-1]) + "t") or ""), linked
    exact = len(seams) - 1
    as_two = spaced[exact] - max(solid[exact], compound.stem_frequency if compound else 0)
    features: list[float] = [
        gap.is_open,
        is_linked,
        gaps[gap.position - 1],
        max(syllables[start:end]),
        max([*gaps[start : gap.position - 1], *gaps[gap.position : end - 1]], default=NO_DOUBT),
        len(gap.left),
        len(gap.right),
        tag_number(before),
        tag_number(after),
        tag_number(gap.tokens[0]),
        tag_number(gap.tokens[-1]),
        before is after,
        before.end - before.start,
        after.end - after.start,
        before.score,
        after.score,
        any(token.unknown for token in gap.tokens),
        tag_number(gap.previous.tokens[-1]) if gap.previous else -1,
        tag_number(gap.following.tokens[0]) if gap.following else -1,
        passage.mark_after(gap.last),
        *left[1:],
        *right[1:],
        joined.frequency,
        *(compound[2:] if compound else (-1, 0, 0, 0, 0)),
        *spaced,
        *solid,
        *(one - other for one, other in zip(spaced, solid, strict=True)),
        as_two,
        dictionary.frequency(f"{Table.COLLOCATION}{left.head} {right.head}"),
    ]
    usage = -as_two if gap.is_open else as_two
    family = SAISIOT if is_linked else COMPOUND if compound and compound.listing else ""
    return Candidate(edit, Span(start, end), paragraph, family, gaps[gap.position - 1], usage, features)
