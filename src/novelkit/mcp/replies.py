"""What the tools answer. An agent pays for every word, so long lists are cut or paged."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, Self

from pydantic import BaseModel, Field

from novelkit.core.finding import Finding, FindingType, Safety, Severity
from novelkit.core.result import Directive, Report, Revision, Verdict
from novelkit.document.cleaning import CleanText, clean
from novelkit.report.summary import has_score
from novelkit.surgeon.jobs import LONGEST_PARAGRAPH

PAGE_SIZE = 20
_MOST_HABITS = 5
_MOST_SCORE_PARTS = 5
_LONGEST_QUOTE = 200


class Task(BaseModel):
    id: str
    line: int
    paragraph: str = Field(description="As it stands now: `rewrite` takes it as `before`.")
    issue: str
    instruction: str
    has_fix: bool = Field(description="Whether `fix` with this id has a ready-made repair.")

    @classmethod
    def of(cls, directives: Sequence[Directive]) -> Self:
        """Those of one paragraph go together, since a rewrite for one would outdate the others."""
        fixable = [each for each in directives if any(finding.fix for finding in each.findings)]
        first = (fixable or directives)[0]
        return cls(
            id=first.id,
            line=first.line,
            paragraph=_cut(first.current_text, LONGEST_PARAGRAPH),
            issue=_cut("\n".join(each.issue for each in directives), LONGEST_PARAGRAPH),
            instruction=_cut("\n".join(each.instruction for each in directives), LONGEST_PARAGRAPH),
            has_fix=bool(fixable),
        )


class Loss(BaseModel):
    cause: str
    points: float
    lines: list[int]


class Overuse(BaseModel):
    text: str
    count: int
    usual: float = Field(description="How often a text of this length has it.")
    lines: list[int]


class Fault(BaseModel):
    line: int
    rule: str
    type: FindingType
    severity: Severity
    text: str
    message: str
    suggestions: list[str]
    fix: Safety | None

    @classmethod
    def of(cls, finding: Finding) -> Self:
        return cls(
            line=finding.line,
            rule=finding.rule,
            type=finding.type,
            severity=finding.severity,
            text=_cut(finding.text),
            message=finding.message,
            suggestions=[_cut(words) for words in finding.suggestions],
            fix=finding.fix.safety if finding.fix else None,
        )


class Standing(BaseModel):
    verdict: Verdict
    reason: str = Field(description="All that stands between the episode and PASS.")
    style_score: float | None = Field(description="Null if the episode has no text.")
    style_floor: float = Field(description="The least `style_score` that passes.")
    directives: list[Task] = Field(
        description="The next few paragraphs to repair, one entry each, the most urgent first."
    )


class Analysis(Standing):
    habits: list[Overuse] = Field(description="What the episode overuses, the worst first.")
    points_lost: list[Loss] = Field(description="What lowers `style_score` most.")
    characters: int
    total_findings: int
    findings: list[Fault]
    next_page: int | None

    @classmethod
    def of(cls, report: Report, text: str, page: int) -> Self:
        cleaned = CleanText(text)
        line_starts = [0, *(cleaned.source_offset(end.end()) for end in re.finditer("\n", cleaned.text))]
        habits = [
            Overuse(
                text=habit.text,
                count=habit.count,
                usual=round(habit.usual, 1),
                lines=sorted({bisect_right(line_starts, span.start) for span in habit.spans})[:PAGE_SIZE],
            )
            for habit in report.habits[:_MOST_HABITS]
        ]
        parts = sorted(report.assessment.style_parts, key=lambda part: -part.points_lost)
        end = page * PAGE_SIZE
        analysis = cls(
            **_standing(report),
            habits=habits,
            points_lost=[
                Loss(cause=part.label, points=part.points_lost, lines=list(part.lines[:PAGE_SIZE]))
                for part in parts[:_MOST_SCORE_PARTS]
            ],
            characters=report.assessment.characters,
            total_findings=len(report.findings),
            findings=[Fault.of(finding) for finding in report.findings[end - PAGE_SIZE : end]],
            next_page=page + 1 if end < len(report.findings) else None,
        )
        if page > 1:
            analysis.directives, analysis.habits, analysis.points_lost = [], [], []
        return analysis


class Made(BaseModel):
    line: int
    before: str
    after: str


class Refused(BaseModel):
    line: int
    before: str
    reason: str


class _Result(BaseModel):
    saved: bool = Field(description="Whether the file changed.")
    refused: list[Refused] = Field(description="What was not done, and why.")


# Pydantic puts the last base's fields first.
class Outcome(Standing, _Result):
    total_changes: int
    changes: list[Made]

    @classmethod
    def of(cls, revision: Revision) -> Self:
        return cls(
            **_standing(revision.after),
            saved=bool(revision.edits),
            refused=[
                Refused(line=each.line, before=_cut(each.before), reason=each.reason)
                for each in revision.refused[:PAGE_SIZE]
            ],
            total_changes=len(revision.applied),
            changes=[
                Made(line=each.line, before=_cut(each.before), after=_cut(each.after))
                for each in revision.applied[:PAGE_SIZE]
            ],
        )


class Episodes(BaseModel):
    episodes: list[str]
    total: int
    next_page: int | None


class Passage(BaseModel):
    lines: dict[int, str] = Field(description="By line number. Empty lines are left out.")
    next_line: int | None = Field(description="Where to go on, unless this is the end.")


class Brief(BaseModel):
    brief: str


def standing(report: Report) -> Standing:
    return Standing(**_standing(report))


def _standing(report: Report) -> dict[str, Any]:
    by_paragraph: dict[int, list[Directive]] = defaultdict(list)
    for directive in report.directives:
        by_paragraph[directive.paragraph].append(directive)
    return {
        "verdict": report.verdict,
        "reason": report.reason,
        "style_score": report.assessment.style_score if has_score(report) else None,
        "style_floor": report.assessment.style_floor,
        "directives": [Task.of(group) for group in list(by_paragraph.values())[:PAGE_SIZE]],
    }


def _cut(text: str, length: int = _LONGEST_QUOTE) -> str:
    text = clean(text)
    return text if len(text) <= length else f"{text[:length]}…"
