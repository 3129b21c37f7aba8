"""Going through the files of a command, so that one bad file doesn't stop the rest."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Literal, TypeVar

from novelkit.core.errors import InputError, WriteError
from novelkit.core.result import Revision
from novelkit.files import undo as history
from novelkit.files.discovery import SUFFIXES, find_manuscripts
from novelkit.files.manuscript import Manuscript
from novelkit.files.reading import STDIN, read_bytes, read_manuscript, read_stream
from novelkit.files.state import remember_analyzed
from novelkit.project.events import Event
from novelkit.project.project import Project
from novelkit.project.results import FileError, FileReport, FileRevision
from novelkit.project.snapshot import Snapshot
from novelkit.project.tracked_changes import renderer
from novelkit.settings.model import Settings

if TYPE_CHECKING:
    from novelkit.project.model_run import ModelRun

_Result = TypeVar("_Result")


class Batch:
    """Paths here are absolute, or `STDIN`. Results and errors name a file as the arguments did."""

    def __init__(self, project: Project, arguments: Sequence[Path], stdin: BinaryIO | None = None) -> None:
        self.project = project
        self.errors: list[FileError] = []
        self.written: list[Path] = []
        self.names: dict[Path, Path] = {}
        self.piped = b""
        """The revised bytes of standard input."""
        self._stdin = stdin
        self._piped_in: Manuscript | InputError | None = None
        self._notify = project.workspace.notify
        self._run = history.Run(project.folder)
        self.arguments = {
            argument if argument == STDIN else project.locate(argument): argument for argument in arguments
        }
        empty = []
        for path, argument in self.arguments.items():
            with self.collect_errors(path):
                found = [path] if path == STDIN else find_manuscripts(path)
                self.names |= {
                    file: argument / file.relative_to(path) for file in found if file not in self.names
                }
                if not found:
                    empty.append(path)
        # A pattern such as 원고/* also names the folder of pictures.
        for path in empty if not self.names else ():
            with self.collect_errors(path):
                raise InputError(f"{path}: the folder has no manuscripts ({', '.join(SUFFIXES)})")
        self.snapshot = Snapshot(project.workspace, wanted=self.names)

    @cached_property
    def paths(self) -> list[Path]:
        """The manuscripts. Bad settings stop the command here, before any file is written."""
        reasons = {path: self.snapshot.reason_to_skip(path) for path in self.names}
        for path, reason in reasons.items():
            if reason and path in self.arguments:
                self._notify(Event("skipped", path, f"{self.names[path]}: skipped, because {reason}"))
        return [path for path, reason in reasons.items() if not reason]

    def settings(self, path: Path) -> Settings:
        return self.snapshot.configuration(path.parent).settings

    def analyze(self, model_run: "ModelRun | None" = None) -> list[FileReport]:
        def report(manuscript: Manuscript) -> FileReport:
            path, text = manuscript.path, manuscript.text
            found = (
                self.snapshot.read(path, text, model_run) if model_run else self.snapshot.analyze(manuscript)
            )
            return FileReport(str(self.names[path]), text, found)

        files = self.run(report, "analyzing")
        analyzed = [self.project.locate(file.path) for file in files if file.path != str(STDIN)]
        remember_analyzed(self.project.folder, analyzed)
        return files

    def revise(
        self, model_run: "ModelRun | None", *, unsafe: bool, apply: bool, track_changes: bool = False
    ) -> list[FileRevision]:
        def repair(manuscript: Manuscript) -> FileRevision:
            path, text = manuscript.path, manuscript.text
            render = renderer(manuscript, track_changes=track_changes)
            revision = self.revision(manuscript, model_run, unsafe=unsafe, apply=apply)
            data = render(revision)
            if path == STDIN:
                self.piped = data
            written = apply and path != STDIN and self.save(manuscript, data)
            return FileRevision(str(self.names[path]), text, revision, written)

        self.prepare()
        return self.run(repair, "revising")

    def prepare(self) -> None:
        """Loads every folder's rules and serial, so that a bad rule stops the command before any write."""
        for path in self.paths:
            self.snapshot.oracle(path)

    def undo(self, files: Sequence[Path]) -> Iterator[Path]:
        """Takes back the last write of `files`, even missing ones, and of the batch's that have one."""
        revised = list(filter(history.has_history, self.names))
        self.names |= (named := {self.project.locate(file): file for file in files})
        if not (named or revised or self.errors):
            raise InputError("there is nothing to undo here")
        for path in dict.fromkeys([*named, *revised]):
            with self.collect_errors(path):
                history.undo(path)
                yield self.names[path]

    def save(self, manuscript: Manuscript, data: bytes) -> bool:
        """All that a batch saves is one run for `undo`."""
        try:
            is_written = history.save(manuscript, data, self._run)
        except KeyboardInterrupt:
            # Ctrl-C may come just after the write.
            with suppress(InputError):
                self.written += [manuscript.path] * (manuscript.data != data == read_bytes(manuscript.path))
            raise
        if is_written:
            self.written.append(manuscript.path)
            self._notify(Event("written", manuscript.path))
        return is_written

    def run(
        self,
        work: Callable[[Manuscript], _Result],
        stage: Literal["reading", "analyzing", "revising"] = "reading",
        only: Sequence[Path] | None = None,
    ) -> list[_Result]:
        results = []
        paths = only or self.paths
        for done, path in enumerate(paths):
            self._notify(Event(stage, path, done=done, total=len(paths)))
            with self.collect_errors(path):
                results.append(work(self._read(path)))
        return results

    def rehearse(self, work: Callable[[Manuscript], object]) -> None:
        """Goes through the files in silence. The run that follows reports the bad ones."""
        for path in self.paths:
            with suppress(InputError):
                work(self._read(path))

    def estimate_reading(self, model_run: "ModelRun") -> None:
        with model_run.estimating():
            self.rehearse(lambda file: self.snapshot.read(file.path, file.text, model_run))

    def estimate_revision(self, model_run: "ModelRun", *, unsafe: bool, apply: bool) -> None:
        with model_run.estimating():
            self.rehearse(lambda file: self.revision(file, model_run, unsafe=unsafe, apply=apply))

    def revision(
        self, file: Manuscript, model_run: "ModelRun | None", *, unsafe: bool, apply: bool
    ) -> Revision:
        """Writes nothing."""
        file.require_revisable()
        return self.snapshot.revise(
            file.path, file.text, file.obstacle, model_run, unsafe=unsafe, apply=apply
        )

    def _read(self, path: Path) -> Manuscript:
        encoding = self.settings(path).encoding
        if path != STDIN or not self._stdin:
            return read_manuscript(path, encoding)
        # It can be read only once, and a rehearsal may come first.
        if self._piped_in is None:
            try:
                self._piped_in = read_stream(self._stdin, encoding)
            except InputError as error:
                self._piped_in = error
        if isinstance(self._piped_in, InputError):
            raise self._piped_in
        return self._piped_in

    @contextmanager
    def collect_errors(self, path: Path) -> Iterator[None]:
        name = self.names.get(path) or self.arguments[path]
        try:
            yield
        except (InputError, WriteError) as error:
            cause = str(error).removeprefix(f"{path}: ").replace(f"{self.project.folder}{os.sep}", "")
            self.errors.append(FileError(str(name), f"{name}: {cause}"))
            self._notify(Event("failed", path, self.errors[-1].message))
        except Exception as error:
            error.add_note(f"while working on {name}")
            raise
