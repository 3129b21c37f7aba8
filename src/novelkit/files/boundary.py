"""Keeping all reading, writing and searching of users' files inside one folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from novelkit.core.errors import NovelkitError

_folder: ContextVar[Path | None] = ContextVar("boundary", default=None)


@contextmanager
def confined_to(folder: Path) -> Iterator[None]:
    """For this thread."""
    token = _folder.set(Path(os.path.realpath(folder)))
    try:
        yield
    finally:
        _folder.reset(token)


def is_inside(path: Path) -> bool:
    """Through links. Unless confined, every path is."""
    folder = _folder.get()
    return folder is None or Path(os.path.realpath(path)).is_relative_to(folder)


def require_inside(path: Path, error: type[NovelkitError]) -> None:
    if not is_inside(path):
        raise error(f"{path}: leads outside the folder that novelkit was given")
