"""A serial's bible, and a model's readings of its episodes."""

import os
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Event as Signal
from time import monotonic
from typing import TYPE_CHECKING

from novelkit.checks.serial.episodes import cited
from novelkit.checks.serial.rules import FACT
from novelkit.core.errors import CancelledError, InputError
from novelkit.core.finding import Place
from novelkit.document.cleaning import clean
from novelkit.document.model import Document
from novelkit.files.atomic import require_writable
from novelkit.files.reading import read_manuscript
from novelkit.llm.answers import BadReplyError
from novelkit.llm.protocol import DeferredError, ModelError
from novelkit.memory.bible import FILE_NAME, Entry, load_bible
from novelkit.memory.chronicle import Chronicle
from novelkit.memory.reading import Contradiction, Extract, Reader
from novelkit.memory.recall import unnamed_subjects
from novelkit.memory.story import NO_STORY, Story
from novelkit.oracle.remarks import Remark, remark_on
from novelkit.project.configuration import Configuration
from novelkit.project.events import Event
from novelkit.project.fingerprint import content_digest
from novelkit.project.serial import EpisodeChangedError, Serial
from novelkit.project.workspace import Workspace
from novelkit.surgeon.reading import NOTHING_READ, Reading

if TYPE_CHECKING:
    from novelkit.checks.serial.facts import EpisodeFacts
    from novelkit.project.model_run import ModelRun

_SECONDS_BETWEEN_SAVES = 60
_CHANGED = "an episode was saved while the serial was being read; try again"


@dataclass(slots=True)
class BibleUpdate:
    path: Path
    read: list[Path] = field(default_factory=list)
    facts: int = 0
    contradictions: int = 0
    """In the episodes that were sent."""
    unread: dict[Path, str] = field(default_factory=dict)
    """With the reason for each."""


