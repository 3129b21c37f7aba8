"""`novelkit revise --interactive`: going through the files, and saving what was accepted."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from rich.text import Text

from novelkit.cli.answers import Answers, say
from novelkit.cli.asking import Asker
from novelkit.cli.batch import Batch
from novelkit.cli.output import print_styled
from novelkit.cli.rescue import Rescue
from novelkit.cli.stops import Stops
from novelkit.core.edit import apply_edits
from novelkit.core.errors import WriteError
from novelkit.core.result import Report
from novelkit.files.atomic import require_writable
from novelkit.files.manuscript import Manuscript
from novelkit.files.undo import Run, save
from novelkit.report.offers import review_summary
from novelkit.surgeon.draft import Draft
from novelkit.surgeon.offers import model_offers, rule_offers
from novelkit.surgeon.review import Review

if TYPE_CHECKING:
    from novelkit.cli.model_run import ModelRun


def review_files(batch: Batch, run: Run, model_run: "ModelRun | None") -> int:
    """Gives the exit code."""
    session = _Session(batch, run, model_run)
    reports: list[Report] = []
    with suppress(KeyboardInterrupt), session.stops.caught():
        for path in batch.paths:
            reports += batch.run(session.review, progress=False, only=[path])
            if session.has_quit:
                break
    unseen = len(batch.paths) - len(reports) - sum(Path(e.path) in batch.paths for e in batch.errors)
    if reports or unseen:
        print_styled(review_summary(reports, session.saved, unseen))
    failed = session.model_run and session.model_run.report()
    return 2 if batch.errors or failed else int(bool(unseen) or any(r.verdict == "REVISE" for r in reports))


class _Session:
    def __init__(self, batch: Batch, run: Run, model_run: "ModelRun | None") -> None:
        self._batch, self._run, self.model_run = batch, run, model_run
        self._answers = Answers()
        self._asker = Asker(batch, self._answers)
        self.stops = Stops()
        self.has_quit = False
        self.saved = 0

    def review(self, manuscript: Manuscript) -> Report:
        """The report on the file as it then stands."""
        manuscript.require_revisable()
        with self.stops.heeded():
            draft = Draft.of(manuscript.text, self._batch.oracle(manuscript.path), manuscript.obstacle)
        if self.model_run or rule_offers(draft):
            require_writable(manuscript.path)
        review = Review(draft)
        try:
            with self.stops.heeded():
                self._asker.ask(manuscript, review, review.rule_offers())
                if self.model_run:
                    self._ask_about_model(manuscript, review, self.model_run)
                    self._asker.ask(manuscript, review, review.rule_offers())
        except (EOFError, KeyboardInterrupt):
            self.has_quit = True
        finally:
            # Whatever ended the questions, the answers so far count.
            text = self._save(manuscript, review)
        return review.oracle.examine(text).report if review.accepted else review.settled().examination.report

    def _ask_about_model(self, manuscript: Manuscript, review: Review, model_run: "ModelRun") -> None:
        try:
            trial = model_run.revise(review.trial(), unsafe=False, apply=False)
        except KeyboardInterrupt:
            self.model_run = None  # It has reported.
            raise
        offers = list(model_offers(review.settled(), trial))
        self._asker.ask(manuscript, review, zip(offers, reversed(range(len(offers))), strict=True))

    def _save(self, manuscript: Manuscript, review: Review) -> str:
        """Gives the file's text."""
        edits = review.edits
        if not edits:
            return manuscript.text
        try:
            self.saved += save(manuscript, manuscript.render(edits), self._run)
            text = apply_edits(manuscript.text, edits)
        except WriteError as error:
            rescue = Rescue(manuscript, edits, self._run)
            try:
                text = rescue.attempt(error, self._may_merge, review.oracle.settings.encoding)
            finally:
                self.saved += rescue.has_written
        print_styled([Text()])
        say(f"{manuscript.path}: {review.accepted}곳을 고쳐 저장했습니다.")
        return text

    def _may_merge(self, path: Path) -> bool:
        with self.stops.heeded():
            say(f"{path}: 그사이에 파일이 바뀌었습니다. 바뀌지 않은 문단의 수정은 옮겨 넣을 수 있습니다.")
            return self._answers.key({"y": "옮겨 넣고 저장하기", "n": "파일은 그대로 두기"}) == "y"
