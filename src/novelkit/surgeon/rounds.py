"""Running jobs side by side, each until a reply passes the gates or its tries are spent."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from novelkit.core.edit import edits_between
from novelkit.core.result import Change, Refusal
from novelkit.llm.answers import BadReplyError
from novelkit.llm.protocol import ModelError
from novelkit.llm.session import Session
from novelkit.surgeon.attempt import MOST_TRIES, Attempt
from novelkit.surgeon.draft import Draft
from novelkit.surgeon.jobs import Job
from novelkit.surgeon.panel import proofread
from novelkit.surgeon.rewrite import rewrite

LONGEST_PARAGRAPH = 3000
# The memo learns between waves, so that no prompt depends on which thread ended first.
_WAVE = 64
_STAGES = ("rewrite", "detector", "corrector", "referee", "critic")
_TOO_LONG = f"문단이 {LONGEST_PARAGRAPH:,}자를 넘어 모델에 보내지 않았습니다. 문단을 나누세요."
_NOT_CONFIRMED = "모델이 검토했지만 고칠 곳에 뜻이 모이지 않아 그대로 두었습니다."


@dataclass(slots=True)
class Outcome:
    job: Job
    after: str | None = None
    """The paragraph that passed the gates."""
    dismissed: bool = False
    """The job is over without a change, and not for a bad reply."""
    refusals: list[Refusal] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)
    failures: int = 0

    def refuse(self, after: str, reason: str) -> Refusal:
        job = self.job
        line = job.chapter.line_of(job.paragraph)
        self.refusals.append(
            Refusal(job.rules, "model", line, job.text, after[: 2 * LONGEST_PARAGRAPH], reason)
        )
        return self.refusals[-1]


def run_jobs(jobs: Sequence[Job], session: Session, failures: Mapping[int, int]) -> list[Outcome]:
    """`failures` are those that each paragraph, by number, has had before."""
    outcomes: list[Outcome] = []
    for start in range(0, len(jobs), _WAVE):
        wave = jobs[start : start + _WAVE]
        for outcome in session.map(
            lambda job: _run(job, session, failures.get(job.paragraph.number, 0)), wave
        ):
            session.memo.learn(sorted(lesson for attempt in outcome.attempts for lesson in attempt.lessons))
            if any(attempt.stages for attempt in outcome.attempts):
                session.log(_log_entry(outcome))
            outcomes.append(outcome)
    return outcomes


def with_outcomes(draft: Draft, outcomes: Sequence[Outcome]) -> Draft:
    """The jobs are on different paragraphs of `draft`."""
    accepted = [(outcome.job, outcome.after) for outcome in outcomes if outcome.after]
    if accepted:
        edits = [edit for job, after in accepted for edit in job.source_edits(after)]
        draft = draft.edited(edits, (_change(job, after) for job, after in accepted))
    return draft.refusing(refusal for outcome in outcomes for refusal in outcome.refusals)


def _run(job: Job, session: Session, earlier_failures: int) -> Outcome:
    outcome, refusal = Outcome(job), None
    if len(job.text) > LONGEST_PARAGRAPH:
        outcome.refuse("", _TOO_LONG)
        outcome.dismissed = True
        return outcome
    for number in range(earlier_failures, MOST_TRIES):
        outcome.attempts.append(attempt := Attempt(job, session, number, refusal))
        try:
            after = proofread(attempt) if job.type == "proofreading" else rewrite(attempt)
        except BadReplyError as error:
            refusal = outcome.refuse("", str(error))
        except ModelError:
            # The meter knows why; jobs whose replies are cached can still finish.
            break
        else:
            if after is None:
                outcome.dismissed = True
                if job.directive:
                    outcome.refuse(job.text, _NOT_CONFIRMED)
                break
            if not (reason := job.refusal_reason(after)):
                # The reply is good and the file is at fault, so another try would only cost more.
                if obstacle := job.chapter.obstacles.reason(job.source_edits(after)):
                    outcome.refuse(after, obstacle)
                    outcome.dismissed = True
                else:
                    outcome.after = after
                break
            refusal = outcome.refuse(after, reason)
        outcome.failures += 1
    return outcome


def _change(job: Job, after: str) -> Change:
    message = job.directive.issue if job.directive else "모델이 맞춤법과 띄어쓰기를 고쳤습니다."
    return Change(job.rules, "model", job.chapter.line_of(job.paragraph), job.text, after, message)


def _log_entry(outcome: Outcome) -> dict[str, Any]:
    job, after = outcome.job, outcome.after or outcome.job.text
    stages = [stage for attempt in outcome.attempts for stage in attempt.stages]
    return {
        "line": job.chapter.line_of(job.paragraph),
        "type": job.type,
        "before": job.text,
        "stages": sorted(stages, key=lambda s: (s["try"], _STAGES.index(s["stage"]), s["sample"])),
        "refused": [refusal.reason for refusal in outcome.refusals],
        "after": after,
        "diff": [
            {"start": edit.start, "before": edit.of(job.text), "after": edit.text}
            for edit in edits_between(job.text, after)
        ],
    }
