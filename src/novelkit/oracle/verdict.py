"""The assessment of a chapter, and why it needs revising."""

from collections.abc import Sequence

from novelkit.checks.style.score import StyleScore
from novelkit.core.finding import Finding, Flag
from novelkit.core.result import Assessment, BannedExpressions
from novelkit.document.model import Document


def assess(document: Document, shown: Sequence[Flag], score: StyleScore) -> Assessment:
    visible = document.exported.characters_without_spaces
    dialogue = (segment.of(document.text) for segment in document.segments if segment.voice == "dialogue")
    spoken = sum(len(word) for text in dialogue for word in text.split())
    banned = [flag for flag in shown if flag.type == "banned-expression"]
    return Assessment(
        characters=document.exported.characters,
        characters_without_spaces=visible,
        scenes=document.paragraphs[-1].scene if document.paragraphs else 0,
        paragraphs=len(document.paragraphs),
        dialogue_share=round(min(1.0, spoken / visible), 3) if visible else 0.0,
        style_score=float(score.value),
        style_floor=float(score.floor),
        style_parts=score.parts,
        banned_expressions=BannedExpressions(
            count=len(banned),
            critical_count=sum(flag.severity == "critical" for flag in banned),
            categories=tuple(sorted({flag.rule.partition("/")[0] for flag in banned})),
        ),
    )


def causes_to_revise(flags: Sequence[Flag], score: StyleScore) -> list[str]:
    """Clauses that lack their ending. Every finding counts here, also those below the minimum severity."""
    counts = {
        "미완성 초고의 흔적이": sum(flag.type == "draft" for flag in flags),
        "심각(critical) 등급의 문제가": sum(f.severity == "critical" and f.type != "draft" for f in flags),
        "확실한 맞춤법 오류가": sum(map(is_certain_error, flags)),
        "스타일 가이드 위반이": sum(flag.type == "guideline" for flag in flags),
    }
    causes = [f"{subject} {count}건 있" for subject, count in counts.items() if count]
    if score.value < score.floor:
        causes.append(f"문체 점수가 {score.value:g}점으로 기준({score.floor:g}점)보다 낮")
    return causes


def in_one_sentence(causes: Sequence[str]) -> str:
    return "고, ".join(causes) + "습니다." if causes else ""


def is_certain_error(flag: Flag | Finding) -> bool:
    return flag.type == "proofreading" and flag.fix is not None and flag.fix.safety == "safe"
