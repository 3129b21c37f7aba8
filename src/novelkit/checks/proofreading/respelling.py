"""Other words that may have been meant, each with what the dictionary and the tagger say of it."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from math import inf
from typing import NamedTuple

from rapidfuzz.distance import Postfix, Prefix

from novelkit.checks.proofreading.candidates import Candidate, Passage, tag_number
from novelkit.checks.proofreading.slips import (
    CONFUSION,
    FAMILIES,
    KEYBOARD,
    KEYBOARD_COST,
    UNLISTED,
    Variant,
    keyboard_variants,
    listed_slips,
)
from novelkit.checks.proofreading.tagger.suspicions import NO_DOUBT
from novelkit.checks.proofreading.words import COLLOCATION_REACH, Word
from novelkit.core.edit import Edit
from novelkit.core.span import Span
from novelkit.korean.dictionary import Dictionary, Table
from novelkit.korean.hangul import has_usual_syllables, is_syllable
from novelkit.korean.keystrokes import from_keys, to_keys, types_syllables

_LONGEST = 12
_RIVALS = 4
# The tagger's log odds from which a word gets a wider search.
_FAINT_DOUBT, _SLIGHT_DOUBT, _DOUBT = -7, -5, -3
# A stem that is this much rarer is not what was meant, unless there is some doubt of the word.
_FAR_RARER = 7
_PRODUCTIVE = (CONFUSION, "conjugation", "contraction", "adverb")
# A word with a lower frequency was seen fewer than a dozen times.
_COMMON = 8
# Kiwi's log probability for a morpheme that it didn't expect.
_SURPRISE = -11.5
_CHEAP = 0.5
_USUAL_TAIL = 9
_REPEATED = re.compile(r"(..?)\1")


class _Reach(IntEnum):
    """Which slips are looked for. Each takes in those before it."""

    MEANING = 0
    EAR = 1
    FINGERS = 2


class Entry(NamedTuple):
    """What the dictionary knows of a word."""

    head: str
    frequency: int
    listing: int
    """-1 if the word is no known stem with its particles or endings: it doesn't exist."""
    stem_frequency: int
    tail_frequency: int
    tail_length: int
    is_predicate: bool

    @property
    def exists(self) -> bool:
        return self.frequency > 1 or self.listing >= 0


class Respelling(NamedTuple):
    edit: Edit
    """With offsets into the word."""
    family: str
    cost: float
    entry: Entry


@lru_cache(1 << 16)
def entry_of(keys: str, dictionary: Dictionary) -> Entry:
    stem = dictionary.stem(keys)
    return Entry(
        stem.lemma or keys,
        dictionary.frequency(Table.WORD + keys),
        stem.listing if stem.keys else -1,
        stem.frequency,
        stem.tail_frequency,
        len(keys) - len(stem.keys),
        stem.is_predicate,
    )


def respellings(passage: Passage) -> Iterator[Candidate]:
    for paragraph, words in zip(passage.paragraphs, passage.lines, strict=True):
        entries = [entry_of(to_keys(word.text), passage.dictionary) for word in words]
        for index, word in enumerate(words):
            if len(word.text) <= _LONGEST and (rivals := _rivals(passage, word, entries[index])):
                yield from _candidates(passage, paragraph, words, entries, index, rivals)


def _rivals(passage: Passage, word: Word, entry: Entry) -> Sequence[Respelling]:
    """The more there is against a word, the further afield it is worth looking."""
    doubt = max(passage.suspicions.syllables[word.start : word.end])
    is_odd = entry.frequency < _COMMON and min(token.score for token in word.tokens) < _SURPRISE
    is_unseen = not entry.frequency and word.tokens[0].tag != "NNP"
    if doubt >= _DOUBT or (doubt >= _SLIGHT_DOUBT and is_odd and not entry.frequency):
        reach = _Reach.FINGERS
    elif doubt >= _SLIGHT_DOUBT or (is_odd and doubt >= _FAINT_DOUBT) or is_unseen:
        reach = _Reach.EAR
    else:
        reach = _Reach.MEANING
    rivals = _neighbours(word.text, reach, passage.dictionary)
    if doubt < _DOUBT:
        return rivals
    heard = (
        _respelling(word.text, text, UNLISTED, KEYBOARD_COST, passage.dictionary)
        for text in _heard(passage, word)
    )
    return list({rival.edit: rival for rival in (*heard, *rivals)}.values())


def _heard(passage: Passage, word: Word) -> Iterator[str]:
    """The tagger's own answers: for each suspect syllable, and for all of them at once."""
    together = list(word.text)
    for index in range(len(word.text)):
        meant = passage.suspicions.meant.get(word.start + index, {})
        yield from (word.text[:index] + syllable + word.text[index + 1 :] for syllable in meant)
        if meant and passage.suspicions.syllables[word.start + index] > -1:
            together[index] = next(iter(meant))
    if "".join(together) != word.text:
        yield "".join(together)


