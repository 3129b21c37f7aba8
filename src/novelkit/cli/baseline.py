"""`novelkit baseline`."""

from pathlib import Path
from typing import Annotated

import typer

from novelkit.cli import options
from novelkit.cli.opening import open_batch, shortened
from novelkit.cli.output import print_plain
from novelkit.project.baseline import dismiss_all
from novelkit.report.display import one_line


def baseline(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", readable=False, help="Files or folders.")],
    profile: options.ProfileOption = None,
    encoding: options.EncodingOption = None,
) -> None:
    """Dismiss every finding that chapters have now, so that later runs show only new ones."""
    with open_batch(paths, {"profile": profile, "encoding": encoding}, baseline=False) as batch:
        found = dismiss_all(batch)
    for path, dismissals in found.items():
        count, shown = sum(map(len, dismissals.values())), shortened(path)
        print_plain([one_line(f"{shown}: 파일 {len(dismissals)}개의 지적 {count}건을 넘기기로 했습니다.")])
    raise typer.Exit(2 if batch.errors else 0)
