"""What a run has spent, and whether it may spend more."""

import json
from collections import defaultdict
from threading import Condition

from novelkit.core.result import Effort, Usage
from novelkit.llm.protocol import ModelError, Reply, Request
from novelkit.settings.llm import LlmSettings

# What a server wraps around the messages: roles, and its own words about the schema.
_FRAMING_TOKENS = 500


class LimitReachedError(ModelError):
    """The next call might pass a limit that the user set."""


def most_tokens(request: Request) -> int:
    """No token is shorter than a byte."""
    sent = request.system + request.prompt + json.dumps(request.schema)
    return len(sent.encode()) + _FRAMING_TOKENS + request.max_tokens


class Meter:
    """Shared by a run's threads. A call is admitted only if its worst case fits the limits."""

    def __init__(self) -> None:
        self.calls = 0
        """Every request that was sent, also those that failed."""
        self.stop: ModelError | None = None
        """Why no more calls are admitted."""
        self._spent = 0
        self._reserved = 0
        self._changed = Condition()
        self._rows: dict[tuple[str, float | None, Effort | None, bool], list[int]] = defaultdict(
            lambda: [0] * 6
        )

    def admit(self, tokens: int, limits: LlmSettings) -> None:
        """Raises ModelError if the run has stopped. Otherwise `settle` must follow."""
        with self._changed:
            while not self.stop:
                if limits.max_calls is not None and self.calls >= limits.max_calls:
                    self.halt(LimitReachedError(f"the limit of {limits.max_calls:,} calls was reached"))
                elif limits.max_tokens is None or self._spent + self._reserved + tokens <= limits.max_tokens:
                    self.calls += 1
                    self._reserved += tokens
                    return
                elif self._reserved:
                    self._changed.wait()
                else:
                    message = f"the next call, of up to {tokens:,} tokens, might pass the limit"
                    self.halt(LimitReachedError(f"{message} of {limits.max_tokens:,}"))
            raise self.stop.with_traceback(None)

    def calls_left(self, limits: LlmSettings) -> int | None:
        return None if limits.max_calls is None else max(0, limits.max_calls - self.calls)

    def settle(self, reserved: int, spent: int) -> None:
        with self._changed:
            self._reserved -= reserved
            self._spent += spent
            self._changed.notify_all()

    def halt(self, reason: ModelError) -> None:
        """The first failure stands, and outranks a limit."""
        with self._changed:
            if not self.failure and not (self.stop and isinstance(reason, LimitReachedError)):
                self.stop = reason
            self._changed.notify_all()

    def pause(self, seconds: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.stop, seconds)

    @property
    def stopped(self) -> str | None:
        return str(self.stop) if self.stop else None

    @property
    def failure(self) -> ModelError | None:
        return None if isinstance(self.stop, LimitReachedError) else self.stop

    def record(self, reply: Reply, *, reused: bool) -> None:
        tokens = (reply.input_tokens, reply.output_tokens, reply.cache_read_tokens, reply.cache_write_tokens)
        with self._changed:
            row = self._rows[reply.model, reply.temperature, reply.effort, reply.batched]
            for column, count in enumerate((0, 1) if reused else (1, 0, *tokens)):
                row[column] += count

    @property
    def usage(self) -> tuple[Usage, ...]:
        with self._changed:
            return tuple(
                Usage(*sent[:3], calls, reused, tokens_in, tokens_out, read, written, batched=sent[3])
                for sent, (calls, reused, tokens_in, tokens_out, read, written) in sorted(
                    self._rows.items(), key=str
                )
            )
