"""The paragraphs that a model is asked to repair, each with all that it takes to judge the reply."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from novelkit.core.edit import Edit, edits_between
from novelkit.core.finding import PROSE_VOICES, Finding, FindingType, Fix, Flag
from novelkit.core.result import Directive, Refusal
from novelkit.core.span import Span, SpanSet
from novelkit.document.layout import Paragraph
from novelkit.document.words import Terms
from novelkit.oracle.directives import rank_directives
from novelkit.oracle.screening import Protection
from novelkit.oracle.selection import known_selectors
from novelkit.oracle.suppression import Suppressions
from novelkit.surgeon.draft import Draft
from novelkit.surgeon.invariants import Proposal, broken_invariant

PANEL_RULE = "panel"
PATCH_RULE = "patch"
LONGEST_PARAGRAPH = 3000
TOO_LONG = f"문단이 {LONGEST_PARAGRAPH:,}자를 넘어 다루지 않았습니다. 문단을 나누세요."
_LONGEST_NEIGHBOUR = 300
_HANGUL = re.compile("[가-힣]")


class Chapter:
    """A draft as it stands when a round of jobs begins."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self.oracle = draft, draft.oracle
        self.obstacles = draft.obstacles
        self.document = document = draft.examination.document
        self._by_paragraph: dict[int, list[Finding]] = defaultdict(list)
        for finding in draft.examination.report.findings:
            self._by_paragraph[finding.paragraph].append(finding)
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", document.text))]
        self._term_starts = [term.start for term in document.terms]
        self._allowed = Terms(self.oracle.settings.allow)
        self._protection = Protection(document, self._allowed)
        self._suppressions = Suppressions(document, known_selectors(self.oracle.rules.values()))
        examination = draft.examination
        self._dismissed = SpanSet(
            set(self.oracle.flags(document)) - set(examination.flags)
            if examination.report.dismissed_findings
            else ()
        )

    @property
    def repairable(self) -> list[Finding]:
        """The findings that a reply of one paragraph could repair."""
        return [
            f
            for f in self.draft.work
            if f.voice in PROSE_VOICES
            and f.paragraph <= len(self.document.paragraphs)
            and self.oracle.rules[f.rule].repair.by_model
            and not (f.fix and (self.obstacles.reason(f.fix.edits) or "\n" in f.text.strip()))
        ]

    def directives(self, findings: Sequence[Finding]) -> list[Directive]:
        return rank_directives(self.document, findings, self.oracle.rules, self.oracle.settings)

    def job(self, directive: Directive) -> "Job":
        paragraph = self.document.paragraphs[directive.paragraph - 1]
        return Job(self, paragraph, directive.type, directive.findings, directive)

    def proofreading_jobs(self) -> Iterator["Job"]:
        """One for every paragraph of Korean prose in which proofreading is switched on."""
        for paragraph in self.document.paragraphs:
            is_prose = not self.document.voices_in(paragraph).isdisjoint(PROSE_VOICES)
            is_korean = _HANGUL.search(self.document.text, paragraph.start, paragraph.end)
            if is_prose and is_korean and not self._silenced(paragraph.start):
                yield Job(self, paragraph, "proofreading")

    def findings_in(self, paragraph: Paragraph) -> list[Finding]:
        line = self.line_of(paragraph)
        return [finding for finding in self._by_paragraph.get(paragraph.number, ()) if finding.line == line]

    def line_of(self, paragraph: Paragraph) -> int:
        return bisect_right(self._line_starts, paragraph.start)

    def terms_in(self, paragraph: Paragraph) -> list[str]:
        """Names, glossary terms and allowed words."""
        first, last = (bisect_right(self._term_starts, edge - 1) for edge in (paragraph.start, paragraph.end))
        text = paragraph.of(self.document.text)
        names = [term.of(self.document.text) for term in self.document.terms[first:last]]
        return list(dict.fromkeys([*names, *(word.of(text) for word in self._allowed.find(text))]))

    def may_proofread(self, edit: Edit) -> bool:
        """Whether a rule would be allowed to make this edit."""
        flag = Flag(edit.start, edit.end, PANEL_RULE, "proofreading", "high", "", (), Fix("safe", (edit,)))
        screened = self._protection.screen(flag)
        return bool(screened and screened.fix) and not (
            self._silenced(edit.start) or self._dismissed.overlaps(edit)
        )

    def _silenced(self, position: int) -> bool:
        return self._suppressions.silences(PANEL_RULE, "proofreading", position)


