"""Claude, through the anthropic SDK."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import anthropic
from httpx2 import InvalidURL, TimeoutException, TransportError
from pydantic import BaseModel, NonNegativeInt

from novelkit.core.result import Tier
from novelkit.llm.catalog import CLAUDE_MODELS, names_by_tier, takes_effort, takes_temperature
from novelkit.llm.protocol import Failure, ModelError, Reply, Request
from novelkit.llm.wire import Server, address_error
from novelkit.settings.llm import is_on_this_computer

_LEGACY_API = {"anthropic-version": "2023-06-01"}
_FAILURES: dict[str | None, Failure | None] = {
    "end_turn": None,
    "refusal": "refusal",
    "max_tokens": "truncated",
    "model_context_window_exceeded": "truncated",
}


class _Block(BaseModel):
    """A block of content or, in a stream, what an event adds."""

    type: str = ""
    text: str = ""
    stop_reason: str | None = None


class _Usage(BaseModel):
    input_tokens: NonNegativeInt | None = None
    output_tokens: NonNegativeInt | None = None
    cache_read_input_tokens: NonNegativeInt | None = None
    cache_creation_input_tokens: NonNegativeInt | None = None


class Message(BaseModel):
    """The SDK lets any body pass for a message, even a web page."""

    content: list[_Block]
    stop_reason: str | None = None
    usage: _Usage = _Usage()


class _Event(BaseModel):
    message: Message | None = None
    content_block: _Block = _Block()
    delta: _Block = _Block()
    usage: _Usage = _Usage()


class AnthropicModel:
    """The key and the address default to the SDK's own: ANTHROPIC_API_KEY and ANTHROPIC_BASE_URL."""

    def __init__(
        self,
        model: str | None = None,
        *,
        models: Mapping[Tier, str] | None = None,
        api_key: str | None = None,
        base_url: str | None = None,
        timeout: float = 120,
        legacy_temperature: bool = False,
    ) -> None:
        self._names = names_by_tier(model or CLAUDE_MODELS, models)
        self._timeout = timeout
        self._legacy = legacy_temperature
        try:
            # The SDK's own retries would escape the limit on calls, and sleep as long as a server asks.
            client = anthropic.Anthropic(
                api_key=api_key, base_url=base_url, timeout=timeout, max_retries=0, open_telemetry=False
            )
        except InvalidURL:
            raise address_error("ANTHROPIC_BASE_URL") from None
        except anthropic.AnthropicError:
            raise ModelError("the Anthropic profile can't be read; set ANTHROPIC_API_KEY") from None
        if not (client.api_key or client.auth_token or client.credentials):
            raise ModelError(
                "no Anthropic key: set ANTHROPIC_API_KEY, or name a server of your own in llm.base_url"
            )
        url = client.base_url
        http = anthropic.DefaultHttpxClient(
            follow_redirects=False, trust_env=not is_on_this_computer(str(url))
        )
        self.client = client.with_options(http_client=http)
        keys = (client.api_key, client.auth_token)
        self.server = Server(url.netloc.decode(), "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL", keys)

    def identity(self, tier: Tier) -> str:
        """What sets its replies apart from another model's."""
        return f"anthropic {self._legacy} {self._names[tier]}"

    def complete(self, request: Request, /) -> Reply:
        """It streams, so that the time-out is for silence and not for a long reply."""
        parameters = self.parameters(request)
        name = parameters["model"]
        temperature = min(request.temperature, 1.0) if self._legacy and takes_temperature(name) else None
        sent = Reply("", None, name, temperature, parameters["output_config"].get("effort"))
        with self.translated_errors(name):
            try:
                response = self.client.messages.with_raw_response.create(
                    **parameters,
                    stream=True,
                    extra_body=None if temperature is None else {"temperature": temperature},
                    extra_headers=None if temperature is None else _LEGACY_API,
                ).http_response
            except anthropic.BadRequestError as error:
                if failure := failure_named(error.message):
                    return replace(sent, failure=failure)
                raise
            body = response.read()
        is_stream = "event-stream" in response.headers.get("content-type", "")
        return self.reply(self._assembled(body) if is_stream else self.server.parse(Message, body), sent)

    def parameters(self, request: Request) -> dict[str, Any]:
        name = self._names[request.tier]
        output: dict[str, Any] = {"format": {"type": "json_schema", "schema": request.schema}}
        prefix, rest = request.prompt[: request.prefix_length], request.prompt[request.prefix_length :]
        content = [_cached(prefix), {"type": "text", "text": rest}] if prefix and rest else request.prompt
        return {
            "model": name,
            "max_tokens": request.max_tokens,
            "system": [_cached(request.system)],
            "messages": [{"role": "user", "content": content}],
            "output_config": output | {"effort": request.effort} if takes_effort(name) else output,
        }

    def reply(self, message: Message, sent: Reply) -> Reply:
        """`sent` holds the model's name and the settings of the request."""
        return replace(
            sent,
            text=self.server.redact("".join(block.text for block in message.content if block.type == "text")),
            failure=_FAILURES.get(message.stop_reason, "malformed"),
            input_tokens=message.usage.input_tokens or 0,
            output_tokens=message.usage.output_tokens or 0,
            cache_read_tokens=message.usage.cache_read_input_tokens or 0,
            cache_write_tokens=message.usage.cache_creation_input_tokens or 0,
        )

    @contextmanager
    def translated_errors(self, model: str) -> Iterator[None]:
        try:
            yield
        except (anthropic.APITimeoutError, TimeoutException):
            raise self.server.timed_out(self._timeout) from None
        except anthropic.APIConnectionError:
            raise self.server.unreachable() from None
        except TransportError:
            raise self.server.broke_off() from None
        except anthropic.APIStatusError as error:
            raise self.server.refused(error.response, model) from None
        except anthropic.AnthropicError:
            raise ModelError("the Anthropic profile gave no valid key; set ANTHROPIC_API_KEY") from None

    def _assembled(self, stream: bytes) -> Message:
        lines = (line.removeprefix(b"data:") for line in stream.splitlines() if line.startswith(b"data:"))
        blocks: list[_Block] = []
        usage: dict[str, int] = {}
        stop_reason = None
        for event in (self.server.parse(_Event, line) for line in lines):
            blocks.append(event.content_block)
            if event.delta.type == "text_delta":
                blocks.append(_Block(type="text", text=event.delta.text))
            usage |= (event.message.usage if event.message else event.usage).model_dump(exclude_none=True)
            stop_reason = event.delta.stop_reason or stop_reason
        if stop_reason is None:
            raise self.server.broke_off()
        return Message(content=blocks, stop_reason=stop_reason, usage=_Usage(**usage))


def failure_named(objection: str) -> Failure | None:
    """These are about one paragraph, and mustn't keep every later run from getting past it."""
    if "content filter" in objection:
        return "refusal"
    return "overflow" if "prompt is too long" in objection else None


def _cached(text: str) -> dict[str, Any]:
    return {"type": "text", "text": text, "cache_control": {"type": "ephemeral"}}
