"""The guideline checks. Without a guide they only name their rules, and none of their code is loaded."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from novelkit.checks.check import Check
from novelkit.checks.guideline.catalog import RULES
from novelkit.core.finding import Flag, Scope
from novelkit.document.model import Document

if TYPE_CHECKING:
    from novelkit.guide.loading import Guide


class _NoGuide:
    scope: Scope = "chapter"
    rules = tuple(replace(rule, active=False) for rule in RULES.values())

    def find(self, document: Document) -> Iterator[Flag]:
        return iter(())


def guideline_checks(guide: "Guide | None") -> list[Check]:
    if guide is None:
        return [_NoGuide()]
    from novelkit.checks.guideline.validator import GuideCheck

    return [GuideCheck(guide)]
