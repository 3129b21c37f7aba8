"""`revise --batch`: rehearsing a revision, and mailing the requests that it lacks, until it lacks none."""

from collections.abc import Callable
from functools import partial

from novelkit.core.errors import InputError, SettingsError
from novelkit.files.atomic import unwritable_error
from novelkit.files.manuscript import Manuscript
from novelkit.files.reading import STDIN
from novelkit.files.state import locked, state_folder
from novelkit.llm.claude import AnthropicModel
from novelkit.llm.mailing import Letter, Mailing
from novelkit.llm.protocol import ModelError
from novelkit.project.batch import Batch
from novelkit.project.events import Event
from novelkit.project.fingerprint import content_digest
from novelkit.project.model_run import ModelRun
from novelkit.settings.llm import LlmSettings

_ROUNDS = (
    "Each round is a batch of its own, and may take 24 hours: rewrites, then verdicts,"
    " and up to two more if replies must be asked for again."
)


def fetch_in_batches(batch: Batch, run: ModelRun, *, unsafe: bool, apply: bool, resend: bool) -> None:
    """Stores the replies that `batch.revise` needs. A file that changed meanwhile leaves `batch.paths`."""
    models = [_claude(batch, run, batch.settings(path).llm) for path in batch.paths]
    if not models:
        return
    folder = state_folder(batch.project.folder) / "batch"
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise unwritable_error(folder, error) from error

    def say(message: str) -> None:
        batch.project.workspace.notify(Event("batch", message=message))

    with locked(folder):
        mailing = Mailing(folder / "batch.json", models[0], run.files, run.meter, say)
        say(_ROUNDS)
        try:
            mailing.collect(resend=resend)
            rehearse = partial(batch.revision, model_run=run, unsafe=unsafe, apply=apply)
            while mailing.send(_letters(batch, run, mailing.digests, rehearse)):
                mailing.collect()
        except ModelError as error:
            run.meter.halt(error)
            _drop_changed(batch, mailing.digests)
        else:
            mailing.digests.clear()
        mailing.save()


def _claude(batch: Batch, run: ModelRun, settings: LlmSettings) -> AnthropicModel:
    if STDIN in batch.paths or not run.keeps_files:
        raise SettingsError("--batch keeps its work in .novelkit, so it takes neither - nor --no-cache")
    model = run.session(settings).model
    if settings.panel or not isinstance(model, AnthropicModel):
        raise SettingsError("--batch works only with Claude, and without the panel")
    return model


def _drop_changed(batch: Batch, digests: dict[str, str]) -> None:
    def check(file: Manuscript) -> None:
        now = content_digest(file.data)
        if digests.setdefault(name := str(file.path), now) != now:
            del digests[name]
            batch.paths = [path for path in batch.paths if path != file.path]
            with batch.collect_errors(file.path):
                raise InputError("changed while its batch was under way, so the replies were not used")

    batch.rehearse(check)


def _letters(
    batch: Batch, run: ModelRun, digests: dict[str, str], rehearse: Callable[[Manuscript], object]
) -> list[Letter]:
    """Verdicts first, and under a limit no more rewrites than leave a call for each one's verdict."""
    _drop_changed(batch, digests)
    with run.gathering() as gathered:
        batch.rehearse(rehearse)
    letters = [
        Letter(key, request, session.model, session.settings)
        for session, key, request in gathered
        if isinstance(session.model, AnthropicModel)
    ]
    letters.sort(key=lambda letter: letter.request.stage != "verify")
    if letters and (left := run.meter.calls_left(letters[0].limits)) is not None:
        verdicts = sum(letter.request.stage == "verify" for letter in letters)
        return letters[: max(1, verdicts, (left + verdicts) // 2)]
    return letters
