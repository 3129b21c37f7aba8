"""Deciding the changes to a file one at a time. A front end puts each offer to the writer."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from novelkit.core.errors import InputError
from novelkit.core.finding import DELETION
from novelkit.core.result import Report
from novelkit.core.span import SpanSet
from novelkit.document.cleaning import CleanText, clean
from novelkit.document.words import Terms, whole_words
from novelkit.files.atomic import require_writable
from novelkit.files.manuscript import Manuscript
from novelkit.glossary.saving import GlossaryFile
from novelkit.project.batch import Batch
from novelkit.project.rescue import save_or_rescue
from novelkit.settings.baseline import add_dismissals, baseline_file
from novelkit.surgeon.offers import Offer, likely_term, model_offers, rule_offers
from novelkit.surgeon.review import Review

if TYPE_CHECKING:
    from novelkit.project.model_run import ModelRun


class AnswerError(InputError):
    """The writer's answer can't be carried out. The message is in Korean, and the offer is still open."""


@dataclass(frozen=True, slots=True)
class StandingAnswers:
    """What the writer said in one file that holds for the next."""

    accepted_rules: set[tuple[tuple[str, ...], str]] = field(default_factory=set)
    terms: list[str] = field(default_factory=list)


class FileReview:
    def __init__(
        self, batch: Batch, manuscript: Manuscript, standing: StandingAnswers, model_run: "ModelRun | None"
    ) -> None:
        manuscript.require_revisable()
        self._batch, self.manuscript, self._standing = batch, manuscript, standing
        draft = batch.snapshot.draft(manuscript.path, manuscript.text, manuscript.obstacle, model_run)
        if model_run or rule_offers(draft):
            require_writable(manuscript.path)
        self.review = Review(draft)

    def rule_offers(self) -> Iterator[tuple[Offer, int]]:
        """Each with the number of those that wait behind it."""
        return self._open(self.review.rule_offers())

    def model_offers(self, model_run: "ModelRun") -> Iterator[tuple[Offer, int]]:
        trial = model_run.revise(self.review.trial(), unsafe=False, apply=False)
        offers = list(model_offers(self.review.settled(), trial))
        return self._open(zip(offers, reversed(range(len(offers))), strict=True))

    def is_accepted_already(self, offer: Offer) -> bool:
        is_covered = (offer.change.rules, offer.certainty) in self._standing.accepted_rules
        return is_covered and not self.review.needs_asking(offer)

    def accept_all(self, offer: Offer) -> None:
        self.review.accept(offer)
        # Whoever takes a rule's likely fixes takes its certain ones, but not the other way round.
        kinds = {offer.certainty, "safe"} if offer.certainty == "unsafe" else {offer.certainty}
        self._standing.accepted_rules.update((offer.change.rules, kind) for kind in kinds)

    def reworded(self, offer: Offer, words: str) -> Offer:
        """The offer with the writer's own words, if the file can take them."""
        own = offer.reworded(words.replace(DELETION, ""))
        if obstacle := self.review.obstacle(own.edits):
            raise AnswerError(obstacle)
        # A character that the file's encoding lacks must be met now, not when the file is saved.
        self.manuscript.render(self.review.edits_with(own.edits))
        return own

    def dismiss(self, offer: Offer) -> Path:
        """Gives the baseline's path."""
        path = self.manuscript.path
        add_dismissals(path, offer.dismissals)
        self.review.oracle = self._batch.snapshot.oracle(path)
        self.review.reject(offer)
        return baseline_file(path)

    def likely_term(self, offer: Offer) -> str:
        excerpt, shift = self.review.excerpt(offer)
        edit = offer.edits[0].shifted(shift)
        return likely_term(whole_words(excerpt, edit.start, edit.end).of(excerpt))

    def add_term(self, offer: Offer, term: str) -> Path:
        """Gives the glossary's path."""
        if not term or term not in clean(self.review.excerpt(offer)[0]):
            raise AnswerError(f"‘{term}’: 이 대목에 없는 말이어서 올리지 않았습니다.")
        path = self.manuscript.path
        glossary = GlossaryFile(path.parent, self._batch.project.folder)
        glossary.add_term(term)
        self._standing.terms.append(term)
        self._batch.snapshot.refresh()
        self.review.oracle = self._batch.snapshot.oracle(path)
        return glossary.path

    def reject_if_protected(self, offer: Offer) -> bool:
        """Offers that were drawn up already know only the old glossary."""
        if not self._standing.terms:
            return False
        excerpt, shift = self.review.excerpt(offer)
        cleaned = CleanText(excerpt)
        terms = SpanSet(map(cleaned.source_span, Terms(self._standing.terms).find(cleaned.text)))
        if is_protected := any(terms.overlaps(edit.shifted(shift)) for edit in offer.edits):
            self.review.reject(offer)
        return is_protected

    def save(self, may_merge: Callable[[], bool]) -> Report:
        """The report on the file as it then stands."""
        if not self.review.edits:
            return self.review.settled().examination.report
        text = save_or_rescue(self._batch, self.manuscript, self.review.edits, may_merge)
        return self.review.oracle.examine(text).report

    def _open(self, offers: Iterable[tuple[Offer, int]]) -> Iterator[tuple[Offer, int]]:
        return (pair for pair in offers if not self.reject_if_protected(pair[0]))
