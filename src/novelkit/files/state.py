"""The `.novelkit/` folder and the versioned JSON records in it."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from novelkit.core.errors import InputError, WriteError
from novelkit.files.atomic import real_path, unwritable_error, write_atomically
from novelkit.files.boundary import require_inside
from novelkit.files.reading import STDIN, read_bytes

STATE_NAME = ".novelkit"
FORMAT_VERSION = 1
LOCK_WAIT_SECONDS = 30.0
_ANALYZED = "analyzed.json"


def state_folder(folder: Path) -> Path:
    """Creates the folder if it is missing. Raises WriteError if it can't."""
    state = folder / STATE_NAME
    require_inside(state, WriteError)
    try:
        state.mkdir(exist_ok=True)
        if not (state / ".gitignore").exists():
            write_atomically(state / ".gitignore", b"*\n")
    except OSError as error:
        raise unwritable_error(state, error) from error
    return state


def remember_analyzed(folder: Path, paths: Sequence[Path]) -> None:
    with suppress(WriteError):
        files = path_names(folder, (path for path in paths if path != STDIN))
        write_record(state_folder(folder) / _ANALYZED, {"files": files})


def last_analyzed(folder: Path) -> list[Path]:
    return named_paths(folder, read_record(folder / STATE_NAME / _ANALYZED).get("files"))


def write_record(path: Path, fields: dict[str, Any]) -> None:
    write_atomically(path, json.dumps({"version": FORMAT_VERSION, **fields}).encode())


def read_record(path: Path) -> dict[str, Any]:
    """Empty if the record is missing or damaged. Raises InputError if its format is newer."""
    try:
        record = json.loads(read_bytes(path))
    except (InputError, ValueError, RecursionError):
        return {}
    if not isinstance(record, dict) or not isinstance(record.get("version"), int):
        return {}
    if record["version"] > FORMAT_VERSION:
        raise InputError(f"{path}: a newer novelkit wrote it (format {record['version']}); upgrade novelkit")
    return record


def path_names(folder: Path, paths: Iterable[Path]) -> list[str]:
    """Paths inside `folder` are stored relative to it, so that it can be moved."""
    root = real_path(folder)
    located = (real_path(path.parent) / path.name for path in paths)
    return [(path.relative_to(root) if path.is_relative_to(root) else path).as_posix() for path in located]


def named_paths(folder: Path, names: object) -> list[Path]:
    """The inverse of `path_names`. Empty if `names` is damaged."""
    if isinstance(names, list) and all(isinstance(name, str) and "\0" not in name for name in names):
        return [folder / name for name in names]
    return []


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other runs out of `folder`. The system frees the lock when its holder dies."""
    from filelock import FileLock, Timeout

    require_inside(folder / "lock", WriteError)
    lock = FileLock(folder / "lock", timeout=LOCK_WAIT_SECONDS)
    try:
        lock.acquire()
    except Timeout as error:
        raise WriteError(f"{folder}: another novelkit is using it; try again") from error
    except OSError as error:
        raise unwritable_error(folder, error) from error
    try:
        yield
    finally:
        lock.release()
