"""Digests of everything that a result depends on, for the cache's keys."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from novelkit.core import resources
from novelkit.core.errors import InputError
from novelkit.files.reading import read_bytes
from novelkit.settings.model import Settings

_ANALYSERS = ("kiwipiepy", "kiwipiepy_model")


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def fingerprint(settings: Settings) -> str:
    """Changes with the settings, the files that they name, and the installed code and rules."""
    values = settings.model_dump(exclude={"llm"})
    if settings.guide is not None:
        from novelkit.guide.loading import guide_files

        values["guide_files"] = tuple(guide_files(settings.guide))
    return digest(_installation(), values, [_content_of(path) for path in _paths_in(values)])


def _paths_in(value: object) -> Iterator[Path]:
    if isinstance(value, Path):
        yield value
    elif isinstance(value, dict | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _paths_in(item)


def _content_of(path: Path) -> bytes | None:
    # Whatever reads the file says why it can't be read.
    with suppress(InputError):
        return read_bytes(path)
    return None


@cache
def _installation() -> str:
    folders = (resources.PACKAGE, resources.DATA, resources.GRAMMARS)
    files = [name for folder in folders for name in _files_in(folder)]
    files += [spec.origin for name in _ANALYSERS if (spec := find_spec(name)) and spec.origin]
    return digest(
        [(name, (status := Path(name).stat()).st_size, status.st_mtime_ns) for name in sorted(files)]
    )


def _files_in(folder: Path) -> Iterator[str]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name != "__pycache__"]
        yield from (f"{parent}{os.sep}{name}" for name in names)
