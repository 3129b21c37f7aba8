"""Repairs by a model: passes over a chapter's directives, and proofreading of whole texts."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from novelkit.core.result import Directive, Refusal
from novelkit.llm.session import Session
from novelkit.oracle.directives import cap_directives
from novelkit.oracle.oracle import Oracle
from novelkit.surgeon.context import Context
from novelkit.surgeon.declined import Declined, identity
from novelkit.surgeon.draft import Draft
from novelkit.surgeon.jobs import Chapter, Job
from novelkit.surgeon.outcome import Outcome, with_outcomes
from novelkit.surgeon.panel import proofread
from novelkit.surgeon.rewriting import repair
from novelkit.surgeon.rule_path import apply_rule_fixes

MOST_PASSES = 5
_WAVE = 64
_UNANSWERED = "the model has not answered every request"


def proofread_items(items: Sequence[str], oracle: Oracle, session: Session) -> list[str]:
    """Every paragraph of every item goes through the panel, and what it changed through the safe rules.

    What can't be corrected safely, or wasn't reached before `session.meter.stop`, comes back as it was.
    """
    drafts = [Draft.of(item, oracle) for item in items]
    jobs = [list(Chapter(draft).proofreading_jobs()) for draft in drafts]
    outcomes = iter(proofread([job for own in jobs for job in own], session))
    drafts = [
        with_outcomes(draft, [next(outcomes) for _ in own]) for draft, own in zip(drafts, jobs, strict=True)
    ]
    return [(apply_rule_fixes(draft) if draft.edits else draft).text for draft in drafts]


class Surgery:
    """For a draft that has had its rule fixes; they also follow each round of replies."""

    def __init__(
        self,
        draft: Draft,
        session: Session,
        *,
        unsafe: bool = False,
        one_round: bool = False,
    ) -> None:
        """`one_round` takes every pass's directives at once, one a paragraph."""
        self._draft, self._session, self._unsafe = draft, session, unsafe
        self._one_round = one_round or draft.focus is not None
        examination = draft.examination
        types = {finding.type for finding in examination.work}
        self.context = Context(examination.document, draft.oracle, session, types)
        self._declined = Declined(session, draft.text)
        self._closed: set[tuple[str, str, str]] = set()
        self._outcomes: list[Outcome] = []
        chapter, limit = Chapter(draft), MOST_PASSES * draft.oracle.settings.max_directives
        directives = self._open_directives(chapter)
        self.first_jobs = list(map(chapter.job, cap_directives(directives, limit)))
        if self._one_round:
            self.first_jobs = _one_a_paragraph(self.first_jobs)[0]
        findings = sum(len(directive.findings) for directive in directives)
        self.most_jobs = len(self.first_jobs) if self._one_round else min(2 * findings, limit or 2 * findings)
        """A repair may bring a new finding. The run stops here, so that its estimate is a ceiling."""

    def run(self, *, is_rehearsal: bool = False) -> Draft:
        """A rehearsal remembers nothing, so that the next one takes the same directives."""
        ending = self._make_passes()
        if jobs := self.panel_jobs():
            self._take(proofread(jobs, self._session))
        if not is_rehearsal:
            self._declined.remember(self._outcomes)
        report = self._draft.examination.report
        if self._draft.focus or not (report.directives or report.verdict == "REVISE"):
            ending = None
        elif not self._open_directives(Chapter(self._draft)):
            ending = (
                "what is left is for a person: the model kept it, couldn't improve it, or may not touch it"
            )
        return replace(self._draft, stopped=self._session.meter.stopped or ending)

    def panel_jobs(self) -> list[Job]:
        is_wanted = self._session.settings.panel and not self._draft.focus
        return list(Chapter(self._draft).proofreading_jobs()) if is_wanted else []

    def _make_passes(self) -> str | None:
        if self._one_round:
            if not self._run(self.first_jobs):
                return _UNANSWERED
            return "one round takes one directive a paragraph; run it again for the rest"
        for _ in range(MOST_PASSES):
            chapter, begun = Chapter(self._draft), len(self._outcomes)
            chosen = cap_directives(self._open_directives(chapter), chapter.oracle.settings.max_directives)
            jobs = list(map(chapter.job, chosen))
            while jobs := jobs[: self.most_jobs - len(self._outcomes)]:
                now, later = _one_a_paragraph(jobs)
                if not self._run(now):
                    return _UNANSWERED
                jobs = self._drawn_up_anew(later)
            if begun == self.most_jobs:
                return "the run has done as many directives as it planned; run it again for the rest"
            if not any(map(_is_progress, self._outcomes[begun:])):
                return "a pass made no progress"
        return f"the limit of {MOST_PASSES} passes was reached; run it again for the rest"

    def _open_directives(self, chapter: Chapter) -> list[Directive]:
        source, draft = chapter.document.cleaned.source, self._draft
        findings = []
        for finding in chapter.repairable:
            key = identity(finding, source)
            if key in self._closed:
                continue
            if note := self._declined.note(finding, source):
                self._closed.add(key)
                text = chapter.document.marked_paragraph(finding.paragraph)
                earlier = Refusal((finding.rule,), "model", finding.line, text, text, note.reason)
                draft = draft.keeping([earlier]) if note.is_kept else draft.refusing([earlier])
            else:
                findings.append(finding)
        self._draft = draft
        return chapter.directives(findings)

    def _drawn_up_anew(self, jobs: Sequence[Job]) -> list[Job]:
        """A paragraph's next directive is drawn up from the text that the last one left."""
        if not jobs:
            return []
        chapter = Chapter(self._draft)
        current = {(self._draft.original_line(d.line), d.type): d for d in self._open_directives(chapter)}
        keys = [(job.chapter.draft.original_line(job.line), job.type) for job in jobs]
        return [chapter.job(current[key]) for key in keys if key in current]

    def _run(self, jobs: Sequence[Job]) -> bool:
        """Whether all of them were finished."""
        session, outcomes = self._session, list[Outcome]()
        while len(outcomes) < len(jobs):
            # Under a limit, no rewrite is begun that would leave no call for its verdict.
            left = session.meter.calls_left(session.settings)
            wave = jobs[len(outcomes) :][: _WAVE if left is None else max(1, left // 2)]
            outcomes += session.map(partial(repair, context=self.context), wave)
        deleted: set[int] = set()
        for outcome in outcomes:
            job = outcome.job
            if outcome.stages:
                session.log(outcome.log_entry())
            if outcome.status not in ("landed", "unfinished"):
                self._closed.update(identity(t, job.chapter.document.cleaned.source) for t in job.targets)
            elif outcome.status == "landed" and not outcome.after:
                # Each may have been judged needless because of the other. The next pass asks again.
                if deleted & {job.paragraph.number - 1, job.paragraph.number + 1}:
                    outcome.refuse("", "이웃한 문단을 함께 지우지는 않습니다.", "failed")
                else:
                    deleted.add(job.paragraph.number)
        self._outcomes += outcomes
        self._take(outcomes)
        return all(outcome.status != "unfinished" for outcome in outcomes)

    def _take(self, outcomes: Sequence[Outcome]) -> None:
        self._draft = apply_rule_fixes(with_outcomes(self._draft, outcomes), unsafe=self._unsafe)


def _one_a_paragraph(jobs: Sequence[Job]) -> tuple[list[Job], list[Job]]:
    """Those that can run side by side, and the rest."""
    first: dict[int, Job] = {}
    later = [job for job in jobs if first.setdefault(job.paragraph.number, job) is not job]
    return list(first.values()), later


def _is_progress(outcome: Outcome) -> bool:
    """A keep or a verdict settles a finding too."""
    return outcome.status in ("landed", "kept") or any(
        stage["stage"] == "verify" and "answer" in stage for stage in outcome.stages
    )
