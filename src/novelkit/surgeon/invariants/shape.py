"""Replies that are no paragraph at all. These need no analysis."""

import re
from collections.abc import Sequence

from novelkit.core.finding import Finding

_CHATTER = re.compile(
    r"죄송|도와\s?드|드릴\s?수\s?없|요청하신|(?:수정|교정|편집)(?:된|한|본|\s?결과|했|하였|\s?[전후])|다음과\s?같"
    r"|고친\s?(?:문단|문장|글)|원문|문단|상투|번역\s?투|접속[사어]"
    r"|언어\s?모델|프롬프트|(?i:sorry|cannot|here is|paragraph|todo|tbd)"
)
_PLACEHOLDER = re.compile(
    r"\[[^\[\]]{0,20}\]|\{[^{}]{0,20}\}|<[^<>]{0,20}>|\((?:[중후전생]략|삭제)\)|[○OX]{2,}|[∅→`]"
)
_BROKEN = re.compile("[\0-\x1f\x7f-\x9f\ufffd]")


def shape_fault(before: str, after: str, targets: Sequence[Finding]) -> str | None:
    if len(after.splitlines()) > 1:
        return "줄바꿈이 들어 있습니다. 줄을 나누지 말고 한 문단으로 보내세요."
    if after == before:
        return "원문과 똑같아서 바뀌는 것이 없습니다."
    if len(after) > 3 * len(before) + 100:
        return "원문보다 지나치게 깁니다. 내용을 보태지 마세요."
    suggested = "".join(words for target in targets for words in target.suggestions)
    for character in sorted(set(after) - set(before + suggested)):
        # One such character would keep a whole CP949 file from being saved.
        if _BROKEN.match(character) or not character.encode("cp949", "ignore"):
            return f"원문에 없던 특수 문자({character!a})가 들어 있습니다. 보통 글자만 쓰세요."
    if found := _new_match(_CHATTER, before, after):
        return f"본문이 아닌 말(‘{found}’)이 들어 있습니다. 사과나 설명 없이 고친 문단만 보내세요."
    if found := _new_match(_PLACEHOLDER, before, after):
        return f"원문에 없는 표시(‘{found}’)가 들어 있습니다. 실제 문장만 쓰세요."
    return None


def _new_match(pattern: re.Pattern[str], before: str, after: str) -> str | None:
    old, new = pattern.findall(before), pattern.findall(after)
    return next((found for found in new if found not in old), new[-1]) if len(new) > len(old) else None
