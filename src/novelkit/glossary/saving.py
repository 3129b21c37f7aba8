"""Changing a glossary with its comments kept, and naming it in novelkit.toml."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

import tomlkit

from novelkit.core.errors import SettingsError
from novelkit.glossary import loading, merging
from novelkit.glossary.model import Glossary, SpeechRule
from novelkit.settings.loading import FILE_NAME, load_settings, settings_file_for
from novelkit.settings.saving import editing_settings, is_same_term, save_keeping_form, set_listed, text_of


class GlossaryFile:
    """The glossary of the manuscripts in `folder`. The first change makes what files it needs."""

    def __init__(self, folder: Path, project: Path) -> None:
        self._settings = settings_file_for(folder, project) or folder / FILE_NAME
        self._named = load_settings(self._settings).glossary if self._settings.exists() else None
        self.path = self._named or self._settings.with_name(loading.FILE_NAME)

    def read(self) -> Glossary:
        return loading.parse_glossary(glossary_text(self.path), self.path)

    def set_word(self, key: Literal["places", "terms"], word: str, is_listed: bool) -> None:
        with self._editing() as document:
            set_listed(document, key, word, is_listed)

    def add_term(self, term: str) -> None:
        with self._editing() as document:
            if term not in self.read().words:
                set_listed(document, "terms", term, True)

    def set_character(self, name: str, forms: Sequence[str], old_name: str = "") -> None:
        """With `old_name`, that character is changed, and its speech levels follow a new name."""
        with self._editing() as document:
            table = document.setdefault("characters", tomlkit.table())
            old, same = _key_of(table, old_name), _key_of(table, name)
            if same and same != old:
                raise SettingsError(f"‘{name}’: 이미 올라 있는 인물입니다.")
            if old and not same:
                table[name] = table.pop(old)
                for rule in document.get("speech", ()):
                    rule.update(
                        {role: name for role in ("speaker", "listener") if is_same_term(rule[role], old)}
                    )
            table[same or name] = list(forms)

    def remove_character(self, name: str) -> None:
        with self._editing() as document:
            if key := _key_of(document.get("characters", {}), name):
                del document["characters"][key]

    def set_speech(self, rule: SpeechRule, is_listed: bool) -> None:
        """A rule replaces any other for the same pair from the same episode."""
        with self._editing() as document:
            for index, other in reversed(list(enumerate(self.read().speech))):
                if (other.speaker, other.listener, other.since) == (rule.speaker, rule.listener, rule.since):
                    del document["speech"][index]
            merging.add_speech(document, [rule] if is_listed else [])

    @contextmanager
    def _editing(self) -> Iterator[Any]:
        self.read()
        document = tomlkit.parse(glossary_text(self.path))
        yield document
        save_glossary(self.path, tomlkit.dumps(document))
        if self._named is None:
            name_glossary(self._settings)


def glossary_text(path: Path) -> str:
    """With LF line ends; the template if there is no file yet."""
    return text_of(path, merging.TEMPLATE)


def save_glossary(path: Path, text: str) -> None:
    """Refuses a text that wouldn't load."""
    loading.parse_glossary(text, path)
    save_keeping_form(path, text)


def name_glossary(settings_file: Path, encoding: str | None = None) -> None:
    """Points the settings, which may not exist yet, at the glossary beside them."""
    with editing_settings(settings_file) as document:
        document["glossary"] = tomlkit.item(loading.FILE_NAME).comment("인물, 장소, 용어, 말투")
        if encoding:
            document["encoding"] = encoding


def _key_of(table: Any, name: str) -> str | None:
    return next((key for key in table if is_same_term(key, name)), None)
