"""The base of every model that is read from a user's file, and its errors as one line."""

import json
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from novelkit.core.errors import SettingsError

_Item = TypeVar("_Item")
_Model = TypeVar("_Model", bound=BaseModel)


class Schema(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, validate_by_name=True)


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


OneOrMore = Annotated[tuple[_Item, ...], BeforeValidator(_listed)]
"""A list that may be written as its only item."""


def did_you_mean(word: str, choices: Sequence[str]) -> str:
    close = get_close_matches(word, choices, n=1)
    return f" (did you mean '{close[0]}'?)" if close else ""


def validate(model: type[_Model], data: object, origin: str, *, trusted: bool = False) -> _Model:
    """Raises a SettingsError that names `origin` and the first bad key. Files that ship are `trusted`."""
    try:
        return model.model_validate(data, context={"trusted": trusted})
    except ValidationError as error:
        problem = error.errors()[0]
    where = ".".join(str(part) for part in problem["loc"] if part != "[key]")
    if problem["type"] == "extra_forbidden":
        raise SettingsError(f"{origin}: unknown key '{where}'{did_you_mean(where, list(model.model_fields))}")
    message = problem["msg"].removeprefix("Value error, ")
    if problem["type"] != "value_error" and isinstance(problem["input"], str | int | float):
        message += f", not {json.dumps(problem['input'], ensure_ascii=False)[:80]}"
    raise SettingsError(f"{origin}: {where}: {message}" if where else f"{origin}: {message}")
