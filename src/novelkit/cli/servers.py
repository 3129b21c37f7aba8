"""`novelkit lsp` and `novelkit mcp`. Their standard output belongs to the protocol."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from novelkit.core.errors import NovelkitError
from novelkit.project.events import Event


def lsp() -> None:
    """Serve a code editor over stdio: findings as you type, with their fixes."""
    _require_extra("lsp", "pygls")
    from novelkit.lsp.server import build_server

    # pygls closes the stream that it is given, and the command line flushes its own at the end.
    build_server(_load_kiwi_apart).start_io(stdout=os.fdopen(os.dup(sys.stdout.fileno()), "wb"))


def mcp(
    folder: Annotated[Path, typer.Argument(help="All that the agent may read and write.")] = Path(),
) -> None:
    """Serve an agent over stdio, by the Model Context Protocol: analyze, fix, rewrite, undo and brief."""
    _require_extra("mcp", "mcp")
    from novelkit.mcp.server import Server

    Server(folder, _load_kiwi_apart).run()


def _require_extra(extra: str, module: str) -> None:
    if find_spec(module) is None:
        raise NovelkitError(
            f'this needs the {extra} extra: in the novelkit checkout, pip install ".[{extra}]"'
        )


def _load_kiwi_apart(event: Event) -> None:
    """Loading it in this process would hold the GIL, and the server would answer nothing meanwhile."""
    if event.kind == "loading":
        from novelkit.korean.morphology import load_in_background

        load_in_background()
