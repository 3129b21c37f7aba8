"""The commands and their exit codes."""

import os
import sys
from typing import Annotated

import typer

from novelkit import __version__
from novelkit.cli.analyze import analyze
from novelkit.cli.baseline import baseline
from novelkit.cli.bible import bible
from novelkit.cli.brief import brief
from novelkit.cli.calibrate import calibrate
from novelkit.cli.correct import correct
from novelkit.cli.eval import evaluate
from novelkit.cli.export import export
from novelkit.cli.guide import guide
from novelkit.cli.init import init
from novelkit.cli.output import print_error, print_plain, tolerate_narrow_encodings
from novelkit.cli.revise import revise
from novelkit.cli.rules import rules
from novelkit.cli.servers import lsp, mcp
from novelkit.cli.studio import studio
from novelkit.cli.undo import undo
from novelkit.core.errors import NovelkitError
from novelkit.files.causes import cause_of

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(studio)
for command in (init, analyze, revise, undo, baseline, calibrate, correct, bible, brief, export, rules):
    app.command()(command)
app.command()(lsp)
app.command()(mcp)
app.command("eval")(evaluate)
app.add_typer(guide, name="guide")


def _print_version(wanted: bool) -> None:
    if wanted:
        print_plain([f"novelkit {__version__}"])
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """A careful editor for Korean fiction. Exits with 0 (fine), 1 (needs revising) or 2 (error)."""


def _place_of(error: Exception) -> str:
    return "".join(f", {note}" for note in getattr(error, "__notes__", ()))


def main() -> None:
    tolerate_narrow_encodings()
    try:
        try:
            app(prog_name="novelkit")
        finally:
            sys.stdout.flush()
    except SystemExit as stop:
        # typer answers a closed pipe with 1, which here means REVISE.
        if not isinstance(stop.__context__, BrokenPipeError):
            raise
    except NovelkitError as error:
        print_error(f"{error}{_place_of(error)}")
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            print_error(f"{error.filename or 'standard output'}: {cause_of(error)}")
        # Python flushes once more at exit, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        # Python's own exit code for a crash is 1, which here means REVISE.
        if os.environ.get("NOVELKIT_DEBUG"):
            sys.excepthook(type(error), error, error.__traceback__)
        cause = f"({type(error).__name__}: {error}){_place_of(error)}"
        print_error(f"internal error {cause}; NOVELKIT_DEBUG=1 shows where")
    sys.exit(2)
