"""`novelkit calibrate`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from novelkit.cli import options
from novelkit.cli.batch import Batch
from novelkit.cli.output import print_plain
from novelkit.core.errors import InputError, SettingsError
from novelkit.files.atomic import write_atomically
from novelkit.files.manuscript import Manuscript
from novelkit.report.display import one_line
from novelkit.settings.loading import FILE_NAME, nearest_settings_file

_DEFAULT_NAME = "style-calibration.json"
_FEWEST_CHARACTERS = 5000


def calibrate(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH...", readable=False, help="Chapters that you wrote and are happy with."),
    ],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help=f"Default: the setting style.calibration, or {_DEFAULT_NAME}."),
    ] = None,
    encoding: options.EncodingOption = None,
) -> None:
    """Measure your own chapters, so that style is judged against your voice."""
    from novelkit.checks.style.checks import StyleCheck
    from novelkit.checks.style.rates import calibration_of, load_calibration
    from novelkit.checks.style.tally import Tally
    from novelkit.document.model import Document
    from novelkit.document.words import Terms

    batch = Batch(paths, {"encoding": encoding})
    folder = batch.paths[0].parent if batch.paths else Path()
    settings = batch.workspace.settings(folder)
    target = output or settings.style.calibration or Path(_DEFAULT_NAME)
    if target.exists():
        try:
            load_calibration(target)
        except SettingsError:
            raise InputError(
                f"{target}: not a calibration that this novelkit reads, so it is left as it is"
            ) from None

    check, terms, tally = StyleCheck(settings.profile, {}), Terms(settings.names), Tally()

    def count(manuscript: Manuscript) -> None:
        document = Document(manuscript.text, terms)
        tally.add(document, check.hits(document))

    files = len(batch.run(count))
    characters = tally.characters.total()
    if characters < _FEWEST_CHARACTERS:
        raise InputError(
            f"calibrating takes {_FEWEST_CHARACTERS:,} characters of story; there are {characters:,}"
        )
    calibration = calibration_of(tally, (rule.id for rule in check.rules))
    write_atomically(target, (calibration.model_dump_json(indent=1) + "\n").encode())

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
