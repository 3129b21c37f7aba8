"""One dictionary word that was written as two. Each judge gives the safety of closing a seam, or None."""

from novelkit.checks.proofreading.spacing.seams import AUXILIARIES, PREDICATE_TAGS, Seam
from novelkit.core.finding import Safety
from novelkit.korean.dictionary import is_word, pair_safety
from novelkit.korean.lexicon import word_list

_VERB_SUFFIXES = word_list("spacing.verb-suffixes")
_FREE_NOUNS = word_list("spacing.free-nouns")
_PHRASAL_OPENERS = word_list("spacing.phrasal-openers")
_CLAUSE_ENDERS = {
    "JKS": word_list("spacing.clause-enders-after-subject"),
    "JKO": word_list("spacing.clause-enders-after-object"),
}
_ALSO_PHRASES = word_list("spacing.also-phrases")
_CALLS = word_list("spacing.calls")
_QUOTING = ("하고", "하며", "하는", "하자", "하더니", "하면서")
_PHRASAL_ADVERBS = word_list("spacing.phrasal-adverbs")
_EITHER_WAY = word_list("spacing.either-way")


def noun_and_suffix(seam: Seam) -> Safety | None:
    """생각 하다, 완성 되다, 진정 시키다, 배신 당하다."""
    noun, suffix = seam.left, seam.right
    if suffix.form not in _VERB_SUFFIXES or suffix.tag not in PREDICATE_TAGS or noun in _FREE_NOUNS:
        return None
    if seam.left_tag not in ("NNG", "XSN", "XR") and not (seam.left_tag == "MAG" and suffix.tag == "XSA"):
        return None
    if not is_word(noun + ("되다" if suffix.form == "되" else "하다")) or seam.has_adnominal:
        return None
    if seam.rest.startswith(_QUOTING) and is_word(noun + "거리다"):
        return None  # A quoted sound: 반짝 하고.
    if seam.rest in _QUOTING and noun in _CALLS and not seam.follows("JKO", "ETN"):
        return None
    # Kiwi calls it a suffix where it reads the two as one predicate.
    is_suffix = suffix.tag in ("XSV", "XSA")
    if len(noun) == 1 or seam.is_modified:
        return "unsafe" if is_suffix and not (len(noun) == 1 and seam.is_modified) else None
    may_be_numeral = seam.rest in ("한", "하나") and suffix.tag != "XSA"
    return "unsafe" if may_be_numeral or (suffix.form == "되" and not is_suffix) else "safe"


def compound_predicate(seam: Seam) -> Safety | None:
    """주저 앉다, 가로 막다, 눈치 채다."""
    left, verb = seam.left, seam.right
    if verb.tag not in PREDICATE_TAGS or verb.form in _VERB_SUFFIXES or verb.form == "지":
        return None
    if seam.left_tag not in ("EC", "NNG", "MAG", "XR") or seam.is_modified or left + verb.form in _EITHER_WAY:
        return None
    if seam.left_tag == "MAG" and (len(left) == 1 or left in _PHRASAL_ADVERBS) and verb.form != "생기":
        return None
    safety = pair_safety(seam.pair, join=True)
    if safety is None or seam.rest in ("오래", "가지고", "가만"):
        return None
    if seam.pair in ("들어 가", "들어 오", "들어 서") and seam.follows("JKB"):
        return "safe"
    if left in ("가", "와", "나", "사", "서"):
        return None
    if len(left) == 1 or left in _PHRASAL_OPENERS or _may_be_phrase(seam):
        return "unsafe"
    may_be_auxiliary = verb.form in AUXILIARIES and not left.endswith("다")
    return "safe" if seam.left_tag == "EC" and not may_be_auxiliary else safety


def _may_be_phrase(seam: Seam) -> bool:
    ends_clause = any(seam.follows(tag) and seam.left in verbs for tag, verbs in _CLAUSE_ENDERS.items())
    # 모퉁이를 돌아 서 있다.
    return ends_clause or seam.pair in _ALSO_PHRASES or seam.rest == "서"
