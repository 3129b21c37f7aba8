"""Limits that a rule can't express: 제목에는, 남발하지, in flashbacks. They stop a clause compiling."""

import re
from collections.abc import Sequence
from itertools import pairwise

from novelkit.core.span import Span
from novelkit.document.words import word_set
from novelkit.guide.reading.clauses import Clause
from novelkit.guide.reading.polarity import CUE_WORDS, english_cues
from novelkit.guide.reading.topics import CHOICES, FORMATS, QUOTED
from novelkit.korean.morphology import Token
from novelkit.korean.particles import noun_tail

# Nouns that narrow nothing: the manuscript, its parts, and the names of a guide's own subjects.
_GENERAL = word_set(
    "원고 본문 작품 소설 글 문서 보고서 책 이야기 시리즈 연재 웹소설 동화 전체 전편 전반 모두 곳 부분"
    " 출판사 레이블 편집부 편집 플랫폼 작가 저자 필자 문장 문단 단락 회차 화 회 편 장 챕터 에피소드"
    " 분량 길이 수 개수 글자 공백 띄어쓰기 기준 최대 최소 상한 하한 제한 목록 불릿 포인트 항목 글머리"
    " 리스트 시제 시점 인칭 문체 어조 말투 어투 톤 어미 종결 어순 순서 구조 구성 형식 방식 형태 모양"
    " 스타일 규칙 규정 사항 지침 기호 부호 따옴표 표현 단어 낱말 말 어휘 용어 문구 숫자 수치 수량 값"
    " 금액 측정값 주장 사실 통계 자료 근거 내용 데이터 다음 아래 처음 이제 앞 끝 일관 일절 일체 절대"
    " 가급 시 때 위주 서술자 화자 인물 등장인물 패턴 정규식 해설 해설문 설명"
    " 안내문 텍스트 단편 장편 기사 산문 본편 투고작 응모작 안 속"
    " 심사 이상 이하 이내 미만 정도 경우 이유 대상"
    " 사유 중심 선택 방침 예정 바람 요망 의문문 감탄문 독자 구어 기본적 원칙적 검사"
    " 사건 줄거리 작중 전권 지면 간행물 원문 문맥 맥락 키보드 고객 이용자"
)
_VIEWPOINTS = frozenset({"주인공", "관찰자", "전지", "전지적", "제한적", "한정", "밀착"})
_GENERAL_ENGLISH = word_set(
    "a an the all any every each this these those that our your its their it they them we you i is"
    " are be been being was will shall can may in on of for to at by with as and or nor per from into"
    " throughout anywhere everywhere only also ever just strictly simply consistently really entirely"
    " here there both either one ones like such following instead so too very whole entire general"
    " generally house style guide rule rules manuscript manuscripts text texts prose story stories"
    " novel novels book books document documents report reports fiction body series writing sentence"
    " sentences paragraph paragraphs chapter chapters episode episodes list lists bullet bullets"
    " points items length word words phrase phrases term terms expression expressions tense tone"
    " register voice language pov point view viewpoint perspective narrator limited close order"
    " structure format marks mark punctuation number numbers figure figures value values measurement"
    " measurements quantity quantities claim claims fact facts statement statements pattern patterns"
    " regex check checks spaces characters total long maximum minimum max min least most"
    " professional consistent neutral deep omniscient standard tight"
    " strict exclusively them quote quotes quotation submission submissions draft drafts work"
    " output readability clarity consistency pacing sake official"
    " me my us but however though yet then like would love do does same"
    " documentation docs publication publications article articles copy content material piece pieces"
    " installment installments imprint press editors author authors writers reader readers events action"
    " between somewhere anything single character bulleted numbered count narrative vocabulary good perfectly"
)
_DEGREE = (
    r"남[발용]|과[도다용]|지나[치친]|최소[화한]|아[껴끼낀낍]|줄[이인입여]|많|자주|가끔"
    r"|드물|적당히|적절|반복|연속|연달|잇[달따]|거듭|되풀이|습관|함부로|필요[할한]"
    r"|[0-9한두세네] ?(?:번|회|개|차례)|하나(?:만|씩|까지|면|로 충)|이하|이상"
    r"|\b(?:sparing|overus|over-us|overdo|excess|too (?:many|much|often)|minimi[sz]|minimal"
    r"|rare|occasional|moderat|repeat|unnecessar|once|twice|in a row"
    r"|more than|at most|per (?:page|chapter|paragraph|episode|scene)|easy on"
    r"|fewer|reduce|(?<!off[- ])limit(?!ed|.* to (?:dialog|speech)))"
)
_PLACES = (
    r"제목|장면|회상|편지|상태창|외전|프롤로그|에필로그|작가의 말|첫 ?머리|문두|(?:첫|마지막) "
    r"(?:문[장단]|줄|화)|[1-9]화(?![당는은]| 기준| 분량)|시작[하할]|맨 앞|(?<![자절어] )사이|강조[에는할]"
    r"|(?:뒤|앞|다음)에(?!서)|\b(?:titles?|headings?|scenes?|flashbacks?|prologues?|emphasis"
    r"|(?:first|last|opening) (?:sentence|line|paragraph|chapter))\b"
)
_WITHDRAWN = (
    r"폐[지기]|철회|취소|해제|보류|미정|농담|옛말"
    r"|(?:이전|예전|옛|지난|구) (?:규[칙정]|버전|판)|검토 ?중|논의|오해|속설"
    r"|\b(?:lifted|repealed|retired|withdrawn|obsolete|outdated|superseded|gone|proposals?|proposed|myths?"
    r"|kidding|nonsense|undecided|tbd|(?:old|former|previous|removed) rules?)\b"
)
_TELLING = (
    r"○(?: ?시점)?으?로만? ((?:설정|묘사|설명|안내|응대|전달|운영|그[리린립려]|잡|꾸[리린립려]|엮|가져)\w*)"
    r"|\b((?:address|describ|present|relat|recount|speak|spok|talk|deliver|phras|draft|compos|fram)(?:e|ed|en|es|s)?)"
    r"(?= (?:(?:the|your|all) )?(?:[a-z]+ )?in (?:the |an? )?○)|^(sound)(?= ○)"
)
_ENGLISH_CONDITION = (
    r"\b(?:if|when|unless|after|before|during|start|begin|open)\b(?! writing)"
    r"|\b(?:in|for|within|inside|at) (?:(?:a|an|the|all|any|every|your|our) )*(?P<place>[a-z]+)"
)


