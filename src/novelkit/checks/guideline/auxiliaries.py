"""Auxiliary verbs, where the standard permits both spacings (한글 맞춤법 제47항) and a guide picks one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from novelkit.checks.guideline.catalog import edited
from novelkit.core.edit import Edit
from novelkit.core.finding import Flag
from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.document.words import whole_words
from novelkit.guide.loading import Guide
from novelkit.korean.dictionary import is_word
from novelkit.korean.lexicon import word_list
from novelkit.korean.morphology import Token

_AFTER_INFINITIVE = word_list("auxiliaries.after-infinitive")
_ALSO_MAIN_VERBS = word_list("auxiliaries.also-main-verbs")
_SELDOM_JOINED = word_list("auxiliaries.seldom-joined")
_NOUNS = word_list("auxiliaries.nouns")
_RARE_HEADWORDS = word_list("auxiliaries.rare-headwords")
_LONG_SIMPLE_VERBS = word_list("auxiliaries.long-simple-verbs")


@dataclass(frozen=True, slots=True)
class Seam(Span):
    """The space, or its place, between a verb and its auxiliary."""

    is_joinable: bool
    is_sure: bool


def auxiliary_flags(document: Document, guide: Guide) -> Iterator[Flag]:
    for seam in governed_seams(document, guide):
        wanted = guide.rules[document.segment_at(seam.start).voice].spelling.auxiliary_verbs
        is_spaced = seam.end > seam.start
        if (wanted == "joined" and seam.is_joinable) if is_spaced else wanted == "spaced":
            words = whole_words(document.text, seam.start - 1, seam.end + 1)
            edit = Edit(seam.start, seam.end, "" if is_spaced else " ")
            detail = "붙여 쓰기" if is_spaced else "띄어 쓰기"
            yield edited("spelling.auxiliary_verbs", document, words, [edit], detail, is_sure=seam.is_sure)


def governed_seams(document: Document, guide: Guide) -> Iterator[Seam]:
    voices = {voice for voice, rules in guide.rules.items() if rules.spelling.auxiliary_verbs}
    for tokens in document.paragraph_tokens if voices else ():
        for index in range(2, len(tokens) - 1):
            seam = _seam_before(document.text, tokens, index)
            if seam and document.segment_at(seam.start).voice in voices:
                yield seam


def _seam_before(text: str, tokens: Sequence[Token], index: int) -> Seam | None:
    verb, ending, token, following = tokens[index - 2 : index + 2]
    if ending.tag == "EC" and ending.form in ("어", "아") and token.tag == "VX":
        lemma = token.form if token.form in _AFTER_INFINITIVE else None
    elif ending.tag == "ETM" and token.tag == "NNB" and following.start == token.end:
        is_auxiliary = token.form in _NOUNS and following.form in ("하", "싶")
        lemma = token.form + following.form if is_auxiliary else None
    else:
        return None
    if lemma is None or ending.end > token.start or text[ending.end : token.start] not in ("", " "):
        return None
    word = whole_words(text, ending.end - 1, ending.end)
    front, own = text[word.start : ending.end], text[verb.start : ending.end]
    if {f"{part}{lemma}다" for part in (front, own) if is_word(f"{part}{lemma}다")} - _RARE_HEADWORDS:
        # 도와주다 is one word under any guide.
        return None
    # A compound of three syllables (공부해 보다) and a second auxiliary (해줘 보다) stay apart.
    is_short = len(front) <= 2 or (front == own and verb.form in _LONG_SIMPLE_VERBS)
    return Seam(
        ending.end,
        token.start,
        is_joinable=ending.tag == "EC" and is_short and verb.tag != "VX" and lemma not in _SELDOM_JOINED,
        is_sure=ending.end == token.start or token.form not in _ALSO_MAIN_VERBS,
    )
