"""From a function's arguments to settings."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from novelkit.settings.loading import load_settings, override
from novelkit.settings.model import Settings

SettingsSource = str | PathLike[str] | Mapping[str, object] | None


def settings_from(source: SettingsSource, **arguments: object) -> Settings:
    if isinstance(source, str | PathLike):
        settings = load_settings(Path(source))
    else:
        settings = override(Settings(), source or {}, "settings")
    return override(settings, arguments, "argument")
