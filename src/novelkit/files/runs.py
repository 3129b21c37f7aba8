"""Which files each `revise --apply` wrote, as its working folder remembers."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from novelkit.core.errors import InputError, WriteError
from novelkit.files.state import (
    STATE_NAME,
    locked,
    named_paths,
    path_names,
    read_record,
    state_folder,
    write_record,
)

MAX_RUNS = 50
_RUNS = "runs.json"


class Run:
    """A run that writes no file leaves no record."""

    def __init__(self, folder: Path) -> None:
        self.id = os.urandom(8).hex()
        self._folder = folder
        self._names: list[str] = []

    def record(self, path: Path) -> None:
        """Best effort: without the record, a file can still be undone by name."""
        self._names += path_names(self._folder, [path])
        with suppress(InputError, WriteError), locked(state_folder(self._folder)):
            runs = _read_runs(self._folder) | {self.id: list(dict.fromkeys(self._names))}
            write_record(self._folder / STATE_NAME / _RUNS, {"runs": dict(list(runs.items())[-MAX_RUNS:])})


def recorded_runs(folder: Path) -> dict[str, list[Path]]:
    """The files of each run by its id, oldest run first."""
    return {run_id: named_paths(folder, names) for run_id, names in _read_runs(folder).items()}


def _read_runs(folder: Path) -> dict[str, Any]:
    runs = read_record(folder / STATE_NAME / _RUNS).get("runs")
    return runs if isinstance(runs, dict) else {}
