"""What kind of fault a candidate mends, and how to say so."""

import re
import tomllib
from math import inf
from typing import NamedTuple

from novelkit.checks.proofreading.rereading import Reading
from novelkit.checks.proofreading.respacing import COMPOUND, SAISIOT
from novelkit.checks.proofreading.scoring import Scored
from novelkit.checks.proofreading.slips import MESSAGES
from novelkit.core.resources import DATA
from novelkit.document.words import word_set
from novelkit.korean.dictionary import Listing, load_dictionary
from novelkit.korean.hangul import has_usual_syllables, is_syllable, split_syllable
from novelkit.korean.keystrokes import to_keys
from novelkit.korean.lexicon import word_list
from novelkit.korean.negation import NEGATING_ADVERBS
from novelkit.korean.people import HONORIFICS


class Reason(NamedTuple):
    rule: str
    message: str = ""
    margin: float = 0
    safe: float = inf
    only_strict: bool = False


SPELLING = "spelling/learned"
_DATA = tomllib.loads((DATA / "corrector" / "reasons.toml").read_text(encoding="utf-8"))
_GAPS = {kind: Reason(**fields) for kind, fields in _DATA["gaps"].items()}
_SPELLINGS = {
    family: Reason(SPELLING, **{"message": MESSAGES.get(family)} | _DATA["spellings"].get(family, {}))
    for family in (*MESSAGES, *_DATA["spellings"])
}
_EITHER_WAY = re.compile("|".join(_DATA["either-way"]))
# The margin for the right morphemes wrongly joined, or a syllable that no word has.
_PLAINLY_WRONG = -3
_VERY_COMMON = 19
_NOUNS = ("NN", "NP", "NR", "XSN", "ETN")
_PREDICATES = ("VV", "VA", "VX", "VCN")
# Kiwi often takes these for main verbs.
_AUXILIARIES = word_list("spacing.auxiliaries")
# After -ㄴ or -ㄹ these make an auxiliary with 하다 or 싶다.
_AUXILIARY_NOUNS = ("만", "듯", "척", "체", "뻔", "법", "성", "양", "직")
_TITLES = word_list("people.titles-spaced-from-name") | HONORIFICS
_NUMERALS = word_set("한 두 세 네 열 열두 이틀 사흘 나흘")
_COMPOUND_ENDS = word_list("spacing.compound-ends")
_PLACE_NOUNS = word_list("spacing.place-nouns")
# What is typed and what is standard, where speech differs on purpose: 먹구, 해여, 같애, 맞어, 쪼금, 니가.
_SPOKEN_JAMO = word_set("ㅜㅗ ㅕㅛ ㅐㅏ ㅓㅏ ㅡㅓ ㅡㅜ ㅜㅡ ㅣㅡ ㅣㅔ ㅔㅓ ㅠㅛ ㄲㄱ ㄸㄷ ㅃㅂ ㅆㅅ ㅉㅈ")
_SPOKEN_SYLLABLES = word_set("용요 당다 넹네 넵네")


def gap_reason(scored: Scored, text: str) -> Reason | None:
    """None where both spacings may be right."""
    wrong, gap = scored.candidate.wrong(text), scored.candidate.edit.shifted(-scored.candidate.words.start)
    if _EITHER_WAY.search(f" {wrong[: gap.start]}_{wrong[gap.end :]} "):
        return None
    return _GAPS.get(gap_kind(scored, text))


def gap_kind(scored: Scored, text: str) -> str:
    candidate, (before, after, *_) = scored.candidate, scored.rereading
    if candidate.family == SAISIOT:
        return SAISIOT
    stem = load_dictionary().stem(to_keys(candidate.wrong(text).replace(" ", "")))
    # A short headword may also be two words (살수, 제품); a long one hardly.
    if not candidate.edit.text:
        kind = _closed(after, is_compound=candidate.family == COMPOUND)
        if kind == "compound-verb" and before.left.tag == "EC" and before.right.form in _AUXILIARIES:
            # 감이 물러 갔다: it may be a verb and its auxiliary, unless the compound is among the commonest.
            return kind if candidate.usage >= _VERY_COMMON else "compound-or-auxiliary"
        is_short = not (stem.is_long and stem.frequency) and text[candidate.edit.end] not in _COMPOUND_ENDS
        return "loose-join" if kind == "one-word" and is_short else kind
    is_headword = candidate.family == COMPOUND and stem.listing == Listing.COMMON and stem.is_long
    return "whole-word" if is_headword or (before.is_inside and before.left.tag == "NNP") else _opened(after)


