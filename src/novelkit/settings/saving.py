"""Changing novelkit.toml, and other TOML files that writers edit by hand, with their comments kept."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import tomlkit

from novelkit.core.edit import Edit
from novelkit.files.atomic import write_atomically
from novelkit.files.reading import read_manuscript, read_text
from novelkit.schema import validate
from novelkit.settings.loading import load_settings
from novelkit.settings.model import Settings

_TEMPLATE = """\
# novelkit 설정입니다. 이 폴더와 그 아래의 원고에 쓰입니다.
version = 1

# fiction, literary, strict 가운데 하나
profile = "fiction"

# 끌 규칙. 목록은 novelkit rules로 봅니다.
ignore = []
"""


@contextmanager
def editing_settings(path: Path) -> Iterator[tomlkit.TOMLDocument]:
    """The file may not exist yet. Settings that wouldn't load are not written."""
    if path.exists():
        load_settings(path)
    document = tomlkit.parse(text_of(path, _TEMPLATE))
    yield document
    validate(Settings, document.unwrap(), str(path))
    save_keeping_form(path, tomlkit.dumps(document))


def text_of(path: Path, default: str) -> str:
    """With LF line ends."""
    return read_text(path).replace("\r\n", "\n") if path.exists() else default


def save_keeping_form(path: Path, text: str) -> None:
    """An existing file keeps its encoding and line ends."""
    if not path.exists():
        write_atomically(path, text.encode())
    elif text != text_of(path, ""):
        file = read_manuscript(path)
        new = text.replace("\n", "\r\n") if "\r\n" in file.text else text
        write_atomically(path, file.render([Edit(0, len(file.text), new)]))


def extend_list(table: Any, key: str, items: Iterable[Any], *, multiline: bool = True) -> None:
    for item in items:
        array = _list_at(table, key)
        if not array and isinstance(array, tomlkit.items.Array) and "#" not in array.as_string():
            array.multiline(multiline)
        array.append(item)


def set_listed(table: Any, key: str, words: str, is_listed: bool, *, multiline: bool = True) -> None:
    array = _list_at(table, key)
    places = [at for at, item in enumerate(array) if is_same_term(item, words)]
    if is_listed and not places:
        extend_list(table, key, [words], multiline=multiline)
    for at in () if is_listed else reversed(places):
        del array[at]


def is_same_term(one: str, other: str) -> bool:
    return unicodedata.normalize("NFC", one).split() == unicodedata.normalize("NFC", other).split()


def _list_at(table: Any, key: str) -> Any:
    if isinstance(table.get(key), str):
        table[key] = [str(table[key])]
    return table.setdefault(key, tomlkit.array())
