"""Results kept at their scope: a paragraph's in memory, and a chapter's or a serial's on disk too.

Nothing depends on them: a missing, locked or damaged cache only costs time.
"""

import sqlite3
import threading
import zlib
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter

from novelkit.core.errors import WriteError
from novelkit.files.boundary import require_inside
from novelkit.files.state import state_folder

_Value = TypeVar("_Value")
_FILE_NAME = "results-1.sqlite"
_LOCK_WAIT_SECONDS = 2
_KEPT_PARAGRAPHS = 20_000
# Enough to switch profiles, or to undo, without starting over.
_KEPT_PER_SLOT = 3
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


class Cache:
    """Safe from threads. Stored values are JSON, never pickles, since a folder may come from someone else."""

    def __init__(self, folder: Path | None = None) -> None:
        """Without a folder, nothing goes to disk."""
        self._unopened_folder = folder
        self._database: sqlite3.Connection | None = None
        self._paragraphs: OrderedDict[Hashable, dict[Hashable, Any]] = OrderedDict()
        self._latest: dict[tuple[type, Path], tuple[str, Any]] = {}
        self._lock = threading.RLock()

    def paragraph_results(self, paragraphs: Iterable[Hashable]) -> list[dict[Hashable, Any]]:
        """For each paragraph, the dictionary in which its results are kept. The least recently used go."""
        found = []
        with self._lock:
            for paragraph in paragraphs:
                results = self._paragraphs[paragraph] = self._paragraphs.pop(paragraph, {})
                found.append(results)
            while len(self._paragraphs) > _KEPT_PARAGRAPHS:
                self._paragraphs.popitem(last=False)
        return found

    def get_or_compute(
        self, kind: type[_Value], key: str, owner: Path, compute: Callable[[], _Value]
    ) -> _Value:
        """A new value displaces its owner's oldest of that kind."""
        value: _Value | None
        latest_key, value = self._latest.get((kind, owner), ("", None))
        if latest_key != key:
            value = self._load(kind, key)
        if value is None:
            value = compute()
            self._store(kind, key, owner, value)
        self._latest[kind, owner] = key, value
        return value

    def close(self) -> None:
        with self._lock:
            if self._database is not None:
                self._database.close()
            self._database = self._unopened_folder = None

    def _load(self, kind: type[_Value], key: str) -> _Value | None:
        with self._lock:
            self._open()
            rows = self._run("SELECT data FROM results WHERE key = ?", f"{kind.__name__} {key}")
        for (data,) in rows:
            with suppress(zlib.error, ValueError, TypeError):
                stored: _Value = _adapter(kind).validate_json(zlib.decompress(data))
                return stored
        return None

    def _store(self, kind: type[_Value], key: str, owner: Path, value: _Value) -> None:
        if self._database is None:
            return
        slot = ascii((kind.__name__, str(owner)))
        data = zlib.compress(_adapter(kind).dump_json(value), level=1)
        with self._lock:
            self._run("REPLACE INTO results VALUES (?, ?, ?)", f"{kind.__name__} {key}", slot, data)
            self._run(
                "DELETE FROM results WHERE rowid IN "
                "(SELECT rowid FROM results WHERE slot = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                slot,
                _KEPT_PER_SLOT,
            )

    def _open(self) -> None:
        folder, self._unopened_folder = self._unopened_folder, None
        if folder is None:
            return
        with suppress(WriteError, sqlite3.Error):
            self._path = state_folder(folder) / _FILE_NAME
            require_inside(self._path, WriteError)
            self._database = sqlite3.connect(
                self._path, _LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
        # The journal still protects against a kill. What a power cut damages fails zlib's checksum.
        self._run("PRAGMA synchronous = OFF")
        self._run("CREATE TABLE IF NOT EXISTS results (key TEXT PRIMARY KEY, slot TEXT, data BLOB)")
        self._run("CREATE INDEX IF NOT EXISTS slots ON results (slot)")

    def _run(self, statement: str, *values: object) -> list[Any]:
        if self._database is None:
            return []
        try:
            return self._database.execute(statement, values).fetchall()
        except sqlite3.OperationalError:
            self.close()
        except (sqlite3.DatabaseError, UnicodeDecodeError):
            self.close()
            with suppress(OSError):
                self._path.unlink()
        return []
