"""One run's use of a model: connecting to it, its stored replies and hints, and what it spent."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from novelkit.llm.connecting import connect
from novelkit.llm.hints import Memo
from novelkit.llm.meter import LimitReachedError, Meter
from novelkit.llm.protocol import Model, ModelError, Request
from novelkit.llm.session import Session
from novelkit.llm.storage import ModelFiles
from novelkit.oracle.oracle import Oracle
from novelkit.project.events import Event
from novelkit.project.workspace import Workspace
from novelkit.settings.llm import LlmSettings
from novelkit.surgeon.draft import Draft
from novelkit.surgeon.estimate import Estimate, revision_jobs
from novelkit.surgeon.jobs import Chapter
from novelkit.surgeon.model_path import apply_model_fixes, proofread_items

_AS_PREVIEWED = "the preview ended at its limit, and only what it showed is written"


class _Offline:
    def complete(self, request: Request, /) -> str:
        raise ModelError("an estimate sends nothing")


class ModelRun:
    """Without a `model`, it connects to the one that the settings name. An `estimate` sends nothing."""

    def __init__(
        self,
        workspace: Workspace,
        *,
        model: Model | None = None,
        estimate: bool = False,
        log: int = 0,
        one_model: bool = False,
    ) -> None:
        self.meter = Meter()
        self._only_estimates = estimate
        self._most_logged = log
        self._one_model = one_model
        self.files = ModelFiles(workspace.folder)
        self._model, self._notify = _Offline() if estimate else model, workspace.notify
        self.keeps_files = workspace.keeps_files and not estimate
        self._memo = Memo(self.files.read_hints() if self.keeps_files else ())
        self._sessions: dict[str, Session] = {}
        self.estimate = Estimate()
        self.log: list[dict[str, Any]] = []
        self.given_up: Counter[str] = Counter()
        if self.keeps_files:
            self.files.forget_old_replies()

    def revise(self, draft: Draft, *, unsafe: bool, apply: bool) -> Draft:
        """For a draft that has had its rule fixes. An estimate leaves it as it is."""
        settings = draft.oracle.settings
        session = self.session(settings.llm)
        if self._only_estimates:
            self.estimate.add(revision_jobs(draft, session), session)
            return draft
        # Replaying a preview is free, so the same limit would let --apply go further than was shown.
        preview = ("preview", draft.text, settings.model_dump_json())
        cut_short = self.keeps_files and bool(self.files.read(*preview).get("cut_short"))
        if apply and cut_short:
            self.meter.halt(LimitReachedError(_AS_PREVIEWED))
        with self._working():
            draft = apply_model_fixes(draft, session, unsafe=unsafe)
        is_cut_short = not apply and isinstance(self.meter.stop, LimitReachedError)
        if self.keeps_files and is_cut_short != cut_short:
            self.files.write({"cut_short": is_cut_short}, *preview)
        return draft

    def proofread(self, items: Sequence[str], oracle: Oracle) -> list[str]:
        """An estimate leaves the items as they are."""
        session = self.session(oracle.settings.llm)
        if self._only_estimates:
            for item in items:
                self.estimate.add(Chapter(Draft.of(item, oracle)).proofreading_jobs(), session)
            return list(items)
        with self._working():
            return proofread_items(items, oracle, session)

    @contextmanager
    def _working(self) -> Iterator[None]:
        hints, logged = self._memo.hints, len(self.log)
        try:
            yield
        finally:
            if self.keeps_files and self._memo.hints != hints:
                self.files.write_hints(self._memo.hints)
            if len(self.log) > logged:
                self.files.write_log(self.log)

    def _note(self, entry: dict[str, Any]) -> None:
        if entry["refused"] and not entry["diff"]:
            self.given_up[entry["refused"][-1]] += 1
        if len(self.log) < self._most_logged:
            self.log.append(entry)

    def session(self, settings: LlmSettings) -> Session:
        """Folders may have settings of their own; the limits count the whole command's calls."""
        key = settings.model_dump_json()
        if key not in self._sessions:
            if self._one_model:
                settings = settings.model_copy(update={"models": {}})
            model = self._connect(settings) if self._model is None else self._model
            files = self.files if self.keeps_files else None
            self._sessions[key] = Session(
                model, settings, meter=self.meter, memo=self._memo, files=files, log=self._note
            )
        return self._sessions[key]

    def _connect(self, settings: LlmSettings) -> Model:
        model = connect(settings)
        self._notify(Event("connected", message=f"Model server: {model.server.host}"))
        return model
