"""Digests of everything that a result depends on, for the cache's keys."""

import hashlib
import os
import time
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from novelkit.core import resources
from novelkit.core.errors import InputError
from novelkit.files.reading import read_bytes

_ANALYSERS = ("kiwipiepy", "kiwipiepy_model")
# FAT keeps times to two seconds, so a file written that lately may change again and look the same.
_SETTLING_NANOSECONDS = 2_000_000_000


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def content_digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class FileDigests:
    """Reads a file again only if its size, times or inode have changed."""

    def __init__(self) -> None:
        self._known: dict[Path, tuple[tuple[int, ...], str]] = {}

    def of(self, path: Path) -> str:
        """Empty if the file can't be read. Whatever needs it then says why."""
        try:
            now, status = time.time_ns(), path.stat()
            signature = status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino
            known_signature, found = self._known.get(path, ((), ""))
            if known_signature != signature:
                found = content_digest(read_bytes(path))
                if abs(now - status.st_mtime_ns) > _SETTLING_NANOSECONDS:
                    self._known[path] = signature, found
        except (OSError, InputError):
            return ""
        return found


@cache
def installation_digest() -> str:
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
