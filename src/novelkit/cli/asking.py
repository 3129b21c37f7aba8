"""Putting changes to the writer, and doing what each answer asks."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from novelkit.cli.answers import Answers, say
from novelkit.cli.batch import Batch, shortened
from novelkit.cli.output import print_error, print_styled
from novelkit.core.errors import NovelkitError
from novelkit.core.finding import DELETION
from novelkit.core.span import SpanSet
from novelkit.document.cleaning import CleanText, clean
from novelkit.document.words import Terms, whole_words
from novelkit.files.manuscript import Manuscript
from novelkit.glossary.saving import add_term
from novelkit.report.offers import accepted_line, change_lines, offer_lines
from novelkit.settings.baseline import add_dismissals, baseline_file
from novelkit.surgeon.offers import Offer, likely_term
from novelkit.surgeon.review import Review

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
    """Remembers blanket answers and new terms from file to file."""

    def __init__(self, batch: Batch, answers: Answers) -> None:
        self._batch, self._answers = batch, answers
        self._blanket: set[tuple[tuple[str, ...], str]] = set()
        self._terms: list[str] = []

    def ask(self, manuscript: Manuscript, review: Review, offers: Iterable[tuple[Offer, int]]) -> None:
        """Quitting is an EOFError, like the end of input."""
        path = str(manuscript.path)
        for offer, waiting in offers:
            if self._changes_a_new_term(review, offer):
                review.reject(offer)
                continue
            if (offer.change.rules, offer.certainty) in self._blanket and not review.needs_asking(offer):
                review.accept(offer)
                print_styled([accepted_line(path, offer)])
                continue
            print_styled(offer_lines(path, offer, *review.excerpt(offer), waiting))
            choices = {key: what for key, what in _CHOICES.items() if key != "i" or offer.dismissals}
            is_decided = False
            while not is_decided:
                try:
                    is_decided = self._do(self._answers.key(choices), manuscript, review, offer)
                except NovelkitError as error:
                    print_error(error)

    def _do(self, key: str, manuscript: Manuscript, review: Review, offer: Offer) -> bool:
        """False if the offer is still open."""
        match key:
            case "y":
                review.accept(offer)
            case "a":
                review.accept(offer)
                # Whoever takes a rule's likely fixes takes its certain ones, but not the other way round.
                kinds = {offer.certainty, "safe"} if offer.certainty == "unsafe" else {offer.certainty}
                self._blanket.update((offer.change.rules, kind) for kind in kinds)
            case "n":
                review.reject(offer)
            case "e":
                return self._rewrite(manuscript, review, offer)
            case "i":
                self._dismiss(manuscript.path, review, offer)
            case "g":
                return self._add_term(manuscript.path, review, offer)
            case _:
                raise EOFError
        return True

    def _rewrite(self, manuscript: Manuscript, review: Review, offer: Offer) -> bool:
        subject = "이 문단" if offer.certainty == "model" else f"‘{offer.change.before}’"
        question = f"{subject} 대신 쓸 말을 치세요. 지우려면 {DELETION}, 돌아가려면 Enter."
        words = self._answers.words(question, clean(offer.change.after))
        if not words:
            return False
        own = offer.reworded(words.replace(DELETION, ""))
        if not own.edits:
            review.reject(offer)
            return True
        if obstacle := review.obstacle(own.edits):
            say(obstacle)
            return False
        # A character that the file's encoding lacks must be met now, not when the file is saved.
        manuscript.render(review.edits_with(own.edits))
        print_styled(change_lines(own, *review.excerpt(own))[1:])
        review.rewrite(own)
        return True

    def _dismiss(self, path: Path, review: Review, offer: Offer) -> None:
        add_dismissals(path, offer.dismissals)
        place = self._batch.place(path)
        self._batch.places[path] = replace(place, dismissed=(*place.dismissed, *offer.dismissals))
        review.oracle = self._batch.oracle(path)
        review.reject(offer)
        say(f"{shortened([baseline_file(path)])[0]}에 적어 두었습니다.")

    def _add_term(self, path: Path, review: Review, offer: Offer) -> bool:
        excerpt, shift = review.excerpt(offer)
        words = whole_words(excerpt, offer.edits[0].start + shift, offer.edits[0].end + shift)
        guess = likely_term(words.of(excerpt))
        term = self._answers.words(f"용어집에 올릴 말을 조사 없이 치세요. Enter만 누르면 ‘{guess}’.") or guess
        if not term or term not in clean(excerpt):
            say(f"‘{term}’: 이 대목에 없는 말이어서 올리지 않았습니다.")
            return False
        glossary = add_term(term, path.parent)
        self._terms.append(term)
        self._batch.workspace.forget()
        review.oracle = self._batch.oracle(path)
        say(f"{shortened([glossary])[0]}에 올렸습니다: {term}")
        if is_decided := self._changes_a_new_term(review, offer):
            review.reject(offer)
        return is_decided

    def _changes_a_new_term(self, review: Review, offer: Offer) -> bool:
        """Offers already drawn up, and what was learnt of the serial, know only the old glossary."""
        if not self._terms:
            return False
        excerpt, shift = review.excerpt(offer)
        cleaned = CleanText(excerpt)
        terms = SpanSet(map(cleaned.source_span, Terms(self._terms).find(cleaned.text)))
        return any(terms.overlaps(edit.shifted(shift)) for edit in offer.edits)
