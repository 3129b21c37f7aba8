"""Claude, through the anthropic SDK."""

from collections.abc import Mapping
from typing import Any

import anthropic
from httpx2 import InvalidURL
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
    type: str
    text: str = ""


class _Usage(BaseModel):
    input_tokens: NonNegativeInt = 0
    output_tokens: NonNegativeInt = 0
    cache_read_input_tokens: NonNegativeInt | None = None
    cache_creation_input_tokens: NonNegativeInt | None = None


class _Message(BaseModel):
    """The SDK lets any body pass for a message, even a web page."""

    content: list[_Block]
    stop_reason: str | None = None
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
        self._client = client.with_options(http_client=http)
        keys = (client.api_key, client.auth_token)
        self.server = Server(url.netloc.decode(), "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL", keys)

    def complete(self, request: Request, /) -> Reply:
        name = self._names[request.tier]
        effort = request.effort if takes_effort(name) else None
        temperature = min(request.temperature, 1.0) if self._legacy and takes_temperature(name) else None
        output: Any = {"format": {"type": "json_schema", "schema": request.schema}}
        try:
            response = self._client.messages.with_raw_response.create(
                model=name,
                max_tokens=request.max_tokens,
                system=[{"type": "text", "text": request.system, "cache_control": {"type": "ephemeral"}}],
                messages=[{"role": "user", "content": request.prompt}],
                output_config=output | {"effort": effort} if effort else output,
                extra_body=None if temperature is None else {"temperature": temperature},
                extra_headers=None if temperature is None else _LEGACY_API,
            )
        except anthropic.APITimeoutError:
            raise self.server.timed_out(self._timeout) from None
        except anthropic.APIConnectionError:
            raise self.server.unreachable() from None
        except anthropic.APIStatusError as error:
            # This is about one paragraph, and mustn't keep every later run from getting past it.
            if error.status_code == 400 and "content filter" in error.message:
                return Reply("", "refusal", name, temperature, effort)
            raise self.server.refused(error.response, name) from None
        except anthropic.AnthropicError:
            raise ModelError("the Anthropic profile gave no valid key; set ANTHROPIC_API_KEY") from None
        message = self.server.parse(_Message, response.http_response.content)
        return Reply(
            self.server.redact("".join(block.text for block in message.content if block.type == "text")),
            _FAILURES.get(message.stop_reason, "malformed"),
            name,
            temperature,
            effort,
            message.usage.input_tokens,
            message.usage.output_tokens,
            message.usage.cache_read_input_tokens or 0,
            message.usage.cache_creation_input_tokens or 0,
        )
