"""What a rewrite must leave as it is, and how much it may change of the rest."""

import re
from collections import Counter
from itertools import groupby

from rapidfuzz.distance import Levenshtein

from novelkit.core.finding import PROSE_VOICES, FindingType
from novelkit.core.span import Span
from novelkit.document.words import Terms
from novelkit.surgeon.invariants.rewrite import Passage, Rewrite

_PAIRS = ("“”", "‘’", "「」", "『』", "()", "[]", "<>", "〈〉", "《》", "【】")
_STRAIGHT_QUOTES = "\"'"
_QUOTES = "\"'“”‘’「」『』"
# Anything but letters, digits, spaces and the punctuation that prose gains and loses.
_SYMBOL = re.compile(rf"[^\w\s.,!?…:;·\-–—―(){_QUOTES}]|[_ㄱ-ㅣ]")
_ENCLOSED = re.compile(r"\([^()]*\)|‘[^‘’]*’|'[^']*'|「[^「」]*」|『[^『』]*』")
_NOT_LETTER = re.compile(r"[\W_]")
# Letters that may change: a share of the paragraph, and so many for each finding beyond its own length.
_BUDGETS: dict[FindingType, tuple[float, int]] = {
    "proofreading": (0.15, 3),
    "name": (0.0, 3),
    "honorific": (0.0, 10),
    "rhythm": (0.4, 20),
}
_STYLE_BUDGET = (0.2, 25)
_SMALLEST_BUDGET = 4


def protected_fault(rewrite: Rewrite) -> str | None:
    before, after = rewrite.before, rewrite.after
    if _not_prose(before) != _not_prose(after):
        return "서식이나 상태창의 글이 달라졌습니다. 원문 그대로 두세요."
    protected = [*Terms(before.oracle.settings.allow).find(before.text)]
    protected += (mention for mention in before.mentions if not rewrite.is_targeted(mention))
    for words in (span.of(before.text) for span in protected):
        if words not in after.text and (" " not in words or not rewrite.is_proofreading):
            return f"인용되었거나 작가가 허용한 말({words[:30]})은 한 글자도 바꾸지 마세요."
    return None


def marks_fault(rewrite: Rewrite) -> str | None:
    before, after = rewrite.before.text, rewrite.after.text
    if _unpaired(after) not in (_unpaired(before), _unpaired("")) or (
        _open_quotes(rewrite.after) > _open_quotes(rewrite.before)
    ):
        return "따옴표나 괄호의 짝이 맞지 않습니다."
    if not after:
        return None
    free = (
        "".join(t.text for t in rewrite.targets if len(t.text) < 4 or t.type == "draft") + rewrite.suggested
    )
    old, new = ([s for s in _SYMBOL.findall(text) if s not in free] for text in (before, after))
    if old != new or _emphasis(rewrite.after) != _emphasis(rewrite.before):
        return "서식이나 기호가 달라졌습니다. 원문 그대로 두세요."
    if after.count("  ") > before.count("  "):
        return "빈칸이 겹쳤습니다."
    letters = _NOT_LETTER.sub("", before)
    if len(enclosed := _ENCLOSED.findall(after)) > len(_ENCLOSED.findall(before)):
        for words in enclosed:
            if _NOT_LETTER.sub("", words) not in letters:
                return f"원문에 없는 말을 괄호나 따옴표에 넣어({words[:30]}) 보태지 마세요."
    return None


def scope_fault(rewrite: Rewrite) -> str | None:
    """Only the sentences that a finding is about may change, and in them only speech that it is about."""
    before, after = rewrite.before, rewrite.after
    if rewrite.type is None:
        return None
    speeches = [sum(s.voice == "dialogue" for s in passage.segments) for passage in (before, after)]
    if speeches[0] != speeches[1] and rewrite.type != "draft" and not rewrite.waives("punctuation"):
        return "대사와 서술의 경계가 달라졌습니다. 원문 그대로 두세요."
    if not rewrite.targets:
        return None
    is_open = [False] * len(before.text)
    for sentence in before.sentences:
        if rewrite.is_targeted(sentence.span):
            _mark(is_open, sentence.span, True)
        elif sentence in rewrite.old:
            return f"지적되지 않은 문장(‘{sentence.text[:40]}’)은 한 글자도 바꾸지 마세요."
    for segment in before.segments:
        if segment.voice != "narration" and not rewrite.is_targeted(segment):
            _mark(is_open, segment, False)
    runs = [
        (free, "".join(character for _, character in run).strip())
        for free, run in groupby(zip(is_open, before.text, strict=True), key=lambda pair: pair[0])
    ]
    position = 0
    for index, (free, text) in enumerate(runs):
        if not free:
            found = len(after.text) - len(text) if index == len(runs) - 1 else after.text.find(text, position)
            if found < position or not after.text.startswith(text, found) or (index == 0 and found):
                return f"지적되지 않은 대사와 문장(‘{text[:40]}’)은 제자리에 그대로 두고, 곁에 보태지 마세요."
            position = found + len(text)
    return None


def budget_fault(rewrite: Rewrite) -> str | None:
    if rewrite.type is None:
        return None
    old, new = rewrite.before.text.replace(" ", ""), rewrite.after.text.replace(" ", "")
    share, extra = _BUDGETS.get(rewrite.type, _STYLE_BUDGET)
    budget = _SMALLEST_BUDGET + int(share * len(old)) + sum(len(t.text) + extra for t in rewrite.targets)
    if Levenshtein.distance(old, new, score_cutoff=budget) > budget or (rewrite.type in _BUDGETS and not new):
        return "너무 많이 고쳤습니다. 지적된 부분만 고치고 나머지는 그대로 두세요."
    return None


def _mark(flags: list[bool], span: Span, value: bool) -> None:
    flags[span.start : span.end] = [value] * (span.end - span.start)


def _not_prose(passage: Passage) -> list[str]:
    return [s.of(passage.text).strip() for s in passage.segments if s.voice not in PROSE_VOICES]


def _unpaired(text: str) -> list[int]:
    counts = Counter(text)
    return [counts[pair[0]] - counts[pair[1]] for pair in _PAIRS] + [counts[q] % 2 for q in _STRAIGHT_QUOTES]


def _open_quotes(passage: Passage) -> int:
    """In the surroundings too, since a speech may run over several paragraphs."""
    return len(passage.document.layout.quote_faults)


def _emphasis(passage: Passage) -> int:
    return len(passage.document.marked_layout.emphasis)
