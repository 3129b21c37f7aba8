"""Replies, hints and logs under `.novelkit/`."""

import hashlib
import json
import re
import time
import weakref
from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, Protocol, TypeVar, get_args

from pydantic import TypeAdapter, ValidationError

from novelkit.core.errors import InputError, WriteError
from novelkit.core.result import Tier
from novelkit.document.cleaning import clean
from novelkit.files.atomic import unwritable_error, write_atomically
from novelkit.files.reading import read_text
from novelkit.files.state import FORMAT_VERSION, STATE_NAME, read_record, state_folder, write_record
from novelkit.llm.protocol import Model, Reply

_Value = TypeVar("_Value")
_REPLY = TypeAdapter(Reply)
_ANY: TypeAdapter[Any] = TypeAdapter(Any)
_MOST_IN_MEMORY = 5000
_BY_MODEL: dict[int, "RecordsInMemory"] = {}
_KEPT_SECONDS = 30 * 24 * 3600
_HINTS_HEADER = f"<!-- novelkit hints, format {FORMAT_VERSION} -->"
_HINTS_VERSION = re.compile(r"\s*<!-- novelkit hints, format (\d{1,9})")


class Records(Protocol):
    def read(self, *key: str) -> dict[str, Any]: ...
    def write(self, fields: dict[str, Any], *key: str) -> None: ...


class RecordsInMemory:
    def __init__(self) -> None:
        self._records: OrderedDict[tuple[str, ...], dict[str, Any]] = OrderedDict()

    def read(self, *key: str) -> dict[str, Any]:
        return self._records.get(key, {})

    def write(self, fields: dict[str, Any], *key: str) -> None:
        self._records[key] = fields
        if len(self._records) > _MOST_IN_MEMORY:
            self._records.popitem(last=False)


class ModelFiles:
    """A run goes on without what can't be written; `problem` then says why."""

    def __init__(self, folder: Path) -> None:
        self.problem: WriteError | None = None
        self._folder = folder
        self.hints_path = folder / STATE_NAME / "hints.md"
        self.log_path = folder / STATE_NAME / "stages.jsonl"
        self._replies = folder / STATE_NAME / "replies"

    def read(self, *key: str) -> dict[str, Any]:
        return read_record(self._record_path(key))

    def write(self, fields: dict[str, Any], *key: str) -> None:
        self._write(self._record_path(key), lambda path: write_record(path, fields))

    def keep_reply(self, identity: str, key: str, reply: Reply) -> None:
        """Where the `ModelMemory` of a model with this identity finds it."""
        self.write({"reply": asdict(reply)}, identity, key)

    def forget_old_replies(self) -> None:
        with suppress(OSError):
            for path in () if self._replies.is_symlink() else self._replies.glob("reply-*.json"):
                if time.time() - path.lstat().st_mtime > _KEPT_SECONDS:
                    path.unlink()

    def read_hints(self) -> list[str]:
        if self.hints_path.is_symlink() or not self.hints_path.is_file():
            return []
        text = clean(read_text(self.hints_path))
        if (header := _HINTS_VERSION.match(text)) and int(header[1]) > FORMAT_VERSION:
            raise InputError(f"{self.hints_path}: a newer novelkit wrote it; upgrade novelkit")
        return [
            line[2:].strip() for line in map(str.strip, text.split("\n")) if line.startswith(("- ", "* "))
        ]

    def write_hints(self, hints: Iterable[str]) -> None:
        self._write_lines(self.hints_path, [_HINTS_HEADER, *(f"- {h}" for h in hints)])

    def write_log(self, entries: Iterable[Mapping[str, Any]]) -> None:
        lines = (json.dumps({"version": FORMAT_VERSION, **entry}, ensure_ascii=False) for entry in entries)
        self._write_lines(self.log_path, lines)

    def _record_path(self, key: tuple[str, ...]) -> Path:
        return self._replies / f"reply-{hashlib.sha256(json.dumps(key).encode()).hexdigest()[:40]}.json"

    def _write_lines(self, path: Path, lines: Iterable[str]) -> None:
        data = "".join(f"{line}\n" for line in lines).encode(errors="replace")
        self._write(path, lambda path: write_atomically(path, data))

    def _write(self, path: Path, write: Callable[[Path], None]) -> None:
        try:
            # The folder may be someone else's, and a write follows links.
            if path.is_symlink() or self._replies.is_symlink():
                raise WriteError(f"{path}: can't be written: it is behind a link")
            state_folder(self._folder)
            path.parent.mkdir(mode=0o700, exist_ok=True)
            write(path)
        except OSError as error:
            self.problem = unwritable_error(path, error)
        except WriteError as error:
            self.problem = error


class ModelMemory:
    """What one model has answered, and what came of it."""

    def __init__(self, model: Model, files: ModelFiles | None = None) -> None:
        """Replies go to `files` only if the model has an `identity(tier)` to tell it from others."""
        self._identity: Callable[[Tier], str] | None = getattr(model, "identity", None)
        self._notes: Records = files or _records_of(model)
        self._replies = self._notes if self._identity else _records_of(model)
        self.replays = bool(files and self._identity)
        """Whether every reply is kept, so that the same run again costs nothing."""

    def reply(self, key: str, tier: Tier) -> Reply | None:
        try:
            return _REPLY.validate_python(self._replies.read(self._name(tier), key).get("reply"))
        except ValidationError:
            return None

    def keep_reply(self, key: str, tier: Tier, reply: Reply, *, lasts: bool = False) -> None:
        """One that `lasts` is kept even without files, for as long as the model object lives."""
        if self.replays or lasts:
            self._replies.write({"reply": asdict(reply)}, self._name(tier), key)

    def read(self, shape: type[_Value], *key: str, own: bool = False) -> _Value | None:
        """None if nothing of this shape is stored."""
        value = (self._replies if own else self._notes).read(*self._names, *key).get("value")
        try:
            return None if value is None else TypeAdapter(shape).validate_python(value)
        except ValidationError:
            return None

    def write(self, value: object, *key: str, own: bool = False) -> None:
        """Models without an identity share a folder's notes, except those that are their `own`."""
        (self._replies if own else self._notes).write(
            {"value": _ANY.dump_python(value, mode="json")}, *self._names, *key
        )

    @property
    def _names(self) -> list[str]:
        return [self._name(tier) for tier in get_args(Tier)]

    def _name(self, tier: Tier) -> str:
        return self._identity(tier) if self._identity else ""


def _records_of(model: Model) -> RecordsInMemory:
    """Keyed by id, since a model needn't be hashable."""
    if id(model) not in _BY_MODEL:
        try:
            weakref.finalize(model, _BY_MODEL.pop, id(model), None)
        except TypeError:
            return RecordsInMemory()
    return _BY_MODEL.setdefault(id(model), RecordsInMemory())
