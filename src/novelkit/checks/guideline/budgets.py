"""How often an episode may use a word or a mark."""

import re
from collections import defaultdict
from collections.abc import Iterator

from novelkit.checks.guideline.catalog import violation
from novelkit.checks.guideline.marks import ELLIPSIS
from novelkit.checks.guideline.wording import Occurrence, Wordings
from novelkit.core.finding import Flag
from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.guide.loading import Guide

# A mark counts in each of its shapes, and a run counts once.
_MARKS = {"!": "[!！‼⁉]+", "?": "[?？⁉]+", "…": ELLIPSIS, "……": ELLIPSIS, "—": "[—―]+", "~": "[~∼～]+"}


class BudgetCheck:
    def __init__(self, guide: Guide) -> None:
        self._budgets = {voice: rules.budget.per_episode for voice, rules in guide.rules.items()}
        entries = dict.fromkeys(entry for budgets in self._budgets.values() for entry in budgets)
        self._marks = [entry for entry in entries if entry in _MARKS]
        self._wordings = Wordings(entry for entry in entries if entry not in _MARKS)

    def find(self, document: Document) -> Iterator[Flag]:
        """One flag for each budget, on the first use that is too many."""
        marks = (
            Occurrence(*match.span(), mark, is_literal=True)
            for mark in self._marks
            for match in re.finditer(_MARKS[mark], document.text)
        )
        uses: dict[tuple[str, int], list[Span]] = defaultdict(list)
        for found in sorted([*marks, *self._wordings.find(document)], key=lambda found: found.start):
            most = self._budgets.get(document.segment_at(found.start).voice, {}).get(found.entry)
            if most is not None:
                uses[found.entry, most].append(found)
        for (entry, most), spans in uses.items():
            if len(spans) > most:
                yield violation("budget.per_episode", spans[most], f"{entry} {len(spans)}번, 최대 {most}번")