@lru_cache(1 << 16)
def _neighbours(word: str, reach: _Reach, dictionary: Dictionary) -> Sequence[Respelling]:
    keys = to_keys(word)
    typed = entry_of(keys, dictionary)
    listed = list((listed_slips() if reach else listed_slips(CONFUSION)).variants(keys))
    # Only a word with no stem in use can be any slip for a form that was never seen.
    is_rootless = typed.stem_frequency < 4 and typed.frequency < 3
    if reach is _Reach.FINGERS and is_rootless:
        listed += _double_slips(listed)
    dearest = (inf if reach is _Reach.FINGERS else _CHEAP) if is_rootless else -inf
    productive = (CONFUSION,) if typed.frequency else _PRODUCTIVE
    seen = set(dictionary.seen(Table.WORD, [variant.keys for variant in listed]))
    found = [
        variant
        for variant in listed
        if variant.keys in seen
        or (
            (variant.cost <= dearest or variant.family in productive)
            and _is_well_formed(variant.keys, dictionary)
        )
    ]
    if reach is _Reach.MEANING:
        least = typed.stem_frequency - _FAR_RARER
        found = [variant for variant in found if entry_of(variant.keys, dictionary).stem_frequency >= least]
    if reach is _Reach.FINGERS:
        typos = keyboard_variants(keys)
        meant = dictionary.seen(Table.WORD, typos)
        if not (meant or found or typed.exists):
            meant = [typo for typo in typos if _is_well_formed(typo, dictionary)]
        found += [Variant(typo, KEYBOARD, KEYBOARD_COST) for typo in meant]
    # Of two ways to the same word the cheaper counts, and a known confusion before all.
    found.sort(key=lambda variant: (variant.cost, variant.family != CONFUSION), reverse=True)
    cheapest = {variant.keys: variant for variant in found if variant.keys != keys}

    def likelihood(variant: Variant) -> float:
        entry = entry_of(variant.keys, dictionary)
        return entry.frequency + min(entry.stem_frequency, entry.tail_frequency) / 4 - 3 * variant.cost

    best = sorted(cheapest.values(), key=likelihood, reverse=True)[:_RIVALS]
    texts = ((from_keys(variant.keys), variant) for variant in best)
    return [
        _respelling(word, text, variant.family, variant.cost, dictionary) for text, variant in texts if text
    ]


def _is_well_formed(keys: str, dictionary: Dictionary) -> bool:
    if not types_syllables(keys):
        return False
    stem = dictionary.find_stem(keys)
    if len(stem.keys) < 3 or stem.tail_frequency < _USUAL_TAIL or not (stem.listing > 1 or stem.frequency):
        return False
    text = from_keys(keys)
    return text is not None and has_usual_syllables(text)


def _double_slips(variants: Sequence[Variant]) -> list[Variant]:
    slips = listed_slips("vowel", "tense")
    return [
        Variant(second.keys, first.family, first.cost + second.cost + 1.5)
        for first in variants
        if first.family in ("vowel", "tense") and types_syllables(first.keys)
        for second in slips.variants(first.keys)
        if types_syllables(second.keys)
    ]


def _respelling(word: str, text: str, family: str, cost: float, dictionary: Dictionary) -> Respelling:
    start = Prefix.similarity(word, text)
    kept = Postfix.similarity(word[start:], text[start:])
    edit = Edit(start, len(word) - kept, text[start : len(text) - kept])
    return Respelling(edit, family, cost, entry_of(to_keys(text), dictionary))


def _candidates(
    passage: Passage,
    paragraph: Span,
    words: Sequence[Word],
    entries: Sequence[Entry],
    index: int,
    rivals: Sequence[Respelling],
) -> Iterator[Candidate]:
    word, typed = words[index], entries[index]
    gaps, syllables, meant = passage.suspicions
    frequency = passage.dictionary.frequency
    before = [
        f"{Table.COLLOCATION}{entry.head} " for entry in entries[max(0, index - COLLOCATION_REACH) : index]
    ]
    after = [f" {entry.head}" for entry in entries[index + 1 : index + 1 + COLLOCATION_REACH]]

    def company(entry: Entry) -> tuple[int, float]:
        """How often its stem is seen with a word near it: at most, and beyond what chance would give."""
        counts = [frequency(left + entry.head) for left in before]
        counts += [frequency(Table.COLLOCATION + entry.head + right) for right in after]
        others = [*entries[index - len(before) : index], *entries[index + 1 : index + 1 + len(after)]]
        surplus = (
            count + 40 - entry.stem_frequency - other.stem_frequency
            for count, other in zip(counts, others, strict=True)
            if count
        )
        return max(counts, default=0), max(surplus, default=-10)

    own_company = company(typed)
    scores = [token.score for token in word.tokens]
    shared = [
        len(word.text),
        *typed[1:],
        *own_company,
        max(syllables[word.start : word.end]),
        max(gaps[word.start : word.end - 1], default=NO_DOUBT),
        max(gaps[word.start - 2], gaps[word.end - 1])
        if word.start - 2 >= paragraph.start
        else gaps[word.end - 1],
        sum(scores),
        min(scores),
        words[index + 1].tokens[0].score if index + 1 < len(words) else 0,
        any(token.unknown for token in word.tokens),
        tag_number(word.tokens[0]),
        tag_number(word.tokens[-1]),
        len(word.tokens),
        passage.mark_after(word),
        min(len(words), 4),
        _REPEATED.search(word.text) is not None,
        all(map(is_syllable, word.text)),
    ]
    for edit, family, cost, entry in rivals:
        placed = edit.shifted(word.start)
        seen, surplus = own_company if entry.head == typed.head else company(entry)
        suspicion = max(syllables[placed.start : placed.end], default=NO_DOUBT)
        usage = entry.frequency - typed.frequency
        features = [
            *shared,
            FAMILIES.index(family),
            cost,
            edit.start,
            len(word.text) - edit.end,
            edit.end - edit.start,
            edit.growth,
            *entry[1:],
            entry.head == typed.head,
            usage,
            entry.stem_frequency - typed.stem_frequency,
            seen,
            surplus,
            seen - own_company[0],
            surplus - own_company[1],
            suspicion,
            meant.get(placed.start, {}).get(edit.text[:1], NO_DOUBT),
        ]
        yield Candidate(placed, Span(word.start, word.end), paragraph, family, suspicion, usage, features)