class Memory:
    """For one thread, and as long as one snapshot."""

    def __init__(
        self, workspace: Workspace, configuration: Configuration, serial: Serial, cancel: Signal | None
    ) -> None:
        self._workspace, self._configuration = workspace, configuration
        self._serial, self._cancel = serial, cancel
        self.paths = list(serial.digests)
        settings = configuration.file
        self._folder = (
            settings.parent if settings and serial.root.is_relative_to(settings.parent) else serial.root
        )
        self._unreadable: dict[Path, str] = {}
        self.stories = [self._story(path) for path in self.paths]
        names = (clean(path.relative_to(self._folder).as_posix()) for path in self.paths)
        self.chronicle = Chronicle(
            load_bible(self._folder / FILE_NAME),
            dict(zip(names, self.stories, strict=True)),
            configuration.oracle.glossary.people,
        )
        self._failed: dict[int, str] = {}
        self._estimated: set[int] = set()
        self._has_advised = False

    def update(self, model_run: "ModelRun") -> BibleUpdate:
        """Reads the episodes that are new or changed, in order, and saves what it has whenever it stops."""
        if not any(story.digest for story in self.stories):
            raise InputError(f"{self._serial.root}: the folder has no manuscripts that can be read")
        require_writable(self.chronicle.bible.path)
        done = BibleUpdate(self.chronicle.bible.path, unread=dict(self._unreadable))
        if model_run.only_estimates:
            self._estimate(self._unread(len(self.paths)), model_run)
            return done
        saved_at = monotonic()
        try:
            for position in self._unread(len(self.paths)):
                reading = self._catch_up(position, model_run)
                if isinstance(reading, str):
                    done.unread[self.paths[position]] = reading
                    continue
                done.read.append(self.paths[position])
                done.contradictions += len(reading.contradictions)
                if monotonic() - saved_at > _SECONDS_BETWEEN_SAVES:
                    self.chronicle, saved_at = self.chronicle.saved(), monotonic()
        finally:
            self.chronicle = self.chronicle.saved()
        done.facts = len(self.chronicle.facts())
        return done

    def check(
        self, path: Path, document: Document, named: Collection[Path], model_run: "ModelRun"
    ) -> Reading:
        """What contradicts the facts before an episode. It writes no bible.

        Earlier episodes that the bible lacks are read first. Until there is a bible, only the `named` ones
        are sent: a folder may hold other people's papers.
        """
        position, story = self.paths.index(path), Story.of(document)
        due = [
            earlier
            for earlier in self._unread(position)
            if self.chronicle.is_begun
            or self.paths[earlier] in named
            or self._remembered(earlier, model_run) is not None
        ]
        if len(due) < len(self._unread(position)) and not self._has_advised:
            self._has_advised = True
            advice = "episodes that you didn't name are not sent; `novelkit bible --llm` reads their facts"
            self._workspace.notify(Event("skipped", path, f"novelkit: {advice}"))
        is_awaited = position < len(self.paths) - 1 and not self.chronicle.is_read(position)
        if model_run.only_estimates:
            self._estimate(due, model_run)
            if due or is_awaited or self.chronicle.facts(position):
                self._add_cost(position, story, model_run)
            return NOTHING_READ
        gaps = [(at, gap) for at in due if isinstance(gap := self._catch_up(at, model_run), str)]
        stopped = next((f"{self.paths[at].name}: {gap}" for at, gap in gaps), None)
        if not (is_awaited or self.chronicle.facts(position)):
            return Reading((), stopped)
        own = self._configuration.oracle.facts(document)
        extract = self._ask(position, self._reader(position, story, own, model_run), model_run)
        if isinstance(extract, str):
            return Reading((), extract)
        remarks = (self._remark(one, document, path) for one in extract.contradictions)
        return Reading(tuple(filter(None, remarks)), stopped)

    def _remark(self, contradiction: Contradiction, document: Document, path: Path) -> Remark | None:
        fact = contradiction.earlier
        file, line = (
            (self.paths[fact.position], fact.line)
            if fact.line
            else (self.chronicle.bible.path, fact.bible_line)
        )
        place = Place(Path(os.path.relpath(file, path.parent)).as_posix(), line)
        ruling = f" ({FILE_NAME}에 정한 값: {fact.value})" * bool(fact.by_writer and fact.quote)
        message = f"{contradiction.message or FACT.message} {cited(place)}: ‘{fact.evidence}’{ruling}"
        return remark_on(document, FACT.id, contradiction.span.of(document.text), message, related=(place,))

    def _unread(self, before: int) -> list[int]:
        return [position for position in range(before) if not self.chronicle.is_read(position)]

    def _catch_up(self, position: int, model_run: "ModelRun") -> Extract | str:
        """Adds a saved episode's facts to the chronicle, or says why it can't."""
        if position in self._failed:
            return self._failed[position]
        self._workspace.notify(Event("reading", self.paths[position], done=position, total=len(self.paths)))
        known = self._remembered(position, model_run)
        if known is None:
            return self._ask(
                position, self._reader(position, self.stories[position], None, model_run), model_run
            )
        self.chronicle.record(position, known)
        return Extract(known, ())

    def _ask(self, position: int, reader: Reader, model_run: "ModelRun") -> Extract | str:
        CancelledError.raise_if(self._cancel)
        is_saved = reader.story.digest == self.stories[position].digest
        try:
            reading = reader.read()
        except (BadReplyError, ModelError, DeferredError) as error:
            reason = str(error) or "the model has not answered yet"
            if is_saved:
                self._failed[position] = reason
            return reason
        if is_saved and not self.chronicle.is_read(position):
            self.chronicle.record(position, reading.entries)
            if not self._unread(position):
                reader.session.memory.write(reading.entries, *self._key(position))
        return reading

    def _estimate(self, positions: Sequence[int], model_run: "ModelRun") -> None:
        for position in positions:
            if position not in self._estimated and self._remembered(position, model_run) is None:
                self._add_cost(position, self.stories[position], model_run)

    def _add_cost(self, position: int, story: Story, model_run: "ModelRun") -> None:
        """The facts that will be sent aren't known yet, so they are taken to fill their room."""
        self._estimated.add(position)
        session = model_run.session(self._configuration.settings.llm)
        reader = Reader(story, (), (), self._configuration.oracle, session)
        for question in reader.questions():
            facts = {"earlier-facts": "가" * reader.room * bool(position)}
            model_run.estimate.jobs += 1
            model_run.estimate.add_question(replace(question, blocks={**question.blocks, **facts}), session)

    def _remembered(self, position: int, model_run: "ModelRun") -> tuple[Entry, ...] | None:
        """From a reading that no bible has taken yet."""
        session = model_run.session(self._configuration.settings.llm)
        return session.memory.read(tuple[Entry, ...], *self._key(position))

    def _key(self, position: int) -> tuple[str, ...]:
        return "facts", str(self._serial.root), self.stories[position].digest

    def _reader(
        self, position: int, story: Story, own: "EpisodeFacts | None", model_run: "ModelRun"
    ) -> Reader:
        path, oracle = self.paths[position], self._configuration.oracle
        try:
            self._serial.load(path if own else None, (), self._cancel)
        except EpisodeChangedError:
            raise InputError(f"{path}: {_CHANGED}") from None
        own = own or self._serial.facts.get(path)
        earlier = self.chronicle.facts(position)
        before = [facts.telling for other in self.paths[:position] if (facts := self._serial.facts[other])]
        unnamed = unnamed_subjects(earlier, story.text, own.telling, before) if own else []
        return Reader(story, earlier, unnamed, oracle, model_run.session(oracle.settings.llm))

    def _story(self, path: Path) -> Story:
        def read() -> Story:
            manuscript = read_manuscript(path, self._configuration.settings.encoding)
            if content_digest(manuscript.data) != self._serial.digests[path]:
                raise InputError(_CHANGED)
            return Story.of(self._configuration.oracle.parse(manuscript.text))

        try:
            return self._workspace.cache.get_or_compute(Story, self._serial.reading_key(path), path, read)
        except InputError as error:
            self._unreadable[path] = str(error).removeprefix(f"{path}: ")
            return NO_STORY
