"""Replies, hints and logs under `.novelkit/`."""

import hashlib
import json
import re
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from novelkit.core.errors import InputError, WriteError
from novelkit.core.result import Tier
from novelkit.document.cleaning import clean
from novelkit.files.atomic import unwritable_error, write_atomically
from novelkit.files.reading import read_text
from novelkit.files.state import FORMAT_VERSION, STATE_NAME, read_record, state_folder, write_record
from novelkit.llm.protocol import Reply, Request

_KEPT_SECONDS = 30 * 24 * 3600
_HINTS_HEADER = f"<!-- novelkit hints, format {FORMAT_VERSION} -->"
_HINTS_VERSION = re.compile(r"\s*<!-- novelkit hints, format (\d{1,9})")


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


class ReplyCache:
    """`models` tells apart whatever may answer the same request differently."""

    def __init__(self, files: ModelFiles, models: Mapping[Tier, str]) -> None:
        self._files = files
        self._models = models
        self._reply = TypeAdapter(Reply)

    def get(self, key: str, request: Request) -> Reply | None:
        try:
            return self._reply.validate_python(self._files.read(self._models[request.tier], key).get("reply"))
        except ValidationError:
            return None

    def put(self, key: str, request: Request, reply: Reply) -> None:
        self._files.write({"reply": asdict(reply)}, self._models[request.tier], key)
