"""The learned corrector as a check."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from novelkit.checks.check import Check, run_check
from novelkit.core.finding import Fix, Flag, Profile, Safety, Scope, Severity
from novelkit.core.span import SpanSet
from novelkit.document.model import Document
from novelkit.rules.loader import python_rules

if TYPE_CHECKING:
    from novelkit.checks.proofreading.learned.judge import Ruling

_RULES = python_rules("learned")
_SEVERITY: dict[Safety | None, Severity] = {"safe": "high", "unsafe": "medium", None: "low"}


class LearnedCheck:
    """The network reads each paragraph alone. Only the chapter shows which words are names."""

    scope: Scope = "chapter"
    rules = tuple(_RULES.values())

    def __init__(self, checks: Sequence[Check], profile: Profile) -> None:
        """It yields to `checks`, even to rules that are off: the writer doesn't want to hear of those."""
        self._checks = checks
        # What a rule shows as right (살 에는 바람, 이 대로) is beyond the tagger to judge.
        valid = " ".join(line for check in checks for rule in check.rules for line in rule.valid)
        self._attested = re.sub(r"\W+", " ", f" {valid} ")
        self._strict = profile == "strict"

    def find(self, document: Document) -> Iterator[Flag]:
        from novelkit.checks.proofreading.learned.vetoes import RecurringNames
        from novelkit.checks.proofreading.learned.weights import load_model

        # First, while Kiwi may still be starting.
        load_model()
        taken = SpanSet(flag for check in self._checks for flag in run_check(check, document))
        names = RecurringNames(document)
        for shift, ruling in document.per_paragraph(self, self._rulings):
            edit, span = ruling.evidence.edit, ruling.evidence.span
            rule = _RULES["spelling/learned" if edit.text.strip() else "spacing/learned"]
            fix = Fix(ruling.safety, (edit,)) if ruling.safety else None
            severity = _SEVERITY[ruling.safety]
            flag = rule.flag(span, ruling.message, (ruling.evidence.right,), fix, severity=severity).shifted(
                shift
            )
            if not (taken.overlaps(flag) or names.forbid(ruling.evidence)):
                yield flag

    def _rulings(self, excerpt: Document) -> Iterator["Ruling"]:
        from novelkit.checks.proofreading.learned.judge import rulings

        checks = (check for check in self._checks if check.scope == "paragraph")
        taken = SpanSet(flag for check in checks for flag in run_check(check, excerpt))
        return rulings(excerpt, taken, self._attested, strict=self._strict)
