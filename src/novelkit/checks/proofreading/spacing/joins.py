"""One dictionary word that was written as two. Each judge gives the safety of closing a seam, or None."""

from novelkit.checks.proofreading.spacing.seams import AUXILIARIES, PREDICATE_TAGS, Seam
from novelkit.core.finding import Safety
from novelkit.document.words import word_set
from novelkit.korean.dictionary import is_word, pair_safety

_VERB_SUFFIXES = word_set("하 되 시키 당하")
# Nouns that also serve as adverbs or measures, and so stand before the full verbs 하다 and 되다.
_FREE_NOUNS = word_set(
    """계속 대신 지금 오늘 내일 이제 먼저 처음 혼자 전부 모두 일단 정말 진짜 당장 시간 시기 상대 사실 잠깐
    잠시 보통 평생 매일 우선 대개 각각 직접 한번 한마디 한잔 하루 정도 이상 이하 미만 전후 이전 이후 동안
    기회 여유 상당 일정 자연 본래 일체 잘못 제일 최고 약간 다소 유독 무사 은근 완전 조금 그만 너무 이만"""
)
# These open compounds and natural phrases alike: 예를 들어 가며, 강을 따라 내려가다, 등을 밀어 주다.
_PHRASAL_OPENERS = word_set(
    """들어 따라 물어 가져 타고 들고 싸고 놓고 안고 끼고 먹고 알아 몰라 사고 내다 불러 밀어 묻어 걸어
    눌러 뜯어 들려 잡아 잘못"""
)
# After a subject or an object, these may end a clause: 비가 내려 앉을 데가 없다, 강을 건너 뛰었다.
_CLAUSE_ENDERS = {
    "JKS": word_set("올라 내려 빠져 불어 지나 돌아 풀려 떨어져 퍼져"),
    "JKO": word_set("건너 넘어 떠나 지나 깎아 받아 꿇어 쫓아 달려 몰아 질러"),
}
# One word in one sense and two in another: 감이 물러 가다, 칼을 휘둘러 보다, 태엽을 돌려 주다.
_ALSO_PHRASES = frozenset(
    {
        *("물러 가", "옮아 가", "거쳐 오", "거쳐 가", "휘둘러 보", "돌려 주", "담아 내"),
        *("끌어 올리", "불어 넣", "마지 못하"),
    }
)
# Words that are called out, and then quoted by 하고: 보초가 정지 하고 소리쳤다.
_CALLS = word_set("정지 발사 준비 시작 출발 건배 충성 경례 합격 통과 조용 주목 돌격 공격 후퇴 항복 집합 성공")
_QUOTING = ("하고", "하며", "하는", "하자", "하더니", "하면서")
_PHRASAL_ADVERBS = word_set("아니 오래 이리 그리 저리 가까이 멀리 함께 같이 달리 빨리 바로 거의 마주 고이")
# Dictionaries disagree on these, or allow both spellings.
_EITHER_WAY = word_set("신나 감싸안 감싸쥐 들고나 눈뜨 눈감 손들 손대")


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
