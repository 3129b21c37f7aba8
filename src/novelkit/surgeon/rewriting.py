"""One directive's way through a model: a rewrite, the invariants, and a verdict."""

from contextlib import suppress
from typing import Literal

from novelkit.core.finding import STYLE_TYPES
from novelkit.core.result import Route
from novelkit.document.cleaning import clean
from novelkit.llm.answers import Answer, BadReplyError, Words
from novelkit.llm.protocol import DeferredError, ModelError
from novelkit.llm.questions import MOST_TRIES, Question
from novelkit.surgeon.context import Context
from novelkit.surgeon.jobs import LONGEST_PARAGRAPH, TOO_LONG, Job
from novelkit.surgeon.outcome import Outcome, Transcript

# One route for every verdict, so that they share a cached prefix.
_VERIFIER = Route("sonnet", 0.0, "medium")
_REASON_CHARACTERS = 200
_EMPTY = "답이 비어 있습니다. 고친 문단 전체를 보내거나, 문단을 지우려면 delete로 답하세요."
_DELETED = "(문단을 통째로 지움)"


class Rewritten(Answer):
    reason: Words = ""
    action: Literal["replace", "keep", "delete"] = "replace"
    paragraph: Words = ""


class Verdict(Answer):
    reason: Words = ""
    faithful: bool
    better: bool


def rewrite_question(job: Job, context: Context) -> Question[Rewritten]:
    assert job.directive
    task = {
        "type": job.directive.type,
        "issue": job.directive.issue,
        "instruction": job.directive.instruction,
    }
    return Question(
        "rewrite",
        Rewritten,
        job.directive.route,
        context.system("rewrite", job.type),
        {**job.neighbours(), **task, "paragraph": job.text},
        len(job.text) + _REASON_CHARACTERS,
        context.shared(context.part_of(job.paragraph)),
    )


def verify_question(job: Job, after: str, context: Context) -> Question[Verdict]:
    """A matter of taste is judged blind. A rule of the house, or a slip, can't be judged without its name."""
    is_named = job.directive and job.type not in STYLE_TYPES
    blocks = {"issue": job.message if is_named else "", "before": job.text, "after": after or _DELETED}
    return Question(
        "verify",
        Verdict,
        _VERIFIER,
        context.system("verify"),
        job.neighbours() | blocks,
        _REASON_CHARACTERS,
        context.shared(context.part_of(job.paragraph)),
    )


def repair(job: Job, context: Context) -> Outcome:
    outcome = Outcome(job)
    if len(job.text) > LONGEST_PARAGRAPH:
        return outcome.refuse("", TOO_LONG)
    # The meter knows why a run stopped; jobs whose replies are stored can still finish.
    with suppress(ModelError, DeferredError):
        if (after := _propose(outcome, context)) is not None:
            return verify(outcome, after, context)
        return outcome
    outcome.status = "unfinished"
    return outcome


def verify(outcome: Outcome, after: str, context: Context) -> Outcome:
    """A rewrite that the verifier turns down is not tried again: second tries are seldom any good."""
    if obstacle := outcome.job.obstacle(after):
        return outcome.refuse(after, obstacle)
    try:
        transcript = Transcript(context.session, stages=outcome.stages)
        verdict = transcript.ask(verify_question(outcome.job, after, context))
    except BadReplyError as error:
        return outcome.refuse(after, f"검증(verify)의 답을 얻지 못했습니다. {error}", "failed")
    if verdict.faithful and verdict.better:
        return outcome.land(after)
    finding = "원문보다 낫지 않습니다" if verdict.faithful else "원문의 뜻과 달라집니다"
    return outcome.refuse(after, f"검증 결과 {finding}. {_one_line(verdict.reason)}".strip())


def _propose(outcome: Outcome, context: Context) -> str | None:
    """A paragraph that keeps the invariants; otherwise the outcome says why there is none."""
    job, session = outcome.job, context.session
    question = rewrite_question(job, context)
    for _ in range(MOST_TRIES):
        try:
            answer = Transcript(session, stages=outcome.stages).ask_once(question)
        except BadReplyError as error:
            outcome.refuse("", str(error), "failed")
            if not session.may_retry(question, error):
                break
            question = question.again(error.failure, reason=str(error))
            continue
        if answer.action == "keep":
            outcome.status, outcome.reason = "kept", _one_line(answer.reason)
            break
        after = "" if answer.action == "delete" else clean(answer.paragraph).strip()
        reason = job.broken_invariant(after) if after or answer.action == "delete" else _EMPTY
        if not reason:
            return after
        rejected = outcome.refuse(after, reason, "failed" if reason == _EMPTY else "declined").refusals[-1]
        question = question.again(None, rejected=rejected.after, reason=reason)
    return None


def _one_line(reason: str) -> str:
    return " ".join(clean(reason).split())[: 2 * _REASON_CHARACTERS]
