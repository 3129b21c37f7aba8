"""Finding the episodes in a folder, in reading order."""

import errno
import os
import re
import stat
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from novelkit.files.boundary import is_inside
from novelkit.files.formats import OFFICE_SUFFIXES, TEXT_SUFFIXES, is_other_document
from novelkit.files.reading import unreadable_error

SUFFIXES = (*TEXT_SUFFIXES, *OFFICE_SUFFIXES)
_SUFFIX = re.compile(r"\.(?!(?:text|nwd|mdown|mkd)$)[0-9]?[a-z][a-z0-9_~]*", re.IGNORECASE)
_VOLUME = re.compile(
    r"(?:제 ?)?[0-9]{1,4} ?[부권장막편화]|[0-9]{1,3}(?:$|[ ._~-])|본편|외전|프롤로그|에필로그"
    r"|(?:시즌|season|part|book|vol|volume|arc|ch|chapter|ep|episode)[ ._-]*[0-9]",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"(\d+)")


def find_manuscripts(path: Path) -> list[Path]:
    """A subfolder or link that can't be read is listed too, so that reading it reports the cause."""
    try:
        if not stat.S_ISDIR(path.stat().st_mode):
            return [path]
        return _in_order(_walk(path, {path.resolve()}, lambda _: True))
    except OSError as error:
        raise unreadable_error(path, error) from error


def is_data_file(path: Path) -> bool:
    """By its name: meta.json and 표지.png are, and 3화 or 1. 시작 may be a manuscript."""
    has_other_suffix = _SUFFIX.fullmatch(path.suffix) and path.suffix.lower() not in SUFFIXES
    is_hidden = path.name.startswith(("~$", ".")) and (path.name[0] == "~" or not path.suffix)
    return bool(has_other_suffix or is_hidden) and not is_other_document(path)


def serial_root(folder: Path) -> Path:
    """The folder itself, unless its name shows that it is a part of the one above: 1부, 외전, vol2."""
    return next(up for up in (folder, *folder.parents) if not (_is_volume(up) and is_inside(up.parent)))


class SerialFolder:
    """The manuscripts of a folder and its volumes, as they were listed."""

    def __init__(self, root: Path) -> None:
        self._entries = {root: _entries(root)}
        self.paths: list[Path] = []
        with suppress(OSError):
            self.paths = _in_order(_walk(root, {root.resolve()}, self._enter))
        self.folders = list(self._entries)
        self._episodes = _by_episode(self.paths)

    def is_current(self) -> bool:
        return all(_entries(folder) == entries for folder, entries in self._entries.items())

    def edition_of(self, path: Path) -> int | Path:
        """The same for all paths that have the same `edition`."""
        files = self._episodes.get(_episode_key(path), [])
        return files.index(path) if path in files else path

    def edition(self, path: Path) -> list[Path]:
        """Each episode once, `path` among them, so that 3화.txt isn't taken to repeat 3화.hwpx."""
        episodes, key = self._episodes, _episode_key(path)
        if path not in episodes.get(key, ()):
            # A new episode, or another name of a listed one.
            real = os.path.realpath(path)
            others = (
                other for other in self.paths if not (path.exists() and os.path.realpath(other) == real)
            )
            episodes = _by_episode(sorted([*others, path], key=natural_key))
        index = episodes[key].index(path)
        return [files[min(index, len(files) - 1)] for files in episodes.values()]

    def _enter(self, folder: Path) -> bool:
        if is_volume := _is_volume(folder):
            self._entries[folder] = _entries(folder)
        return is_volume


@lru_cache(maxsize=8192)
def natural_key(path: Path) -> tuple[list[list[str | int]], str]:
    """Sorts 2화 before 10화, and 1화 before 1화 외전, whatever the case or Unicode form of the names."""
    return [_words_and_numbers(name) for name in (*path.parent.parts, path.stem)], str(path)


def _is_volume(folder: Path) -> bool:
    return _VOLUME.match(unicodedata.normalize("NFC", folder.name)) is not None


def _entries(folder: Path) -> set[str]:
    try:
        return set(os.listdir(folder))  # noqa: PTH208
    except OSError:
        return set()


def _in_order(found: Sequence[Path]) -> list[Path]:
    # Saving an .hwp file as HWPX leaves the old one behind.
    converted = {_episode_key(file) for file in found if file.suffix.lower() == ".hwpx"}
    current = (file for file in found if file.suffix.lower() != ".hwp" or _episode_key(file) not in converted)
    return sorted(current, key=natural_key)


def _by_episode(paths: Iterable[Path]) -> dict[tuple[Path, str], list[Path]]:
    formats: dict[tuple[Path, str], list[Path]] = defaultdict(list)
    for path in paths:
        formats[_episode_key(path)].append(path)
    return dict(formats)


@lru_cache(maxsize=8192)
def _episode_key(path: Path) -> tuple[Path, str]:
    name = path.stem if path.suffix.lower() in SUFFIXES else path.name
    return path.parent, unicodedata.normalize("NFC", name)


def _words_and_numbers(name: str) -> list[str | int]:
    pieces = _NUMBER.split(unicodedata.normalize("NFC", name).casefold())
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)]


def _walk(folder: Path, seen: set[Path], enter: Callable[[Path], bool]) -> list[Path]:
    found: list[Path] = []
    real_folder = folder.resolve()
    # Links come last, so that a file with two names is listed under its own.
    for entry in sorted(folder.iterdir(), key=lambda entry: (os.path.islink(entry), entry)):  # noqa: PTH114
        if entry.name.startswith((".", "~$")) or not is_inside(entry):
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
                found += _walk(entry, seen, enter) if enter(entry) else []
            elif is_manuscript and stat.S_ISREG(status.st_mode):
                seen.add(real)
                found.append(entry)
        except OSError as error:
            if (is_manuscript or is_folder) and error.errno != errno.ELOOP:
                found.append(entry)
    return found


def _hidden_on_windows(status: os.stat_result) -> bool:
    return bool(getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN)
