"""Quote marks, markup, symbols and digits, and the voices that a rewrite must leave alone."""

import re

from novelkit.core.finding import Segment
from novelkit.surgeon.gates.passage import Passage, Rewrite
from novelkit.surgeon.gates.policy import policy_for

_QUOTES = "\"“”'‘’「」『』"
# Anything but letters, digits, spaces and the punctuation that prose gains and loses.
_SYMBOL = re.compile(r"[^\w\s.,!?…:;·\-–—―]|[_ㄱ-ㅣ]")
_NEVER_ADDED = ("!", ":", ";", "  ")
_NUMBER = re.compile(r"-?\d+(?:[.,:]\d+)*")


def frame_fault(rewrite: Rewrite) -> str | None:
    before, after = rewrite.before, rewrite.after
    waivers = {policy_for(target, before.oracle.rules).waiver for target in rewrite.targets}
    if "sentence" in waivers:
        return _voices_fault(rewrite)
    mends_quotes = "punctuation" in waivers
    free = set(_QUOTES if mends_quotes else "")
    free.update(
        *(target.text for target in rewrite.targets if target.type == "guideline" and len(target.text) < 4)
    )
    hidden = [len(passage.marked) - len(passage.text) for passage in (before, after)]
    if _symbols(before, free) != _symbols(after, free) or hidden[0] != hidden[1]:
        return "따옴표, 괄호나 서식 기호가 달라졌습니다. 원문 그대로 두세요."
    marks = [sum(map(passage.text.count, _QUOTES)) for passage in (before, after)]
    if abs(marks[0] - marks[1]) > len(rewrite.targets):
        return "따옴표를 지적된 것보다 많이 넣거나 뺐습니다."
    old, new = _NUMBER.findall(before.text), _NUMBER.findall(after.text)
    if "number" in waivers:
        old, new = ([number.replace(",", "") for number in found] for found in (old, new))
    if old != new:
        return "숫자가 달라졌습니다. 숫자는 원문 그대로 두세요."
    if added := [mark for mark in _NEVER_ADDED if after.text.count(mark) > before.text.count(mark)]:
        return f"원문에 없는 부호나 빈칸(‘{added[0]}’)을 넣지 마세요."
    return None if mends_quotes else _voices_fault(rewrite)


def _symbols(passage: Passage, free: set[str]) -> list[str]:
    return [symbol for symbol in _SYMBOL.findall(passage.marked) if symbol not in free]


def _voices_fault(rewrite: Rewrite) -> str | None:
    before, after = rewrite.before, rewrite.after
    old, new = _voiced(before), _voiced(after)
    if [segment.voice for segment in old] != [segment.voice for segment in new]:
        return "대사와 서술의 경계나 서식이 달라졌습니다. 원문 그대로 두세요."
    for was, now in zip(old, new, strict=True):
        is_targeted = rewrite.type == "proofreading" or any(map(was.overlaps, rewrite.targets))
        is_open = is_targeted and was.voice in ("dialogue", "thought")
        if not is_open and was.of(before.text) != now.of(after.text):
            return f"지적되지 않은 대사나 서식({was.of(before.text)[:30]})은 한 글자도 바꾸지 마세요."
    cited = (span.of(before.text) for span in before.mentions if not any(map(span.overlaps, rewrite.targets)))
    if missing := [text for text in cited if text not in after.text]:
        return f"인용된 말({missing[0][:30]})이 달라졌습니다. 한 글자도 바꾸지 마세요."
    return None


def _voiced(passage: Passage) -> list[Segment]:
    return [segment for segment in passage.segments if segment.voice != "narration"]
