"""Text that was typed and not yet saved, one file for each time that an episode was open."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Annotated

from platformdirs import user_data_path
from pydantic import BaseModel, Field, ValidationError

from novelkit.core.errors import WriteError
from novelkit.files.atomic import real_path, unwritable_error
from novelkit.files.state import STATE_NAME, read_record, state_folder, write_record

_FOLDER = "unsaved"

UnsavedId = Annotated[str, Field(pattern=r"^[0-9a-f]{16,32}$")]


class Unsaved(BaseModel, frozen=True):
    id: UnsavedId
    episode: str
    text: str
    base: str
    """The version of the file that the text began as."""
    time: int
    """Of the last keystroke, in milliseconds since 1970."""


def user_folder(*names: str) -> Path:
    """A private folder for what belongs to no project."""
    root = user_data_path("novelkit", appauthor=False)
    folder = root.joinpath(*names)
    try:
        root.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable_error(folder, error) from error
    return folder


class UnsavedTexts:
    """In the project's `.novelkit/`, or among the user's own data if that can't be written."""

    def __init__(self, project: Path) -> None:
        self._project = project
        self.key = hashlib.sha256(os.fsencode(real_path(project))).hexdigest()[:16]
        fallback = user_data_path("novelkit", appauthor=False) / _FOLDER / self.key
        self._folders = project / STATE_NAME / _FOLDER, fallback
        self._lock = Lock()

    def all(self) -> list[Unsaved]:
        """The newest first."""
        found = filter(None, (_read(path) for folder in self._folders for path in folder.glob("*.json")))
        newest = {each.id: each for each in sorted(found, key=lambda each: each.time)}
        return sorted(newest.values(), key=lambda each: -each.time)

    def keep(self, unsaved: Unsaved) -> None:
        """A request that arrives late doesn't replace a newer text."""
        name = f"{unsaved.id}.json"
        with self._lock:
            if any((old := _read(folder / name)) and old.time > unsaved.time for folder in self._folders):
                return
            try:
                _write(state_folder(self._project) / _FOLDER / name, unsaved)
            except WriteError:
                _write(user_folder(_FOLDER, self.key) / name, unsaved)

    def forget(self, unsaved_id: str, time: int) -> None:
        """Unless it was typed in after `time`, as it may have been in another window."""
        with self._lock:
            for path in (folder / f"{unsaved_id}.json" for folder in self._folders):
                if (old := _read(path)) and old.time <= time:
                    with suppress(OSError):
                        path.unlink()


def _write(path: Path, unsaved: Unsaved) -> None:
    try:
        path.parent.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise unwritable_error(path.parent, error) from error
    write_record(path, dict(unsaved))


def _read(path: Path) -> Unsaved | None:
    try:
        return Unsaved.model_validate(read_record(path))
    except ValidationError:
        return None
