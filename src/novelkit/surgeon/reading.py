"""A model's reading of a chapter, for the faults of sense that no rule can see."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, NamedTuple

from pydantic import WithJsonSchema

from novelkit.checks.sense import RULES_BY_KIND
from novelkit.document.cleaning import clean
from novelkit.llm.answers import Answer, BadReplyError, Words
from novelkit.llm.protocol import DeferredError, ModelError
from novelkit.llm.questions import Question
from novelkit.llm.session import Session
from novelkit.oracle.oracle import Examination, Oracle
from novelkit.oracle.remarks import Remark, remark_on
from novelkit.oracle.routing import route_for
from novelkit.surgeon.context import Context

_REPLY_CHARACTERS = 1500
_MOST_FINDINGS = 100
_LONGEST_MESSAGE = 300


class Noticed(Answer):
    quote: str
    type: Annotated[str, WithJsonSchema({"type": "string", "enum": list(RULES_BY_KIND)})] = ""
    message: Words = ""
    suggestion: Words = ""


class Notes(Answer):
    findings: list[Noticed]


class Reading(NamedTuple):
    remarks: tuple[Remark, ...]
    stopped: str | None
    """Why it is incomplete, if it is."""


NOTHING_READ = Reading((), None)


def read_questions(examination: Examination, oracle: Oracle, session: Session) -> Iterator[Question[Notes]]:
    """One, unless the chapter is too long for a request. None if every rule of sense is off."""
    if oracle.enabled.isdisjoint(rule.id for rule in RULES_BY_KIND.values()):
        return
    context = Context(examination.document, oracle, session)
    found = dict.fromkeys((clean(f.text)[:60], f.message) for f in examination.report.findings)
    route, system = route_for("sense", oracle.settings), context.system("read")
    for number, part in enumerate(context.parts):
        listed = [f"‘{words}’: {message}" for words, message in found if words in part][:_MOST_FINDINGS]
        blocks = context.shared(number) | {"already-found": "\n".join(listed)}
        yield Question("read", Notes, route, system, blocks, _REPLY_CHARACTERS)


def read_for_sense(examination: Examination, oracle: Oracle, session: Session) -> Reading:
    """It is kept for `remembered_remarks`."""

    def ask(question: Question[Notes]) -> list[Noticed] | str:
        try:
            with suppress(ModelError, DeferredError):
                return session.answer(question).findings[:_MOST_FINDINGS]
        except BadReplyError as error:
            return str(error)
        return session.meter.stopped or "the model has not answered yet"

    document = examination.document
    answers = session.map(ask, list(read_questions(examination, oracle, session)))
    remarks = []
    for noticed in (noticed for answer in answers if isinstance(answer, list) for noticed in answer):
        rule = RULES_BY_KIND.get(noticed.type, RULES_BY_KIND["other"])
        message = " ".join(clean(noticed.message).split())[:_LONGEST_MESSAGE]
        if remark := remark_on(document, rule.id, noticed.quote, message, noticed.suggestion):
            remarks.append(remark)
    stopped = next((answer for answer in answers if isinstance(answer, str)), None)
    if answers and (remarks or not stopped):
        session.memory.write(remarks, "reading", document.cleaned.marked.text)
    return Reading(tuple(remarks), stopped)


def remembered_remarks(text: str, session: Session) -> tuple[Remark, ...]:
    """Of an earlier reading of this very text. It makes no call."""
    return session.memory.read(tuple[Remark, ...], "reading", clean(text)) or ()
