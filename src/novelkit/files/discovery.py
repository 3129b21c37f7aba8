"""Finding the episodes in a folder, in reading order."""

import errno
import os
import re
import stat
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from novelkit.core.errors import InputError
from novelkit.files.formats import OFFICE_SUFFIXES, TEXT_SUFFIXES
from novelkit.files.reading import STDIN, unreadable_error

SUFFIXES = (*TEXT_SUFFIXES, *OFFICE_SUFFIXES)
_NUMBER = re.compile(r"(\d+)")


def find_manuscripts(path: Path) -> list[Path]:
    """A subfolder or link that can't be read is listed too, so that reading it reports the cause."""
    try:
        if path == STDIN or not stat.S_ISDIR(path.stat().st_mode):
            return [path]
        found = _walk(path, seen={path.resolve()})
    except OSError as error:
        raise unreadable_error(path, error) from error
    if not found:
        raise InputError(f"{path}: the folder has no manuscripts ({', '.join(SUFFIXES)})")
    # Saving an .hwp file as HWPX leaves the old one behind.
    converted = {_episode_key(file) for file in found if file.suffix.lower() == ".hwpx"}
    current = (file for file in found if file.suffix.lower() != ".hwp" or _episode_key(file) not in converted)
    return sorted(current, key=natural_key)


def editions(paths: Iterable[Path]) -> list[list[Path]]:
    """The paths as serials that hold each episode once, so that 3화.txt isn't taken to repeat 3화.hwpx."""
    formats: dict[tuple[Path, str], list[Path]] = defaultdict(list)
    for path in paths:
        formats[_episode_key(path)].append(path)
    count = max(map(len, formats.values()), default=0)
    return [[files[min(index, len(files) - 1)] for files in formats.values()] for index in range(count)]


def natural_key(path: Path) -> tuple[list[list[str | int]], str]:
    """Sorts 2화 before 10화, and 1화 before 1화 외전, whatever the case or Unicode form of the names."""
    return [_words_and_numbers(name) for name in (*path.parent.parts, path.stem)], str(path)


def _episode_key(path: Path) -> tuple[Path, str]:
    name = path.stem if path.suffix.lower() in SUFFIXES else path.name
    return path.parent, unicodedata.normalize("NFC", name)


def _words_and_numbers(name: str) -> list[str | int]:
    pieces = _NUMBER.split(unicodedata.normalize("NFC", name).casefold())
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)]


def _walk(folder: Path, seen: set[Path]) -> list[Path]:
    found: list[Path] = []
    real_folder = folder.resolve()
    # Links come last, so that a file with two names is listed under its own.
    for entry in sorted(folder.iterdir(), key=lambda entry: (os.path.islink(entry), entry)):  # noqa: PTH114
        if entry.name.startswith((".", "~$")):
            continue
        is_manuscript = entry.suffix.lower() in SUFFIXES
        is_folder = False
        try:
            status = entry.stat()
            is_folder = stat.S_ISDIR(status.st_mode)
            real = entry.resolve()
            if _hidden_on_windows(status) or real in seen or real_folder.is_relative_to(real):
                continue
            if is_folder:
                seen.add(real)
                found += _walk(entry, seen)
            elif is_manuscript and stat.S_ISREG(status.st_mode):
                seen.add(real)
                found.append(entry)
        except OSError as error:
            if (is_manuscript or is_folder) and error.errno != errno.ELOOP:
                found.append(entry)
    return found


def _hidden_on_windows(status: os.stat_result) -> bool:
    return bool(getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN)
