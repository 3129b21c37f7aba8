"""A model that an editor asks now and then. The limits count all that it was asked."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event as Signal
from threading import Lock

from novelkit.core.result import Revision
from novelkit.project.episode_file import EpisodeFile
from novelkit.project.memory import BibleUpdate
from novelkit.project.model_run import ModelRun
from novelkit.project.project import Project
from novelkit.project.snapshot import Snapshot
from novelkit.surgeon.draft import Draft
from novelkit.surgeon.rule_path import apply_rule_fixes


class Consultation:
    def __init__(self, project: Project, *, one_model: bool, cancel: Signal) -> None:
        self._project, self._cancel = project, cancel
        self._run = ModelRun(project.workspace, one_model=one_model)
        self._lock = Lock()

    @property
    def calls(self) -> int:
        return self._run.meter.calls

    def rewrite(self, file: EpisodeFile, text: str, directive: str) -> Revision:
        """Of a directive in `file.analyze(text)`. Nothing is written."""
        with self._asking():
            draft = Draft.of(text, file.oracle(self._cancel), file.obstacles(text)).focused(directive)
            draft = self._run.revise(apply_rule_fixes(draft, unsafe=False), unsafe=False, apply=False)
            return draft.revision()

    def read(self, path: Path, text: str) -> str | None:
        """The remarks join the project's. Gives the reason if the reading is incomplete."""
        with self._asking() as snapshot:
            report = snapshot.read(path, text, self._run)
        self._project.remarks[path] = self._run.remarks
        return report.stopped

    def update_bible(self, member: Path) -> BibleUpdate:
        """Of this episode's serial."""
        with self._asking() as snapshot:
            return snapshot.memory(member).update(self._run)

    @contextmanager
    def _asking(self) -> Iterator[Snapshot]:
        with self._lock:
            # The last failure may be over. A limit that was reached is met again.
            self._run.meter.stop = None
            yield Snapshot(self._project.workspace, self._cancel)
            if failure := self._run.meter.failure:
                raise failure