def spelling_reason(scored: Scored, text: str, *, is_spoken: bool) -> Reason:
    candidate = scored.candidate
    typed, meant = candidate.edit.of(text), candidate.edit.text
    if is_spoken and len(typed) == len(meant) and all(map(_is_spoken_form, typed, meant)):
        return _SPELLINGS["colloquial"]
    reason = _SPELLINGS[candidate.family]
    is_misconjugated = candidate.family == "conjugation" and scored.rereading.has_same_morphemes
    if candidate.usage > 0 and (is_misconjugated or not (is_spoken or has_usual_syllables(typed))):
        return reason._replace(margin=_PLAINLY_WRONG)
    return reason


def _opened(reading: Reading) -> str:
    left, right, following = reading.left, reading.right, reading.following
    if reading.is_inside or right.tag.startswith(("J", "E", "XS", "VCP")):
        return "unclear"
    if right.form in _TITLES and left.tag == "NNP":
        return "title"
    if left.tag == "EC" and right.tag.startswith(_PREDICATES):
        if left.form in ("어", "아"):
            return "auxiliary" if right.tag == "VX" or right.form in _AUXILIARIES else "verb-chain"
        return "after-ending"
    if left.tag == "ETM":
        if right.form.startswith(_AUXILIARY_NOUNS) and (
            right.tag == "VX" or (right.tag == "NNB" and following and following.form in ("하", "싶"))
        ):
            return "auxiliary"
        return "bound-noun" if right.tag == "NNB" else "modifier"
    if left.tag in ("NR", "MM") and (right.tag == "NR" or right.form in _NUMERALS):
        return "number"
    if left.tag in ("NR", "MM"):
        return "numeral" if left.tag == "NR" else "determiner"
    if left.tag in ("MAG", "MAJ"):
        return "negation" if left.form in NEGATING_ADVERBS else "adverb"
    if left.tag[0] in "JE" and left.tag != "ETN":
        return "after-particle" if left.tag[0] == "J" else "after-ending"
    if left.tag.startswith(_NOUNS) and right.tag.startswith((*_PREDICATES, "MAG")):
        return "gatda" if right.form == "같" else "noun-verb"
    if left.tag.startswith(_NOUNS) and right.tag.startswith(_NOUNS):
        return (
            "place-noun"
            if right.form in _PLACE_NOUNS
            else "bound-noun"
            if right.tag == "NNB"
            else "noun-noun"
        )
    return "unclear"


def _closed(reading: Reading, *, is_compound: bool) -> str:
    left, right = reading.left, reading.right
    if right.tag.startswith(("J", "VCP", "E")):
        return "ending" if right.tag[0] == "E" else "particle"
    if not reading.is_inside and (right.tag.startswith("XS") or left.tag == "XPN"):
        return "verb-suffix" if right.tag in ("XSV", "XSA") else "affix"
    if (reading.is_inside and right.tag != "NNP") or (is_compound and right.tag != "VX"):
        return "compound-verb" if right.tag in _PREDICATES else "one-word"
    if left.tag == "EC" and right.tag == "VX":
        return "fused-auxiliary" if right.form in ("지", "하") else "closed-auxiliary"
    return "loose-join"


def _is_spoken_form(typed: str, meant: str) -> bool:
    if not (is_syllable(typed) and is_syllable(meant)):
        return False
    (*written, final), (*standard, standard_final) = split_syllable(typed), split_syllable(meant)
    changes = [one + other for one, other in zip(written, standard, strict=True) if one != other]
    # ㅆ for ㅅ under a syllable is a slip, though at its head it is emphasis.
    return (
        final == standard_final and _SPOKEN_JAMO.issuperset(changes)
    ) or typed + meant in _SPOKEN_SYLLABLES
