"""A project at one moment. A command looks at the settings and the episodes once for all its files."""

from collections.abc import Callable, Collection, Hashable
from functools import cache, partial
from pathlib import Path
from threading import Event as Signal
from typing import TYPE_CHECKING, TypeVar

from novelkit.core.result import Directive, Report, Revision
from novelkit.files.discovery import is_data_file, serial_root
from novelkit.files.manuscript import Manuscript
from novelkit.files.reading import STDIN
from novelkit.oracle.context import FileContext
from novelkit.project.fingerprint import content_digest, digest
from novelkit.project.serial import EpisodeChangedError, Serial
from novelkit.project.workspace import Workspace
from novelkit.settings.loading import settings_file_for

if TYPE_CHECKING:
    from novelkit.oracle.oracle import Oracle
    from novelkit.project.memory import Memory
    from novelkit.project.model_run import ModelRun
    from novelkit.surgeon.draft import Draft
    from novelkit.surgeon.obstacles import Obstacle

_Result = TypeVar("_Result")


class Snapshot:
    """For one thread. Paths are absolute, or `STDIN`."""

    def __init__(
        self, workspace: Workspace, cancel: Signal | None = None, wanted: Collection[Path] = ()
    ) -> None:
        """`wanted` are the files that will be analysed."""
        self.workspace, self._cancel, self._wanted = workspace, cancel, wanted
        self.refresh()

    def refresh(self) -> None:
        workspace = self.workspace
        self.configuration = cache(lambda folder: workspace.configuration(workspace.folder / folder))
        self._serial_folder = cache(workspace.serial_folder)
        self._serials: dict[Hashable, Serial] = {}
        self._memories: dict[Serial, Memory] = {}

    def reason_to_skip(self, path: Path) -> str | None:
        if is_data_file(path):
            return "it is not a manuscript"
        role = self.configuration(path.parent).other_role(path)
        return role and f"it is {role}"

    def analyze(self, manuscript: Manuscript) -> Report:
        """Of a file as it is saved. What its text, or the serial's, doesn't change comes from the cache."""
        return self._retrying(partial(self._saved_report, manuscript))

    def oracle(self, path: Path) -> "Oracle":
        """It judges any text as this episode."""
        oracle = self.configuration(path.parent).oracle
        if path == STDIN:
            return oracle

        def loaded() -> Serial:
            serial = self.serial(path)
            serial.load(path, (), self._cancel)
            return serial

        judge = partial(self._retrying(loaded).flags, path) if oracle.checks_serial else None
        return oracle.for_file(FileContext(self.workspace.dismissed(path), serial=judge, cancel=self._cancel))

    def read(self, path: Path, text: str, model_run: "ModelRun", named: Collection[Path] = ()) -> Report:
        """The report on `text` as this episode, with a model's reading.

        The `named` episodes, or else the wanted ones, may be sent too, for their facts.
        """
        oracle = self.oracle(path)
        if path == STDIN or "continuity/fact" not in oracle.enabled:
            return model_run.read(text, oracle)
        checked = self.memory(path).check(path, oracle.parse(text), named or self._wanted, model_run)
        return model_run.read(text, oracle, checked)

    def memory(self, path: Path) -> "Memory":
        """Of the episode's serial."""
        from novelkit.project.memory import Memory

        serial = self.serial(path)
        if serial not in self._memories:
            self._memories[serial] = Memory(
                self.workspace, self.configuration(path.parent), serial, self._cancel
            )
        return self._memories[serial]

    def draft(
        self, path: Path, text: str, obstacle: "Obstacle | None", model_run: "ModelRun | None"
    ) -> "Draft":
        from novelkit.surgeon.draft import Draft

        oracle = self.oracle(path)
        return Draft.of(text, model_run.reminded(oracle, text) if model_run else oracle, obstacle)

    def revise(
        self,
        path: Path,
        text: str,
        obstacle: "Obstacle | None",
        model_run: "ModelRun | None",
        *,
        unsafe: bool,
        apply: bool,
        directive: Directive | str | None = None,
    ) -> Revision:
        """Writes nothing; `apply` says whether the caller will."""
        from novelkit.surgeon.rule_path import apply_rule_fixes

        draft = self.draft(path, text, obstacle, model_run)
        draft = apply_rule_fixes(draft if directive is None else draft.focused(directive), unsafe=unsafe)
        return (model_run.revise(draft, unsafe=unsafe, apply=apply) if model_run else draft).revision()

    def _saved_report(self, manuscript: Manuscript) -> Report:
        path = manuscript.path
        if path == STDIN or (serial := self.serial(path)).digests[path] != content_digest(manuscript.data):
            return self.oracle(path).examine(manuscript.text).report
        results, key = self.workspace.cache, serial.chapter_key(path)
        dismissed = self.workspace.dismissed(path)
        serial_flags = serial.stored_flags(path, self._wanted, self._cancel)

        def compute() -> Report:
            oracle = self.configuration(path.parent).oracle.for_file(
                FileContext(dismissed, cancel=self._cancel)
            )
            from novelkit.oracle.oracle import ChapterResult

            document = serial.parse(manuscript, oracle)
            chapter = results.get_or_compute(
                ChapterResult, key, path, partial(oracle.check_chapter, document)
            )
            return oracle.judge(document, chapter, serial_flags).report

        return results.get_or_compute(Report, digest(key, dismissed, serial_flags), path, compute)

    def serial(self, path: Path) -> Serial:
        configuration, root = self.configuration(path.parent), serial_root(path.parent)
        folder = self._serial_folder(root)
        key = root, configuration, folder.edition_of(path)
        if key not in self._serials:
            # A volume that has settings of its own is another serial.
            others = {
                v for v in folder.folders if settings_file_for(v, self.workspace.folder) != configuration.file
            }
            paths = [
                episode
                for episode in folder.edition(path)
                if not (others and episode.parent in others) and not configuration.other_role(episode)
            ]
            self._serials[key] = Serial(self.workspace, configuration, root, paths)
        return self._serials[key]

    def _retrying(self, work: Callable[[], _Result]) -> _Result:
        while True:
            try:
                return work()
            except EpisodeChangedError:
                self._serials.clear()
