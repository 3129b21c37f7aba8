"""Limits: 25단어 이하, 최소 5천 자, 60자를 넘지 않는다, no more than five."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from novelkit.core.span import Span
from novelkit.guide.reading.clauses import Clause
from novelkit.guide.reading.conditions import rest_of, strange_nouns
from novelkit.guide.reading.polarity import Stance, english_cues, korean_stance

Bound = Literal["min", "max"]


def _numbered(names: str, step: int = 1) -> dict[str, int]:
    return {name: number * step for number, forms in enumerate(names.split(), 1) for name in forms.split("/")}


_ONES = _numbered("하나/한 둘/두 셋/세/석 넷/네 다섯 여섯 일곱 여덟 아홉")
_TENS = _numbered("열 스물/스무 서른 마흔 쉰 예순 일흔 여든 아흔", 10)
_ENGLISH = _numbered(
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
)
_ENGLISH |= _numbered("ten twenty thirty forty fifty sixty seventy eighty ninety", 10)
_SINO = dict(zip("일이삼사오육칠팔구", range(1, 10), strict=True))
_SCALES = {"만": 10_000, "천": 1000, "k": 1000, "백": 100, "십": 10}
_VALUES = _ONES | _TENS | _ENGLISH | _SINO
_DIGITS = r"\d{1,3}(?:,\d{3}){1,2}|\d{1,8}(?:\.\d(?=[만천k]))?"
_NUMBER = (
    rf"(?<![\w.])(?:(?:(?:{_DIGITS}|[일이삼사오육칠팔구])? ?"
    rf"(?:[만천백십]|(?<=\d)k) ?)+(?:{_DIGITS})?|{_DIGITS}"
    rf"|(?:{'|'.join(_TENS)}) ?(?:{'|'.join(_ONES)})?|{'|'.join(_ONES)}|(?:(?:{'|'.join(_ENGLISH)})\b-?)+)"
)
_UNITS = {
    "characters": r"글자|자(?![리루])|(?:korean )?char(?:acter)?s?\b",
    "words": r"단어|어절|낱말|words?\b|eojeols?\b",
    "sentences": r"문장|sentences?\b",
}
_UNIT = (
    rf"(?:[ -]?(?:개의? ?)?(?:{'|'.join(_UNITS.values())})| ?"
    r"(?:개(?:의? 항목)?|건|곳|가지|항목|편(?=[을은이]| 이상))| (?:bullet(?: point)?|item|point)s?\b)"
)
_QUANTITY = (
    rf"(?:(?P<before>(?:최[대소]|상한|하한|적어도|많아[도야]|길어[도야]|짧아도)(?:\D{{0,9}}?)"
    r"|\b(?:max(?:imum)?|min(?:imum)?|at (?:most|least)|up to|within|limit(?:ed)?|cap(?:ped)?)\b\D{0,32}?"
    r"|\b(?:ceiling|floor|restrict(?:ed)?)\b\D{0,24}?"
    r"|(?<!n.t )(?<!not )(?<!never )\b(?:keep|hold|trim) (?:(?:each|every|all|your|the|a) )?"
    r"(?!close|near)[a-z]+ to (?![^;]* or (?:more|longer))|\b(?:kept|held|trimmed) to "
    r"|\b(?:tops? out|stops?) at |(?:(?<=must )|(?<=should )|(?<=to ))(?:reach|hit) "
    r"|\b(?:over|under|above|below|beyond|past|pass(?:es)?|exceed(?:s|ing)?|"
    r"(?:more|longer|less|fewer|shorter) than) (?:a |about )?))?"
    rf"(?P<low>{_NUMBER})"
    rf"(?:{_UNIT}?(?: ?[~∼～–-] ?|에서 | to |(?<=\d) and )"
    rf"(?P<high>{_NUMBER}))?(?P<unit>{_UNIT})?(?: 사이)?"
    r"(?P<after>(?: ?[◆◇] ?)?(?: ?(?:정도|안팎|내외|가량|선))?[을를은는이가도]? ?(?:절대로? )?(?:안 (?=넘))?"
    r"(?:이하|이내|안쪽|안[으에]|내[로에]|까지|미만|아래|밑"
    r"|(?:되어|돼)(?=야)|에 (?:못 미[치친칩]|미달)|안 되는|이상|초과|넘[기어]?|채[우워운웁]"
    r"|보다 [길많짧적]|으?로 제한|[이가]? ?(?:상한|하한|최대|한계|한도)(?![ :]*\w*\d))"
    r"| or (?:less|fewer|more|longer|shorter|under)|\+|(?: (?:per|a|in a) [a-z]+)? "
    r"(?:(?:max|min)(?:imum)?\b|at (?:most|least)|tops"
    r"|is (?:the|our) (?:ceiling|limit|max|cap|floor|min)\w*))?"
)
# A bound word, whether it takes in the number, and whether a ban on it turns it round.
_BOUNDS: tuple[tuple[str, Bound, bool, bool], ...] = (
    (
        r"최대|상한|많아|길어|이내|안쪽|안[으에]|내[로에]|까지|제한|한계|한도"
        r"|max|at most|up to|within|limit|cap|top|ceiling|restrict|(?:keep|kept|hold|held|trim).* to $",
        "max",
        True,
        False,
    ),
    (r"최소|하한|적어도|짧아도|채[우워운웁]|되어|돼|min|at least|floor|reach|hit", "min", True, False),
    (r"이하|or (?:less|fewer|shorter|under)", "max", True, True),
    (r"이상|or (?:more|longer)|\+", "min", True, True),
    (r"미만|아래|밑|못 미|미달|안 되|보다 [짧적]|under|below|less|fewer|shorter", "max", False, True),
    (r"초과|넘|보다|over|above|beyond|pas[st]|exceed|more|longer", "min", False, True),
)
_SUBJECTS = {
    "bullets": r"불릿|불렛|글머리|목록|리스트|항목|bullet|\blists?\b",
    "sources": r"출처|인용|문헌|source|citation|reference",
    "sentence": r"문장|sentence",
    "paragraph": r"문단|단락|paragraph",
    "episode": r"회차|(?:[한매각1] ?|^)[화회편장](?!면)|[화회편장]당|챕터"
    r"|에피소드|원고 전체|chapter|episode|installment",
}


@dataclass(frozen=True, slots=True)
class Limit(Span):
    bound: Bound
    number: int
    unit: str
    """Empty for a plain count."""


def find_limits(clause: Clause, implied: Stance | None) -> list[Limit]:
    """`implied` is what a heading says of things that are merely listed under it."""
    text = rest_of(clause)
    is_a_run = re.search("연속|연달|in a row|consecutive", text) and "bullets" not in subjects_in(text)
    if is_a_run or re.search("평균|average|반복", text):
        return []
    return [limit for match in re.finditer(_QUANTITY, text) for limit in _limits(match, clause, implied)]


def quantities_in(clause: Clause) -> list[Span]:
    return [Span(*match.span()) for match in re.finditer(_QUANTITY, rest_of(clause))]


def subjects_in(text: str) -> list[str]:
    """In the order of the text. 분량 alone is an episode's."""
    found = {name: match.start() for name, words in _SUBJECTS.items() if (match := re.search(words, text))}
    return sorted(found, key=found.__getitem__) or (["episode"] if "분량" in text else [])


