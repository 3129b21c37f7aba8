"""Saving a revision so that it can be taken back, and taking it back."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path

from novelkit.core.errors import InputError, WriteError
from novelkit.files.atomic import replacing, require_writable
from novelkit.files.history import History, Step, digest
from novelkit.files.manuscript import Manuscript
from novelkit.files.reading import STDIN, parse_manuscript, read_bytes
from novelkit.files.runs import Run, recorded_runs
from novelkit.files.state import locked

__all__ = ["Run", "has_history", "last_revised", "save", "undo"]

_PHRASE_LENGTH = 5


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
    history, _ = _step_to_undo(path)  # Locking first would create a folder for a mistyped name.
    with ExitStack() as stack:
        with _explained(f"{path}: not undone"):
            stack.enter_context(locked(history.folder))
        history, step = _step_to_undo(path)
        present, before = read_bytes(path), _verified_backup(path, step)
        if digest(present) != step.after:
            raise WriteError(f"{path}: not undone, because it changed after it was read")
        history.drop_interrupted(present)
        with replacing(path, before):
            _require_unchanged(path, present)
        step.remove()


def has_history(path: Path) -> bool:
    present = _present_bytes(path)
    return bool(History(path).steps(present) or (present is not None and _own_step(path, present)))


def last_revised(folder: Path) -> list[Path]:
    """The files still to undo of the latest run, made from `folder`, that has any, by their present names."""
    for run_id, paths in reversed(recorded_runs(folder).items()):
        steps = {path: History(path).steps(_present_bytes(path)) for path in paths}
        if names := [_present_name(path, s) for path in paths for s in steps[path] if s.run == run_id]:
            return list(dict.fromkeys(names))
    return []


def _step_to_undo(path: Path) -> tuple[History, Step]:
    try:
        present = read_bytes(path)
    except InputError as error:
        if (steps := History(path).steps(None)) and not os.path.lexists(path):
            raise WriteError(
                f"{path}: is missing; the last backup of that name is {steps[-1].backup}"
            ) from error
        raise
    if found := _own_step(path, present):
        return found
    if not (steps := History(path).steps(present)):
        raise InputError(f"{path}: has nothing to undo")
    before = _verified_backup(path, steps[-1])
    if _is_same_episode(path, before, present) and not any(_steps_to(History(path).neighbours(), present)):
        raise WriteError(
            f"{path}: not undone, because it was edited after it was revised; "
            f"the earlier version is {steps[-1].backup}"
        )
    raise WriteError(
        f"{path}: not undone, because it isn't the text that was revised under this name; "
        "it was renamed, replaced or wholly edited after that"
    )


def _own_step(path: Path, present: bytes) -> tuple[History, Step] | None:
    """The step that wrote these very bytes, under this name or under one that the file had before."""
    own = History(path)
    if found := next(_steps_to([own], present), None):
        return found
    for history, step in _steps_to(own.neighbours(), present):
        # If the episode still stands under that name, this file is a copy of it.
        original = _present_bytes(history.file)
        if original is None or not _is_same_episode(path, original, present):
            return history, step
    return None


def _steps_to(histories: Iterable[History], present: bytes) -> Iterator[tuple[History, Step]]:
    wanted = digest(present)
    for history in histories:
        yield from ((history, step) for step in reversed(history.steps(present)) if step.after == wanted)


def _present_name(path: Path, step: Step) -> Path:
    """Where the text that `step` wrote to `path` stands now, if it was renamed within its folder."""

    def holds_it(file: Path) -> bool:
        present = _present_bytes(file)
        found = None if present is None or digest(present) != step.after else _own_step(file, present)
        return found is not None and found[1] == step

    return next(filter(holds_it, chain([path], path.parent.glob(f"*{path.suffix}"))), path)


def _is_same_episode(path: Path, first: bytes, second: bytes) -> bool:
    """Versions of an episode share many of their phrases, and two episodes few."""
    fewer, more = sorted((_phrases(path, first), _phrases(path, second)), key=len)
    return first == second or len(fewer & more) > len(fewer) / 3


def _phrases(path: Path, data: bytes) -> set[str]:
    try:
        text = parse_manuscript(data, path).text
    except InputError:
        text = data.decode("latin-1")
    letters = "".join(text.split())
    return {letters[start : start + _PHRASE_LENGTH] for start in range(len(letters) - _PHRASE_LENGTH + 1)}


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
    with _explained(f"{path}: not written"):
        present = read_bytes(path) if path.exists() else None
    if present != expected:
        raise WriteError(f"{path}: not written, because it changed after it was read; run the command again")


@contextmanager
def _explained(consequence: str) -> Iterator[None]:
    """An error in the state folder must also name the manuscript."""
    try:
        yield
    except (InputError, WriteError) as error:
        raise WriteError(f"{consequence}: {error}") from error
