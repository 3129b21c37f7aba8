"""One try at a job: its requests, and the record of what each stage answered."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from novelkit.core.result import Effort, Refusal
from novelkit.llm.answers import Answer, AnswerT, BadReplyError, read_answer, schema_of
from novelkit.llm.prompts import tagged
from novelkit.llm.protocol import Request
from novelkit.llm.session import Session
from novelkit.surgeon.jobs import Job

MOST_TRIES = 3
# Thinking counts against a reply's limit.
THINKING_TOKENS: dict[Effort, int] = {"low": 2000, "medium": 4000, "high": 8000, "xhigh": 16000, "max": 32000}


@dataclass(frozen=True, slots=True)
class Attempt:
    job: Job
    session: Session
    number: int = 0
    """How often the paragraph has failed so far."""
    last_refusal: Refusal | None = None
    stages: list[dict[str, Any]] = field(default_factory=list)
    lessons: list[str] = field(default_factory=list)
    """For the memo."""

    def ask(self, stage: str, answer: type[AnswerT], blocks: Mapping[str, str], sample: int = 0) -> AnswerT:
        """Raises BadReplyError, or ModelError if the run has stopped."""
        hints = () if stage == "rewrite" else self.session.memo.hints
        reply = self.session.ask(self.request(stage, answer, blocks, sample), hints)
        record = {"try": self.number + 1, "stage": stage, "sample": sample, "model": reply.model}
        try:
            answered = read_answer(reply, answer)
        except BadReplyError as error:
            self.stages.append(record | {"error": str(error), "text": reply.text})
            raise
        self.stages.append(record | {"answer": answered.model_dump(mode="json")})
        return answered

    def request(
        self, stage: str, answer: type[Answer], blocks: Mapping[str, str], sample: int = 0
    ) -> Request:
        job, settings, refusal = self.job, self.session.settings, self.last_refusal
        retry = {"rejected": refusal.after, "reason": refusal.reason} if refusal else {}
        return Request(
            stage=stage,
            system=self._system(stage),
            # The critic's own `paragraph` is the corrected one.
            prompt=tagged(
                {**job.context(), **retry, **blocks, "paragraph": blocks.get("paragraph", job.text)}
            ),
            schema=schema_of(answer),
            tier=job.route.tier,
            temperature=job.route.temperature,
            effort=job.route.effort,
            seed=100 * settings.seed + 10 * self.number + sample,
            max_tokens=settings.max_reply_tokens or THINKING_TOKENS[job.route.effort] + 3 * len(job.text),
        )

    def _system(self, stage: str) -> str:
        """The same for every paragraph, so that a server can cache it."""
        prompts, oracle = self.session.prompts, self.job.chapter.oracle
        if stage == "rewrite":
            guidance = tagged({"style-guide": "\n".join(oracle.guidance)})
            parts = [prompts["rewrite"], prompts[self.job.type], guidance]
        else:
            strict = prompts["strict"] if oracle.settings.profile == "strict" else ""
            parts = [prompts["proofreading"], strict, prompts[stage]]
        return "\n\n".join(filter(None, parts))
