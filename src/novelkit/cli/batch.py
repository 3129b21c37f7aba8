"""Going through the files of a command, so that one bad file doesn't stop the rest."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from novelkit.cli.output import print_error
from novelkit.cli.workspace import Workspace
from novelkit.core.errors import InputError, WriteError
from novelkit.files.atomic import real_path
from novelkit.files.discovery import find_manuscripts
from novelkit.files.manuscript import Manuscript
from novelkit.files.reading import STDIN, read_manuscript, read_stream
from novelkit.oracle.place import Place
from novelkit.report.files import FileError
from novelkit.settings.baseline import Baselines

if TYPE_CHECKING:
    from novelkit.oracle.oracle import Oracle

_Result = TypeVar("_Result")
_BYTES_WORTH_A_BAR = 200_000


class Batch:
    def __init__(
        self, arguments: Sequence[Path], flags: Mapping[str, object], *, use_baseline: bool = True
    ) -> None:
        self.workspace = Workspace(flags)
        self._baselines = Baselines() if use_baseline else None
        self.places: dict[Path, Place] = {}
        self.errors: list[FileError] = []
        found: list[Path] = []
        for argument in arguments:
            with self.surviving(argument):
                found += find_manuscripts(argument)
        self._named = set(arguments)
        self.found = list(dict.fromkeys(found))

    @cached_property
    def paths(self) -> list[Path]:
        """A style guide that lies among the episodes quotes errors on purpose, and isn't one of them."""
        # Bad settings stop the command here, before any file is written.
        guides = {
            folder: self.workspace.guide_files(folder) for folder in {path.parent for path in self.found}
        }
        return [
            path
            for path in self.found
            if path in self._named or not (guides[path.parent] and real_path(path) in guides[path.parent])
        ]

    def place(self, path: Path) -> Place:
        if path not in self.places:
            dismissed = self._baselines.dismissed(path) if self._baselines and path != STDIN else ()
            self.places[path] = Place(path.name, dismissed)
        return self.places[path]

    def oracle(self, path: Path) -> "Oracle":
        from novelkit.korean.morphology import load_in_background

        load_in_background()
        return self.workspace.oracle(path.parent).at(self.place(path))

    def run(
        self,
        work: Callable[[Manuscript], _Result],
        *,
        progress: bool = True,
        only: Sequence[Path] | None = None,
    ) -> list[_Result]:
        """A file that has failed once is not tried again."""
        failed = {error.path for error in self.errors}
        paths = [path for path in only or self.paths if str(path) not in failed]
        results = []
        for path in _tracked(paths) if progress else paths:
            with self.surviving(path):
                encoding = self.workspace.settings(path.parent).encoding
                is_stdin = path == STDIN
                manuscript = (
                    read_stream(sys.stdin.buffer, encoding) if is_stdin else read_manuscript(path, encoding)
                )
                results.append(work(manuscript))
        return results

    @contextmanager
    def surviving(self, path: Path) -> Iterator[None]:
        try:
            yield
        except (InputError, WriteError) as error:
            message = str(error) if str(error).startswith(f"{path}:") else f"{path}: {error}"
            self.errors.append(FileError(str(path), message))
            print_error(message)


def shortened(paths: Sequence[Path]) -> list[Path]:
    """Relative to the working folder, where they are inside it."""
    here = Path.cwd()
    return [path.relative_to(here) if path.is_relative_to(here) else path for path in paths]


def _tracked(paths: Sequence[Path]) -> Iterator[Path]:
    if not sys.stderr.isatty() or sum(map(_size, paths)) < _BYTES_WORTH_A_BAR:
        yield from paths
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = (BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        # With no total the bar pulses, which is all that can be said of one long file.
        task = bar.add_task("", total=len(paths) if len(paths) > 1 else None)
        for path in paths:
            yield path
            bar.advance(task)


def _size(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_size
    return 0
