"""`novelkit.Project`."""

import os
from collections.abc import Callable
from pathlib import Path
from threading import Event as Signal
from typing import TYPE_CHECKING, Self

from novelkit.core.errors import CancelledError, InputError, WriteError
from novelkit.core.finding import Finding
from novelkit.core.result import Directive, Report, Revision
from novelkit.files import undo as history
from novelkit.files.discovery import find_manuscripts
from novelkit.files.manuscript import Manuscript
from novelkit.files.reading import read_manuscript
from novelkit.llm.protocol import Model
from novelkit.project.buffers import require_text, save_text
from novelkit.project.events import Event, Listener
from novelkit.project.snapshot import Snapshot
from novelkit.project.tracked_changes import renderer
from novelkit.project.workspace import Workspace
from novelkit.settings.baseline import add_dismissals

if TYPE_CHECKING:
    from novelkit.document.exporting import Exported
    from novelkit.memory.chronicle import Fact
    from novelkit.oracle.remarks import Remark
    from novelkit.project.memory import BibleUpdate, Memory
    from novelkit.project.model_run import ModelRun
    from novelkit.surgeon.obstacles import Obstacle

PathArgument = str | os.PathLike[str]
BRIEF_CHARACTERS = 4000


class Project:
    """A folder of episodes. It notices files that change, never prints, and may be shared by threads.

    Paths are relative to the folder. `text` is an unsaved buffer or a new episode, judged against the rest of
    its serial. Once `cancel` is set, a call raises CancelledError.
    """

    def __init__(
        self,
        folder: PathArgument,
        *,
        cache: bool = True,
        baseline: bool = True,
        on_event: Listener | None = None,
        **settings: object,
    ) -> None:
        """`settings` are keys of novelkit.toml, which they override."""
        self.folder = Path(os.path.abspath(folder))  # noqa: PTH100
        if not self.folder.is_dir():
            raise InputError(f"{folder}: is not a folder")
        notify = on_event or (lambda event: None)
        self.workspace = Workspace(self.folder, settings, cache=cache, use_baseline=baseline, notify=notify)
        self._buffers: dict[Path, str] = {}
        self.remarks: dict[Path, tuple[Remark, ...]] = {}
        """What a model noticed at its last reading of each episode."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Lets go of the cache's file."""
        self.workspace.cache.close()

    @property
    def episodes(self) -> list[Path]:
        """The manuscripts in the folder and below it, in reading order."""
        snapshot = Snapshot(self.workspace)
        return [path for path in find_manuscripts(self.folder) if not snapshot.reason_to_skip(path)]

    def analyze(
        self,
        path: PathArgument,
        text: str | None = None,
        model: Model | None = None,
        *,
        cancel: Signal | None = None,
    ) -> Report:
        """A `model` also reads it for sense, and checks it against the facts of the episodes before it."""
        snapshot, file = self._open(path, cancel)
        self.workspace.notify(Event("analyzing", file, total=1))
        if text is not None:
            require_text(text)
            self._buffers[file] = text
        if model_run := self._model_run(model):
            text = self._read(snapshot, file).text if text is None else text
            report = snapshot.read(file, text, model_run, set(self.episodes))
            self.remarks[file] = model_run.remarks
            return model_run.finish(report)
        if text is None:
            return snapshot.analyze(self._read(snapshot, file))
        return snapshot.oracle(file).examine(text).report

    def revise(
        self,
        path: PathArgument,
        text: str | None = None,
        apply: bool = False,
        *,
        unsafe: bool = False,
        model: Model | None = None,
        directive: Directive | str | None = None,
        track_changes: bool = False,
        cancel: Signal | None = None,
    ) -> Revision:
        """Makes the safe fixes, with `unsafe` the likely ones, then the `model`'s. `apply` saves them.

        With a `directive`, or its id, nothing else is repaired. `track_changes` saves them as tracked
        changes in a Word or 한글 document, and needs no `apply`.
        """
        apply = apply or track_changes
        snapshot, file = self._open(path, cancel)
        model_run = self._model_run(model)

        def work(text: str, obstacle: "Obstacle | None") -> Revision:
            revision = snapshot.revise(
                file, text, obstacle, model_run, unsafe=unsafe, apply=apply, directive=directive
            )
            return model_run.finish(revision) if model_run else revision

        return self._change(snapshot, file, text, work, apply, cancel, track_changes=track_changes)

    def patch(
        self,
        path: PathArgument,
        before: str,
        after: str,
        text: str | None = None,
        apply: bool = False,
        *,
        model: Model | None = None,
        line: int | None = None,
        cancel: Signal | None = None,
    ) -> Revision:
        """As `novelkit.patch`. `apply` saves the change, if it isn't refused."""
        from novelkit.surgeon.patching import apply_patch

        require_text(before)
        require_text(after)
        snapshot, file = self._open(path, cancel)
        model_run = self._model_run(model)

        def work(text: str, obstacle: "Obstacle | None") -> Revision:
            draft = snapshot.draft(file, text, obstacle, model_run)
            session = model_run.session(draft.oracle.settings.llm) if model_run else None
            revision = apply_patch(draft, before, after, session, line).revision()
            return model_run.finish(revision) if model_run else revision

        return self._change(snapshot, file, text, work, apply, cancel, saves_unchanged=False)

    def brief(self, folder: PathArgument = ".", *, max_characters: int = BRIEF_CHARACTERS) -> str:
        """A page of Markdown for whoever drafts the next episode. It needs no model."""
        from novelkit.project.briefing import brief_for

        return brief_for(*self._open_serial(folder), max_characters)

    def facts(self, folder: PathArgument = ".") -> "list[Fact]":
        """The bible's facts of the serial, in the story's order. A later one may change an earlier."""
        return self.memory(folder).chronicle.facts()

    def update_bible(
        self, model: Model, folder: PathArgument = ".", *, cancel: Signal | None = None
    ) -> "BibleUpdate":
        """Has the model read the episodes that are new or changed, and saves their facts in bible.yaml."""
        from novelkit.project.model_run import ModelRun

        model_run = ModelRun(self.workspace, model=model)
        done = self.memory(folder, cancel).update(model_run)
        if failure := model_run.meter.failure:
            failure.partial = done
            raise failure
        return done

    def memory(self, folder: PathArgument = ".", cancel: Signal | None = None) -> "Memory":
        snapshot, member = self._open_serial(folder, cancel)
        return snapshot.memory(member)

    def export(self, path: PathArgument, text: str | None = None) -> "Exported":
        """The plain text to post, with its lengths. Raises InputError while a draft's leftovers remain."""
        snapshot, file = self._open(path)
        for finding in self.analyze(file, text).findings:
            if finding.type == "draft":
                raise InputError(
                    f"{file.name}:{finding.line}: 초고의 흔적이 남아 있습니다. {finding.message}"
                )
        text = self._read(snapshot, file).text if text is None else text
        return snapshot.configuration(file.parent).oracle.parse(text).exported

    def undo(self, path: PathArgument) -> None:
        """Brings back the bytes from before the file was last written."""
        history.undo(self.locate(path))

    def dismiss(self, path: PathArgument, finding: Finding | str, text: str | None = None) -> None:
        """Silences a finding, or the one with this id, for good.

        It is looked for in `text`, or else in the saved file and in the last buffer that was analysed.
        """
        from novelkit.oracle.dismissal import finding_id

        snapshot, file = self._open(path)
        wanted = finding if isinstance(finding, str) else finding.id
        texts = [text]
        if text is None:
            texts = [self._read(snapshot, file).text if file.exists() else None, self._buffers.get(file)]
        with self.workspace.lock:
            oracle = snapshot.oracle(file).with_remarks(self.remarks.get(file, ()))
            for examination in map(oracle.examine, filter(None, texts)):
                for flag, dismissal in examination.dismissals.items():
                    if finding_id(dismissal) == wanted:
                        if flag in examination.flags:
                            add_dismissals(file, [dismissal])
                        return
        raise InputError(f"{file}: has no such finding now; analyse it again")

    def locate(self, path: PathArgument) -> Path:
        # Unlike resolve(), this keeps a link's own name, which is the episode's.
        return Path(os.path.normpath(self.folder / path))

    def _model_run(self, model: Model | None) -> "ModelRun | None":
        if model is None:
            return None
        from novelkit.project.model_run import ModelRun

        return ModelRun(self.workspace, model=model)

    def _change(
        self,
        snapshot: Snapshot,
        file: Path,
        text: str | None,
        work: Callable[[str, "Obstacle | None"], Revision],
        apply: bool,
        cancel: Signal | None,
        *,
        saves_unchanged: bool = True,
        track_changes: bool = False,
    ) -> Revision:
        self.workspace.notify(Event("revising", file, total=1))
        manuscript = self._read(snapshot, file) if text is None or (apply and file.exists()) else None
        if manuscript:
            manuscript.require_revisable()
            text = manuscript.text if text is None else text
        assert text is not None
        require_text(text)
        saved = manuscript if manuscript and manuscript.text == text else None
        if track_changes and not saved:
            raise WriteError(f"{file}: not written, because only the file as it is saved can be tracked")
        render = renderer(saved, track_changes=track_changes) if saved else None
        revision = work(text, saved.obstacle if saved else None)
        CancelledError.raise_if(cancel)
        if apply and (revision.edits or saves_unchanged):
            run = history.Run(self.folder)
            if saved and render:
                is_written = history.save(saved, render(revision), run)
            else:
                is_written = save_text(file, manuscript, revision.text, run)
            if is_written:
                self.workspace.notify(Event("written", file))
        return revision

    def _open_serial(self, folder: PathArgument, cancel: Signal | None = None) -> tuple[Snapshot, Path]:
        """With an episode of the folder's longest serial, or the name of its first if there is none yet."""
        snapshot, top = Snapshot(self.workspace, cancel), self.locate(folder)
        if not top.is_dir():
            raise InputError(f"{folder}: is not a folder")
        episodes = [path for path in find_manuscripts(top) if not snapshot.reason_to_skip(path)]
        return snapshot, max(
            episodes, key=lambda path: len(snapshot.serial(path).digests), default=top / "1화.md"
        )

    def _open(self, path: PathArgument, cancel: Signal | None = None) -> tuple[Snapshot, Path]:
        CancelledError.raise_if(cancel)
        file = self.locate(path)
        snapshot = Snapshot(self.workspace, cancel)
        if reason := snapshot.reason_to_skip(file):
            raise InputError(f"{file}: left alone, because {reason}")
        return snapshot, file

    def _read(self, snapshot: Snapshot, path: Path) -> Manuscript:
        return read_manuscript(path, snapshot.configuration(path.parent).settings.encoding)
