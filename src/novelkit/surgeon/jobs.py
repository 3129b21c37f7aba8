"""The paragraphs that a model is asked to repair, each with all that it takes to judge the reply."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from novelkit.core.edit import Edit, edits_between
from novelkit.core.finding import PROSE_VOICES, Finding, FindingType, Fix, Flag
from novelkit.core.result import Directive, Route
from novelkit.core.span import SpanSet
from novelkit.document.layout import Paragraph
from novelkit.document.words import Terms
from novelkit.oracle.directives import rank_directives
from novelkit.oracle.routing import route_for
from novelkit.oracle.screening import Protection
from novelkit.oracle.selection import known_selectors
from novelkit.oracle.suppression import Suppressions
from novelkit.surgeon.draft import Draft
from novelkit.surgeon.gates import Proposal, refusal_reason

PANEL_RULE = "panel"
_LONGEST_NEIGHBOUR = 500
_HANGUL = re.compile("[가-힣]")


class Chapter:
    """A draft as it stands when a round of jobs begins."""

    def __init__(self, draft: Draft) -> None:
        self.oracle = draft.oracle
        self.obstacles = draft.obstacles
        self.document = document = draft.examination.document
        self._findings = draft.examination.report.findings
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

    def directives(self) -> list[Directive]:
        """Ranked, and drawn up from only those findings that a reply could repair."""
        findings = [
            f
            for f in self._findings
            if f.voice in PROSE_VOICES
            and self.oracle.rules[f.rule].repair.by_model
            and not (f.fix and self.obstacles.reason(f.fix.edits))
        ]
        return rank_directives(self.document, findings, self.oracle.rules, self.oracle.settings)

    def job(self, directive: Directive) -> "Job":
        paragraph = self.document.paragraphs[directive.paragraph - 1]
        return Job(self, paragraph, directive.type, directive.route, directive)

    def proofreading_jobs(self) -> Iterator["Job"]:
        """One for every paragraph of Korean prose in which proofreading is switched on."""
        route = route_for("proofreading", self.oracle.settings)
        for paragraph in self.document.paragraphs:
            is_prose = not self.document.voices_in(paragraph).isdisjoint(PROSE_VOICES)
            is_korean = _HANGUL.search(self.document.text, paragraph.start, paragraph.end)
            if is_prose and is_korean and not self._silenced(paragraph.start):
                yield Job(self, paragraph, "proofreading", route)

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
    type: FindingType
    route: Route
    directive: Directive | None = None

    @property
    def text(self) -> str:
        """With its marks of emphasis, which a reply has to keep."""
        return self._marked.of(self.chapter.document.cleaned.marked.text)

    @property
    def _marked(self) -> Paragraph:
        return self.chapter.document.marked_layout.paragraphs[self.paragraph.number - 1]

    def may_proofread(self, edit: Edit) -> bool:
        """Whether a rule would be allowed to make this edit to `text`."""
        plain = self.chapter.document.cleaned.plain_span(edit.shifted(self._marked.start))
        return plain.growth == edit.growth and self.chapter.may_proofread(plain)

    @property
    def targets(self) -> tuple[Finding, ...]:
        return self.directive.findings if self.directive else ()

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(target.rule for target in self.targets)) or (PANEL_RULE,)

    def context(self) -> dict[str, str]:
        """What a model may read beside the paragraph."""
        document, number = self.chapter.document, self.paragraph.number
        previous, following = (
            "".join(p.of(document.text) for p in document.paragraphs[max(0, index) : index + 1])
            for index in (number - 2, number)
        )
        return {
            "names": ", ".join(self.chapter.terms_in(self.paragraph)),
            "previous": previous[-_LONGEST_NEIGHBOUR:],
            "next": following[:_LONGEST_NEIGHBOUR],
        }

    def refusal_reason(self, after: str) -> str | None:
        return self._gated(after, self.targets)

    def interim_refusal_reason(self, after: str) -> str | None:
        """A stage of the panel may leave the targets to another, as long as all that it does is proofread."""
        reason = self._gated(after, ())
        return self.refusal_reason(after) if reason and self.targets else reason

    def source_edits(self, after: str) -> list[Edit]:
        """As small as can be, so that the text around them keeps its bytes."""
        edits = edits_between(self.text, after, self._marked.start)
        return [self.chapter.document.cleaned.marked.source_edit(edit) for edit in edits]

    def _gated(self, after: str, targets: tuple[Finding, ...]) -> str | None:
        oracle, document = self.chapter.oracle, self.chapter.document
        proposal = Proposal(oracle, self.text, after, self.type, targets, document, self.paragraph.number)
        return refusal_reason(proposal) or self._foreign_character(after)

    def _foreign_character(self, after: str) -> str | None:
        """One such character would keep a whole CP949 file from being saved."""
        asked_for = self.directive.instruction if self.directive else ""
        for character in sorted(set(after) - set(self.text + asked_for)):
            if not character.encode("cp949", "ignore"):
                return f"원문에 없던 특수 문자(‘{character}’)가 들어 있습니다. 보통 글자만 쓰세요."
        return None
