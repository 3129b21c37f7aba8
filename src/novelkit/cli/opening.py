"""Opening the working folder as a project, and showing its events on stderr."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any

from novelkit.cli.output import print_error, print_note
from novelkit.project.batch import Batch
from novelkit.project.events import Event
from novelkit.project.project import Project

if TYPE_CHECKING:
    from rich.progress import Progress

_SECONDS_WORTH_A_BAR = 3


@contextmanager
def open_batch(
    paths: Sequence[Path],
    flags: Mapping[str, Any],
    *,
    cache: bool = True,
    baseline: bool = True,
    progress: bool = True,
) -> Iterator[Batch]:
    """Flags win over the settings."""
    with ExitStack() as stack:
        display = _Display(stack, progress and sys.stderr.isatty())
        project = stack.enter_context(
            Project(Path(), cache=cache, baseline=baseline, on_event=display.show, **flags)
        )
        batch = Batch(project, paths, sys.stdin.buffer if sys.stdin else None)
        try:
            yield batch
        except BaseException:
            stack.close()
            if batch.written:
                count = f"{len(batch.written):,} of {len(batch.paths):,} files"
                print_note(f"novelkit: stopped after {count} were written; `novelkit undo` takes them back")
            raise


@contextmanager
def open_project(flags: Mapping[str, Any], *, cache: bool = True) -> Iterator[Project]:
    """For a command that works on a serial as a whole."""
    with ExitStack() as stack:
        display = _Display(stack, has_bar=False)
        yield stack.enter_context(Project(Path(), cache=cache, on_event=display.show, **flags))


def shortened(path: Path) -> Path:
    """Relative to the working folder, if it is inside it."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


class _Display:
    def __init__(self, stack: ExitStack, has_bar: bool) -> None:
        self._stack = stack
        self._bar_at = monotonic() + _SECONDS_WORTH_A_BAR if has_bar else None
        self._bar: Progress | None = None

    def show(self, event: Event) -> None:
        if event.kind == "loading":
            from novelkit.korean.morphology import load_in_background

            load_in_background()
        elif event.kind == "failed":
            print_error(event.message)
        elif event.message:
            print_note(event.message)
        elif event.total and self._bar_at and monotonic() > self._bar_at:
            self._bar = self._bar or self._start_bar()
            self._bar.update(
                self._bar.task_ids[0], description=event.kind, completed=event.done, total=event.total
            )

    def _start_bar(self) -> "Progress":
        from rich.console import Console
        from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

        columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
        bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
        bar.add_task("")
        return self._stack.enter_context(bar)
