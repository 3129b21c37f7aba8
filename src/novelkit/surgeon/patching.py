"""A caller's own rewrite of a paragraph, put through the invariants and, with a model, the verifier."""

from contextlib import suppress
from dataclasses import replace

from novelkit.core.errors import InputError
from novelkit.document.cleaning import clean
from novelkit.llm.protocol import DeferredError, ModelError
from novelkit.llm.session import Session
from novelkit.surgeon.context import Context
from novelkit.surgeon.draft import Draft
from novelkit.surgeon.jobs import LONGEST_PARAGRAPH, TOO_LONG, Chapter, Job
from novelkit.surgeon.outcome import Outcome, with_outcomes
from novelkit.surgeon.rewriting import verify


def apply_patch(draft: Draft, before: str, after: str, session: Session | None, line: int | None) -> Draft:
    """`before` is a paragraph or a part of one. The paragraph's findings may permit a new name or number."""
    chapter, before = Chapter(draft), clean(before).strip()
    job = _job_for(chapter, before, line)
    outcome, words = Outcome(job), clean(after).strip()
    head, _, tail = job.text.partition(before)
    # Words that are cut from the middle take one of their spaces along.
    after = (head + words + (tail.removeprefix(" ") if not words and head.endswith(" ") else tail)).strip()
    if reason := TOO_LONG if len(job.text) > LONGEST_PARAGRAPH else job.broken_invariant(after):
        outcome.refuse(after, reason)
    elif session is None:
        outcome.land(after)
    else:
        with suppress(ModelError, DeferredError):
            verify(outcome, after, Context(chapter.document, draft.oracle, session))
        draft = replace(draft, stopped=session.meter.stopped)
    return with_outcomes(draft, [outcome])


def _job_for(chapter: Chapter, before: str, line: int | None) -> Job:
    document = chapter.document
    texts = {
        paragraph: document.marked_paragraph(paragraph.number)
        for paragraph in document.paragraphs
        if line in (None, chapter.line_of(paragraph))
    }
    found = [paragraph for paragraph, text in texts.items() if text == before] or [
        paragraph for paragraph, text in texts.items() for _ in range(text.count(before) if before else 0)
    ]
    if not found:
        place = "the text" if line is None else f"line {line}"
        raise InputError(f"`before` is not in {place}: give one paragraph, exactly as it stands there")
    if len(found) > 1:
        lines = ", ".join(str(chapter.line_of(paragraph)) for paragraph in found[:10])
        raise InputError(
            f"`before` stands in several places (lines {lines}): give its whole paragraph and `line`"
        )
    return Job(chapter, found[0], None, tuple(chapter.findings_in(found[0])))
