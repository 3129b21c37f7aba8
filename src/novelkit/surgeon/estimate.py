"""What a run will cost, worked out from the requests that it would begin with."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from novelkit.llm.catalog import dollars, model_names
from novelkit.llm.meter import Meter, most_tokens
from novelkit.llm.protocol import Reply
from novelkit.llm.questions import MOST_TRIES, THINKING_TOKENS, Question
from novelkit.llm.session import Session
from novelkit.surgeon.jobs import LONGEST_PARAGRAPH, Job
from novelkit.surgeon.model_path import Surgery
from novelkit.surgeon.outcome import Outcome
from novelkit.surgeon.panel import MOST_CRITIQUES, sittings_for
from novelkit.surgeon.rewriting import rewrite_question, verify_question

_SHARE_OF_THINKING = 0.2


@dataclass(slots=True)
class Estimate:
    batched: bool = False
    jobs: int = 0
    smooth: Meter = field(default_factory=Meter)
    """If every first reply passes. A character counts as a token, and no cache saves anything."""
    ceiling: Meter = field(default_factory=Meter)
    """If every call is tried twice and fills its limit. A byte counts as a token, written to the cache."""

    def add_question(self, question: Question[Any], session: Session, most_calls: int = 1) -> None:
        self._add_smooth(question, session)
        self._add_ceiling(self.ceiling, question, session, most_calls)

    def add_surgery(self, surgery: Surgery) -> None:
        context, session = surgery.context, surgery.context.session
        pairs = [
            (rewrite_question(job, context), verify_question(job, job.text, context))
            for job in surgery.first_jobs
            if len(job.text) <= LONGEST_PARAGRAPH
        ]
        self.jobs += len(pairs)

        def price(pair: Iterable[Question[Any]]) -> float:
            meter = Meter()
            for question in pair:
                self._add_ceiling(meter, question, session, 1)
            return dollars(meter.usage) or 0

        # A later pass may return to a paragraph; such a job is priced as the dearest.
        dearest = max(pairs, key=price, default=())
        for pair in pairs:
            for question in pair:
                self.add_question(question, session)
        for question in dearest:
            self._add_ceiling(self.ceiling, question, session, surgery.most_jobs - len(pairs))
        self.add_panel(surgery.panel_jobs(), session)

    def add_panel(self, jobs: Iterable[Job], session: Session) -> None:
        most_calls = 1 + 2 * session.settings.samples + MOST_CRITIQUES
        for sitting in sittings_for(map(Outcome, jobs), session):
            self.jobs += len(sitting.outcomes)
            self.add_question(sitting.detection(), session, most_calls)

    def _add_smooth(self, question: Question[Any], session: Session) -> None:
        request = question.request(session.settings)
        reply = Reply(
            "",
            model=model_names(session.settings)[request.tier],
            input_tokens=len(request.system) + len(request.prompt),
            output_tokens=question.reply_characters
            + round(_SHARE_OF_THINKING * THINKING_TOKENS[request.effort]),
            batched=self.batched,
        )
        self.smooth.record(reply, reused=False)

    def _add_ceiling(self, meter: Meter, question: Question[Any], session: Session, times: int) -> None:
        for _ in range(MOST_TRIES):
            request = question.request(session.settings)
            reply = Reply(
                "",
                model=model_names(session.settings)[request.tier],
                output_tokens=request.max_tokens,
                cache_write_tokens=most_tokens(request) - request.max_tokens,
                batched=self.batched,
            )
            for _ in range(times):
                meter.record(reply, reused=False)
            question = question.again("truncated")
