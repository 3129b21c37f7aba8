"""`novelkit calibrate`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from novelkit.cli import options
from novelkit.cli.opening import open_batch
from novelkit.cli.output import print_plain
from novelkit.files.reading import STDIN
from novelkit.report.display import one_line
from novelkit.settings.loading import FILE_NAME, nearest_settings_file

_DEFAULT_NAME = "style-calibration.json"


def calibrate(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH...", readable=False, help="Chapters that you wrote and are happy with."),
    ],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help=f"Default: the setting style.calibration, or {_DEFAULT_NAME}.",
        ),
    ] = None,
    encoding: options.EncodingOption = None,
) -> None:
    """Measure your own chapters, so that style is judged against your voice."""
    from novelkit.project import calibration

    with open_batch(paths, {"encoding": encoding}) as batch:
        first = batch.paths[0] if batch.paths else STDIN
        folder, settings = first.parent, batch.settings(first)
        target = output or settings.style.calibration or Path(_DEFAULT_NAME)
        files, characters = calibration.calibrate(batch, settings, target)
    print_plain([one_line(f"{target}: 원고 {files}개, {characters:,}자에서 잰 문체 기준을 저장했습니다.")])
    if not (settings.style.calibration and settings.style.calibration.resolve() == target.resolve()):
        _print_setting(target.resolve(), folder)
    raise typer.Exit(2 if batch.errors else 0)


def _print_setting(target: Path, folder: Path) -> None:
    file = nearest_settings_file(folder) or nearest_settings_file(Path()) or Path(FILE_NAME).resolve()
    path = target.relative_to(file.parent) if target.is_relative_to(file.parent) else target
    quoted = json.dumps(path.as_posix(), ensure_ascii=False)
    lines = [f"이 기준을 쓰려면 {file}에 다음 두 줄을 넣으세요.", "", "[style]", f"calibration = {quoted}"]
    print_plain(map(one_line, lines))