def is_of_degree(clause: Clause) -> bool:
    """Whether it asks for less of a thing, not for none."""
    # To refrain from a word is to leave it out; to refrain from a mark is to use few.
    is_of_words = all(topic.kind == "term" for topic in clause.topics)
    return re.search(_DEGREE if is_of_words else f"{_DEGREE}|자제", rest_of(clause)) is not None


def names_a_place(text: str) -> bool:
    return re.search(_PLACES, text) is not None


def is_withdrawn(text: str) -> bool:
    """Whether it speaks of a rule that no longer holds, or doesn't yet."""
    return re.search(_WITHDRAWN, text) is not None


def rest_of(clause: Clause, read: Sequence[Span] = ()) -> str:
    """The clause with what is already understood blotted out, at the same offsets."""
    text = clause.text
    for span in (*clause.topics, *clause.scope_words, *read):
        text = text[: span.start] + "○" * (span.end - span.start) + text[span.end :]
    return text


def telling_verbs(clause: Clause) -> list[Span]:
    """Verbs that mean "write" only beside a manner: 3인칭으로 설정한다, described in the past tense."""
    if any(topic.kind not in CHOICES for topic in clause.topics):
        return []
    return [Span(*match.span(match.lastindex or 0)) for match in re.finditer(_TELLING, rest_of(clause))]


