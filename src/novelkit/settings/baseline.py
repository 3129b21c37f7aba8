"""novelkit-baseline.json: the findings that the writer has dismissed, by file."""

import json
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import filterfalse
from pathlib import Path
from typing import Literal

from novelkit.core.errors import SettingsError
from novelkit.files.atomic import real_path, write_atomically
from novelkit.files.reading import read_text
from novelkit.files.state import locked, state_folder
from novelkit.schema import Schema, validate
from novelkit.settings.loading import nearest_file, nearest_settings_file

FILE_NAME = "novelkit-baseline.json"


@dataclass(frozen=True, slots=True)
class Dismissal:
    """A finding, known by its words so that it can move."""

    rule: str
    text: str
    sentence: str
    occurrence: int = 0
    """How many findings of the same words come before it."""


_Files = dict[str, tuple[Dismissal, ...]]


class _Stored(Schema):
    version: Literal[1]
    files: _Files


class Baseline:
    def __init__(self, path: Path) -> None:
        self._path, self._files = path, _load(path)

    def dismissed(self, manuscript: Path) -> tuple[Dismissal, ...]:
        return self._files.get(_key(manuscript, self._path), ())


def baseline_file(manuscript: Path) -> Path:
    """The nearest one, or else where one belongs: beside novelkit.toml, or beside the manuscript."""
    folder = manuscript.parent
    settings = nearest_settings_file(folder)
    return nearest_file(folder, FILE_NAME) or (settings.parent if settings else real_path(folder)) / FILE_NAME


def add_dismissals(manuscript: Path, dismissals: Sequence[Dismissal]) -> None:
    path = baseline_file(manuscript)
    key = _key(manuscript, path)
    _update(path, lambda files: {key: (*files.get(key, ()), *dismissals)})


def remove_dismissals(manuscript: Path, is_unwanted: Callable[[Dismissal], bool]) -> None:
    path = baseline_file(manuscript)
    key = _key(manuscript, path)
    _update(path, lambda files: {key: tuple(filterfalse(is_unwanted, files.get(key, ())))})


def replace_dismissals(path: Path, dismissals: dict[Path, tuple[Dismissal, ...]]) -> None:
    """Other manuscripts' entries stay."""
    _update(path, lambda _: {_key(manuscript, path): found for manuscript, found in dismissals.items()})


def _update(path: Path, changes: Callable[[_Files], _Files]) -> None:
    with locked(state_folder(path.parent)):
        files = _load(path) if path.exists() else {}
        kept = {key: found for key, found in sorted((files | changes(files)).items()) if found}
        write_atomically(
            path,
            (_Stored(version=1, files=kept).model_dump_json(indent=1, exclude_defaults=True) + "\n").encode(),
        )


def _load(path: Path) -> _Files:
    try:
        data = json.loads(unicodedata.normalize("NFC", read_text(path)))
    except json.JSONDecodeError as error:
        raise SettingsError(f"{path}:{error.lineno}: not valid JSON: {error.msg}") from None
    return validate(_Stored, data, str(path)).files


def _key(manuscript: Path, baseline: Path) -> str:
    name = (real_path(manuscript.parent) / manuscript.name).relative_to(baseline.parent).as_posix()
    # A name that isn't valid Unicode still needs a key that JSON can hold.
    return unicodedata.normalize("NFC", name).encode(errors="backslashreplace").decode()
