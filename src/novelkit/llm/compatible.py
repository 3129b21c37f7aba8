"""Servers that speak OpenAI's chat protocol, such as llama.cpp, Ollama and vLLM."""

import os
from collections.abc import Mapping

from httpx2 import URL, InvalidURL
from pydantic import BaseModel, Field, NonNegativeInt

from novelkit.core.result import Tier
from novelkit.llm.catalog import SERVERS_OWN_MODEL, names_by_tier
from novelkit.llm.protocol import Failure, ModelError, Reply, Request
from novelkit.llm.wire import Server, address_error
from novelkit.settings.llm import is_on_this_computer

_FAILURES: dict[str | None, Failure] = {"length": "truncated", "content_filter": "refusal"}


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

    def complete(self, request: Request, /) -> Reply:
        import openai

        name = self._names[request.tier]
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
                temperature=request.temperature,
                seed=request.seed,
                max_tokens=request.max_tokens,
            )
        except openai.APITimeoutError:
            raise self.server.timed_out(self._timeout) from None
        except openai.APIConnectionError:
            raise self.server.unreachable() from None
        except openai.APIStatusError as error:
            raise self.server.refused(error.response, name) from None
        completion = self.server.parse(_Completion, response.http_response.content)
        choice, usage = completion.choices[0], completion.usage or _Usage()
        cached = min(
            usage.prompt_tokens, (usage.prompt_tokens_details or _PromptDetails()).cached_tokens or 0
        )
        return Reply(
            self.server.redact(choice.message.content or ""),
            "refusal" if choice.message.refusal else _FAILURES.get(choice.finish_reason),
            name,
            request.temperature,
            input_tokens=usage.prompt_tokens - cached,
            output_tokens=usage.completion_tokens,
            cache_read_tokens=cached,
        )