@dataclass(frozen=True, slots=True)
class Job:
    chapter: Chapter
    paragraph: Paragraph
    type: FindingType | None
    """None for a caller's own rewrite."""
    targets: tuple[Finding, ...] = ()
    directive: Directive | None = None

    @property
    def text(self) -> str:
        """With its marks of emphasis, which a reply has to keep."""
        return self.chapter.document.marked_paragraph(self.paragraph.number)

    @property
    def line(self) -> int:
        return self.chapter.line_of(self.paragraph)

    @property
    def rules(self) -> tuple[str, ...]:
        if self.directive:
            return tuple(dict.fromkeys(target.rule for target in self.targets))
        return (PANEL_RULE if self.type else PATCH_RULE,)

    @property
    def message(self) -> str:
        if self.directive:
            return self.directive.issue
        return "모델이 맞춤법과 띄어쓰기를 고쳤습니다." if self.type else "받은 문단으로 바꿨습니다."

    @property
    def _marked(self) -> Paragraph:
        return self.chapter.document.marked_layout.paragraphs[self.paragraph.number - 1]

    def may_proofread(self, edit: Edit) -> bool:
        """Whether a rule would be allowed to make this edit to `text`."""
        plain = self.chapter.document.cleaned.plain_span(edit.shifted(self._marked.start))
        return plain.growth == edit.growth and self.chapter.may_proofread(plain)

    def neighbours(self) -> dict[str, str]:
        """As they are now; the chapter in a prompt is as the run found it."""
        document, number = self.chapter.document, self.paragraph.number
        previous, following = (
            document.marked_paragraph(other) if 0 < other <= len(document.paragraphs) else ""
            for other in (number - 1, number + 1)
        )
        return {"previous": previous[-_LONGEST_NEIGHBOUR:], "next": following[:_LONGEST_NEIGHBOUR]}

    def refusal(self, after: str, reason: str) -> Refusal:
        return Refusal(self.rules, "model", self.line, self.text, after, reason)

    def broken_invariant(self, after: str) -> str | None:
        oracle, document = self.chapter.oracle, self.chapter.document
        return broken_invariant(
            Proposal(oracle, document, self.paragraph.number, after, self.type, self.targets)
        )

    def obstacle(self, after: str) -> str | None:
        return self.chapter.obstacles.reason(self.source_edits(after))

    def source_edits(self, after: str) -> list[Edit]:
        """As small as can be, so that the text around them keeps its bytes."""
        marked = self.chapter.document.cleaned.marked
        if not after:
            gone = _with_its_gap(marked.text, self._marked)
            return [marked.source_edit(Edit(gone.start, gone.end, ""))]
        return list(map(marked.source_edit, edits_between(self.text, after, self._marked.start)))


def _with_its_gap(text: str, paragraph: Span) -> Span:
    """Its line, and the narrower of the gaps on its two sides, since the wider may part two scenes."""
    before, after = len(text[: paragraph.start].rstrip()), len(text) - len(text[paragraph.end :].lstrip())
    above, below = text.count("\n", before, paragraph.start), text.count("\n", paragraph.end, after)
    if (before and not above) or (after < len(text) and not below):
        return paragraph
    line_end = text.find("\n", paragraph.end) if below else len(text)
    if before and (after == len(text) or above < below):
        return Span(text.index("\n", before), line_end)
    line_start = text.rfind("\n", 0, paragraph.start) + 1
    return Span(line_start, text.rindex("\n", 0, after) + 1 if below else line_end)
