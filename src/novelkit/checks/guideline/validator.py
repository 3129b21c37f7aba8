"""A guide's rules, applied to a chapter."""

from collections.abc import Iterator
from dataclasses import replace

from novelkit.checks.guideline.auxiliaries import auxiliary_flags
from novelkit.checks.guideline.budgets import BudgetCheck
from novelkit.checks.guideline.catalog import RULES
from novelkit.checks.guideline.citations import citation_flags
from novelkit.checks.guideline.forbidden import ForbiddenCheck
from novelkit.checks.guideline.full_stops import full_stop_flags
from novelkit.checks.guideline.layout import layout_flags
from novelkit.checks.guideline.lengths import length_flags, list_flags
from novelkit.checks.guideline.marks import mark_flags, quote_flags
from novelkit.checks.guideline.numbers import number_flags
from novelkit.checks.guideline.passives import passive_flags
from novelkit.checks.guideline.sentences import sentence_flags
from novelkit.core.finding import Flag, Scope
from novelkit.document.model import Document
from novelkit.guide.layers import flatten
from novelkit.guide.loading import Guide


class GuideCheck:
    scope: Scope = "chapter"

    def __init__(self, guide: Guide) -> None:
        self._guide = guide
        self._forbidden = ForbiddenCheck(guide)
        self._budgets = BudgetCheck(guide)
        keys = {key for rules in guide.rules.values() for key, _ in flatten(rules)}
        self.rules = tuple(
            replace(rule, active=any(key.startswith(rule.enabled_by or rule.id) for key in keys))
            for rule in RULES.values()
        )

    def find(self, document: Document) -> Iterator[Flag]:
        yield from self._forbidden.find(document)
        yield from self._budgets.find(document)
        for find in (
            auxiliary_flags,
            passive_flags,
            layout_flags,
            full_stop_flags,
            mark_flags,
            quote_flags,
            number_flags,
            sentence_flags,
            length_flags,
            list_flags,
            citation_flags,
        ):
            yield from find(document, self._guide)
