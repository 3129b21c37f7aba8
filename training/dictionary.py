"""Building the dictionary from the headwords, and from counts of the clean text."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

from novelkit.checks.proofreading.words import COLLOCATION_REACH, head_of, seam_entries
from novelkit.korean.conjugation import stem_shapes
from novelkit.korean.dictionary import Dictionary, Listing, Table
from novelkit.korean.keystrokes import to_keys
from novelkit.korean.morphology import Token
from training.readings import Analysed
from training.sources import OWN_TEXT

_WORD = re.compile(r"(?<![\w’'”\")\]])[가-힣]+")
_NOT_WORDS = {"어미", "접사", "조사", "품사 없음", None}
_STEM_TAGS = {"NNG", "NNP", "NNB", "NP", "NR", "VV", "VA", "VCN", "MAG", "MAJ", "MM", "IC", "XR", "XPN"}
_PREDICATE_TAGS = {"VV", "VA"}
# Fewer sightings than these may be slips in the text, or Kiwi's.
_LEAST = {Table.NOUN_TAIL: 3, Table.PREDICATE_TAIL: 2, Table.COLLOCATION: 2}
_LEAST_FOR_A_STEM = 4
# Its spelling is older, or its spacing looser, than the norm.
_UNEDITED = ("classic", "klue_nli_hypotheses", "klue_nli_premises")


def build_dictionary(corpus: Path, lines: Sequence[Analysed]) -> Dictionary:
    listings = dict(_listings(corpus, lines))
    counts = _count_words(lines, Dictionary.of({}, listings))
    counts += _count_pairs(lines, Dictionary.of(_trusted(counts), listings))
    return Dictionary.of(_trusted(counts), listings)


def _trusted(counts: Counter[str]) -> dict[str, int]:
    return {entry: count for entry, count in counts.items() if count >= _LEAST.get(entry[0], 1)}


def _listings(corpus: Path, lines: Sequence[Analysed]) -> Iterator[tuple[str, Listing]]:
    """The later of two entries stands."""
    morphemes = Counter((t.form, t.tag) for _, tokens in lines for t in tokens if not t.unknown)
    for (form, tag), count in morphemes.items():
        if count >= _LEAST_FOR_A_STEM and tag in _STEM_TAGS and _WORD.fullmatch(form):
            is_predicate = tag in _PREDICATE_TAGS
            yield from _stems(form + "다" * is_predicate, is_predicate, Listing.NONE)
    for word, is_predicate, listing in _headwords(corpus):
        if _WORD.fullmatch(word):
            yield Table.HEADWORD + to_keys(word), listing
            yield from _stems(word, is_predicate, listing)


def _headwords(corpus: Path) -> Iterator[tuple[str, bool, Listing]]:
    def rows(name: str) -> list[str]:
        return (corpus / "words" / name).read_text("utf-8").splitlines()

    yield from ((line.partition("\t")[0], False, Listing.RARE) for line in rows("stdict_nouns.tsv"))
    for word in (OWN_TEXT / "headwords.list").read_text("utf-8").split():
        yield word, word.endswith("다"), Listing.COMMON
    for row in map(json.loads, rows("krdict_headwords.jsonl")):
        if row["pos"] not in _NOT_WORDS:
            yield row["word"], row["pos"].endswith(("동사", "형용사")), Listing.COMMON


def _stems(word: str, is_predicate: bool, listing: Listing) -> Iterator[tuple[str, Listing]]:
    for shape in stem_shapes(word[:-1]) if is_predicate else [word]:
        yield (Table.PREDICATE if is_predicate else Table.NOUN) + to_keys(shape), listing


def _words(text: str, tokens: Sequence[Token]) -> Iterator[tuple[re.Match[str], list[Token]]]:
    for word in _WORD.finditer(text):
        start, end = word.span()
        if inside := [token for token in tokens if start <= token.start < end]:
            yield word, inside


def _count_words(lines: Iterable[Analysed], stems: Dictionary) -> Counter[str]:
    readings = Counter[tuple[str, int, bool]]()
    for line, tokens in lines:
        for word, inside in _words(line.text, tokens):
            last = next((token for token in reversed(inside) if token.tag in _STEM_TAGS), inside[0])
            inflects = any(token.tag[0] == "V" or token.tag in ("XSV", "XSA") for token in inside)
            readings[word[0], last.end - word.start(), inflects] += 1
    counts = Counter[str]()
    for (word, stem_end, inflects), count in readings.items():
        keys = to_keys(word)
        counts[Table.WORD + keys] += count
        # The stem must reach into the last syllable of what Kiwi took for one.
        shortest = len(to_keys(word[: stem_end - 1])) + 2
        for table, tails in ((Table.PREDICATE, Table.PREDICATE_TAIL), (Table.NOUN, Table.NOUN_TAIL))[
            not inflects :
        ]:
            if found := [stem for stem in stems.prefixes(table, keys) if len(stem) >= shortest]:
                counts[table + found[-1]] += count
                counts[tails + keys[len(found[-1]) :]] += count
                break
    return counts


def _count_pairs(lines: Iterable[Analysed], dictionary: Dictionary) -> Counter[str]:
    head = cache(lambda word: head_of(word, dictionary))
    seams, counts = Counter[tuple[Table, str, str, str]](), Counter[str]()
    for line, tokens in lines:
        words = list(_words(line.text, tokens))
        heads = [head(word[0]) for word, _ in words]
        for distance in range(1, COLLOCATION_REACH + 1):
            for first, second in zip(heads, heads[distance:], strict=False):
                # A dictionary's phrase is a collocation, though it stands only once.
                counts[f"{Table.COLLOCATION}{first} {second}"] += 1 + (line.source == "krdict_phrases")
        if line.source in _UNEDITED:
            continue
        for (left, inside), (right, _) in pairwise(words):
            if line.text[left.end() : right.start()] == " ":
                seams[Table.SPACED, left[0], inside[-1].tag, right[0]] += 1
        for word, inside in words:
            for before, after in pairwise(inside):
                if before.end == after.start < after.end and after.tag[0] != "E":
                    cut = after.start - word.start()
                    seams[Table.SOLID, word[0][:cut], before.tag, word[0][cut:]] += 1
    for (table, left, tag, right), count in seams.items():
        for entry in seam_entries(left, tag, head(right)):
            counts[table + entry] += count
    return counts
