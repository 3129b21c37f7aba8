"""Whether a clause wants, allows or bans what it names.

Korean is read from the topic onward, one morpheme at a time: each predicate acts on what came before it, so
쓰지 않으면 안 된다 goes want, ban, want. A predicate that isn't known makes the whole clause unknown.
"""

import re
from collections.abc import Sequence
from typing import Literal

from novelkit.document.words import word_set
from novelkit.korean.morphology import Token
from novelkit.korean.negation import NEGATING_PREDICATES

Stance = Literal["want", "allow", "ban", "optional", "unknown"]


USE_VERBS = word_set(
    "쓰 사용 적 넣 찍 붙이 달 두 싣 받 묶 감싸 밝히 지키 따르 맞추 맺 끝내 끝맺 끝나"
    " 마치 갖추 택하 고르 들어가 나오 섞 놓 오 가 삼 남기 채우"
    " 유지 통일 표기 표시 서술 작성 집필 기술 명시 명기 기재 병기 첨부 포함 제시 고정"
    " 준수 권장 추천 선호 활용 이용 채택 적용 진행 전개 처리 구분 등장"
    " 겹치 연달 잇달 중복 혼용 원칙 기본 필수 필요 의무 고수 인용 부르 끌 이끌 풀 말하 들리 들려주 써넣"
    " 덧붙이 떨어지 내려가 길어지 늘어나 쓰이 붙 보이 원하 좋아하 환영"
    " 주장 단정 등록 업로드 투고 응모 검토 통과 승인 발행 공개 닫 적시 기입 기록 싸 남 바람직 들이"
    " 집어넣 올리 내 나타내 나타나 표현 드러내 구사 취하 견지 일관 밀"
    " 나가 이어지 이어가 종결 마무리 씌우 둘러싸 치 입력 제출 접수"
    " 출간 게재 연재 받아들이 다루 지칭 호칭 배치 위치 삽입 추가 동반 넘어가"
    " 돌아가 어울리 적합 적절 언급 권 권하 요구 보내 구성 이루어지 맞"
    " 지향 추구 확보 일원화 선택 수록 부기 띠 취급 모집 따라오 따라붙 뒤따르"
)
# As nouns these ask for nothing: 과장 표현.
_ALSO_THINGS = word_set("표현 단정 주장 호칭")
_ALLOW = word_set("허용 허락 가능 괜찮 무방 자유 자유롭 인정 용인 예외 상관없 문제없 허하 내버리 놔두 살리")
_AVOID = word_set(
    "금지 자제 금하 금물 금기 금칙 금지어 금칙어 금기어 엄금 불가 불가능 불허 피하 삼가 삼가하"
    " 지양 배제 기피 회피 사절 사양 곤란 싫 싫어하 질색 반려 거절 탈락"
    " 빼 지우 삭제 제거 제외 없애 걷 걷어내 거두 덜 버리 쳐내 들어내 참 틀리"
    " 잘못 비권장 비추천 비허용 미허용 미사용 막 감점 퇴출 추방 근절 멀리하 꺼리 두려워하 겁내 망설이 주저"
    " 솎 솎아내 빼내 덜어내 도려내 치우 거르 걸러내 배격 거부 부적절 부적합 돌려보내"
)
# Not to do one of these is to keep to the thing, which is more than to allow it.
_LEAVE = word_set("생략 누락 빠뜨리 빠트리 빼먹 빠지 잊 벗어나 어기 깨 흔들리 이탈")
_FORBID = word_set("금지 금하 금물 엄금 불가 불허")
_REMOVE = word_set("빼 제외 삭제 지우 제거 없애 풀")
_CHANGE = word_set("바꾸 고치 변경 수정 순화 대체 교체 전환 다듬 바로잡")
_MEND = word_set("나누 쪼개 끊 자르 줄이 분리 분할 늘리 보충 합치")
_LIGHT = word_set(
    "하 되 있 주 드리 바라 부탁 주의 유의 조심 노력 싶 감사 고맙 유념 명심 확인 점검"
    " 신경 요청 당부 약속 기억 생각 좋 낫 같 정하"
    " 위하 대하 관하 않 말 충분 적당 이 보 알 그렇 어떻 어떠 이러 그러"
)
_PREDICATE_TAGS = ("VV", "VA")
CUE_WORDS = USE_VERBS | _ALLOW | _AVOID | _LEAVE | _CHANGE | _MEND | _LIGHT
COMPOUND_CUES = r"비권장|비추천|[비미]허용|미사용|불가능|금[지칙기]어"
"""Kiwi would split these, and their halves mean the opposite."""

