"""Reading a glossary file."""

import tomllib
from pathlib import Path

from novelkit.core.errors import SettingsError
from novelkit.files.reading import read_text
from novelkit.glossary.model import EMPTY, VERSION, Glossary
from novelkit.schema import validate
from novelkit.settings.model import Settings

FILE_NAME = "glossary.toml"


def load_glossary(path: Path | None) -> Glossary:
    return EMPTY if path is None else parse_glossary(read_text(path), path)


def glossary_of(settings: Settings) -> Glossary:
    return load_glossary(settings.glossary).extended(settings.names)


def parse_glossary(text: str, path: Path) -> Glossary:
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise SettingsError(
            f'{path}: not valid TOML: {error}; names go in straight quotes, as in "강도윤" = ["도윤"]'
        ) from None
    version = data.get("version")
    if isinstance(version, int) and version > VERSION:
        raise SettingsError(f"{path}: glossary version {version} needs a newer novelkit")
    return validate(Glossary, data, str(path))
