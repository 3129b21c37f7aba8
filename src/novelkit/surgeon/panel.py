"""Proofreading by a panel: a detector, sampled correctors with their referees, a vote, and a critic."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import Literal

from novelkit.core.edit import Edit, apply_edits, edits_between
from novelkit.core.span import Span, SpanSet
from novelkit.document.cleaning import clean
from novelkit.llm.answers import Answer, BadReplyError
from novelkit.surgeon.attempt import Attempt
from novelkit.surgeon.voting import only_place, vote, without_overlaps

MOST_CRITIQUES = 2
_MOST_EDITS = 100
_REWRITTEN = "맞춤법이 아니라 문체를 고쳤습니다. 틀린 곳만 가장 작게 고치세요."


class Suspicion(Answer):
    type: str
    span: str
    reason: str
    severity: str


class Detection(Answer):
    errors: list[Suspicion]


class Pair(Answer):
    before: str
    after: str


class Correction(Answer):
    edits: list[Pair]


class Ruling(Answer):
    strike: list[int]
    rewrites_style: bool


class Violation(Pair):
    rule: Literal[1, 2, 3, 4, 5, 6]


class Critique(Answer):
    violations: list[Violation]


def detector_blocks(attempt: Attempt) -> dict[str, str]:
    directive = attempt.job.directive
    return {"findings": f"{directive.issue}\n{directive.instruction}" if directive else ""}


def proofread(attempt: Attempt) -> str | None:
    """The corrected paragraph, or None if the panel would leave it as it is. Raises BadReplyError."""
    text, session = attempt.job.text, attempt.session
    detection = attempt.ask("detector", Detection, detector_blocks(attempt))
    errors = [error for error in detection.errors[:_MOST_EDITS] if error.span and clean(error.span) in text]
    if not errors:
        return None

    def sample(number: int) -> str | BadReplyError:
        try:
            return _path(attempt, errors, number)
        except BadReplyError as error:
            return error

    paths = session.map(sample, range(1, session.settings.samples + 1))
    # A dropped path still counts, as a vote for the original.
    voted = vote(text, [path if isinstance(path, str) else text for path in paths])
    dropped = [path for path in paths if isinstance(path, BadReplyError)]
    if 2 * len(dropped) >= len(paths):
        raise dropped[0]
    corrected = voted if voted == text else _criticised(attempt, voted)
    return None if corrected == text else corrected


def _path(attempt: Attempt, errors: Sequence[Suspicion], sample: int) -> str:
    job, text = attempt.job, attempt.job.text
    suspected = SpanSet(
        # Widened, since a missing space lies at the edge of a word.
        Span(match.start() - 1, match.end() + 1)
        for error in errors
        for match in re.finditer(re.escape(clean(error.span)), text)
    )
    blocks = {"errors": _lines(error.model_dump() for error in errors)}
    edits = [
        edit
        for edit in _anchored(attempt.ask("corrector", Correction, blocks, sample).edits, text)
        if all(
            suspected.overlaps(part) and job.may_proofread(part)
            for part in edits_between(edit.of(text), edit.text, edit.start)
        )
    ]
    if not edits:
        return text
    numbered = dict(enumerate(edits, 1))
    listed = _lines({"number": n, "before": e.of(text), "after": e.text} for n, e in numbered.items())
    ruling = attempt.ask("referee", Ruling, {"edits": listed}, sample)
    if ruling.rewrites_style:
        raise BadReplyError("malformed", _REWRITTEN)
    corrected = apply_edits(text, (edit for n, edit in numbered.items() if n not in ruling.strike))
    if corrected != text and (reason := job.interim_refusal_reason(corrected)):
        raise BadReplyError("malformed", reason)
    attempt.lessons.extend(
        f"‘{edit.of(text)}’ → ‘{edit.text}’: 지나친 교정으로 거듭 기각됨"
        for number, edit in numbered.items()
        if number in ruling.strike
    )
    return corrected


def _criticised(attempt: Attempt, corrected: str) -> str:
    """A critique that can't be read, or whose patches fail the gates, leaves the vote's result standing."""
    job = attempt.job
    for number in range(1, MOST_CRITIQUES + 1):
        try:
            critique = attempt.ask("critic", Critique, {"original": job.text, "paragraph": corrected}, number)
        except BadReplyError:
            break
        patches = _anchored(critique.violations, corrected)
        patched = apply_edits(corrected, patches)
        if not patches or (patched != job.text and not _is_permitted(attempt, patched)):
            break
        attempt.lessons.extend(f"‘{p.of(corrected)}’ → ‘{p.text}’: 검수에서 거듭 바로잡음" for p in patches)
        corrected = patched
    return corrected


def _is_permitted(attempt: Attempt, patched: str) -> bool:
    job = attempt.job
    edits = edits_between(job.text, patched)
    return all(map(job.may_proofread, edits)) and not job.interim_refusal_reason(patched)


def _anchored(pairs: Sequence[Pair], text: str) -> list[Edit]:
    return without_overlaps(
        Edit(place.start, place.end, clean(pair.after))
        for pair in pairs[:_MOST_EDITS]
        if pair.before != pair.after and (place := only_place(clean(pair.before), text))
    )


def _lines(records: Iterable[object]) -> str:
    return "\n".join(json.dumps(record, ensure_ascii=False) for record in records)
