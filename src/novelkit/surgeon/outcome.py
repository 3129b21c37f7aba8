"""What came of a job, and taking it into the draft."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from novelkit.core.edit import edits_between
from novelkit.core.result import Change, Refusal
from novelkit.llm.answers import AnswerT, BadReplyError, read_answer
from novelkit.llm.questions import MOST_TRIES, Question
from novelkit.llm.session import Session
from novelkit.surgeon.draft import Draft
from novelkit.surgeon.jobs import LONGEST_PARAGRAPH, Job

Status = Literal["landed", "kept", "declined", "failed", "unfinished"]
"""`declined`: the answers were readable, and none could land. `unfinished`: the run stopped first."""


@dataclass(slots=True)
class Transcript:
    """Asks, and keeps each stage's answer for the log."""

    session: Session
    hints: Sequence[str] = ()
    stages: list[dict[str, Any]] = field(default_factory=list)

    def ask_once(self, question: Question[AnswerT]) -> AnswerT:
        """Raises BadReplyError, and otherwise as `Session.ask` does."""
        reply = self.session.ask(question.request(self.session.settings), self.hints)
        record = {"try": question.retries + 1, "stage": question.stage, "sample": question.sample}
        record["model"] = reply.model
        try:
            answer = read_answer(reply, question.answer)
        except BadReplyError as error:
            self.stages.append(record | {"error": str(error), "text": reply.text})
            raise
        self.stages.append(record | {"answer": answer.model_dump(mode="json")})
        return answer

    def ask(self, question: Question[AnswerT]) -> AnswerT:
        while True:
            try:
                return self.ask_once(question)
            except BadReplyError as error:
                if question.retries + 1 == MOST_TRIES or not self.session.may_retry(question, error):
                    raise
                question = question.again(error.failure)


@dataclass(slots=True)
class Outcome:
    job: Job
    status: Status = "unfinished"
    after: str = ""
    """What lands; empty to delete the paragraph."""
    reason: str = ""
    """Why it was kept."""
    refusals: list[Refusal] = field(default_factory=list)
    stages: list[dict[str, Any]] = field(default_factory=list)

    def refuse(self, after: str, reason: str, status: Status = "declined") -> "Outcome":
        self.refusals.append(self.job.refusal(after[: 2 * LONGEST_PARAGRAPH], reason))
        self.status = status
        return self

    def land(self, after: str) -> "Outcome":
        if obstacle := self.job.obstacle(after):
            return self.refuse(after, obstacle)
        self.status, self.after = "landed", after
        return self

    def log_entry(self) -> dict[str, Any]:
        job = self.job
        after = self.after if self.status == "landed" else job.text
        return {
            "line": job.line,
            "type": job.type,
            "before": job.text,
            "stages": self.stages,
            "refused": [refusal.reason for refusal in self.refusals],
            "after": after,
            "diff": [
                {"start": edit.start, "before": edit.of(job.text), "after": edit.text}
                for edit in edits_between(job.text, after)
            ],
        }


def with_outcomes(draft: Draft, outcomes: Sequence[Outcome]) -> Draft:
    """The jobs are on different paragraphs of `draft`."""
    draft = draft.refusing(refusal for outcome in outcomes for refusal in outcome.refusals)
    draft = draft.keeping(o.job.refusal(o.job.text, o.reason) for o in outcomes if o.status == "kept")
    landed = [(outcome.job, outcome.after) for outcome in outcomes if outcome.status == "landed"]
    if not landed:
        return draft
    edits = [edit for job, after in landed for edit in job.source_edits(after)]
    return draft.edited(
        edits, (Change(job.rules, "model", job.line, job.text, after, job.message) for job, after in landed)
    )
