"""Judging the files of a command as episodes of one serial, with as little work as the cache allows."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from novelkit.cli.batch import Batch
from novelkit.core.result import Report
from novelkit.files.cache import Cache
from novelkit.files.discovery import editions
from novelkit.files.manuscript import Manuscript
from novelkit.files.reading import STDIN
from novelkit.oracle.fingerprint import digest
from novelkit.report.files import FileReport

if TYPE_CHECKING:
    from novelkit.checks.serial.facts import EpisodeFacts
    from novelkit.document.model import Document
    from novelkit.oracle.oracle import Oracle, Reading


def analyze_files(batch: Batch, cache: Cache) -> list[FileReport]:
    if len(batch.paths) == 1:
        return batch.run(lambda manuscript: _Episode(batch, manuscript, cache).lone_report())
    episodes = batch.run(lambda manuscript: _Episode(batch, manuscript, cache).learn(read=True))
    _join(batch, episodes)
    files = []
    for episode in episodes:
        with batch.surviving(episode.path):
            files.append(episode.report())
    return files


def learn_serial(batch: Batch, cache: Cache) -> None:
    """From now on, the batch's Oracle for a file knows the other files."""
    paths = [path for path in batch.paths if path != STDIN]
    if len(paths) > 1:
        episodes = batch.run(lambda manuscript: _Episode(batch, manuscript, cache).learn(), only=paths)
        _join(batch, episodes)


def _join(batch: Batch, episodes: "Sequence[_Episode]") -> None:
    """Files that share their settings are one serial."""
    from novelkit.checks.serial.serial import Serial
    from novelkit.glossary.loading import glossary_of

    groups: dict[int, dict[Path, _Episode]] = defaultdict(dict)
    for episode in episodes:
        groups[id(episode.settings)][episode.path] = episode
    for group in ([own[path] for path in paths] for own in groups.values() for paths in editions(own)):
        labelled = [(episode.path.name, episode.facts) for episode in group]
        serial = Serial(labelled, glossary_of(group[0].settings))
        for index, episode in enumerate(group):
            batch.places[episode.path] = replace(batch.place(episode.path), serial=serial, index=index)


class _Episode:
    facts: "EpisodeFacts"

    def __init__(self, batch: Batch, manuscript: Manuscript, cache: Cache) -> None:
        self.path: Path = manuscript.path
        self.settings = batch.workspace.settings(self.path.parent)
        self._text = manuscript.text
        self._batch, self._cache = batch, cache
        self._key = digest(batch.workspace.fingerprint(self.path.parent), self._text)
        self._reading: Reading | None = None

    def lone_report(self) -> FileReport:
        report = self._cache.recall(
            digest(self._key, self._batch.place(self.path)),
            Report,
            lambda: self._batch.oracle(self.path).examine(self._text).report,
            owner=self.path,
        )
        return FileReport(str(self.path), self._text, report)

    def learn(self, *, read: bool = False) -> "_Episode":
        """With `read`, the checks run while the morphemes are at hand."""
        from novelkit.checks.serial.facts import EpisodeFacts

        def make() -> EpisodeFacts:
            oracle = self._batch.oracle(self.path)
            document = oracle.parse(self._text)
            if read:
                self._reading = self._read(oracle, document)
            return oracle.facts(document)

        self.facts = self._cache.recall(self._key, EpisodeFacts, make, owner=self.path)
        return self

    def report(self) -> FileReport:
        place = self._batch.place(self.path)
        serial_flags = tuple(place.serial.flags(place.index) if place.serial else ())

        def make() -> Report:
            oracle = self._batch.oracle(self.path)
            document = oracle.parse(self._text)
            return oracle.judge(document, self._reading or self._read(oracle, document), serial_flags).report

        key = digest(self._key, place.dismissed, serial_flags)
        return FileReport(str(self.path), self._text, self._cache.recall(key, Report, make, owner=self.path))

    def _read(self, oracle: "Oracle", document: "Document") -> "Reading":
        from novelkit.oracle.oracle import Reading

        return self._cache.recall(self._key, Reading, lambda: oracle.read(document), owner=self.path)
