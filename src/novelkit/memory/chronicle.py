"""A bible laid over a serial's episodes: which facts stand, and what a new reading changes.

An entry is the model's for as long as its mark is in its episode's record. Any other entry is the writer's,
and a mark without an entry is a fact that the writer has changed or deleted.
"""

import hashlib
import os
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import NamedTuple

from novelkit.checks.serial.episodes import label_number
from novelkit.files.discovery import SUFFIXES
from novelkit.memory.bible import Bible, Entry, load_bible, save_bible
from novelkit.memory.story import Story, letters_of

THROUGHOUT = -1
"""The position of a fact that the writer gave no episode."""


@dataclass(frozen=True, slots=True)
class Fact:
    subject: str
    attribute: str
    value: str
    episode: str
    """The file, relative to the bible's folder. Empty for a fact that holds throughout."""
    line: int
    """Of the quote in the episode; 0 if it isn't there."""
    quote: str
    by_writer: bool
    position: int
    """The episode's index in the serial."""
    bible_line: int

    @property
    def key(self) -> tuple[str, str]:
        return self.subject, letters_of(self.attribute)

    @property
    def evidence(self) -> str:
        """What a contradiction cites. The writer's word needs no quote."""
        return self.quote or f"{self.subject} {self.attribute}: {self.value}"


class _Mark(NamedTuple):
    """Checksums, by which a fact is known again when a model words it otherwise."""

    topic: str
    quote: str
    whole: str

    @classmethod
    def of(cls, entry: Entry) -> "_Mark":
        topic = letters_of(entry.subject + entry.attribute)
        whole = repr((entry.subject, entry.attribute, entry.value, entry.quote, entry.disputes))
        parts = topic, letters_of(entry.quote), whole
        return cls(*(hashlib.sha256(part.encode()).hexdigest()[:4] for part in parts))


@dataclass(slots=True)
class _Page:
    """What the bible has on one episode."""

    name: str
    story: Story
    digest: str = ""
    """Of the text that was read."""
    marks: set[_Mark] = field(default_factory=set)
    entries: list[tuple[Entry, int | None]] = field(default_factory=list)
    """Each with its index in the file, unless it is new."""
    facts: list[tuple[Fact, str]] | None = None
    """Each with the quote that it disputes, once they are worked out."""


