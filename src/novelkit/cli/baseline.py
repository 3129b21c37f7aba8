"""`novelkit baseline`."""

from collections import defaultdict
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from novelkit.cli import options
from novelkit.cli.batch import Batch, shortened
from novelkit.cli.episodes import learn_serial
from novelkit.cli.output import print_plain
from novelkit.core.errors import InputError
from novelkit.files.cache import Cache
from novelkit.files.manuscript import Manuscript
from novelkit.files.reading import STDIN
from novelkit.report.display import one_line
from novelkit.settings.baseline import Dismissal, baseline_file, replace_dismissals


def baseline(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", readable=False, help="Files or folders.")],
    profile: options.ProfileOption = None,
    encoding: options.EncodingOption = None,
) -> None:
    """Dismiss every finding that chapters have now, so that later runs show only new ones."""
    from novelkit.oracle.dismissal import dismissal_of

    if STDIN in paths:
        raise InputError("a baseline is kept by file, so standard input can't have one")
    batch = Batch(paths, {"profile": profile, "encoding": encoding}, use_baseline=False)
    found: dict[Path, dict[Path, tuple[Dismissal, ...]]] = defaultdict(dict)

    def collect(manuscript: Manuscript) -> None:
        examination = batch.oracle(manuscript.path).examine(manuscript.text)
        flags = sorted(examination.flags, key=lambda flag: flag.start)
        dismissals = tuple(dismissal_of(flag, examination.document) for flag in flags)
        found[baseline_file(manuscript.path)][manuscript.path] = dismissals

    with closing(Cache(Path.cwd())) as cache:
        learn_serial(batch, cache)
    batch.run(collect)
    for path, dismissals in found.items():
        replace_dismissals(path, dismissals)
        count, (shown,) = sum(map(len, dismissals.values())), shortened([path])
        print_plain([one_line(f"{shown}: 파일 {len(dismissals)}개의 지적 {count}건을 넘기기로 했습니다.")])
    raise typer.Exit(2 if batch.errors else 0)
