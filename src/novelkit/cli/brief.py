"""`novelkit brief`."""

from pathlib import Path
from typing import Annotated

import typer

from novelkit.cli import options
from novelkit.cli.opening import open_project
from novelkit.cli.output import print_plain
from novelkit.project.project import BRIEF_CHARACTERS
from novelkit.report.display import one_line


def brief(
    folder: Annotated[Path, typer.Argument(readable=False, help="The folder of episodes.")] = Path(),
    max_characters: Annotated[int, typer.Option(metavar="N", help="The page's size.")] = BRIEF_CHARACTERS,
    guide: options.GuideOption = None,
    encoding: options.EncodingOption = None,
) -> None:
    """Print a page of Markdown for whoever drafts the next episode. Needs no model."""
    with open_project({"guide": guide, "encoding": encoding}) as project:
        page = project.brief(folder, max_characters=max_characters)
    print_plain(map(one_line, page.removesuffix("\n").split("\n")))
