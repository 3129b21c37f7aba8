"""An episode's nouns as the writer sees them: a stem and the particles after it.

Kiwi cuts unknown names anywhere (리시/아가) and takes others for common nouns, so a stem is settled by which
particles it takes through the episode.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from novelkit.document.model import Document
from novelkit.korean.hangul import final_consonant
from novelkit.korean.morphology import Token
from novelkit.korean.particles import CASE_TAIL, COMMON_TAIL, agree, noun_tail

NounKind = Literal["common", "compound", "proper", "coined"]
"""One noun of the dictionary; several of them; a proper noun of the dictionary; none of these."""

LONGEST_STEM = 12
_WORD = re.compile(r"(?<![0-9A-Za-z가-힣])[가-힣]++")
_TAIL = re.compile(COMMON_TAIL)
_CLEAR_PARTICLE = re.compile(CASE_TAIL)
_NOMINAL = frozenset({"NNG", "NNP", "NNB", "NP", "NR", "XSN", "XPN"})
_AFTER_NOUN = frozenset({"JKS", "JKC", "JKG", "JKO", "JKB", "JKV", "JKQ", "JX", "JC", "VCP"})
_INFLECTED = frozenset({"EF", "EC", "ETM", "ETN", "EP"})


@dataclass(slots=True)
class Noun:
    start: int
    stem: str
    tail: str
    kind: NounKind
    tag: str
    """Of the first morpheme."""

    @property
    def end(self) -> int:
        """Of the whole word."""
        return self.start + len(self.stem) + len(self.tail)

    @property
    def is_name_like(self) -> bool:
        return self.kind in ("proper", "coined")


def read_nouns(document: Document) -> list[Noun]:
    """In order. A term of the writer's is one noun, even if it has spaces."""
    found = document.per_paragraph(Noun, _nouns_as_tagged)
    nouns = [Noun(noun.start + shift, noun.stem, noun.tail, noun.kind, noun.tag) for shift, noun in found]
    terms = {term.start for term in document.terms}
    _settle_stems([noun for noun in nouns if noun.kind != "common" and noun.start not in terms])
    return nouns


def _nouns_as_tagged(document: Document) -> Iterator[Noun]:
    text = document.text
    terms = {term.start: term for term in document.terms}
    for paragraph, tokens in zip(document.paragraphs, document.paragraph_tokens, strict=True):
        index = reached = 0
        count = len(tokens)
        for match in _WORD.finditer(text, paragraph.start, paragraph.end):
            start, end = match.span()
            while index < count and tokens[index].start < start:
                index += 1
            first = index
            while index < count and tokens[index].start < end:
                index += 1
            if start < reached or first == index:
                continue
            if term := terms.get(start):
                yield Noun(start, term.of(text), noun_tail(text, term.end) or "", "coined", "NNP")
                reached = term.end
            elif noun := _noun(match[0], start, tokens[first:index]):
                yield noun


def _noun(word: str, start: int, tokens: Sequence[Token]) -> Noun | None:
    head = 0
    is_proper = False
    for token in tokens:
        if head and token.tag in _AFTER_NOUN:
            break
        is_proper = is_proper or token.unknown or token.tag == "NNP"
        head += 1
    last = tokens[head - 1]
    is_nominal = is_proper or not (last.tag in _INFLECTED or (head == 1 and last.tag not in _NOMINAL))
    if len(tokens) > 2 and _is_forced(tokens, head, is_nominal):
        is_called = len(word) == 3 and word[-1] == "아"
        stem = possible_stems(word)[0] if is_called else _before_clear_particle(word)
        return Noun(start, stem, word[len(stem) :], "compound", "NNG") if stem != word else None
    if not is_nominal:
        return None
    while head > 1 and tokens[head - 1].form in ("들", "님", "씨"):
        head -= 1
    first = tokens[0]
    length = tokens[head - 1].end - start
    if not 0 < length <= LONGEST_STEM:
        return None
    kind: NounKind
    if head == 1 and not first.unknown:
        kind = "proper" if first.tag == "NNP" else "common"
    else:
        kind = "coined" if is_proper else "compound"
    # A contraction such as 내가 or 난 keeps its dictionary form.
    stem = first.form if first.tag == "NP" and head == 1 else word[:length]
    return Noun(start, stem, word[length:], kind, first.tag)


def _is_forced(tokens: Sequence[Token], head: int, is_nominal: bool) -> bool:
    """Whether Kiwi has pieced an unknown word together from others: 에이/도/그/가, 강/태/보/는."""
    if head < len(tokens):
        return tokens[head - 1].tag == "ETM" or any(token.tag in _NOMINAL for token in tokens[head:])
    if tokens[-1].form == "이" and tokens[-2].tag == "ETM":
        return True
    pieces = sum(token.tag in _NOMINAL or token.tag in ("MM", "IC") for token in tokens)
    return not is_nominal and pieces > 1 and not any(token.tag in ("XSV", "XSA") for token in tokens)


def _before_clear_particle(word: str) -> str:
    return next((stem for stem in possible_stems(word) if _CLEAR_PARTICLE.fullmatch(word, len(stem))), word)


def _settle_stems(unsettled: Sequence[Noun]) -> None:
    words = {noun.stem + noun.tail for noun in unsettled}
    support = Counter(stem for word in words for stem in possible_stems(word))
    for noun in unsettled:
        word = noun.stem + noun.tail
        stems = possible_stems(word)
        best = max(stems, key=support.__getitem__, default=noun.stem)
        if support[best] < 2 or (noun.stem not in stems and noun.tail and best == word):
            best = noun.stem
            if noun.kind == "coined" and not noun.tail:
                best = _before_clear_particle(word)
        if best != noun.stem:
            noun.stem, noun.tail = best, word[len(best) :]
            noun.kind = "coined" if noun.kind == "proper" else noun.kind


@lru_cache(maxsize=4096)
def possible_stems(word: str) -> tuple[str, ...]:
    """Shortest first; the last is the word itself. A name that ends in a consonant may take 이: 서은이는."""
    stems = []
    for cut in range(2, min(len(word), LONGEST_STEM) + 1):
        stem, tail = word[:cut], word[cut:]
        is_closed = bool(final_consonant(stem))
        if (is_closed and len(tail) > 1 and tail[0] == "이" and _fits(stem + "이", tail[1:])) or _fits(
            stem, tail
        ):
            stems.append(stem)
    return tuple(stems)


def _fits(stem: str, tail: str) -> bool:
    if tail in ("아", "야"):
        return (tail == "아") == bool(final_consonant(stem))
    return _TAIL.fullmatch(tail) is not None and agree(stem, tail) == tail
