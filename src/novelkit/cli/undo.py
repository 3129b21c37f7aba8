"""`novelkit undo`."""

from pathlib import Path
from typing import Annotated

import typer

from novelkit.cli.opening import open_batch, shortened
from novelkit.cli.output import print_plain
from novelkit.files import undo as history
from novelkit.report.display import one_line


def undo(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[PATH]...",
            readable=False,
            help="Files or folders. Default: those last revised from here.",
        ),
    ] = None,
) -> None:
    """Bring back the bytes that files had before their last `revise --apply`."""
    arguments = paths or list(map(shortened, history.last_revised(Path.cwd())))
    with open_batch([path for path in arguments if path.is_dir()], {}) as batch:
        for path in batch.undo([path for path in arguments if not path.is_dir()]):
            print_plain([one_line(f"{path}: 고치기 전으로 되돌렸습니다.")])
    raise typer.Exit(2 if batch.errors else 0)
