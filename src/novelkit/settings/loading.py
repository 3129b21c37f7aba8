"""Finding and reading novelkit.toml."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from novelkit.core.errors import SettingsError
from novelkit.files.atomic import real_path
from novelkit.files.boundary import is_inside
from novelkit.files.reading import read_text
from novelkit.schema import validate
from novelkit.settings.model import Settings

FILE_NAME = "novelkit.toml"


def nearest_file(folder: Path, name: str) -> Path | None:
    folder = real_path(folder)
    parents = filter(is_inside, (folder, *folder.parents))
    return next((path for parent in parents if (path := parent / name).is_file()), None)


def nearest_settings_file(folder: Path) -> Path | None:
    return nearest_file(folder, FILE_NAME)


def settings_file_for(folder: Path, project: Path) -> Path | None:
    """For manuscripts that have none above them, that of the project's folder."""
    return nearest_settings_file(folder) or nearest_settings_file(project)


def load_settings(path: Path) -> Settings:
    """Paths in the file are relative to its folder."""
    try:
        data = tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise SettingsError(f"{path}: not valid TOML: {error}") from None
    settings: Settings = _anchored(validate(Settings, data, str(path)), path.parent)
    settings._origins = dict.fromkeys(data, str(path))
    return settings


def override(
    settings: Settings, values: Mapping[str, object], origin: str, folder: Path | None = None
) -> Settings:
    """Values that are None were not given. A table changes only the keys that it has.

    Paths are taken relative to `folder`.
    """
    given = {key: value for key, value in values.items() if value is not None}
    changed = validate(Settings, _merged(settings.model_dump(exclude_unset=True), given), origin)
    if folder:
        changed = _anchored(changed, folder)
    changed._origins = settings._origins | dict.fromkeys(given, origin)
    return changed


def _merged(base: Any, changes: Any) -> Any:
    if isinstance(base, dict) and isinstance(changes, Mapping):
        return base | {key: _merged(base.get(key), value) for key, value in changes.items()}
    return changes


def _anchored(value: Any, folder: Path) -> Any:
    if isinstance(value, Path):
        return folder / value.expanduser()
    if isinstance(value, tuple):
        return tuple(_anchored(item, folder) for item in value)
    if isinstance(value, BaseModel):
        return value.model_copy(
            update={key: _anchored(getattr(value, key), folder) for key in value.model_fields_set}
        )
    return value
