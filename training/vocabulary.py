"""Building the lexicon from the dictionaries' headwords and the clean text."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from novelkit.checks.proofreading.tagger.features import fold
from novelkit.checks.proofreading.tagger.vocabulary import (
    NOUN,
    OTHER,
    PREDICATE,
    Hasher,
    Integers,
    Keys,
    Lexicon,
    Table,
    code_points,
    keys_of,
)
from novelkit.korean.hangul import join_syllable, split_syllable
from training.readings import Reading

# A word seen once is left out. The tagger would otherwise never meet an unknown word that is right.
_FREQUENCY_STEPS = [2, 4, 10, 30, 100, 500, 3000]
_KINDS = {"명사": NOUN, "동사": PREDICATE, "형용사": PREDICATE}
_NOT_WORDS = {"어미", "접사", "조사", "품사 없음", None}
_CONTRACTED = {"ㅗ": "ㅘ", "ㅜ": "ㅝ", "ㅣ": "ㅕ", "ㅚ": "ㅙ", "ㅡ": "ㅓㅏ"}


def headwords(corpus: Path) -> dict[str, int]:
    """Each headword, or shape of a predicate's stem, with its kinds."""
    nouns = (corpus / "words/stdict_nouns.tsv").read_text("utf-8").splitlines()
    kinds = {line.split("\t")[0]: NOUN for line in nouns}
    for line in (corpus / "words/krdict_headwords.jsonl").read_text("utf-8").splitlines():
        row = json.loads(line)
        if row["pos"] not in _NOT_WORDS and re.fullmatch("[가-힣]+", row["word"]):
            kind = _KINDS.get(row["pos"], OTHER)
            for shape in _stem_shapes(row["word"][:-1]) if kind == PREDICATE else [row["word"]]:
                kinds[shape] = kinds.get(shape, 0) | kind
    return kinds


def _stem_shapes(stem: str) -> Iterator[str]:
    """The stem as endings leave it: 나서, 나선, 나설, 나섰."""
    head, (initial, vowel, final) = stem[:-1], split_syllable(stem[-1])
    yield stem
    if final in ("", "ㄹ"):
        yield from (head + join_syllable(initial, vowel, added) for added in ("", "ㄴ", "ㄹ", "ㅂ"))
    if not final:
        for merged in "ㅐ" if stem[-1] == "하" else _CONTRACTED.get(vowel, vowel):
            yield from (head + join_syllable(initial, merged, added) for added in ("", "ㅆ"))
    if final == "ㅂ":
        yield from (head + join_syllable(initial, vowel) + added for added in "우운울워웠")
    if stem[-1] == "르" and head and not split_syllable(head[-1])[2]:
        closed = head[:-1] + join_syllable(*split_syllable(head[-1])[:2], "ㄹ")
        yield from (closed + added for added in "라랐러렀")


def build_lexicon(readings: Sequence[Reading], morphemes: Counter[str], kinds: dict[str, int]) -> Lexicon:
    text = "\n".join(reading.text for reading in readings)
    counts = Counter(re.findall("[가-힣]+", text))
    entries = dict(kinds)
    for word, step in zip(counts, _steps(np.array(list(counts.values()))), strict=True):
        if step:
            entries[word] = entries.get(word, 0) | int(step)

    codes = fold(code_points(text.replace(" ", "")))
    hasher, starts = Hasher(codes), np.arange(len(codes) - 3)
    trigrams, trigram_counts = np.unique(hasher.keys(starts, starts + 3), return_counts=True)
    pairs, pair_counts = np.unique(hasher.keys(starts, starts + 2), return_counts=True)
    common = keys_of([name for name, count in morphemes.items() if count >= 8])
    units = np.union1d(pairs[pair_counts >= 15], common)
    syllables, syllable_counts = np.unique(codes, return_counts=True)
    return Lexicon(
        words=_table(keys_of(list(entries)), np.array(list(entries.values()))),
        trigrams=_table(trigrams[trigram_counts > 1], _steps(trigram_counts[trigram_counts > 1])),
        units=Table(units, np.arange(1, len(units) + 1)),
        syllables=syllables[syllable_counts >= 3],
    )


def _steps(counts: Integers) -> Integers:
    return np.searchsorted(_FREQUENCY_STEPS, counts, side="right")


def _table(keys: Keys, values: Integers) -> Table:
    distinct, places = np.unique(keys, return_index=True)
    return Table(distinct, values[places].astype(np.uint8))
