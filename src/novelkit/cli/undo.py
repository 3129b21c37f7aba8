"""`novelkit undo`."""

from pathlib import Path
from typing import Annotated

import typer

from novelkit.cli.batch import Batch, shortened
from novelkit.cli.output import print_plain
from novelkit.core.errors import InputError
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
    arguments = paths or shortened(history.last_revised(Path.cwd()))
    folders = Batch([path for path in arguments if path.is_dir()], {})
    targets = [path for path in arguments if not path.is_dir()] + list(
        filter(history.has_history, folders.found)
    )
    if not (targets or folders.errors):
        raise InputError("there is nothing to undo here")
    for path in dict.fromkeys(targets):
        with folders.surviving(path):
            history.undo(path)
            print_plain([one_line(f"{path}: 고치기 전으로 되돌렸습니다.")])
    raise typer.Exit(2 if folders.errors else 0)
