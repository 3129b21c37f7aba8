"""The assessment of a chapter, and why it needs revising."""

from collections import Counter
from collections.abc import Sequence

from novelkit.checks.style.score import StyleScore
from novelkit.core.finding import STYLE_TYPES, Finding, Flag
from novelkit.core.result import Assessment, BannedExpressions
from novelkit.document.model import Document


def assess(document: Document, flags: Sequence[Flag], shown: Sequence[Flag], score: StyleScore) -> Assessment:
    visible = document.exported.characters_without_spaces
    dialogue = (segment.of(document.text) for segment in document.segments if segment.voice == "dialogue")
    spoken = sum(len(word) for text in dialogue for word in text.split())
    banned = [flag for flag in shown if flag.type == "banned-expression"]
    is_sent_back = score.value < score.floor or any(f.type in STYLE_TYPES and cause_of(f) for f in flags)
    return Assessment(
        characters=document.exported.characters,
        characters_without_spaces=visible,
        scenes=document.paragraphs[-1].scene if document.paragraphs else 0,
        paragraphs=len(document.paragraphs),
        dialogue_share=round(min(1.0, spoken / visible), 3) if visible else 0.0,
        style_verdict="REVISE" if is_sent_back else "PASS",
        style_score=float(score.value),
        style_floor=float(score.floor),
        style_parts=score.parts,
        banned_expressions=BannedExpressions(
            count=len(banned),
            critical_count=sum(flag.severity == "critical" for flag in banned),
            categories=tuple(sorted({flag.rule.partition("/")[0] for flag in banned})),
        ),
    )


def cause_of(flag: Flag) -> str | None:
    """The kind of fault by which a flag sends the chapter back, as the subject of a sentence."""
    if flag.type == "draft":
        return "미완성 초고의 흔적이"
    if flag.type == "guideline":
        return "스타일 가이드 위반이"
    if is_certain_error(flag):
        return "확실한 맞춤법 오류가"
    return "심각(critical) 등급의 문제가" if flag.severity == "critical" else None


def causes_to_revise(flags: Sequence[Flag], score: StyleScore) -> list[str]:
    """Clauses that lack their ending. Every finding counts here, also those below the minimum severity."""
    counts = Counter(filter(None, (cause_of(flag) for flag in flags if not flag.cause)))
    causes = list(dict.fromkeys(flag.cause for flag in flags if flag.cause))
    causes += (f"{subject} {count}건 있" for subject, count in counts.items())
    if score.value < score.floor:
        causes.append(f"문체 점수가 {score.value:g}점으로 기준({score.floor:g}점)보다 낮")
    return causes


def in_one_sentence(causes: Sequence[str]) -> str:
    return "고, ".join(causes) + "습니다." if causes else ""


def is_certain_error(flag: Flag | Finding) -> bool:
    return flag.type == "proofreading" and flag.fix is not None and flag.fix.safety == "safe"