def _limits(match: re.Match[str], clause: Clause, implied: Stance | None) -> Iterator[Limit]:
    text = match.string
    unit = next((name for name, words in _UNITS.items() if re.search(words, match["unit"] or "")), "")
    # 단어 25개, 글자 수: 최대 60.
    if not unit and (
        counted := re.search(
            r"(글자|단어|낱말|어절|문장) ?(?:수|개수)?[은는을를이가:]? ?"
            r"(?:(?:최[대소]|[상하제]한|많아[야도]|적어도):? )?$",
            text[: match.start("low")],
        )
    ):
        unit = next(name for name, words in _UNITS.items() if re.match(words, counted[1]))
    if not unit and (
        counted := re.search(r"(word|character|sentence) (?:count|limit)", text[: match.start("low")])
    ):
        unit = f"{counted[1]}s"
    is_other_unit = (
        not match["unit"]
        and not match["after"]
        and re.match(r" ?[가-힣%]| (?:lines|pages|times)", text[match.end() :])
    )
    if is_other_unit or (
        match["low"] in ("한", "1") and not match["after"] and re.match("[에은의당이]", text[match.end() :])
    ):
        return
    span = match.start(), match.end()
    low = _number(match["low"])
    is_banned = _is_banned(match, clause, implied)
    if match["high"]:
        high = _number(match["high"])
        # 4~5천 자.
        low *= next((scale for scale in (10_000, 1000) if low < 10 and high >= scale), 1)
        if low <= high and not is_banned:
            if not re.search("최대|max|이[하내]|넘", match[0]):
                yield Limit(*span, "min", low, unit)
            if not re.search("최소|min|이상", match[0]):
                yield Limit(*span, "max", high, unit)
        return
    words = f"{match['after'] or ''} {match['before'] or ''}"
    if re.search(r"제한\W*$", text[: match.start()]):
        words += "제한"
    # A length that must not be reached is no floor.
    if re.search("되어|돼|reach|hit", words) and is_banned is not False:
        return
    for pattern, bound, is_inclusive, can_turn in _BOUNDS:
        if re.search(pattern, words):
            if can_turn and is_banned is None:
                return
            if can_turn and is_banned:
                bound, is_inclusive = ("max" if bound == "min" else "min"), not is_inclusive
            # People who say "under 20" or "4천 자는 넘게" don't mind exactly that many.
            step = (
                0
                if is_inclusive or re.search("under|over|above|below|아래|넘", words)
                else -1
                if bound == "max"
                else 1
            )
            if low + step > 0:
                yield Limit(*span, bound, low + step, unit)
            return


