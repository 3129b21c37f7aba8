"""Whether a change that no rule suggested puts a slip right, or swaps one good word for another."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz.distance import Levenshtein

from novelkit.core.edit import Edit, apply_edits
from novelkit.core.span import Span
from novelkit.document.words import whole_words
from novelkit.korean.dialect import DIALECT_ENDING
from novelkit.korean.morphology import Token, tokenize
from novelkit.korean.particles import agree
from novelkit.korean.speech import speech_level, tense
from novelkit.surgeon.gates.meanings import are_opposites
from novelkit.surgeon.gates.passage import Passage
from novelkit.surgeon.gates.sounds import consonants, jamo, sound
from novelkit.surgeon.gates.words import Word, read_words

# In Kiwi's log probabilities. It gives a variant that it knows the very score of the standard form,
# and otherwise favours common words and fewer morphemes.
_TIE = 0.05
_TOLERATED_LOSS = 3.0
_FAIR_GAIN = 2.5
_CONVINCING_GAIN = 5.0
_CONTEXT = 30

_NOT_LETTER = re.compile(r"[\W_]")
_CONTRACTIBLE = re.compile("하[여였]|[되주두][어었]|보[아았]|것[은이을]|[나너저][는를]")
_TITLE = re.compile(r"(?<=[가-힣]) ?(?=[님씨])")
_CLOSES_WORD = frozenset({"JKS", "JKO", "JKB", "JKG", "JX", "JC", "ETM", "EF"})
_PARTS = ("subject", "object")
_NOUNS = frozenset({"NNG", "NNP", "NP"})
_OPENS_WORD = _NOUNS | {"VV", "VA", "MAG", "MM"}


@dataclass(frozen=True, slots=True)
class _Reading:
    """Some words, read with what stands around them."""

    text: str
    score: float
    so_far: list[Token]
    tokens: list[Token]
    words: list[Word]
    marks: Counter[str]

    @classmethod
    def of(cls, passage: Passage, edit: Edit) -> "_Reading":
        start, end = max(0, edit.start - _CONTEXT), min(len(passage.text), edit.end + _CONTEXT)
        around = whole_words(passage.text, start, end)
        text = apply_edits(around.of(passage.text), [edit.shifted(-around.start)])
        span = Span(edit.start - around.start, edit.start - around.start + len(edit.text))
        [tokens] = tokenize(text, [Span(0, len(text))], passage.oracle.parse(text).terms)
        words = read_words([tokens])
        return cls(
            edit.text,
            sum(token.score for token in tokens),
            [token for token in tokens if token.start < span.end],
            [token for token in tokens if span.start <= token.start < span.end],
            [word for word in words if word.span.overlaps(span)],
            Counter(mark.name for word in words for mark in word.marks),
        )

    @property
    def letters(self) -> str:
        return _NOT_LETTER.sub("", self.text)

    def stems(self, kind: str) -> list[str]:
        return [word.stem for word in self.words if word.kind == kind]


def doubt_about(edit: Edit, passage: Passage) -> str | None:
    """`edit` replaces whole words. None if it looks like a correction."""
    was = edit.of(passage.text)
    for term in filter(edit.overlaps, passage.terms):
        if Span(max(term.start, edit.start), min(term.end, edit.end)).of(passage.text) not in edit.text:
            return "이름이나 고유한 용어는 바꾸지 마세요."
    if was.count("?") > edit.text.count("?") or ("?" in edit.text and "." in was and "?" not in was):
        return "문장 부호를 바꾸면 뜻이 달라집니다."
    if any(edit.text == was[:cut] + agree(was[:cut], was[cut:]) for cut in range(2, len(was))):
        return None
    old, new = _Reading.of(passage, Edit(edit.start, edit.end, was)), _Reading.of(passage, edit)
    return _respacing_doubt(old, new) if old.letters == new.letters else _respelling_doubt(old, new)


def _respacing_doubt(old: _Reading, new: _Reading) -> str | None:
    if _TITLE.sub("", old.text).split() == _TITLE.sub("", new.text).split() or " " not in old.text + new.text:
        return None
    gain = new.score - old.score
    names = [t.form for t in old.tokens if t.tag == "NNP" or (t.unknown and t.tag == "NNG")]
    if gain < _CONVINCING_GAIN and any(name not in new.text for name in names):
        return "이름을 띄어 쓰지 마세요."
    if gain < -_TOLERATED_LOSS or _run_together(new.tokens) > _run_together(old.tokens):
        return "맞는 띄어쓰기를 바꿨습니다."
    return None


def _run_together(tokens: list[Token]) -> int:
    return sum(
        (first.tag in _CLOSES_WORD and second.tag in _OPENS_WORD)
        or (first.tag in ("MAG", "EC") and second.tag in _NOUNS)
        for first, second in pairwise(tokens)
        if first.end >= second.start
    )


def _respelling_doubt(old: _Reading, new: _Reading) -> str | None:
    gain = new.score - old.score
    # 소녀는 and 소년은 sound alike, but their nouns don't.
    nouns = [[sound(stem) for stem in reading.stems("noun")] for reading in (old, new)]
    is_other_noun = len(nouns[0]) == len(nouns[1]) and nouns[0] != nouns[1]
    sounds_alike = sound(old.letters) == sound(new.letters) and not is_other_noun
    differs_in_vowels = consonants(old.letters) == consonants(new.letters)
    # A misspelling may hide a negation or a tense from Kiwi: 가지 안았다, 업다, 사람이였다.
    was_misread = (sounds_alike and gain > 0) or (differs_in_vowels and gain > _CONVINCING_GAIN)
    if _swaps_people(old, new) or (not was_misread and _changes_claims(old, new)):
        return "이름, 수, 부정, 시제, 말투는 바꾸지 마세요."
    if DIALECT_ENDING.search(old.letters) and not new.letters.endswith(old.letters[-1]):
        return "사투리는 그대로 두세요."
    if _CONTRACTIBLE.search(old.letters) and len(new.letters) < len(old.letters) and abs(gain) < _TIE:
        return "본말도 맞는 표기입니다. 준말로 바꾸지 마세요."
    distance = Levenshtein.distance(sound(old.letters), sound(new.letters))
    needed = _FAIR_GAIN if differs_in_vowels and distance == 1 else _CONVINCING_GAIN
    needed += _FAIR_GAIN * max(0, len(old.tokens) - len(new.tokens))
    is_variant = abs(gain) < _TIE and not any(token.unknown for token in new.tokens)
    if sounds_alike and gain > -_TOLERATED_LOSS:
        return None
    # Any real word scores far above a garbled one, so the score can't tell 맛있어요 from 맛없어요.
    is_near = distance <= 1 or (distance == 2 and (differs_in_vowels or _is_transposition(old, new)))
    if (is_near and gain > needed) or (distance <= 3 and is_variant):
        return None
    return "맞춤법 교정이 아니라 낱말을 바꾼 것입니다. 틀린 표기만 고치세요."


def _is_transposition(old: _Reading, new: _Reading) -> bool:
    return sorted(jamo(old.letters)) == sorted(jamo(new.letters))


def _swaps_people(old: _Reading, new: _Reading) -> bool:
    pairs = [(old.stems(kind), new.stems(kind)) for kind in ("pronoun", "name")]
    roles = [[w.role for w in reading.words if w.is_person and w.role in _PARTS] for reading in (old, new)]
    return any(was and now and was != now for was, now in (*pairs, roles))


def _changes_claims(old: _Reading, new: _Reading) -> bool:
    endings = [(read(old.so_far), read(new.so_far)) for read in (speech_level, tense)]
    return (
        old.marks != new.marks
        or old.stems("number") != new.stems("number")
        or any(was and now and was != now for was, now in endings)
        or any(are_opposites(was.stem, now.stem) for was in old.words for now in new.words)
    )
