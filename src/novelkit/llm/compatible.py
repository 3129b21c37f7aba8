"""Servers that speak OpenAI's chat protocol, such as llama.cpp, Ollama and vLLM."""

import os
import re
from collections.abc import Mapping
from typing import Any

from httpx2 import URL, InvalidURL
from pydantic import BaseModel, Field, NonNegativeInt

from novelkit.core.result import Tier
from novelkit.llm.catalog import SERVERS_OWN_MODEL, names_by_tier
from novelkit.llm.meter import most_tokens
from novelkit.llm.protocol import Failure, ModelError, Reply, Request
from novelkit.llm.wire import AdjustedError, Server, address_error
from novelkit.settings.llm import is_on_this_computer

_FAILURES: dict[str | None, Failure] = {"length": "truncated", "content_filter": "refusal"}
# Servers differ in what they take. Each parameter, with the words by which one objects to it.
_OPTIONAL = {
    "max_completion_tokens": "max_completion_tokens",
    "reasoning_effort": "reasoning|think",
    "temperature": "temperature",
}
_OVERFLOW = re.compile(
    r"(?:context (?:length|size|window)|max_model_len)(?:\D{0,20}(\d{3,9}))?", re.IGNORECASE
)


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _PromptDetails(BaseModel):
    cached_tokens: NonNegativeInt | None = None


class _Usage(BaseModel):
    prompt_tokens: NonNegativeInt = 0
    completion_tokens: NonNegativeInt = 0
    prompt_tokens_details: _PromptDetails | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


class OpenAIModel:
    """`base_url` defaults to OPENAI_BASE_URL, and OPENAI_API_KEY goes to that address alone."""

    def __init__(
        self,
        model: str | None = None,
        *,
        models: Mapping[Tier, str] | None = None,
        api_key: str | None = None,
        base_url: str | None = None,
        timeout: float = 120,
    ) -> None:
        try:
            import openai
        except ImportError:
            raise ModelError('this server needs the openai extra: pip install ".[openai]"') from None
        ambient_url = os.environ.get("OPENAI_BASE_URL", "")
        # The client's own default is a cloud service, which a writer with a home server never chose.
        if not (url := base_url or ambient_url):
            raise ModelError("no server was named: set llm.base_url or OPENAI_BASE_URL")
        if api_key is None and url.rstrip("/") == ambient_url.rstrip("/"):
            api_key = os.environ.get("OPENAI_API_KEY")
        self._names = names_by_tier(model or SERVERS_OWN_MODEL, models)
        self._timeout = timeout
        self._unsupported: set[tuple[str, str]] = set()
        self._context_lengths: dict[str, int] = {}
        setting = "llm.base_url" if base_url else "OPENAI_BASE_URL"
        try:
            address = URL(url)
        except InvalidURL:
            raise address_error(setting) from None
        self.server = Server(address.netloc.decode(), "OPENAI_API_KEY", setting, (api_key,))
        http = openai.DefaultHttpxClient(
            follow_redirects=False, trust_env=not is_on_this_computer(str(address))
        )
        self._client = openai.OpenAI(
            api_key=api_key or "none", base_url=address, timeout=timeout, max_retries=0, http_client=http
        )

    def identity(self, tier: Tier) -> str:
        """What sets its replies apart from another model's."""
        return f"{self.server.host} {self._names[tier]}"

    def complete(self, request: Request, /) -> Reply:
        import openai

        name = self._names[request.tier]
        options = self._options(request, name)
        try:
            response = self._client.chat.completions.with_raw_response.create(
                model=name,
                messages=[
                    {"role": "system", "content": request.system},
                    {"role": "user", "content": request.prompt},
                ],
                response_format={
                    "type": "json_schema",
                    "json_schema": {"name": request.stage, "schema": dict(request.schema), "strict": True},
                },
                seed=request.seed,
                **options,
            )
        except openai.APITimeoutError:
            raise self.server.timed_out(self._timeout) from None
        except openai.APIConnectionError:
            raise self.server.unreachable() from None
        except openai.APIStatusError as error:
            refusal = self.server.refused(error.response, name)
            if error.status_code not in (400, 422):
                raise refusal from None
            if self._adjust(request, options, error.message):
                raise AdjustedError(str(refusal)) from None
            if _OVERFLOW.search(error.message):
                return Reply("", "overflow", name)
            raise refusal from None
        completion = self.server.parse(_Completion, response.http_response.content)
        choice, usage = completion.choices[0], completion.usage or _Usage()
        cached = min(
            usage.prompt_tokens, (usage.prompt_tokens_details or _PromptDetails()).cached_tokens or 0
        )
        return Reply(
            self.server.redact(choice.message.content or ""),
            "refusal" if choice.message.refusal else _FAILURES.get(choice.finish_reason),
            name,
            options.get("temperature"),
            options.get("reasoning_effort"),
            input_tokens=usage.prompt_tokens - cached,
            output_tokens=usage.completion_tokens,
            cache_read_tokens=cached,
        )

    def _options(self, request: Request, name: str) -> dict[str, Any]:
        effort = "high" if request.effort in ("xhigh", "max") else request.effort
        options: dict[str, Any] = {"temperature": request.temperature, "reasoning_effort": effort}
        # vLLM refuses a limit that its context can't hold. The context is then the tighter limit anyway.
        if name not in self._context_lengths or most_tokens(request) < self._context_lengths[name]:
            is_older = (name, "max_completion_tokens") in self._unsupported
            options["max_tokens" if is_older else "max_completion_tokens"] = request.max_tokens
        return {key: value for key, value in options.items() if (name, key) not in self._unsupported}

    def _adjust(self, request: Request, options: Mapping[str, Any], objection: str) -> bool:
        """Whether the request can be sent in another form."""
        name = self._names[request.tier]
        if overflow := _OVERFLOW.search(objection):
            self._context_lengths[name] = min(most_tokens(request), int(overflow[1] or most_tokens(request)))
        else:
            self._unsupported |= {
                (name, key) for key, words in _OPTIONAL.items() if re.search(words, objection)
            }
        return self._options(request, name) != options
