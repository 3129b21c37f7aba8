"""One run's dealings with a model: limits, retries, and never asking the same thing twice."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from threading import Event, Lock, Semaphore
from typing import Any, TypeVar

from novelkit.llm.answers import AnswerT, BadReplyError, read_answer
from novelkit.llm.hints import Memo
from novelkit.llm.meter import Meter, most_tokens
from novelkit.llm.parallel import map_in_threads
from novelkit.llm.prompts import load_prompts, tagged
from novelkit.llm.protocol import DeferredError, Model, ModelError, Reply, Request
from novelkit.llm.questions import MOST_TRIES, Question
from novelkit.llm.storage import ModelFiles, ModelMemory
from novelkit.llm.wire import AdjustedError, TransientError
from novelkit.settings.llm import LlmSettings

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_RETRY_DELAYS = (1.0, 4.0)
_LONGEST_WAIT = 30.0


def request_key(request: Request) -> str:
    return hashlib.sha256(json.dumps(asdict(request)).encode()).hexdigest()


class Session:
    """Without `files` it writes nothing. Sessions of one run share its meter and memo."""

    def __init__(
        self,
        model: Model,
        settings: LlmSettings,
        *,
        meter: Meter | None = None,
        memo: Memo | None = None,
        files: ModelFiles | None = None,
        log: Callable[[dict[str, Any]], None] = lambda entry: None,
    ) -> None:
        if not callable(getattr(model, "complete", None)):
            raise TypeError(f"expected a model with a complete(request) method, not {type(model).__name__}")
        self.settings = settings
        self.prompts = load_prompts(settings.prompts)
        self.meter = meter or Meter()
        self.memo = memo or Memo()
        self.log = log
        """Gets an entry for each item, in the items' order."""
        self.memory = ModelMemory(model, files)
        self.deferred: dict[str, Request] | None = None
        """If set, requests without a stored reply are gathered here, by key, and not sent."""
        self.model = model
        self._slots = Semaphore(settings.concurrency)
        self._replies: dict[str, Reply] = {}
        self._locks: dict[str, Lock] = {}
        self._warmed: dict[tuple[str, ...], Event] = {}

    def map(self, work: Callable[[_Item], _Result], items: Sequence[_Item]) -> list[_Result]:
        try:
            return map_in_threads(work, items, self.settings.concurrency)
        except KeyboardInterrupt:
            self.meter.halt(ModelError("interrupted; the text in hand is unchanged"))
            raise

    def answer(self, question: Question[AnswerT]) -> AnswerT:
        """For a question that stands alone, such as a reading. A usable answer is remembered.

        Raises BadReplyError when the tries are spent, and otherwise as `ask` does.
        """
        key = request_key(question.request(self.settings))
        while True:
            reply = self.ask(question.request(self.settings), is_kept=False)
            try:
                answer = read_answer(reply, question.answer)
            except BadReplyError as error:
                if question.retries + 1 == MOST_TRIES or not self.may_retry(question, error):
                    raise
                question = question.again(error.failure)
            else:
                self.memory.keep_reply(key, question.route.tier, reply, lasts=True)
                return answer

    def may_retry(self, question: Question[Any], error: BadReplyError) -> bool:
        """Not if the next try would meet the same limit."""
        if error.failure == "overflow":
            return bool(question.shared)
        return not (error.failure == "truncated" and self.settings.max_reply_tokens)

    def ask(self, request: Request, hints: Sequence[str] = (), *, is_kept: bool = True) -> Reply:
        """Raises DeferredError, or ModelError if it takes a call and the run has stopped, or stops now.

        The hints are no part of the key: a preview adds to them, and must still be replayed.
        """
        key = request_key(request)
        with self._locks.setdefault(key, Lock()):
            reply = self._replies.get(key) or self.memory.reply(key, request.tier)
            reused = reply is not None
            if reply is None and self.deferred is not None:
                self.deferred[key] = request
                raise DeferredError
            if reply is None:
                prompt = "\n".join(filter(None, [request.prompt, tagged({"hints": "\n".join(hints)})]))
                reply = self._send_when_warm(replace(request, prompt=prompt))
                if is_kept:
                    self.memory.keep_reply(key, request.tier, reply)
            self._replies[key] = reply
        if self.deferred is None:
            self.meter.record(reply, reused=reused)
        return reply

    def finish(self, result: _Result) -> _Result:
        """`result`, unless the model failed: then the error carries it."""
        if failure := self.meter.failure:
            failure.partial = result
            raise failure
        return result

    def _send_when_warm(self, request: Request) -> Reply:
        """A server caches a prefix only once it has answered, so the first such call goes alone."""
        mine = Event()
        prefix = request.prompt[: request.prefix_length]
        first = self._warmed.setdefault((request.system, prefix, request.tier, request.effort), mine)
        if first is not mine:
            first.wait()
        try:
            with self._slots:
                return self._send_with_retries(request)
        except ModelError as error:
            self.meter.halt(error)
            raise
        finally:
            mine.set()

    def _send_with_retries(self, request: Request) -> Reply:
        delays = iter(_RETRY_DELAYS)
        while True:
            try:
                return self._send(request)
            except AdjustedError:
                # An adapter has only a few parameters to give up.
                continue
            except TransientError as error:
                if (delay := next(delays, None)) is None:
                    raise
                wait = delay if error.retry_after is None else error.retry_after
                if wait > _LONGEST_WAIT:
                    raise ModelError(f"{error} (it asks for a wait of {wait:,.0f} s)") from None
                self.meter.pause(wait)

    def _send(self, request: Request) -> Reply:
        worst = most_tokens(request)
        self.meter.admit(worst, self.settings)
        spent = 0
        try:
            reply = self._complete(request)
            # A model that keeps no accounts is charged by the byte.
            spent = reply.tokens or worst - request.max_tokens + len(reply.text.encode(errors="replace"))
            return reply
        except TransientError as error:
            spent = worst if error.may_be_billed else 0
            raise
        finally:
            self.meter.settle(worst, spent)

    def _complete(self, request: Request) -> Reply:
        name = type(self.model).__name__
        try:
            reply: object = self.model.complete(request)
        except (ModelError, DeferredError):
            raise
        except Exception as error:
            # Its own words might hold a key, so they stay in the cause.
            raise ModelError(f"{name}.complete raised {type(error).__name__}") from error
        if isinstance(reply, str):
            return Reply(reply, None, name, request.temperature, request.effort)
        if not isinstance(reply, Reply):
            raise ModelError(f"{name}.complete returned {type(reply).__name__}, not a str or a Reply")
        return reply if reply.model else replace(reply, model=name)
