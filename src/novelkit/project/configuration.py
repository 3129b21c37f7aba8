"""The settings of a folder, the files that they name, and the Oracle that is built from them."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from novelkit.core.errors import SettingsError
from novelkit.files.atomic import real_path
from novelkit.project.events import Event
from novelkit.project.fingerprint import digest, installation_digest
from novelkit.settings.loading import load_settings, override
from novelkit.settings.model import Settings

if TYPE_CHECKING:
    from novelkit.oracle.oracle import Oracle
    from novelkit.project.workspace import Workspace

_FILTERS = ("allow", "ignore", "min_severity")


class Configuration:
    def __init__(self, workspace: "Workspace", file: Path | None) -> None:
        self._workspace, self.file = workspace, file
        # A digest is taken before its file is used, so that a change in between is noticed.
        self._digests = {file: workspace.digests.of(file)} if file else {}
        stored = load_settings(file) if file else Settings()
        self.settings = override(stored, workspace.options, "option", workspace.folder)
        values = self.settings.model_dump(exclude={"llm"})
        guides = _guide_files(self.settings)
        named = {path: workspace.digests.of(path) for path in (*_paths_in(values), *guides)}
        self._digests |= named
        self.fingerprint = digest(installation_digest(), values, list(named.values()))
        """Changes with the settings, the files that they name, and the installed code and rules."""
        reading = {key: value for key, value in values.items() if key not in _FILTERS}
        self.reading_fingerprint = digest(installation_digest(), reading, list(named.values()))
        """The same, less what only filters findings, so that allowing a word has no episode read again."""
        # The folder's own guide is still no episode when an option names another.
        with suppress(SettingsError):
            guides += _guide_files(stored) if stored.guide != self.settings.guide else []
        self._guides = set(map(_identity, guides))
        self._guide_names = {_folded(Path(guide).name) for guide in self._guides}
        self._prompts = self.settings.llm.prompts and _identity(self.settings.llm.prompts)

    def is_current(self) -> bool:
        return all(self._workspace.digests.of(path) == known for path, known in self._digests.items())

    def other_role(self, path: Path) -> str | None:
        """What the file is to these settings, if it is no manuscript. Such files quote errors on purpose."""
        # Resolving every episode's path would be slow.
        may_be_guide = self._guides and (_folded(path.name) in self._guide_names or path.is_symlink())
        if may_be_guide and _identity(path) in self._guides:
            return "the style guide"
        return "a model's prompt" if self._prompts and _identity(path.parent) == self._prompts else None

    @cached_property
    def oracle(self) -> "Oracle":
        self._workspace.notify(Event("loading"))
        from novelkit.oracle.oracle import Oracle

        return Oracle(self.settings, cache=self._workspace.cache)


@lru_cache(maxsize=8192)
def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _identity(path: Path) -> str:
    """The same through links, and in another case or Unicode form."""
    return _folded(str(real_path(path)))


def _guide_files(settings: Settings) -> list[Path]:
    if settings.guide is None:
        return []
    from novelkit.guide.loading import guide_files

    return guide_files(settings.guide)


def _paths_in(value: object) -> Iterator[Path]:
    if isinstance(value, Path):
        yield value
    elif isinstance(value, dict | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _paths_in(item)
