"""Putting changes to the writer."""

from collections.abc import Iterable

from novelkit.cli.answers import Answers, say
from novelkit.cli.opening import shortened
from novelkit.cli.output import print_error, print_styled
from novelkit.core.errors import NovelkitError
from novelkit.core.finding import DELETION
from novelkit.document.cleaning import clean
from novelkit.project.review import AnswerError, FileReview
from novelkit.report.offers import accepted_line, change_lines, offer_lines
from novelkit.surgeon.offers import Offer

_CHOICES = {
    "y": "고치기",
    "n": "그대로",
    "e": "직접 쓰기",
    "a": "이 규칙 모두",
    "i": "늘 그대로",
    "g": "용어집",
    "q": "끝",
}


class Asker:
    def __init__(self, file: FileReview, name: str, answers: Answers) -> None:
        self._file, self._review, self._name, self._answers = file, file.review, name, answers

    def ask(self, offers: Iterable[tuple[Offer, int]]) -> None:
        """Quitting is an EOFError, like the end of input."""
        for offer, waiting in offers:
            if self._file.is_accepted_already(offer):
                self._review.accept(offer)
                print_styled([accepted_line(self._name, offer)])
                continue
            print_styled(offer_lines(self._name, offer, *self._review.excerpt(offer), waiting))
            choices = {key: what for key, what in _CHOICES.items() if key != "i" or offer.dismissals}
            is_decided = False
            while not is_decided:
                try:
                    is_decided = self._do(self._answers.key(choices), offer)
                except AnswerError as error:
                    say(str(error))
                except NovelkitError as error:
                    print_error(error)

    def _do(self, key: str, offer: Offer) -> bool:
        """False if the offer is still open."""
        match key:
            case "y":
                self._review.accept(offer)
            case "a":
                self._file.accept_all(offer)
            case "n":
                self._review.reject(offer)
            case "e":
                return self._rewrite(offer)
            case "i":
                say(f"{shortened(self._file.dismiss(offer))}에 적어 두었습니다.")
            case "g":
                return self._add_term(offer)
            case _:
                raise EOFError
        return True

    def _rewrite(self, offer: Offer) -> bool:
        subject = "이 문단" if offer.certainty == "model" else f"‘{offer.change.before}’"
        question = f"{subject} 대신 쓸 말을 치세요. 지우려면 {DELETION}, 돌아가려면 Enter."
        words = self._answers.words(question, clean(offer.change.after))
        if not words:
            return False
        own = self._file.reworded(offer, words)
        if own.edits:
            print_styled(change_lines(own, *self._review.excerpt(own))[1:])
            self._review.rewrite(own)
        else:
            self._review.reject(offer)
        return True

    def _add_term(self, offer: Offer) -> bool:
        guess = self._file.likely_term(offer)
        term = self._answers.words(f"용어집에 올릴 말을 조사 없이 치세요. Enter만 누르면 ‘{guess}’.") or guess
        say(f"{shortened(self._file.add_term(offer, term))}에 올렸습니다: {term}")
        return self._file.reject_if_protected(offer)
