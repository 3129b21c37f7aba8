"""What both adapters make of a server's failures."""

import math
import time
from collections.abc import Iterable
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from typing import TYPE_CHECKING, TypeVar

from pydantic import BaseModel, ValidationError

from novelkit.llm.protocol import ModelError

if TYPE_CHECKING:
    from httpx2 import Response

_Body = TypeVar("_Body", bound=BaseModel)
_LONGEST_DETAIL = 200


class TransientError(ModelError):
    """Trying again may help."""

    def __init__(self, message: str, *, retry_after: float | None = None, may_be_billed: bool = False):
        super().__init__(message)
        self.retry_after = retry_after
        self.may_be_billed = may_be_billed


class AdjustedError(ModelError):
    """The server refused a parameter, which the adapter will now leave out or rename."""


class _Detail(BaseModel):
    message: str


class _ErrorBody(BaseModel):
    error: _Detail | str


@dataclass(frozen=True, repr=False)
class Server:
    """Words its own errors, and keeps the keys out of whatever it sent back."""

    host: str
    key_variable: str
    url_setting: str
    keys: Iterable[str | None]

    def __post_init__(self) -> None:
        if not self.host:
            raise address_error(self.url_setting)
        if not all(key.isascii() and key.isprintable() and " " not in key for key in self.keys if key):
            raise ModelError(f"{self.key_variable} holds a space or another stray character; copy it again")

    def redact(self, text: str) -> str:
        for key in self.keys:
            # Local servers take stand-ins such as "x", which are no secret and occur in any text.
            if key and len(key) >= 8:
                text = text.replace(key, "[key]")
        return text

    def parse(self, body: type[_Body], content: bytes) -> _Body:
        try:
            return body.model_validate_json(content)
        except ValidationError:
            raise ModelError(
                f"{self.host} answered with something other than a model's reply;"
                f" check {self.url_setting}, and any proxy or sign-in page in the way"
            ) from None

    def timed_out(self, seconds: float) -> ModelError:
        """Not worth another try, since the first may be billed."""
        return ModelError(f"{self.host} was silent for {seconds:g} s; try later, or raise llm.timeout")

    def broke_off(self) -> ModelError:
        return TransientError(f"{self.host} broke off its reply; try later", may_be_billed=True)

    def unreachable(self) -> ModelError:
        return TransientError(f"can't reach {self.host}; check the connection and {self.url_setting}")

    def refused(self, response: "Response", model: str) -> ModelError:
        status = response.status_code
        said = f"{self.host} answered {status}{self._detail(response)}"
        should_retry = response.headers.get("x-should-retry")
        if status in (408, 409, 429) or status >= 500 or should_retry == "true":
            said += "; try later, or lower llm.concurrency" if status == 429 else "; try later"
            if should_retry == "false":
                return ModelError(said)
            return TransientError(said, retry_after=_retry_after(response))
        advice = {
            401: f"check the key in {self.key_variable}",
            402: "check the account's credit",
            403: f"check that the key in {self.key_variable} may use {model}",
            404: f"check the model's name ({model}) and {self.url_setting}",
        }.get(
            status, f"check {self.url_setting}" if status < 400 else f"check the [llm] settings for {model}"
        )
        return ModelError(f"{said}; {advice}")

    def _detail(self, response: "Response") -> str:
        try:
            error = _ErrorBody.model_validate_json(response.content).error
        except ValidationError:
            return ""
        message = self.redact(error if isinstance(error, str) else error.message)
        return f" ({' '.join(message.split())[:_LONGEST_DETAIL]})"


def address_error(setting: str) -> ModelError:
    return ModelError(f"{setting} is not a valid address; it must begin with http:// or https://")


def _retry_after(response: "Response") -> float | None:
    for header, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        value = response.headers.get(header, "")
        try:
            seconds = float(value) / per_second
        except ValueError:
            date = parsedate_tz(value)
            seconds = mktime_tz(date) - time.time() if date else math.nan
        if math.isfinite(seconds):
            return max(0.0, seconds)
    return None
