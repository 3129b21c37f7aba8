"""The places where a space may belong: before each morpheme that could start a word."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from novelkit.document.words import whole_words
from novelkit.korean.lexicon import word_list
from novelkit.korean.morphology import Token
from novelkit.korean.particles import noun_tail

PREDICATE_TAGS = frozenset({"VV", "VA", "VX", "XSV", "XSA"})
NOUN_TAGS = frozenset({"NNG", "NNB", "NNP", "NP", "NR"})
AUXILIARIES = word_list("spacing.auxiliaries")
_OPENING_TAGS = PREDICATE_TAGS | NOUN_TAGS | {"MAG", "MM", "VCN", "XR"}
_LONGEST_LEFT = 12


@dataclass(frozen=True, slots=True)
class Seam:
    left: str
    """The word before the seam, or as much of this word as comes before it."""
    left_tokens: Sequence[Token]
    right: Token
    rest: str
    """The source text from the seam to the end of its word."""
    spaced: bool
    previous: Token | None
    """What precedes `left`."""

    @property
    def left_tag(self) -> str:
        return self.left_tokens[-1].tag

    @property
    def pair(self) -> str:
        return f"{self.left} {self.right.form}"

    @property
    def ends_with_noun(self) -> bool:
        """Whether only particles or the copula follow `right` in its word."""
        return noun_tail(self.rest, self.right.end - self.right.start) is not None

    @property
    def has_adnominal(self) -> bool:
        return self.follows("MM", "ETM", "JKG")

    def follows(self, *tags: str) -> bool:
        return self.previous is not None and self.previous.tag in tags

    @property
    def is_modified(self) -> bool:
        """Whether `left` is a noun that heads a phrase: 무슨 생각 해 and 아무 상관 없다 keep their space."""
        if self.previous is None or self.left_tag not in ("NNG", "NNB", "XSN"):
            return False
        return self.has_adnominal or self.previous.tag in (*NOUN_TAGS, "XSN", "SL", "SN")


def seams_in(text: str, tokens: Sequence[Token]) -> Iterator[Seam]:
    """Those of one paragraph that have Hangul on both sides and at most one space."""
    first = 0
    for index in range(1, len(tokens)):
        last, token = tokens[index - 1], tokens[index]
        gap = token.start - last.end
        if token.tag in _OPENING_TAGS and 0 <= gap <= 1:
            start = tokens[first].start
            if 0 < last.end - start <= _LONGEST_LEFT and last.tag[0] != "S" and token.end > token.start:
                previous = tokens[first - 1] if first else None
                rest = text[token.start : whole_words(text, token.start, token.start).end]
                yield Seam(text[start : last.end], tokens[first:index], token, rest, gap == 1, previous)
        if gap > 0 or (last.tag[0] == "S" and last.tag not in ("SN", "SL", "SH")):
            first = index
