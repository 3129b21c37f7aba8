"""Results kept between runs. Nothing depends on them: a missing, locked or damaged cache only costs time."""

import sqlite3
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter

from novelkit.core.errors import WriteError
from novelkit.files.state import state_folder

_Value = TypeVar("_Value")
_FILE_NAME = "results-1.sqlite"
_LOCK_WAIT_SECONDS = 2
# Enough to switch profiles, or to undo, without starting over.
_KEPT_PER_SLOT = 3
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


class Cache:
    """Values are JSON, never pickles, since a folder may come from someone else."""

    def __init__(self, folder: Path | None) -> None:
        """Without a folder, nothing is kept."""
        self._database: sqlite3.Connection | None = None
        if folder is not None:
            with suppress(WriteError):
                self._path = state_folder(folder) / _FILE_NAME
                self._open()

    def recall(self, key: str, kind: type[_Value], make: Callable[[], _Value], *, owner: Path) -> _Value:
        """The value under `key`, made and stored if need be. It displaces its owner's oldest of that kind."""
        key = f"{kind.__name__} {key}"
        for (data,) in self._run("SELECT data FROM results WHERE key = ?", key):
            with suppress(zlib.error, ValueError, TypeError):
                stored: _Value = _adapter(kind).validate_json(zlib.decompress(data))
                return stored
        value = make()
        if self._database is not None:
            slot = ascii((kind.__name__, str(owner)))
            data = zlib.compress(_adapter(kind).dump_json(value), level=1)
            self._run("REPLACE INTO results VALUES (?, ?, ?)", key, slot, data)
            self._run(
                "DELETE FROM results WHERE rowid IN "
                "(SELECT rowid FROM results WHERE slot = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                slot,
                _KEPT_PER_SLOT,
            )
        return value

    def close(self) -> None:
        if self._database is not None:
            self._database.close()
            self._database = None

    def _open(self) -> None:
        with suppress(sqlite3.Error):
            self._database = sqlite3.connect(self._path, _LOCK_WAIT_SECONDS, isolation_level=None)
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
