"""What kind of edit a proposal is. Each kind has its own reason and its own thresholds in kinds.toml."""

from novelkit.checks.proofreading.learned.evidence import USUAL_DOUBT, Evidence, Reading
from novelkit.checks.proofreading.learned.weights import load_model
from novelkit.document.words import word_set
from novelkit.korean.hangul import split_syllable
from novelkit.korean.negation import NEGATING_ADVERBS
from novelkit.korean.people import HONORIFICS

_NOUNS = ("NN", "NP", "NR", "XSN", "ETN")
_PREDICATES = ("VV", "VA", "VX", "VCN")
_SLIGHT_GAIN, _CLEAR_GAIN = 4, 10
# Kiwi often takes these for main verbs.
_AUXILIARIES = ("놓", "두", "버리", "보", "주", "드리", "젖히", "대", "내")
# After -ㄴ or -ㄹ these make an auxiliary with 하다 or 싶다.
_AUXILIARY_NOUNS = ("만", "듯", "척", "체", "뻔", "법", "성", "양", "직")
# What is typed and what is standard, where speech differs on purpose: 먹구, 해여, 같애, 맞어, 쪼금, 니가.
_SPOKEN_JAMO = word_set("ㅜㅗ ㅕㅛ ㅐㅏ ㅓㅏ ㅡㅓ ㅡㅜ ㅜㅡ ㅣㅡ ㅣㅔ ㅔㅓ ㅠㅛ ㄲㄱ ㄸㄷ ㅃㅂ ㅆㅅ ㅉㅈ")
_SPOKEN_SYLLABLES = word_set("용요 당다 넹네 넵네")


def kind_of(evidence: Evidence) -> str:
    if evidence.edit.text == " ":
        return _opened(evidence.after)
    if evidence.edit.text == "":
        return _closed(evidence.after)
    return _respelt(evidence)


def _opened(reading: Reading) -> str:
    left, right, following = reading.left, reading.right, reading.following
    if reading.is_inside or right.tag.startswith(("J", "E", "XS", "VCP")):
        return "unclear"
    if right.form in HONORIFICS and left.tag.startswith("NN"):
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
        return "bound-noun" if right.tag == "NNB" else "after-modifier"
    if left.tag == "NR":
        return "numeral"
    if left.tag == "MM":
        return "determiner"
    if left.tag in ("MAG", "MAJ"):
        return "negation" if left.form in NEGATING_ADVERBS else "adverb"
    if left.tag.startswith("J"):
        return "after-particle"
    if left.tag.startswith("E") and left.tag != "ETN":
        return "after-ending"
    if left.tag.startswith(_NOUNS) and right.tag.startswith((*_PREDICATES, "MAG")):
        return "noun-verb"
    if left.tag.startswith(_NOUNS) and right.tag.startswith(_NOUNS):
        return "bound-noun-after-noun" if right.tag == "NNB" else "noun-noun"
    return "unclear"


def _closed(reading: Reading) -> str:
    left, right = reading.left, reading.right
    if right.tag.startswith(("J", "VCP")):
        return "particle"
    if right.tag.startswith("E"):
        return "ending"
    if reading.is_inside:
        return (
            "compound-verb"
            if right.tag in _PREDICATES
            else "compound-noun"
            if right.tag.startswith("NN")
            else "one-word"
        )
    if right.tag.startswith("XS") or left.tag == "XPN":
        return "suffix" if right.tag in ("XSV", "XSA", "XSM") else "noun-affix"
    if left.tag == "EC" and right.tag == "VX" and right.form in ("지", "하"):
        return "fused-auxiliary"
    return "loose-join"


def _respelt(evidence: Evidence) -> str:
    edit, wrong = evidence.edit, evidence.wrong
    typed = edit.shifted(-evidence.span.start).of(wrong)
    if (typed, edit.text) == ("에", "의") and edit.end == evidence.span.end:
        return "genitive"
    mends_a_noun = evidence.after.right.tag == "NNG" and evidence.gain >= 2 * _CLEAR_GAIN
    if all(map(_is_spoken_form, typed, edit.text)) and not mends_a_noun:
        return "colloquial"
    lexicon, _ = load_model()
    typed_is_known, meant_is_known = lexicon.entries(wrong, evidence.right)
    if typed_is_known or evidence.is_in_headword:
        return "real-word" if evidence.gain >= _CLEAR_GAIN else "close-call"
    if not meant_is_known and evidence.doubt > USUAL_DOUBT:
        return "guess"
    return "non-word" if evidence.before.unknown or evidence.gain >= _SLIGHT_GAIN else "close-call"


def _is_spoken_form(typed: str, meant: str) -> bool:
    changes = [
        one + other
        for one, other in zip(split_syllable(typed), split_syllable(meant), strict=True)
        if one != other
    ]
    # ㅆ for ㅅ under a syllable is a slip, though at its head it is emphasis.
    same_final = split_syllable(typed)[2] == split_syllable(meant)[2]
    return (same_final and _SPOKEN_JAMO.issuperset(changes)) or typed + meant in _SPOKEN_SYLLABLES
