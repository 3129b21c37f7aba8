"""The stored earlier versions of one file.

A step is stored before the file is written and removed after it is restored. A kill in between leaves a
last step whose old bytes are the file's present bytes, and such a step doesn't count.
"""

import hashlib
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from novelkit.core.errors import WriteError
from novelkit.files.atomic import real_path, replacing, sync_folder, unwritable_error
from novelkit.files.boundary import is_inside, require_inside
from novelkit.files.reading import unreadable_error
from novelkit.files.state import STATE_NAME, read_record, state_folder, write_record

MAX_STEPS = 50
_BACKUP_NAME = re.compile(r"[0-9]+\.bak")


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@dataclass(frozen=True, slots=True)
class Step:
    """One write. `before` and `after` are digests; all but `backup` are None if the record is damaged."""

    backup: Path
    before: str | None
    after: str | None
    run: str | None

    def remove(self) -> None:
        with suppress(OSError):
            self.backup.unlink(missing_ok=True)
            self.backup.with_suffix(".json").unlink(missing_ok=True)


class History:
    """Change it only while holding the lock of `folder`."""

    def __init__(self, path: Path) -> None:
        self.file = real_path(path)
        # The file's own name is the key, so the file system decides whether case and Unicode form matter.
        self.folder = self.file.parent / STATE_NAME / "undo" / self.file.name

    def neighbours(self) -> "list[History]":
        """The histories of the other names in the file's folder."""
        try:
            folders = sorted(self.folder.parent.iterdir()) if is_inside(self.folder.parent) else []
        except OSError:
            return []
        return [History(self.file.with_name(folder.name)) for folder in folders if folder != self.folder]

    def create(self) -> None:
        state = state_folder(self.file.parent)
        require_inside(self.folder, WriteError)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise unwritable_error(self.folder, error) from error
        for folder in (self.folder.parent, state, state.parent):
            sync_folder(folder)

    def steps(self, present: bytes | None) -> list[Step]:
        """The steps that count, oldest first, for a file that holds `present`."""
        steps = [_read_step(backup) for backup in self._backups()]
        present_digest = None if present is None else digest(present)
        while steps and present_digest and steps[-1].before == present_digest:
            steps.pop()
        return steps

    def drop_interrupted(self, present: bytes) -> None:
        for backup in self._backups()[len(self.steps(present)) :]:
            _read_step(backup).remove()

    def drop_oldest(self) -> None:
        for backup in self._backups()[:-MAX_STEPS]:
            _read_step(backup).remove()

    def add(self, before: bytes, after: bytes, run: str) -> Step:
        number = max((int(backup.stem) for backup in self._backups()), default=0) + 1
        step = Step(self.folder / f"{number:06}.bak", digest(before), digest(after), run)
        try:
            # The backup appears last, so that every backup has its record.
            with replacing(step.backup, before, like=self.file):
                write_record(
                    step.backup.with_suffix(".json"), {"before": step.before, "after": step.after, "run": run}
                )
        except BaseException:
            step.remove()
            raise
        return step

    def _backups(self) -> list[Path]:
        if not is_inside(self.folder):
            return []
        try:
            backups = [path for path in self.folder.iterdir() if _BACKUP_NAME.fullmatch(path.name)]
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            raise unreadable_error(self.folder, error) from error
        return sorted(backups, key=lambda backup: int(backup.stem))


def _read_step(backup: Path) -> Step:
    record = read_record(backup.with_suffix(".json"))
    return Step(backup, record.get("before"), record.get("after"), record.get("run"))
