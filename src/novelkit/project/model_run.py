"""One run's use of a model: connecting to it, its stored replies and hints, and what it spent."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from novelkit.core.result import Report, Revision
from novelkit.llm.connecting import connect
from novelkit.llm.hints import Memo
from novelkit.llm.meter import LimitReachedError, Meter
from novelkit.llm.protocol import Model, ModelError, Request
from novelkit.llm.session import Session
from novelkit.llm.storage import ModelFiles
from novelkit.oracle.oracle import Oracle
from novelkit.oracle.remarks import Remark
from novelkit.project.events import Event
from novelkit.project.workspace import Workspace
from novelkit.settings.llm import LlmSettings
from novelkit.surgeon.draft import Draft
from novelkit.surgeon.estimate import Estimate
from novelkit.surgeon.jobs import Chapter
from novelkit.surgeon.model_path import Surgery, proofread_items
from novelkit.surgeon.reading import NOTHING_READ, Reading, read_for_sense, read_questions, remembered_remarks

_Result = TypeVar("_Result", Report, Revision)
_AS_PREVIEWED = "the preview ended at its limit, and only what it showed is written"


class _Offline:
    def complete(self, request: Request, /) -> str:
        raise ModelError("an estimate sends nothing")


class ModelRun:
    """Without a `model`, it connects to the one that the settings name. An `estimate` sends nothing.

    A `batched` run takes one round of directives, and only stored replies: `gathering` tells which it lacks.
    """

    def __init__(
        self,
        workspace: Workspace,
        *,
        model: Model | None = None,
        estimate: bool = False,
        log: int = 0,
        one_model: bool = False,
        batched: bool = False,
    ) -> None:
        self.meter = Meter()
        self.only_estimates = estimate
        self._needs_no_key = estimate
        self._most_logged = log
        self._one_model = one_model
        self.files = ModelFiles(workspace.folder)
        self._model, self._notify = model, workspace.notify
        self.keeps_files = workspace.keeps_files
        self._memo = Memo(self.files.read_hints() if self.keeps_files else ())
        self._sessions: dict[str, Session] = {}
        self.estimate = Estimate(batched)
        self.log: list[dict[str, Any]] = []
        self.given_up: Counter[str] = Counter()
        self.remarks: tuple[Remark, ...] = ()
        """Of the last reading."""
        self._batched, self._is_gathering = batched, False
        if self.keeps_files and not estimate:
            self.files.forget_old_replies()

    @contextmanager
    def estimating(self) -> Iterator[None]:
        """Meanwhile work is only added to `estimate`."""
        before, self.only_estimates = self.only_estimates, True
        try:
            yield
        finally:
            self.only_estimates = before

    @contextmanager
    def gathering(self) -> Iterator[list[tuple[Session, str, Request]]]:
        """Meanwhile work is a rehearsal. Afterwards the list holds the requests that it lacked, with keys."""
        gathered: list[tuple[Session, str, Request]] = []
        self._is_gathering = True
        try:
            yield gathered
        finally:
            self._is_gathering = False
        for session in self._sessions.values():
            gathered += ((session, *pair) for pair in (session.deferred or {}).items())
            session.deferred = {}

    def read(self, text: str, oracle: Oracle, checked: Reading = NOTHING_READ) -> Report:
        """The report with what the model's reading adds, and what a check against the bible found."""
        session, examination = self.session(oracle.settings.llm), oracle.examine(text)
        if self.only_estimates:
            for question in read_questions(examination, oracle, session):
                self.estimate.jobs += 1
                self.estimate.add_question(question, session)
            return examination.report
        reading = read_for_sense(examination, oracle, session)
        self.remarks, stopped = reading.remarks + checked.remarks, reading.stopped or checked.stopped
        return replace(oracle.with_remarks(self.remarks).examine(text).report, stopped=stopped)

    def reminded(self, oracle: Oracle, text: str) -> Oracle:
        """With what an earlier reading of `text` found."""
        return oracle.with_remarks(remembered_remarks(text, self.session(oracle.settings.llm)))

    def revise(self, draft: Draft, *, unsafe: bool, apply: bool) -> Draft:
        """For a draft that has had its rule fixes. An estimate leaves it as it is."""
        settings = draft.oracle.settings
        session = self.session(settings.llm)
        key = ("preview", draft.text, settings.model_dump_json(), draft.focus.id if draft.focus else "")
        preview = self.files.read(*key) if self.keeps_files else {}
        one_round = self._batched or (apply and bool(preview.get("one_round")))
        surgery = Surgery(draft, session, unsafe=unsafe, one_round=one_round)
        if self.only_estimates:
            self.estimate.add_surgery(surgery)
            return draft
        # Replaying a preview is free, so the same limit would let --apply go further than was shown.
        if apply and preview.get("cut_short"):
            self.meter.halt(LimitReachedError(_AS_PREVIEWED))
        with self._working():
            draft = surgery.run(is_rehearsal=self._is_gathering)
        shown = {"cut_short": isinstance(self.meter.stop, LimitReachedError), "one_round": one_round}
        shown = {name: value and not apply for name, value in shown.items()}
        if self.keeps_files and not self._is_gathering and (preview or any(shown.values())):
            self.files.write(shown, *key)
        return draft

    def finish(self, result: _Result) -> _Result:
        """`result` with what was spent, unless the model failed: then the error carries it."""
        result = replace(result, usage=self.meter.usage)
        if failure := self.meter.failure:
            failure.partial = result
            raise failure
        return result

    def proofread(self, items: Sequence[str], oracle: Oracle) -> list[str]:
        """An estimate leaves the items as they are."""
        session = self.session(oracle.settings.llm)
        if self.only_estimates:
            chapters = (Chapter(Draft.of(item, oracle)) for item in items)
            self.estimate.add_panel((job for own in chapters for job in own.proofreading_jobs()), session)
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
        if self._is_gathering:
            return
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
            self._sessions[key].deferred = {} if self._batched else None
        return self._sessions[key]

    def _connect(self, settings: LlmSettings) -> Model:
        try:
            model = connect(settings)
        except ModelError:
            if self._needs_no_key:
                return _Offline()
            raise
        if not self._needs_no_key:
            self._notify(Event("connected", message=f"Model server: {model.server.host}"))
        return model
