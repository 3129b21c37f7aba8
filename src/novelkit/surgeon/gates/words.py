"""A paragraph as the words that carry its story, each with its role and marks."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from novelkit.core.span import Span
from novelkit.korean.morphology import Token
from novelkit.korean.negation import NEGATING_ADVERBS, NEGATING_AUXILIARIES
from novelkit.surgeon.gates.marks import Mark, find_marks
from novelkit.surgeon.gates.meanings import COUNTS, LIGHT, LIGHT_IF_BOUND, PEOPLE, PRONOUNS

WordClass = Literal["name", "pronoun", "number", "noun", "predicate", "adverb"]
Role = Literal["subject", "object", "to", "from", "by", "of", "other"]

_NOUN_PARTS = frozenset({"NNG", "NNP", "NNB", "NP", "NR", "SN", "SL", "SH", "XPN", "XR", "XSN", "UN"})
_HEADS = _NOUN_PARTS | {"VV", "VA", "MAG", "MAJ", "MM", "IC"}
_ROLES: dict[str, Role] = {
    **dict.fromkeys(("이", "가", "께서", "은", "는", "ㄴ"), "subject"),
    **dict.fromkeys(("을", "를", "ㄹ"), "object"),
    **dict.fromkeys(("에게", "한테", "께", "에", "게"), "to"),
    **dict.fromkeys(("에게서", "한테서", "로부터", "으로부터", "부터"), "from"),
    "의": "of",
}
# 모르다 is 알다 with a mark. Kiwi sometimes cuts 인하다 in two, and takes 드세요 for 드세다.
_SAME_VERBS = {"모르": "알", "인": "인하", "드세": "들"}
# These are read as marks.
_GRAMMAR = NEGATING_AUXILIARIES | {"어쩌", "척", "체", "뻔", "다름", "싶"}


@dataclass(eq=False, slots=True)
class Word:
    start: int
    end: int
    """With its particles and endings."""
    stem: str
    kind: WordClass
    sentence: int
    role: Role = "other"
    ending: str = ""
    ending_tag: str = ""
    is_past: bool = False
    marks: list[Mark] = field(default_factory=list)

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)

    @property
    def is_person(self) -> bool:
        return self.kind in ("name", "pronoun") or (self.kind == "noun" and self.stem in PEOPLE)


def read_words(sentences: Sequence[Sequence[Token]], names: Container[str] = ()) -> list[Word]:
    """Light words are left out; their marks go to the full word before them."""
    words: list[Word] = []
    for number, tokens in enumerate(sentences):
        found = list(_full_words(tokens, number))
        for mark in find_marks(tokens):
            if not found:
                # 아니었다. 그럴 수 없었다. Such a sentence is nothing but its marks.
                found.append(Word(tokens[0].start, tokens[-1].end, "그렇", "predicate", number))
            next((word for word in reversed(found) if word.start <= mark.host), found[0]).marks.append(mark)
        words += found
    for word in words:
        if word.kind == "noun" and word.stem in names:
            word.kind = "name"
    return words


def _full_words(tokens: Sequence[Token], sentence: int) -> Iterator[Word]:
    index = 0
    while index < len(tokens):
        if tokens[index].tag not in _HEADS:
            index += 1
            continue
        split = index + 1
        while split < len(tokens) and _continues(tokens[split - 1], tokens[split]):
            split += 1
        end = split
        while end < len(tokens) and tokens[end].tag not in _HEADS and tokens[end].tag[0] != "S":
            end += 1
        word = _word(tokens[index:split], tokens[split:end], sentence)
        if word.role == "to" and end < len(tokens) and tokens[end].form == "의하":
            word.role = "by"
        # 그와 동시에 and 그로 인해 point to a thing.
        is_pointer = word.stem == "그" and end < len(tokens) and tokens[end].form in ("동시", "인하")
        if not is_pointer and not _is_light(word, tokens[index - 1] if index else None):
            yield word
        index = end


def _is_light(word: Word, previous: Token | None) -> bool:
    if word.is_person:
        return False
    if word.kind == "number" or (previous and (previous.tag in ("NR", "SN") or previous.form in COUNTS)):
        return word.kind != "number" and word.stem in LIGHT
    if word.stem in LIGHT_IF_BOUND:
        is_bound = previous is None or previous.tag in ("ETM", "MM") or previous.form in ("것", "게")
        return is_bound and (word.role != "subject" or word.stem in ("때", "곳", "일", "점", "바"))
    return (
        word.stem in LIGHT or word.stem in _GRAMMAR or (word.stem in NEGATING_ADVERBS and word.kind != "noun")
    )


def _continues(previous: Token, token: Token) -> bool:
    """Kiwi reads 끝나다 now as one morpheme and now as two."""
    is_compound = previous.tag == "NNG" and token.tag in ("VV", "VA") and token.form not in LIGHT
    return previous.end >= token.start and (is_compound or {previous.tag, token.tag} <= _NOUN_PARTS)


def _word(head: Sequence[Token], tail: Sequence[Token], sentence: int) -> Word:
    stem = "".join(token.form.replace(",", "") for token in head if (token.form, token.tag) != ("적", "XSN"))
    kind = _kind(head, stem, tail)
    stem = (PRONOUNS if kind == "pronoun" else _SAME_VERBS if kind == "predicate" else {}).get(stem, stem)
    word = Word(head[0].start, max(token.end for token in (*head, *tail)), stem, kind, sentence)
    if particle := next((token for token in tail if token.tag[0] == "J"), None):
        word.role = (
            _ROLES.get(particle.form, "other") if particle is tail[0] or kind == "pronoun" else "other"
        )
    if ending := next((token for token in reversed(tail) if token.tag in ("EC", "EF", "ETM")), None):
        word.ending, word.ending_tag = ending.form, ending.tag
    word.is_past = any(token.tag == "EP" and token.form.startswith("었") for token in tail)
    return word


def _kind(head: Sequence[Token], stem: str, tail: Sequence[Token]) -> WordClass:
    tags = {token.tag for token in head}
    is_verbal = bool(tags & {"VV", "VA"}) or (bool(tail) and tail[0].tag in ("XSV", "XSA"))
    if tags & {"NNP", "SL", "SH"} or (not is_verbal and any(t.unknown and t.tag == "NNG" for t in head)):
        return "name"
    if is_verbal:
        return "predicate"
    if tags & {"NR", "SN"} or (stem in COUNTS and "IC" not in tags and "NP" not in tags):
        return "number"
    if head[0].tag == "NP" and (stem == "그" or stem == "저" or stem not in LIGHT):
        return "pronoun"
    return "noun" if tags & _NOUN_PARTS else "adverb"
