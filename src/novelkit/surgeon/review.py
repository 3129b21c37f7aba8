"""A revision in which the writer decides each change."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from novelkit.core.edit import Edit, apply_edits, compose
from novelkit.core.span import Span
from novelkit.oracle.oracle import Oracle
from novelkit.surgeon.draft import Draft
from novelkit.surgeon.offers import Offer, rule_offers

_EXCERPT_REACH = 400
_KEPT = "작가가 그대로 두기로 한 곳입니다."


@dataclass(frozen=True, slots=True)
class _Decision:
    rules: tuple[str, ...]
    kept: bool
    """The words here are the writer's choice: left as they were, or typed."""


class Review:
    """Offers come in rounds, in reading order. The text is examined once a round, not once an answer."""

    def __init__(self, draft: Draft) -> None:
        """`draft` must have an obstacle check, without which it doesn't keep track of the original."""
        self.oracle: Oracle = draft.oracle
        """Replace it when the glossary or the baseline changes."""
        # One value, so that Ctrl-C can't leave a round both applied and pending.
        self._state: tuple[Draft, list[Offer]] = draft, []
        # By offset in the original, which no edit moves.
        self._decisions: dict[int, set[_Decision]] = defaultdict(set)
        self._round_is_stale = False

    @property
    def edits(self) -> tuple[Edit, ...]:
        """All that was accepted, as edits to the original."""
        return self.edits_with(())

    @property
    def accepted(self) -> int:
        draft, pending = self._state
        return len(draft.applied) + len(pending)

    def edits_with(self, more: Sequence[Edit]) -> tuple[Edit, ...]:
        draft, pending = self._state
        return compose(draft.original, draft.edits, [*_edits_of(pending), *more])

    def settled(self) -> Draft:
        """The draft with all that was accepted, examined anew if need be. This ends the round."""
        draft, pending = self._state
        if pending or draft.oracle is not self.oracle:
            draft = replace(draft, oracle=self.oracle)
            self._state = draft.edited(_edits_of(pending), (offer.change for offer in pending)), []
        return self._state[0]

    def rule_offers(self) -> Iterator[tuple[Offer, int]]:
        """Each with the number of those that wait behind it. Accept, rewrite or reject every one."""
        while offers := [offer for offer in rule_offers(self.settled()) if not self._is_answered(offer)]:
            self._round_is_stale = False
            for index, offer in enumerate(offers, 1):
                pending = self._state[1]
                # One that touches an accepted change is judged again in the next round.
                if (not pending or pending[-1].end < offer.start) and not self._is_answered(offer):
                    yield offer, len(offers) - index
                if self._round_is_stale:
                    break

    def trial(self) -> Draft:
        """A draft of the present text for a model to work on, which refuses edits to what was kept."""
        draft = self.settled()

        def obstacle(edit: Edit) -> str | None:
            is_kept = any(decision.kept for decision in self._decisions_at(edit))
            return _KEPT if is_kept else draft.obstacles.reason([edit])

        return Draft.of(draft.text, draft.oracle, obstacle)

    def obstacle(self, edits: Sequence[Edit]) -> str | None:
        return self._state[0].obstacles.reason(edits)

    def excerpt(self, offer: Offer) -> tuple[str, int]:
        """The text around an offer with the round's changes made, and how far the offer has moved in it."""
        draft, pending = self._state
        start = max(0, offer.start - _EXCERPT_REACH)
        nearby = list(takewhile(lambda earlier: earlier.start >= start, reversed(pending)))
        edits = [edit.shifted(-start) for edit in _edits_of(nearby)]
        text = apply_edits(draft.text[start : offer.end + _EXCERPT_REACH], edits)
        return text, sum(edit.growth for edit in edits) - start

    def needs_asking(self, offer: Offer) -> bool:
        """No blanket answer covers the writer's own choice, or a rule that returns to its own result."""
        return any(d.kept or d.rules == offer.change.rules for d in self._decisions_at(offer))

    def accept(self, offer: Offer) -> None:
        self._decide(offer, kept=False)
        self._state[1].append(offer)

    def rewrite(self, offer: Offer) -> None:
        """Accepts an offer that holds the writer's own words, which may change what else is wrong."""
        self._decide(offer, kept=True)
        self._state[1].append(offer)
        self._round_is_stale = True

    def reject(self, offer: Offer) -> None:
        self._decide(offer, kept=True)

    def _is_answered(self, offer: Offer) -> bool:
        return _Decision(offer.change.rules, kept=True) in self._decisions_at(offer)

    def _decide(self, offer: Offer, *, kept: bool) -> None:
        decision = _Decision(offer.change.rules, kept)
        for offset in self._original_offsets(offer):
            self._decisions[offset].add(decision)

    def _decisions_at(self, span: Span) -> set[_Decision]:
        return {d for offset in self._original_offsets(span) for d in self._decisions.get(offset, ())}

    def _original_offsets(self, span: Span) -> range:
        """A gap counts as the characters on both its sides."""
        original = self._state[0].obstacles.in_original(Edit(span.start, span.end, ""))
        return range(original.start, original.end) or range(original.start - 1, original.start + 1)


def _edits_of(offers: Sequence[Offer]) -> list[Edit]:
    return [edit for offer in offers for edit in offer.edits]
