"""A question to a model, and the request that each try at it sends."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, Self

from novelkit.core.result import Effort, Route
from novelkit.llm.answers import AnswerT, schema_of
from novelkit.llm.prompts import tagged
from novelkit.llm.protocol import Failure, Request
from novelkit.settings.llm import LlmSettings

MOST_TRIES = 2
# Thinking counts against a reply's limit.
THINKING_TOKENS: dict[Effort, int] = {"low": 2000, "medium": 4000, "high": 8000, "xhigh": 16000, "max": 32000}
_MOST_REPLY_TOKENS = 128_000


@dataclass(frozen=True)
class Question(Generic[AnswerT]):
    stage: str
    answer: type[AnswerT]
    route: Route
    system: str
    blocks: Mapping[str, str]
    reply_characters: int
    """About how long the answer is."""
    shared: Mapping[str, str] = field(default_factory=dict)
    """Context that a chapter's other questions have too. It comes first, so that a server can cache it."""
    sample: int = 0
    retries: int = 0
    was_truncated: bool = False

    def request(self, settings: LlmSettings) -> Request:
        prefix = f"{shared}\n" if (shared := tagged(self.shared)) else ""
        room = (THINKING_TOKENS[self.route.effort] + 3 * self.reply_characters) * (1 + self.was_truncated)
        return Request(
            stage=self.stage,
            system=self.system,
            prompt=prefix + tagged(self.blocks, beside=prefix),
            schema=schema_of(self.answer),
            tier=self.route.tier,
            temperature=self.route.temperature,
            effort=self.route.effort,
            seed=100 * settings.seed + 10 * self.retries + self.sample,
            max_tokens=settings.max_reply_tokens or min(room, _MOST_REPLY_TOKENS),
            prefix_length=len(prefix),
        )

    def again(self, failure: Failure | None, **more: str) -> Self:
        """The next try: with twice the room after a cut reply, and without the context after an overflow."""
        return replace(
            self,
            blocks={**more, **self.blocks},
            shared={} if failure == "overflow" else self.shared,
            retries=self.retries + 1,
            was_truncated=self.was_truncated or failure == "truncated",
        )
