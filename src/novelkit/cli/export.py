"""`novelkit export`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from novelkit.cli import options
from novelkit.cli.opening import open_batch
from novelkit.cli.output import print_plain
from novelkit.report.display import one_line

if TYPE_CHECKING:
    from novelkit.project.exporting import FileExport


def export(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", readable=False, help="Files or folders.")],
    output: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="FOLDER", readable=False, help="Where to write NAME.txt."),
    ],
    encoding: options.EncodingOption = None,
) -> None:
    """Write episodes as plain text to post. One that holds a draft's leftovers is left out, with exit 1."""
    from novelkit.project.exporting import export_episodes

    with open_batch(paths, {"encoding": encoding, "select": ["draft"]}) as batch:
        files = export_episodes(batch, output)
    print_plain(one_line(line) for file in files for line in _lines(file))
    raise typer.Exit(2 if batch.errors else int(any(file.leftovers for file in files)))


def _lines(file: "FileExport") -> Iterator[str]:
    text = file.exported
    if not file.leftovers:
        lengths = f"공백 포함 {text.characters:,}자, 공백 제외 {text.characters_without_spaces:,}자"
        yield f"{file.target}: {lengths}" + f" (제목: {text.title})" * bool(text.title)
        return
    stale = f" {file.target} 파일은 예전 그대로입니다." * file.target.exists()
    yield f"{file.path}: 초고의 흔적이 남아 있어 내보내지 않았습니다.{stale}"
    for finding in file.leftovers:
        yield f"  {file.path}:{finding.line}:{finding.column}: {finding.rule} {finding.message}"