_ENGLISH = {
    "optional": r"optional|not (?:required|necessary|needed|mandatory)|need not"
    r"|needn't|no need|not have to|up to (?:you|the)",
    "free": r"nothing wrong|no (?:limits?|restrictions?|problem|ban)(?: on)?|not "
    r"(?:flag|mind|worry about|be afraid|hesitate)|leave .*(?:alone|as (?:it )?is|as they are|untouched)",
    "not": r"no|not|never|cannot|without|none|zero|neither",
    "avoid": r"avoid(?:ed|ing)?|ban(?:ned|s)?|forbid(?:den)?|prohibit(?:ed)?"
    r"|disallow(?:ed)?|remove[d]?|cut|delete[d]?|drop|skip"
    r"|refrain|(?:stay|keep) away|steer clear|off[- ]limits|unacceptable|inappropriate"
    r"|discouraged|replace[d]?|instead of|rather than"
    r"|(?:free|clear) of|free from|ditch|eschew|shun|unwelcome|dislike|exclude|taboo"
    r"|sen[dt] back|returned|do away with|get rid of"
    r"|eliminate|don'ts|blacklist|blocklist|reject(?:ed)?|lose the|kill|hate"
    r"|strip(?:ped)?|purged?|prune[d]?|scrap(?:ped)?|banish(?:ed)?|outlawed|barred|frowned (?:up)?on"
    r"|(?:weed|root|edit|cross|rule|cut|left|taken)(?:e?d)? out|do without"
    r"|(?:has|have) no place|strike|(?:leave|keep|take) .*out|(?:is|are) out",
    "leave": r"omit(?:ted)?|forget|(?:stray|deviate|depart|switch|shift|slip|drift) "
    r"(?:from|out of|away)|break|leave|abandon|missing",
    "allow": r"allow(?:ed|s)?|permit(?:ted)?|fine|ok(?:ay)?|acceptable"
    r"|accept(?:ed)?|welcome|feel free|exceptions?"
    r"|(?:may|can) (?:only )?(?:be used|use|appear|stay)|ignore|disable|turn off",
    "use": r"us(?:e|es|ed|ing)|writ(?:e|ten|ing)|keep|stick|stay|prefer(?:red)?"
    r"|always|require[ds]?|mandatory|tell|told|narrate[ds]?"
    r"|maintain|follow|includes?|put|set|wrap|enclose[d]?|mark(?:ed)?|go"
    r"(?:es)? (?:in|with)|takes?|needs?|must|should|adopt|state|specif(?:y|ied)|give"
    r"|add|provide|carry|contain|have|appear|belongs?|reserved?|save|limit(?:ed)?|restrict(?:ed)?"
    r"|do|say|default|favou?r|choose|aim|stands?|remains?|render(?:ed)?|spell"
    r"|appropriate|suitable|kept|look(?:ing)? for|sit|a (?:good )?fit|opt for"
    r"|pick|print|insert|show up|see|confine|surround"
    r"|type|want|publish|(?:slip|switch|lapse|drift|shift) (?:in)?to",
}


