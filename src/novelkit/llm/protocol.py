"""All that a model must do to repair prose."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from novelkit.core.errors import NovelkitError
from novelkit.core.result import Effort, Tier

Failure = Literal["refusal", "truncated", "malformed", "overflow"]
"""`overflow`: the prompt alone is too long for the model."""


@dataclass(frozen=True, slots=True)
class Request:
    stage: str
    """Names the call, such as `rewrite`, `verify` or `read`. Later releases may add more."""
    system: str
    prompt: str
    schema: Mapping[str, Any]
    """The JSON Schema of the reply. `system` describes it too."""
    tier: Tier
    temperature: float
    effort: Effort
    seed: int
    max_tokens: int
    prefix_length: int = 0
    """So many characters at the start of `prompt` are the same in a chapter's other requests."""


@dataclass(frozen=True, slots=True)
class Reply:
    """A reply with its accounts. `temperature` and `effort` are None unless they were really sent."""

    text: str
    failure: Failure | None = None
    model: str = ""
    temperature: float | None = None
    effort: Effort | None = None
    input_tokens: int = 0
    """Apart from those read from, or written to, the server's prompt cache."""
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    batched: bool = False

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens + self.cache_read_tokens + self.cache_write_tokens


class Model(Protocol):
    def complete(self, request: Request, /) -> str | Reply:
        """Answers with JSON. Called from up to `llm.concurrency` threads at once."""


class DeferredError(Exception):
    """From a model that answers later. Work that needs the reply is left for another run."""


class ModelError(NovelkitError):
    """The model can't be reached or used."""

    partial: Any = None
    """What the function would have returned for the work that was finished."""
