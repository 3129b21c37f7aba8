"""Writing a glossary, and naming it in novelkit.toml."""

from pathlib import Path

import tomlkit

from novelkit.core.edit import Edit
from novelkit.files.atomic import write_atomically
from novelkit.files.reading import read_manuscript, read_text
from novelkit.glossary import loading, merging
from novelkit.settings.loading import FILE_NAME, load_settings, settings_file_for

_SETTINGS = """\
# novelkit 설정입니다. 이 폴더와 그 아래의 원고에 쓰입니다.
version = 1

# fiction, literary, strict 가운데 하나
profile = "fiction"

# 끌 규칙. 목록은 novelkit rules로 봅니다.
ignore = []

# 인물, 장소, 용어, 말투
"""


def add_term(term: str, folder: Path, project: Path) -> Path:
    """Lists a term for the manuscripts in `folder`, making what files it needs. Gives the glossary's path."""
    settings_file = settings_file_for(folder, project)
    named = load_settings(settings_file).glossary if settings_file else None
    home = settings_file.parent if settings_file else folder
    path = named or home / loading.FILE_NAME
    text = glossary_text(path)
    if term not in loading.parse_glossary(text, path).words:
        save_glossary(path, merging.with_term(text, term))
    if named is None:
        name_glossary(home / FILE_NAME)
    return path


def glossary_text(path: Path) -> str:
    """With LF line ends; the template if there is no file yet."""
    return _text_of(path, merging.TEMPLATE)


def save_glossary(path: Path, text: str) -> None:
    """Refuses a text that wouldn't load."""
    loading.parse_glossary(text, path)
    _save(path, text)


def name_glossary(settings_file: Path, encoding: str | None = None) -> None:
    """Points the settings, which may not exist yet, at the glossary beside them."""
    document = tomlkit.parse(_text_of(settings_file, _SETTINGS))
    document["glossary"] = loading.FILE_NAME
    if encoding:
        document["encoding"] = encoding
    _save(settings_file, tomlkit.dumps(document))


def _text_of(path: Path, default: str) -> str:
    return read_text(path).replace("\r\n", "\n") if path.exists() else default


def _save(path: Path, text: str) -> None:
    """An existing file keeps its encoding and line ends."""
    if not path.exists():
        write_atomically(path, text.encode())
    elif text != _text_of(path, ""):
        file = read_manuscript(path)
        new = text.replace("\n", "\r\n") if "\r\n" in file.text else text
        write_atomically(path, file.render([Edit(0, len(file.text), new)]))