class Chronicle:
    def __init__(self, bible: Bible, stories: Mapping[str, Story], people: Mapping[str, str]) -> None:
        """`stories` are by the episodes' names, in order; `people` maps the glossary's forms to names."""
        self.bible, self._stories, self._people = bible, stories, people
        self._pages = [_Page(name, story) for name, story in stories.items()]
        self._throughout = _Page("", Story("", ""))
        self._by_stem = {_stem(page.name): page for page in self._pages}
        self._readings: dict[int, Sequence[Entry]] = {}
        self._dropped: set[int] = set()
        self._records: dict[str, str] = {}
        """Of other serials under the same settings."""
        homes = self._follow_records()
        for index, entry in enumerate(bible.entries):
            page = homes.get(entry.episode)
            if page is None and entry.episode in bible.records:
                if entry.episode in self._records:
                    continue
                if _Mark.of(entry) in _marks_in(bible.records[entry.episode]):
                    self._dropped.add(index)
                    continue
            if page := page or self._page_meant(entry):
                page.entries.append((entry, index))

    def is_read(self, position: int) -> bool:
        """True also of an episode that can't be read."""
        page = self._pages[position]
        return page.story.digest in ("", page.digest)

    @property
    def is_begun(self) -> bool:
        """Whether the file has a record of any episode of this serial."""
        return len(self.bible.records) > len(self._records)

    def facts(self, before: int | None = None) -> list[Fact]:
        """In the story's order. The model's count only while their quotes are in the text."""
        found: list[Fact] = []
        quotes: set[str] = set()
        for position, page in enumerate([self._throughout, *self._pages[:before]], THROUGHOUT):
            if page.facts is None:
                page.facts = list(self._facts_on(page, position))
            own = [fact for fact, disputes in page.facts if disputes not in quotes]
            found += own
            quotes.update(fact.evidence for fact in own)
        return found

    def record(self, position: int, found: Sequence[Entry]) -> None:
        """Takes a reading of the episode. What the writer has touched stays as they left it."""
        page = self._pages[position]
        self._readings[position] = found
        present = {_Mark.of(entry): entry for entry, _ in page.entries}
        touched = page.marks - present.keys()
        theirs = touched | (present.keys() - page.marks)
        topics, quotes = {mark.topic for mark in theirs}, {mark.quote for mark in theirs}
        # A fact that is found again keeps its words, so that later episodes' requests stay the same.
        standing = {
            (mark.topic, entry.value, entry.disputes): entry
            for mark, entry in present.items()
            if mark in page.marks and page.story.find(entry.quote)
        }
        kept: dict[_Mark, Entry] = {}
        for entry in found:
            mark = _Mark.of(entry)
            if old := standing.get((mark.topic, entry.value, entry.disputes)):
                kept[_Mark.of(old)] = old
            elif mark.topic not in topics and mark.quote not in quotes:
                kept[mark] = entry.model_copy(update={"episode": page.name})
        entries = [(entry, index) for entry, index in page.entries if _Mark.of(entry) in theirs | kept.keys()]
        self._dropped.update({at for _, at in page.entries if at is not None} - {at for _, at in entries})
        page.entries = entries + [(entry, None) for mark, entry in kept.items() if mark not in present]
        page.digest, page.marks, page.facts = page.story.digest, touched | kept.keys(), None

    def saved(self) -> "Chronicle":
        """Writes the readings into the file as it is now, since the writer may have edited it meanwhile."""
        fresh = self._reloaded()
        for position, found in self._readings.items():
            fresh.record(position, found)
        return fresh._reloaded() if fresh._write() else fresh

    def _reloaded(self) -> "Chronicle":
        return Chronicle(load_bible(self.bible.path), self._stories, self._people)

    def _write(self) -> bool:
        records = self._records | {
            page.name: " ".join([page.digest, *sorted(map("".join, page.marks))])
            for page in self._pages
            if page.digest
        }
        if records == self.bible.records:
            return False
        entries = [(page, *entry) for page in self._pages for entry in page.entries]
        moved = {
            index: page.name
            for page, entry, index in entries
            if index is not None and entry.episode != page.name and entry.episode in self.bible.records
        }
        added = [entry for _, entry, index in entries if index is None]
        save_bible(self.bible, self._dropped, moved, added, records)
        return True

    def _follow_records(self) -> dict[str, _Page]:
        """The episode of each record: the one with its text, even under a new name, or else with its name."""
        homes: dict[str, _Page] = {}
        by_digest = {page.story.digest: page for page in self._pages}
        for name, record in self.bible.records.items():
            if _stem(name) not in self._by_stem and self._is_file(name):
                self._records[name] = record
        for needs_both, by_text in ((True, False), (False, True), (False, False)):
            for name, record in self.bible.records.items():
                digest = record.strip().partition(" ")[0]
                page = by_digest.get(digest) if by_text else self._by_stem.get(_stem(name))
                if not page or page.digest or name in homes or name in self._records:
                    continue
                if not needs_both or page.story.digest == digest:
                    homes[name], page.digest, page.marks = page, digest, _marks_in(record)
        return homes

    def _page_meant(self, entry: Entry) -> _Page | None:
        """Where the writer put a fact: by a file's name, by a number, or else by its quote."""
        if not entry.episode:
            return self._throughout
        if page := self._by_stem.get(_stem(entry.episode)):
            return page
        if self._is_file(entry.episode):
            return None
        number = label_number(entry.episode)
        quoted = (page for page in self._pages if page.story.find(entry.quote))
        numbered = (page for page in self._pages if number is not None and label_number(page.name) == number)
        return next(quoted, None) or next(numbered, self._throughout)

    def _is_file(self, name: str) -> bool:
        """In either Unicode form. Unlike Path.is_file(), it takes any text for a name."""
        forms = name, unicodedata.normalize("NFD", name)
        return any(os.path.isfile(self.bible.path.parent / form) for form in forms)  # noqa: PTH113

    def _facts_on(self, page: _Page, position: int) -> Iterator[tuple[Fact, str]]:
        marked = [(entry, index, _Mark.of(entry)) for entry, index in page.entries]
        overruled = {mark.topic for _, _, mark in marked if mark not in page.marks}
        for entry, index, mark in marked:
            span, by_writer = page.story.find(entry.quote), mark not in page.marks
            if by_writer or (span and mark.topic not in overruled):
                fact = Fact(
                    subject=self._people.get(entry.subject, entry.subject),
                    attribute=entry.attribute,
                    value=entry.value,
                    episode=page.name,
                    line=page.story.line_at(span.start) if span else 0,
                    quote=entry.quote,
                    by_writer=by_writer,
                    position=position,
                    bible_line=0 if index is None else self.bible.lines[index],
                )
                yield fact, entry.disputes


def current(facts: Sequence[Fact]) -> list[Fact]:
    """Less those that a later episode has changed, or the writer has ruled on for the whole serial."""
    latest: dict[tuple[str, str], int] = {}
    for fact in facts:
        if latest.get(fact.key) != THROUGHOUT:
            latest[fact.key] = fact.position
    return [fact for fact in facts if latest[fact.key] == fact.position]


def _marks_in(record: str) -> set[_Mark]:
    return {_Mark(mark[:4], mark[4:8], mark[8:]) for mark in record.split()[1:]}


def _stem(name: str) -> str:
    """3화.txt and 3화.hwpx are one episode."""
    suffix = PurePosixPath(name).suffix
    return name.removesuffix(suffix) if suffix.lower() in SUFFIXES else name
