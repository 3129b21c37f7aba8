"""Repairs by a model: passes over a chapter's directives, and proofreading of whole texts."""

from collections import Counter
from collections.abc import Sequence

from novelkit.core.finding import FindingType
from novelkit.llm.session import Session
from novelkit.oracle.directives import cap_directives
from novelkit.oracle.oracle import Oracle
from novelkit.surgeon.attempt import MOST_TRIES
from novelkit.surgeon.draft import Draft
from novelkit.surgeon.jobs import Chapter, Job
from novelkit.surgeon.rounds import Outcome, run_jobs, with_outcomes
from novelkit.surgeon.rule_path import apply_rule_fixes

MOST_PASSES = 5


def apply_model_fixes(draft: Draft, session: Session, *, unsafe: bool = False) -> Draft:
    """For a draft that has had its rule fixes; they also come last. The meter tells of an early end."""
    surgery = _Surgery(draft, session, unsafe)
    for _ in range(MOST_PASSES):
        if not surgery.make_pass():
            break
    if session.settings.panel:
        surgery.proofread_the_rest()
    return surgery.draft


def proofread_items(items: Sequence[str], oracle: Oracle, session: Session) -> list[str]:
    """Every paragraph of every item goes through the panel, and what it changed through the safe rules.

    What can't be corrected safely, or wasn't reached before `session.meter.stop`, comes back as it was.
    """
    drafts = [Draft.of(item, oracle) for item in items]
    jobs = [list(Chapter(draft).proofreading_jobs()) for draft in drafts]
    outcomes = iter(run_jobs([job for own in jobs for job in own], session, {}))
    drafts = [
        with_outcomes(draft, [next(outcomes) for _ in own]) for draft, own in zip(drafts, jobs, strict=True)
    ]
    return [(apply_rule_fixes(draft) if draft.edits else draft).text for draft in drafts]


class _Surgery:
    def __init__(self, draft: Draft, session: Session, unsafe: bool) -> None:
        self.draft = draft
        self._session = session
        self._unsafe = unsafe
        self._failures: Counter[int] = Counter()
        self._dismissed: set[tuple[int, FindingType]] = set()
        self._proofread: set[tuple[int, str]] = set()

    def make_pass(self) -> bool:
        """Whether it made progress."""
        open_directives = [d for d in Chapter(self.draft).directives() if self._is_open(d.paragraph, d.type)]
        chosen = cap_directives(open_directives, self.draft.oracle.settings.max_directives)
        waiting = [(directive.paragraph, directive.type) for directive in chosen]
        outcomes: list[Outcome] = []
        # A round takes one directive a paragraph. The next is drawn up anew, from the text that it left.
        while waiting:
            chapter = Chapter(self.draft)
            current = {(d.paragraph, d.type): d for d in chapter.directives()}
            jobs: dict[int, Job] = {}
            later = []
            for key in waiting:
                if key[0] in jobs:
                    later.append(key)
                elif key in current and self._is_open(*key):
                    jobs[key[0]] = chapter.job(current[key])
            outcomes += self._run(list(jobs.values()))
            waiting = later
        return any(outcome.after or outcome.dismissed for outcome in outcomes)

    def proofread_the_rest(self) -> None:
        self._run(
            [
                job
                for job in Chapter(self.draft).proofreading_jobs()
                if (job.paragraph.number, job.text) not in self._proofread
            ]
        )

    def _is_open(self, paragraph: int, finding_type: FindingType) -> bool:
        return self._failures[paragraph] < MOST_TRIES and (paragraph, finding_type) not in self._dismissed

    def _run(self, jobs: Sequence[Job]) -> list[Outcome]:
        outcomes = run_jobs(jobs, self._session, self._failures)
        for outcome in outcomes:
            job, number = outcome.job, outcome.job.paragraph.number
            self._failures[number] += outcome.failures
            if outcome.dismissed:
                self._dismissed.add((number, job.type))
            if job.type == "proofreading":
                self._proofread.add((number, outcome.after or job.text))
        self.draft = apply_rule_fixes(with_outcomes(self.draft, outcomes), unsafe=self._unsafe)
        return outcomes