def strange_nouns(clause: Clause, read: Sequence[Span] = ()) -> list[Token]:
    rest = rest_of(clause, (*read, *telling_verbs(clause)))
    # Kiwi may split a word that is known as a whole: 회차.
    for word in re.finditer("[가-힣]+", rest):
        for end in range(word.end(), word.start() + 1, -1):
            if rest[word.start() : end] in _GENERAL and noun_tail(rest, end) is not None:
                rest = rest[: word.start()] + "○" * (end - word.start()) + rest[end:]
                break
    return [
        token
        for token in clause.tokens
        if token.tag in ("NNG", "NNP") and "○" not in rest[token.start : token.end]
        if not re.match("전지적|제한적", rest[token.start :])
        and token.form not in _GENERAL
        and token.form not in CUE_WORDS
        and token.form not in _VIEWPOINTS
    ]


def strange_english(clause: Clause, read: Sequence[Span] = ()) -> list[str]:
    rest = rest_of(clause, (*read, *telling_verbs(clause)))
    cues = {word for _, cue in english_cues(rest) for word in cue.split()}
    words = re.findall("[a-z]{2,}", re.sub(r"\w+n['’]t|['’]\w+", "", rest))
    return [word for word in words if word not in cues and word not in _GENERAL_ENGLISH]


def is_conditional(clause: Clause, read: Sequence[Span] = ()) -> bool:
    """Whether the clause holds only somewhere, for someone or at some time."""
    rest = rest_of(clause, read)
    subjects = (*clause.topics, *read)
    # "When you quote, cite" and "weights take a unit" say no more than the rule does.
    if any(topic.kind in FORMATS for topic in clause.topics):
        return re.search(r"예외|연도|날짜|전화|제외|except|years?|dates?", rest) is not None
    if names_a_place(rest):
        return True
    if re.search(r"(?<![쓸○])(?<![성필술]할) (?:때(?!문)|경우(?!에도))|예전|과거에", rest):
        return True
    strange = strange_english(clause, read)
    for match in re.finditer(_ENGLISH_CONDITION, rest):
        if (match["place"] is None and not read) or match["place"] in strange:
            return True
    first = min((span.start for span in subjects), default=0)
    is_of_words = bool(clause.topics) and all(topic.kind in QUOTED for topic in clause.topics)
    for noun in strange_nouns(clause, read):
        particle = re.match(
            r"들?(?:(에게|한테|끼리|에서|에)"
            r"(?!\w*도\b| (?:안 )?(?:어울|맞|비해|따라|대[해한]|의[해한]))|"
            r"([은는의이가]) )",
            rest[noun.end :],
        )
        # 이번 기획은 is the whole work, and 숨이 차지 않도록 only gives a reason.
        is_whole_work = re.search(r"(?:^| )(?:이|이번|본|우리|저희|모든) $", rest[: noun.start])
        is_reason = any(
            t.form in ("도록", "게", "려면") and noun.end < t.start < first for t in clause.tokens
        ) or (noun.start > first and clause.tokens[-1].form in ("므로", "으므로", "니까", "으니까", "어서"))
        if (
            particle
            and not is_whole_work
            and not is_reason
            and (particle[1] or (noun.start < first and not is_of_words))
        ):
            return True
    if re.search(r"(?:주인공|인물)들?(?:[은는이]|에게|끼리)", rest[:first]) and not clause.scope:
        return True
    # 의미 없는 느낌표 is some of them. 간결한 격식체 is all of it.
    is_modified = any(
        ending.tag == "ETM"
        and ending.end + 1 == first
        and not (is_of_words and stem.tag in ("VCP", "VA", "XSA"))
        for stem, ending in pairwise(clause.tokens)
    )
    return (
        is_modified
        and bool(clause.topics)
        and clause.topics[0].kind in ("marker", "sign", "script", "term", "inversion")
    )
