"""Saving a revision so that it can be taken back, and taking it back."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from novelkit.core.errors import InputError, WriteError
from novelkit.files.atomic import replacing, require_writable
from novelkit.files.history import History, Step, digest
from novelkit.files.manuscript import Manuscript
from novelkit.files.reading import STDIN, read_bytes
from novelkit.files.runs import Run, recorded_runs
from novelkit.files.state import locked

__all__ = ["Run", "has_history", "last_revised", "save", "undo"]


def save(manuscript: Manuscript, data: bytes, run: Run) -> bool:
    """Backs the file up and then writes `data` to it. False if there was nothing to change."""
    path, before = manuscript.path, manuscript.data
    if data == before:
        return False
    if path == STDIN:
        raise WriteError(f"{path}: standard input can't be written back")
    require_writable(path)
    _require_unchanged(path, before)
    history = History(path)
    no_backup = f"{path}: not written, because its backup can't be stored"
    with ExitStack() as stack:
        with _explained(no_backup):
            history.create()
            stack.enter_context(locked(history.folder))
        _require_unchanged(path, before)
        with _explained(no_backup):
            history.drop_interrupted(before)
            step = history.add(before, data, run.id)
        try:
            with replacing(path, data):
                # Recorded first, so that a kill can't hide the write from `last_revised`.
                run.record(path)
                _require_unchanged(path, before)
        except WriteError:
            step.remove()
            raise
        except KeyboardInterrupt:
            # Ctrl-C may come just after the write, and then the step must stay.
            if _present_bytes(path) == before:
                step.remove()
            raise
        history.drop_oldest()
    return True


def undo(path: Path) -> None:
    history = History(path)
    _last_step(path, history, _present_bytes(path))  # Locking would create a folder for a mistyped name.
    with ExitStack() as stack:
        with _explained(f"{path}: not undone"):
            stack.enter_context(locked(history.folder))
        present = _present_bytes(path)
        step = _last_step(path, history, present)
        if present is None:
            raise WriteError(f"{path}: is missing or unreadable; its last backup is {step.backup}")
        before = _verified_backup(path, step)
        if digest(present) != step.after:
            raise WriteError(
                f"{path}: not undone, because it was edited after it was revised; "
                f"the earlier version is {step.backup}"
            )
        history.drop_interrupted(present)
        with replacing(path, before):
            _require_unchanged(path, present)
        step.remove()


def has_history(path: Path) -> bool:
    return bool(_steps(path))


def last_revised(folder: Path) -> list[Path]:
    """The files still to undo of the latest run, made from `folder`, that has any."""
    for run_id, paths in reversed(recorded_runs(folder).items()):
        if remaining := [path for path in paths if any(step.run == run_id for step in _steps(path))]:
            return remaining
    return []


def _steps(path: Path) -> list[Step]:
    return History(path).steps(_present_bytes(path))


def _last_step(path: Path, history: History, present: bytes | None) -> Step:
    if steps := history.steps(present):
        return steps[-1]
    if present is None:
        read_bytes(path)  # Raises with the cause.
    raise InputError(f"{path}: has nothing to undo")


def _verified_backup(path: Path, step: Step) -> bytes:
    with _explained(f"{path}: not undone"):
        before = read_bytes(step.backup)
    if digest(before) != step.before:
        raise WriteError(f"{path}: not undone, because its backup or the record is damaged: {step.backup}")
    return before


def _present_bytes(path: Path) -> bytes | None:
    try:
        return read_bytes(path)
    except InputError:
        return None


def _require_unchanged(path: Path, expected: bytes) -> None:
    if _present_bytes(path) != expected:
        raise WriteError(f"{path}: not written, because it changed after it was read; run the command again")


@contextmanager
def _explained(consequence: str) -> Iterator[None]:
    """An error in the state folder must also name the manuscript."""
    try:
        yield
    except (InputError, WriteError) as error:
        raise WriteError(f"{consequence}: {error}") from error
