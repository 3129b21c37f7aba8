"""Claude's Message Batches: half the price, and an answer within a day."""

from collections.abc import Iterator, Mapping
from datetime import timedelta
from typing import Any

import anthropic
from pydantic import AwareDatetime, BaseModel

from novelkit.llm.claude import AnthropicModel, Message
from novelkit.llm.protocol import ModelError

# Between this computer's clock and the server's.
_CLOCK_SKEW = timedelta(hours=1)
_SUBJECT = "Message Batches"


class NotSentError(ModelError):
    """The server said no, so it is certain that there is no batch."""


class Status(BaseModel):
    id: str
    processing_status: str
    created_at: AwareDatetime
    request_counts: dict[str, int]

    @property
    def has_ended(self) -> bool:
        return self.processing_status == "ended"


class _Cause(BaseModel):
    type: str = ""
    message: str = ""


class _Error(BaseModel):
    error: _Cause = _Cause()


class Result(BaseModel):
    type: str
    message: Message | None = None
    error: _Error = _Error()


class _Line(BaseModel):
    custom_id: str
    result: Result


class _Page(BaseModel):
    data: list[Status]
    has_more: bool = False


class BatchService:
    """Every method raises ModelError. Only sending is never retried, since it has no idempotency key."""

    def __init__(self, model: AnthropicModel) -> None:
        self._model = model
        self._once = model.client.messages.batches.with_raw_response
        self._client = model.client.with_options(max_retries=2)
        self._retried = self._client.messages.batches.with_raw_response

    def send(self, parameters: Mapping[str, Any]) -> str:
        """`parameters` are by custom id. After any error but NotSentError, the batch may exist."""
        requests: Any = [{"custom_id": name, "params": params} for name, params in parameters.items()]
        with self._model.translated_errors(_SUBJECT):
            try:
                body = self._once.create(requests=requests).http_response.content
            except anthropic.APIStatusError as error:
                if error.status_code < 500 and error.status_code != 408:
                    raise NotSentError(str(self._model.server.refused(error.response, _SUBJECT))) from None
                raise
        return self._model.server.parse(Status, body).id

    def status(self, batch: str) -> Status | None:
        """None if the server no longer has it."""
        with self._model.translated_errors(_SUBJECT):
            try:
                return self._model.server.parse(Status, self._retried.retrieve(batch).http_response.content)
            except anthropic.NotFoundError:
                return None

    def results(self, batch: str) -> dict[str, Result]:
        """By custom id. They are fetched from our own server, whatever address it names for them."""
        with self._model.translated_errors(_SUBJECT):
            body = self._client.get(f"/v1/messages/batches/{batch}/results", cast_to=bytes)
        lines = (self._model.server.parse(_Line, line) for line in body.splitlines() if line.strip())
        return {line.custom_id: line.result for line in lines}

    def candidates(self, sent_at: AwareDatetime, count: int) -> Iterator[str]:
        """A batch has no label, so a lost one is looked for by its time and size. The newest comes first."""
        after: Any = anthropic.omit
        while True:
            with self._model.translated_errors(_SUBJECT):
                body = self._retried.list(limit=100, after_id=after).http_response.content
            page = self._model.server.parse(_Page, body)
            for status in page.data:
                if status.created_at < sent_at - _CLOCK_SKEW:
                    return
                if sum(status.request_counts.values()) == count:
                    yield status.id
                after = status.id
            if not (page.has_more and page.data):
                return

    def delete(self, batch: str) -> None:
        with self._model.translated_errors(_SUBJECT):
            self._retried.delete(batch)