def korean_stance(tokens: Sequence[Token], stance: Stance | None = None) -> Stance | None:
    """Reads the morphemes that follow a topic. None if they say nothing of it."""
    is_absent = is_negated = is_supposed = False
    # 과거형으로 바꾼다 asks for the past, and 과거형을 바꾼다 is against it.
    is_goal = next((token.form for token in tokens if token.tag[0] == "J"), "") in ("로", "으로")
    for index, token in enumerate(tokens):
        form, tag = token.form, token.tag
        before = tokens[index - 1].form if index else ""
        if form in ("없", "있"):
            before = next((earlier.form for earlier in reversed(tokens[:index]) if earlier.tag[0] != "J"), "")
        after = tokens[index + 1] if index + 1 < len(tokens) else token
        if tag == "MAG" and form in ("안", "못", "아니", "그만"):
            is_negated = True
        elif tag[0] == "E":
            # 썼으면 한다 is a wish.
            is_supposed |= form in ("면", "으면", "거든", "다면", "ㄴ다면") and after.form != "하"
        elif form in ("없이", "없") and before not in ("수", "이유", "까닭", "일", "경우"):
            if stance is None and all(
                earlier.tag[0] in "JS" or earlier.form in CUE_WORDS for earlier in tokens[:index]
            ):
                stance, is_absent = "ban", True
            elif form == "없":
                return "unknown"
        elif form in NEGATING_PREDICATES and tag[0] == "V":
            if stance is None and tag != "VCN" and before != "지":
                return "unknown"
            # 3인칭이 아니면 받지 않는다 asks for it.
            is_absent |= (stance is None and tag == "VCN") or before == "수"
            stance, is_supposed = _reversed(stance, is_absent or is_supposed), False
        elif tag in (*_PREDICATE_TAGS, "VX", "NNG", "NNP", "XR"):
            is_predicate = tag in _PREDICATE_TAGS or after.tag in ("XSV", "XSA")
            if form == "안되":
                stance, is_supposed = _reversed(stance, True), False
            elif form in _REMOVE and any(
                earlier.form.startswith("금") and earlier.form in _AVOID for earlier in tokens[:index]
            ):
                # 금지어에서 뺀다 lifts the ban; 금지어는 뺀다 and 금지를 없앤다 are too alike.
                stance = "allow" if any(earlier.form == "에서" for earlier in tokens[:index]) else "unknown"
            elif form in _FORBID and stance == "ban" and not (is_absent or is_supposed):
                # 삭제 금지 keeps the thing, and 금지어 사용 금지 doesn't.
                if not any(earlier.form.startswith("금") for earlier in tokens[:index]):
                    return "unknown"
            elif form in _AVOID or (form in _CHANGE and not is_goal) or (form in _MEND and is_supposed):
                # 금지어는 쓰지 않는다 says one thing twice; 없으면 지운다 says two things.
                stance = "want" if stance == "ban" and (is_absent or is_supposed) else "ban"
                is_supposed = False
            elif form in _LEAVE:
                stance, is_absent = "ban", True
            elif form == "되" and tag == "VV" and is_negated:
                stance, is_negated, is_supposed = _reversed(stance, True), False, False
            elif (
                form in _ALLOW
                or (form in ("되", "좋") and before in ("어도", "도", "라도"))
                or (form, before) == ("있", "수")
            ):
                stance = "optional" if stance == "ban" else "allow"
            elif form in ("좋", "되", "충분", "적당", "감사", "고맙"):
                is_supposed = False
            elif form in _ALSO_THINGS and not is_predicate and not is_goal:
                pass
            elif form in USE_VERBS or form in _CHANGE or (is_goal and is_predicate and stance is None):
                stance = stance or "want"
            elif (
                is_predicate and form not in _LIGHT | _MEND and not _only_describes(tokens[index : index + 3])
            ):
                return "unknown"
            if is_negated:
                stance, is_negated = _reversed(stance, is_absent), False
    return "unknown" if is_supposed or is_negated else stance


def _only_describes(tokens: Sequence[Token]) -> bool:
    """짧게, 간결한: a predicate that serves as an adverb or an adjective."""
    ending = next((token for token in tokens if token.tag[0] == "E"), tokens[0])
    return ending.form == "게" or (
        (ending.tag == "ETM" or ending.form in ("어도", "더라도", "히"))
        and any(token.tag in ("VA", "XSA") for token in tokens)
    )


def _reversed(stance: Stance | None, was_absent: bool) -> Stance:
    if stance == "ban":
        return "want" if was_absent else "allow"
    return "want" if stance == "optional" else "unknown" if stance == "unknown" else "ban"


def english_cues(text: str) -> list[tuple[str, str]]:
    """The kind and the words of each cue."""
    text = re.sub(r"n['’]t\b", " not", re.sub(r"\bcan['’]t", "cannot", text)).replace("do nots", "don'ts")
    cues = "|".join(
        f"(?P<{kind}>(?:{pattern}){'(?:s|e?d|ing)?' * (kind == 'use')})" for kind, pattern in _ENGLISH.items()
    )
    return [(match.lastgroup or "", match[0]) for match in re.finditer(rf"\b(?:{cues})\b", text)]


def english_stance(text: str, strange_words: int) -> Stance | None:
    """`strange_words` counts the words that no reader accounted for; they may be what a `not` is about."""
    cues = [cue for cue in english_cues(text) if cue[1] != "do"] or english_cues(text)
    kinds = [kind for kind, _ in cues]
    if kinds[-2:] == ["not", "optional"]:
        return "want"
    if "optional" in kinds or "free" in kinds:
        return "optional" if "optional" in kinds else "allow"
    turns = [cue for cue in cues if cue[0] in ("not", "avoid", "leave")]
    if not turns:
        return "allow" if "allow" in kinds else "want" if kinds else None
    if len(turns) == 1 or {kind for kind, _ in turns} == {"avoid"} or {word for _, word in turns} == {"no"}:
        return "unknown" if kinds == ["not"] and turns[0][1] != "no" and strange_words else "ban"
    if [word for _, word in turns] == ["without", "not"] and "allow" in kinds:
        return "want"
    if len(turns) == 2 and turns[0][0] == "not" and turns[1][0] == "avoid":
        return "want" if turns[0][1] == "without" else "allow"
    return "want" if len(turns) == 2 and (turns[1][0] == "leave" or turns[1][1] == "without") else "unknown"
