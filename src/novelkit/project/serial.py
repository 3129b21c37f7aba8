"""The episodes of a serial as they stood at one moment, and what is known of each."""

import os
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from threading import Event as Signal
from typing import TYPE_CHECKING

from novelkit.core.errors import InputError
from novelkit.core.finding import Flag, Place
from novelkit.files.manuscript import Manuscript
from novelkit.files.reading import read_manuscript
from novelkit.oracle.context import FileContext
from novelkit.project.configuration import Configuration
from novelkit.project.events import Event
from novelkit.project.fingerprint import content_digest, digest
from novelkit.project.workspace import Workspace

if TYPE_CHECKING:
    from novelkit.checks.serial.facts import EpisodeFacts
    from novelkit.document.model import Document
    from novelkit.oracle.oracle import Oracle


class EpisodeChangedError(Exception):
    """A file no longer holds what it held when the serial was listed."""


@dataclass(frozen=True, slots=True)
class SerialResult:
    flags: tuple[Flag, ...]


class Serial:
    """An episode that can't be read is left out."""

    def __init__(
        self, workspace: Workspace, configuration: Configuration, root: Path, paths: Sequence[Path]
    ) -> None:
        self._workspace, self._configuration, self.root = workspace, configuration, root
        self.digests = {path: workspace.digests.of(path) for path in paths}
        self.facts: dict[Path, EpisodeFacts | None] = {}
        self._key = ""
        self._last_parsed: tuple[Path, Document] | None = None

    def chapter_key(self, path: Path) -> str:
        return self._configuration.fingerprint + self.digests[path]

    def reading_key(self, path: Path) -> str:
        return self._configuration.reading_fingerprint + self.digests[path]

    def stored_flags(self, path: Path, wanted: Collection[Path], cancel: Signal | None) -> tuple[Flag, ...]:
        """For an episode as saved. The `wanted` ones are checked too, while their morphemes are at hand."""

        def compute() -> SerialResult:
            if not self._configuration.oracle.checks_serial:
                return SerialResult(())
            self.load(None, wanted, cancel)
            own = self.facts[path]
            return SerialResult(tuple(self.flags(path, own)) if own else ())

        self._key = self._key or digest(
            self._configuration.fingerprint, list(map(str, self.digests)), *self.digests.values()
        )
        return self._workspace.cache.get_or_compute(
            SerialResult, digest(self._key, path), path, compute
        ).flags

    def flags(self, path: Path, facts: "EpisodeFacts") -> list[Flag]:
        """For an episode that has these facts, whatever its file holds. `load` comes first."""
        known = [
            (other, own) for other in self.digests if (own := facts if other == path else self.facts[other])
        ]
        index = next(at for at, (_, own) in enumerate(known) if own is facts)
        check = self._workspace.serial_check(self.root, self._configuration)
        flags = check.find([(str(other), own) for other, own in known], index)
        return [_seen_from(path.parent, flag) if flag.related else flag for flag in flags]

    def load(self, skipped: Path | None, wanted: Collection[Path], cancel: Signal | None) -> None:
        """Gets the facts of every episode but `skipped`."""
        from novelkit.checks.serial.facts import EpisodeFacts

        if len(self.facts) == len(self.digests):
            return
        for done, path in enumerate(self.digests):
            if path not in self.facts and path != skipped:
                compute = partial(self._read_facts, path, done, path in wanted, cancel)
                try:
                    facts = self._workspace.cache.get_or_compute(
                        EpisodeFacts, self.reading_key(path), path, compute
                    )
                except InputError:
                    facts = None
                self.facts[path] = facts

    def parse(self, manuscript: Manuscript, oracle: "Oracle") -> "Document":
        """An episode that was just saved is parsed once, for its facts and for its report."""
        if self._last_parsed is None or self._last_parsed[0] != manuscript.path:
            self._last_parsed = manuscript.path, oracle.parse(manuscript.text)
        return self._last_parsed[1]

    def _read_facts(self, path: Path, done: int, is_wanted: bool, cancel: Signal | None) -> "EpisodeFacts":
        from novelkit.oracle.oracle import ChapterResult

        self._workspace.notify(Event("reading", path, done=done, total=len(self.digests)))
        manuscript = read_manuscript(path, self._configuration.settings.encoding)
        if content_digest(manuscript.data) != self.digests[path]:
            raise EpisodeChangedError
        oracle = self._configuration.oracle.for_file(FileContext(cancel=cancel))
        document = self.parse(manuscript, oracle)
        if is_wanted:
            # The episode's own analysis reports the error.
            with suppress(InputError):
                compute = partial(oracle.check_chapter, document)
                self._workspace.cache.get_or_compute(ChapterResult, self.chapter_key(path), path, compute)
        return oracle.facts(document)


def _seen_from(folder: Path, flag: Flag) -> Flag:
    places = (Place(Path(os.path.relpath(at.path, folder)).as_posix(), at.line) for at in flag.related)
    return replace(flag, related=tuple(places))