def _is_banned(match: re.Match[str], clause: Clause, implied: Stance | None) -> bool | None:
    """Whether the quantity is what must not be. None if that is unclear."""
    text = match.string
    if not re.search("[가-힣]", text):
        if re.search(r"\b(?:no|not) $", text[: match.start()]) and len(re.findall(_QUANTITY, text)) > 1:
            return True
        kinds = [kind for kind, _ in english_cues(text)]
        turns = sum(kind in ("not", "avoid") for kind in kinds)
        is_mended = re.search(r"\b(?:split|break|broken|shorten|trim|rewrit|too (?:long|short))", text)
        if turns > 1 or ("allow" in kinds and not turns):
            return None
        if is_mended or turns:
            return bool(turns) or re.search("under|less|fewer|below", match[0]) is None
        # In "chapters under 2,000 are ...", all hangs on a verdict that wasn't understood.
        if re.search(r"\b(?:is|are|will|gets?|must|should|needs?)\b", text[match.end() :]) or re.match(
            "if|when", text
        ):
            return None if implied != "ban" else True
        return implied == "ban" and not re.search(r"\b(?:keep|must|should)\b", text)
    following = re.compile(_NUMBER + _UNIT).search(text, match.end())
    tail = [
        token
        for token in clause.tokens
        if match.end() <= token.start < (following.start() if following else len(text))
    ]
    is_goal = re.match("으?로|[어여]?야|이어야|게", text[match.end() :]) is not None
    if (
        not is_goal
        and re.search(
            "나[누눈눕눠눌]|쪼[개갠갭갤]|끊|자[르른릅를]|잘라|줄[이인입여일]|분[리할]|늘[리린립려]|보충",
            text[match.end() :],
        )
        and not re.search("이내|까지|안에", match[0])
    ):
        return not any(token.form in ("않", "말") for token in tail) or None
    stance = korean_stance(tail, "want")
    if "안 넘" in match[0]:
        return stance == "want" or None
    if stance == "want" and re.search("넘|초과", match[0]) and implied != "ban":
        # Going over is asked for only in so many words: 넘어야, 넘게.
        return False if is_goal or re.match("[가-힣]?[야게도]|겨 주|세요", text[match.end() :]) else None
    is_subject = re.search(r"주의|[은는면] ", text[match.end() : following.start() if following else None])
    is_judged = any(noun in tail for noun in strange_nouns(clause)) and not korean_stance(tail)
    if (
        stance == "want"
        and implied != "ban"
        and not is_goal
        and (
            is_judged
            or (
                is_subject and not re.match("[은는] (?:되|돼|써|쓰)|이면 [되돼됩된좋충]", text[match.end() :])
            )
        )
    ):
        return None
    if stance == "want":
        return implied == "ban" and not is_goal and not any(token.tag == "EF" for token in tail)
    return (
        True
        if stance == "ban"
        else False
        if is_goal or (stance == "allow" and "이" in match[0][-2:])
        else None
    )


def _number(text: str) -> int:
    total = current = 0.0
    for part in re.findall(rf"[\d,.]+|{'|'.join(sorted(_VALUES | _SCALES, key=len, reverse=True))}", text):
        if part in _SCALES:
            total, current = total + (current or 1) * _SCALES[part], 0
        else:
            current += _VALUES.get(part) or float(part.replace(",", ""))
    return round(total + current)
