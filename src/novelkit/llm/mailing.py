"""One batch at a time, from sending to saving its replies, with a record that survives a restart."""

import hashlib
import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from time import sleep
from typing import Any, NamedTuple

from pydantic import AwareDatetime, BaseModel, ValidationError

from novelkit.core.errors import InputError
from novelkit.files.state import read_record, write_record
from novelkit.llm.batches import BatchService, NotSentError, Result
from novelkit.llm.claude import AnthropicModel, failure_named
from novelkit.llm.meter import LimitReachedError, Meter, most_tokens
from novelkit.llm.protocol import ModelError, Reply, Request
from novelkit.llm.storage import ModelFiles
from novelkit.settings.llm import LlmSettings

_FIRST_WAIT = 1.0
_LONGEST_WAIT = 60.0
# Below the service's 100,000 requests and 256 MB. What is over goes in the next round.
_MOST_REQUESTS = 50_000
_MOST_BYTES = 200_000_000
_UNKNOWN = (
    "it is not known whether the last batch arrived, and the server lists none like it."
    " Run the command again to look once more, or add --resend, which may pay twice"
)


class Letter(NamedTuple):
    """A request that waits for a batch."""

    key: str
    request: Request
    model: AnthropicModel
    limits: LlmSettings


class _Sent(BaseModel):
    identity: str
    key: str
    reply: Reply
    """Empty, with the model's name and the settings that were sent."""


class _Record(BaseModel):
    files: dict[str, str] = {}
    requests: dict[str, _Sent] = {}
    sent_at: AwareDatetime | None = None
    batch: str | None = None
    """None while there are requests: the outcome of sending is unknown."""


class Mailing:
    def __init__(
        self, path: Path, model: AnthropicModel, files: ModelFiles, meter: Meter, say: Callable[[str], None]
    ) -> None:
        self._path, self._model, self._files, self._meter, self._say = path, model, files, meter, say
        self._service = BatchService(model)
        # Whatever becomes of a stored reply, one run pays for a request once.
        self._mailed: set[str] = set()
        self._record = _Record()
        if path.exists():
            try:
                self._record = _Record.model_validate(read_record(path) or None)
            except ValidationError:
                raise InputError(
                    f"{path}: is damaged, and a batch may be under way. Check that none is, then delete it"
                ) from None
        self.digests = self._record.files
        """Of the manuscripts that the work is for, by name. They are saved with each batch."""

    def send(self, letters: Iterable[Letter]) -> bool:
        """As many as the limits admit. False if that is none."""
        parameters: dict[str, Any] = {}
        size = 0
        with suppress(LimitReachedError):
            for key, request, model, limits in letters:
                identity, own = model.identity(request.tier), model.parameters(request)
                name = hashlib.sha256(f"{identity} {key}".encode()).hexdigest()
                size += len(json.dumps(own))
                if size > _MOST_BYTES or len(parameters) == _MOST_REQUESTS:
                    break
                if name not in self._mailed:
                    self._mailed.add(name)
                    self._meter.admit(worst := most_tokens(request), limits)
                    self._meter.settle(worst, worst)
                    parameters[name] = own
                    reply = Reply(
                        "", model=own["model"], effort=own["output_config"].get("effort"), batched=True
                    )
                    self._record.requests[name] = _Sent(identity=identity, key=key, reply=reply)
        if not parameters:
            return False
        # The intent is on disk first, so that a crash can't lead to a second batch.
        self._record.sent_at = datetime.now(UTC)
        self.save()
        try:
            self._record.batch = self._service.send(parameters)
        except NotSentError:
            self._forget_batch()
            raise
        except ModelError as error:
            raise ModelError(f"{error}. The batch may have arrived: the next run looks for it") from None
        self.save()
        self._say(f"Sent batch {self._record.batch}: {len(parameters):,} requests.")
        return True

    def collect(self, *, resend: bool = False) -> None:
        """Waits for the batch that is under way, if any, and stores its replies."""
        record = self._record
        if not (record.requests and record.sent_at):
            return
        batches = (
            [record.batch] if record.batch else self._service.candidates(record.sent_at, len(record.requests))
        )
        for batch in batches:
            results = self._results(batch)
            # A candidate may be someone else's. Its ids tell, once it has ended.
            if results is not None and (record.batch or results.keys() == record.requests.keys()):
                self._store(batch, results)
                return
        if not resend:
            gone = f"the server no longer has batch {record.batch}. Add --resend to pay for it again"
            raise ModelError(gone if record.batch else _UNKNOWN)
        self._forget_batch()

    def save(self) -> None:
        write_record(self._path, self._record.model_dump(mode="json"))

    def _results(self, batch: str) -> dict[str, Result] | None:
        wait = _FIRST_WAIT
        while (status := self._service.status(batch)) and not status.has_ended:
            if wait == _FIRST_WAIT:
                self._say(f"Waiting for batch {batch}. Ctrl-C is safe: the same command goes on from here.")
            sleep(wait)
            wait = min(2 * wait, _LONGEST_WAIT)
        return self._service.results(batch) if status else None

    def _store(self, batch: str, results: dict[str, Result]) -> None:
        unanswered = []
        for name, sent in self._record.requests.items():
            result = results.get(name, Result(type="missing"))
            cause = result.error.error
            if result.message:
                reply = self._model.reply(result.message, sent.reply)
            elif failure := failure_named(cause.message):
                reply = replace(sent.reply, failure=failure)
            else:
                unanswered.append(self._model.server.redact(f"{cause.type or result.type} {cause.message}"))
                continue
            self._files.keep_reply(sent.identity, sent.key, reply)
            self._meter.record(reply, reused=False)
        if self._files.problem:
            raise self._files.problem
        self._forget_batch()
        try:
            self._service.delete(batch)
        except ModelError as error:
            self._say(f"Batch {batch} was not deleted, and stays on the server for 29 days: {error}")
        if unanswered:
            cause_text = unanswered[0].strip()[:200]
            raise ModelError(
                f"{len(unanswered):,} requests got no answer ({cause_text}), and were not billed"
            )

    def _forget_batch(self) -> None:
        self._record.requests, self._record.sent_at, self._record.batch = {}, None, None
        self.save()
