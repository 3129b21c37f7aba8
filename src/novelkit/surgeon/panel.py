"""Proofreading by a panel: a detector, sampled correctors with a referee, a vote, and a critic.

Each call takes several paragraphs, as numbered lines, and only those that still need it.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Literal

from novelkit.core.edit import Edit, apply_edits, edits_between
from novelkit.core.span import Span, SpanSet
from novelkit.document.cleaning import clean
from novelkit.llm.answers import Answer, AnswerT, BadReplyError
from novelkit.llm.protocol import DeferredError, ModelError
from novelkit.llm.questions import Question
from novelkit.llm.session import Session
from novelkit.oracle.routing import route_for
from novelkit.surgeon.jobs import LONGEST_PARAGRAPH, TOO_LONG, Job
from novelkit.surgeon.outcome import Outcome, Transcript
from novelkit.surgeon.voting import is_decided, only_place, vote, without_overlaps

MOST_CRITIQUES = 2
_MOST_LINES = 12
_MOST_CHARACTERS = 1200
_MOST_EDITS = 200
# The memo learns between waves, so that no prompt depends on which thread ended first.
_WAVE = 8


class Suspicion(Answer):
    line: int = 0
    type: str
    span: str
    reason: str
    severity: str


class Detection(Answer):
    errors: list[Suspicion]


class Pair(Answer):
    line: int = 0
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


def proofread(jobs: Sequence[Job], session: Session) -> list[Outcome]:
    """One outcome for each job, in order."""
    outcomes = [Outcome(job) for job in jobs]
    for outcome in outcomes:
        if len(outcome.job.text) > LONGEST_PARAGRAPH:
            outcome.refuse("", TOO_LONG)
    sittings = list(sittings_for(outcomes, session))
    for start in range(0, len(sittings), _WAVE):
        for sitting in session.map(Sitting.hold, sittings[start : start + _WAVE]):
            for number, outcome in sitting.outcomes.items():
                session.memo.learn(sorted(sitting.lessons[number]))
                if outcome.stages:
                    session.log(outcome.log_entry())
    return outcomes


def sittings_for(outcomes: Iterable[Outcome], session: Session) -> Iterator["Sitting"]:
    group: list[Outcome] = []
    for outcome in (outcome for outcome in outcomes if len(outcome.job.text) <= LONGEST_PARAGRAPH):
        size = sum(len(member.job.text) for member in (*group, outcome))
        if group and (len(group) == _MOST_LINES or size > _MOST_CHARACTERS):
            yield Sitting(group, session)
            group = []
        group.append(outcome)
    if group:
        yield Sitting(group, session)


class Sitting:
    """The panel's work on one group of paragraphs, which are known by their line in the prompt."""

    def __init__(self, outcomes: Sequence[Outcome], session: Session) -> None:
        self.outcomes = dict(enumerate(outcomes, 1))
        self.lessons: dict[int, list[str]] = {number: [] for number in self.outcomes}
        self._jobs = {number: outcome.job for number, outcome in self.outcomes.items()}
        self._texts = {number: job.text for number, job in self._jobs.items()}
        self._session = session
        self._rulings: dict[str, Ruling] = {}

    def detection(self) -> Question[Detection]:
        findings = (
            {"line": number, "span": clean(finding.text), "message": finding.message}
            for number, job in self._jobs.items()
            for finding in job.chapter.findings_in(job.paragraph)
            if finding.type == "proofreading"
        )
        return self._question("detector", Detection, self._texts, {"findings": _lines(findings)})

    def hold(self) -> "Sitting":
        # The meter knows why a run stopped.
        with suppress(ModelError, DeferredError):
            try:
                errors = self._ask(self.detection(), self._texts).errors[:_MOST_EDITS]
            except BadReplyError as error:
                for outcome in self.outcomes.values():
                    outcome.refuse("", str(error), "failed")
                return self
            for number, text in self._criticised(self._voted(errors)).items():
                if text != self._texts[number]:
                    self.outcomes[number].land(text)
        return self

    def _voted(self, errors: Sequence[Suspicion]) -> dict[int, str]:
        """The lines that the vote changed. Sampling stops for a line once its vote is decided."""
        suspected = {
            number: own
            for number, text in self._texts.items()
            if (own := [e for e in errors if e.line in (0, number) and e.span and clean(e.span) in text])
        }
        planned = self._session.settings.samples
        samples: dict[int, list[str]] = {number: [] for number in suspected}
        for sample in range(1, planned + 1):
            undecided = {
                n: own for n, own in suspected.items() if not is_decided(self._texts[n], samples[n], planned)
            }
            corrected = self._sample(undecided, sample) if undecided else {}
            for number in undecided:
                # A dropped path still counts, as a vote for the original.
                samples[number].append(corrected.get(number, self._texts[number]))
        voted = {
            n: vote(self._texts[n], own + [self._texts[n]] * (planned - len(own)))
            for n, own in samples.items()
        }
        return {n: text for n, text in voted.items() if text != self._texts[n] and self._allows(n, text)}

    def _sample(self, suspected: Mapping[int, Sequence[Suspicion]], sample: int) -> dict[int, str]:
        texts = {number: self._texts[number] for number in suspected}
        errors = _lines(error.model_dump() | {"line": n} for n, own in suspected.items() for error in own)
        try:
            question = self._question("corrector", Correction, texts, {"errors": errors}, sample)
            pairs = self._ask(question, texts).edits
            edits = [
                (number, edit)
                for number, text in texts.items()
                for edit in _anchored(pairs, number, text)
                if self._is_suspected(number, edit, suspected[number])
            ]
            upheld = self._upheld(edits) if edits else []
        except BadReplyError as error:
            for number in texts:
                self.outcomes[number].refuse("", str(error), "failed")
            return {}
        return {
            n: apply_edits(text, (edit for line, edit in upheld if line == n)) for n, text in texts.items()
        }

    def _is_suspected(self, number: int, edit: Edit, errors: Sequence[Suspicion]) -> bool:
        text = self._texts[number]
        places = SpanSet(
            # Widened, since a missing space lies at the edge of a word.
            Span(match.start() - 1, match.end() + 1)
            for error in errors
            for match in re.finditer(re.escape(clean(error.span)), text)
        )
        parts = edits_between(edit.of(text), edit.text, edit.start)
        return all(map(places.overlaps, parts)) and self._allows(number, apply_edits(text, [edit]))

    def _upheld(self, edits: Sequence[tuple[int, Edit]]) -> list[tuple[int, Edit]]:
        """Samples that propose the same edits share one ruling."""
        texts = {number: self._texts[number] for number, _ in edits}
        listed = _lines(
            {"number": index, "line": number, "before": edit.of(texts[number]), "after": edit.text}
            for index, (number, edit) in enumerate(edits, 1)
        )
        if listed not in self._rulings:
            self._rulings[listed] = self._ask(
                self._question("referee", Ruling, texts, {"edits": listed}), texts
            )
        ruling, upheld = self._rulings[listed], []
        for index, (number, edit) in enumerate(edits, 1):
            if index in ruling.strike:
                lesson = f"‘{edit.of(texts[number])}’ → ‘{edit.text}’: 지나친 교정으로 거듭 기각됨"
                self.lessons[number].append(lesson)
            elif not ruling.rewrites_style:
                upheld.append((number, edit))
        return upheld

    def _criticised(self, voted: Mapping[int, str]) -> dict[int, str]:
        """A critique that can't be read, or whose patches break an invariant, leaves the vote standing."""
        result, unsettled = dict(voted), dict(voted)
        for round_ in range(1, MOST_CRITIQUES + 1):
            if not unsettled:
                break
            original = _numbered({number: self._texts[number] for number in unsettled})
            try:
                question = self._question("critic", Critique, unsettled, {"original": original}, round_)
                violations = self._ask(question, unsettled).violations
            except BadReplyError:
                break
            for number, text in list(unsettled.items()):
                patches = _anchored(violations, number, text)
                patched = apply_edits(text, patches)
                if patches and (patched == self._texts[number] or self._allows(number, patched)):
                    self.lessons[number] += (
                        f"‘{p.of(text)}’ → ‘{p.text}’: 검수에서 거듭 바로잡음" for p in patches
                    )
                    result[number] = unsettled[number] = patched
                else:
                    del unsettled[number]
        return result

    def _allows(self, number: int, after: str) -> bool:
        job = self._jobs[number]
        if not all(map(job.may_proofread, edits_between(job.text, after))):
            return False
        if reason := job.broken_invariant(after):
            self.outcomes[number].refuse(after, reason)
        return not reason

    def _question(
        self,
        stage: str,
        answer: type[AnswerT],
        texts: Mapping[int, str],
        blocks: Mapping[str, str],
        sample: int = 0,
    ) -> Question[AnswerT]:
        jobs, prompts = [self._jobs[number] for number in texts], self._session.prompts
        settings = jobs[0].chapter.oracle.settings
        parts = [
            prompts["proofreading"],
            prompts["strict"] if settings.profile == "strict" else "",
            prompts[stage],
        ]
        names = dict.fromkeys(name for job in jobs for name in job.chapter.terms_in(job.paragraph))
        return Question(
            stage,
            answer,
            route_for("proofreading", settings),
            "\n\n".join(filter(None, parts)),
            {"names": ", ".join(names), **blocks, "paragraph": _numbered(texts)},
            sum(len(text) + 50 for text in texts.values()),
            sample=sample,
        )

    def _ask(self, question: Question[AnswerT], numbers: Iterable[int]) -> AnswerT:
        transcript = Transcript(self._session, self._session.memo.hints)
        try:
            return transcript.ask(question)
        finally:
            for number in numbers:
                self.outcomes[number].stages += transcript.stages


def _anchored(pairs: Sequence[Pair], number: int, text: str) -> list[Edit]:
    return without_overlaps(
        Edit(place.start, place.end, after)
        for pair in pairs[:_MOST_EDITS]
        if pair.line in (0, number)
        and (before := clean(pair.before)) != (after := clean(pair.after))
        and (place := only_place(before, text))
    )


def _numbered(texts: Mapping[int, str]) -> str:
    return "\n".join(f"{number}| {text}" for number, text in texts.items())


def _lines(records: Iterable[object]) -> str:
    return "\n".join(json.dumps(record, ensure_ascii=False) for record in records)
