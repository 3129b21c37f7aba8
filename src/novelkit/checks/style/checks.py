"""The style checks, other than the list of banned expressions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from novelkit.checks.check import Check, run_check
from novelkit.checks.style.budgets import spend_budgets
from novelkit.checks.style.rates import Rates, usual_rates
from novelkit.checks.style.shapes import ShapeCheck
from novelkit.checks.style.tense import TenseCheck
from novelkit.core.finding import Flag, Profile, Scope
from novelkit.document.model import Document
from novelkit.rules.engine import bundled_rule_set
from novelkit.settings.model import Settings

IN_EXCESS = ("flagged", "only in excess of the usual rate")


class StyleCheck:
    scope: Scope = "chapter"

    def __init__(self, profile: Profile, rates: Rates) -> None:
        self._rates = rates
        self._checks: tuple[Check, ...] = (
            bundled_rule_set(profile, "style/sight", "style/excess"),
            ShapeCheck(profile),
            TenseCheck(profile),
        )
        self.rules = tuple(
            replace(rule, details=(*rule.details, IN_EXCESS)) if rule.budget else rule
            for check in self._checks
            for rule in check.rules
        )
        self._budgeted = {rule.id: rule.budget for rule in self.rules if rule.budget}

    def hits(self, document: Document) -> Iterator[Flag]:
        """Every occurrence in text order, whatever the budgets; one for a rule's phrases that overlap."""
        found = [flag for check in self._checks for flag in run_check(check, document)]
        reached: dict[str, int] = {}
        for hit in sorted(found, key=lambda hit: (hit.start, -hit.end)):
            if hit.start >= reached.get(hit.rule, 0):
                reached[hit.rule] = hit.end
                yield hit

    def find(self, document: Document) -> Iterator[Flag]:
        return self.beyond_budgets(list(self.hits(document)), document, self._rates)

    def beyond_budgets(self, hits: Sequence[Flag], document: Document, rates: Rates) -> Iterator[Flag]:
        """The hits, with those that a budget covers marked as tolerated."""
        yield from (hit for hit in hits if hit.rule not in self._budgeted)
        budgeted = (hit for hit in hits if hit.rule in self._budgeted)
        yield from spend_budgets(budgeted, document, rates, self._budgeted)


def style_checks(settings: Settings) -> list[Check]:
    return [StyleCheck(settings.profile, usual_rates(settings))]
