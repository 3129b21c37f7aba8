"""`novelkit revise --interactive`: going through the files, until the writer quits."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text

from novelkit.cli.answers import Answers, say
from novelkit.cli.asking import Asker
from novelkit.cli.output import print_styled
from novelkit.cli.spending import counting_calls, print_spending
from novelkit.cli.stops import Stops
from novelkit.core.result import Report
from novelkit.files.manuscript import Manuscript
from novelkit.project.batch import Batch
from novelkit.project.rescue import UnsavedEditsError
from novelkit.project.review import FileReview, StandingAnswers
from novelkit.report.diff import hunk_lines
from novelkit.report.offers import review_summary

if TYPE_CHECKING:
    from novelkit.project.model_run import ModelRun


def review_files(batch: Batch, model_run: "ModelRun | None") -> int:
    """Gives the exit code."""
    batch.prepare()
    session = _Session(batch, model_run)
    reports: list[Report] = []
    unseen = len(batch.paths)
    with suppress(KeyboardInterrupt), session.stops.caught():
        for path in batch.paths:
            reports += batch.run(session.review, "revising", only=[path])
            unseen -= 1
            if session.has_quit:
                break
    if reports or unseen:
        print_styled(review_summary(reports, len(batch.written), unseen))
    failed = session.model_run and print_spending(session.model_run)
    return 2 if batch.errors or failed else int(bool(unseen) or any(r.verdict == "REVISE" for r in reports))


class _Session:
    def __init__(self, batch: Batch, model_run: "ModelRun | None") -> None:
        self._batch, self.model_run = batch, model_run
        self._answers = Answers()
        self._standing = StandingAnswers()
        self.stops = Stops()
        self.has_quit = False

    def review(self, manuscript: Manuscript) -> Report:
        with self.stops.heeded():
            file = FileReview(self._batch, manuscript, self._standing, self.model_run)
        name = str(self._batch.names[manuscript.path])
        asker = Asker(file, name, self._answers)
        try:
            with self.stops.heeded():
                asker.ask(file.rule_offers())
                if model_run := self.model_run:
                    try:
                        with counting_calls(model_run):
                            offers = file.model_offers(model_run)
                    except KeyboardInterrupt:
                        self.model_run = None  # What it spent has been printed.
                        raise
                    asker.ask(offers)
                    asker.ask(file.rule_offers())
        except (EOFError, KeyboardInterrupt):
            self.has_quit = True
        finally:
            # Whatever ended the questions, the answers so far count.
            report = self._save(file, name)
        return report

    def _save(self, file: FileReview, name: str) -> Report:
        try:
            report = file.save(partial(self._may_merge, name))
        except UnsavedEditsError as error:
            if error.edits:
                say("저장하지 못한 수정:")
                print_styled(
                    line for edit in error.edits for line in hunk_lines(file.manuscript.text, [edit])
                )
            raise
        if file.review.edits:
            print_styled([Text()])
            say(f"{name}: {file.review.accepted}곳을 고쳐 저장했습니다.")
        return report

    def _may_merge(self, name: str) -> bool:
        with self.stops.heeded():
            say(f"{name}: 그사이에 파일이 바뀌었습니다. 바뀌지 않은 문단의 수정은 옮겨 넣을 수 있습니다.")
            return self._answers.key({"y": "옮겨 넣고 저장하기", "n": "파일은 그대로 두기"}) == "y"
