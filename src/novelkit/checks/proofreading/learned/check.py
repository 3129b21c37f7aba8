"""The rules and the learned corrector as one check, so that the corrector can yield to the rules."""

import re
from collections.abc import Iterator, Sequence

from novelkit.checks.check import Check
from novelkit.core.finding import Fix, Flag, Profile, Safety, Severity
from novelkit.core.span import SpanSet
from novelkit.document.model import Document
from novelkit.rules.loader import python_rules

_RULES = python_rules("learned")
_SEVERITY: dict[Safety | None, Severity] = {"safe": "high", "unsafe": "medium", None: "low"}


class Proofreader:
    def __init__(self, checks: Sequence[Check], profile: Profile) -> None:
        self.rules = (*(rule for check in checks for rule in check.rules), *_RULES.values())
        self._checks = checks
        # What a rule shows as right (살 에는 바람, 이 대로) is beyond the tagger to judge.
        valid = " ".join(line for check in checks for rule in check.rules for line in rule.valid)
        self._attested = re.sub(r"\W+", " ", f" {valid} ")
        self._strict = profile == "strict"

    def find(self, document: Document) -> Iterator[Flag]:
        from novelkit.checks.proofreading.learned.judge import rulings
        from novelkit.checks.proofreading.learned.weights import load_model

        # First, while Kiwi may still be starting.
        load_model()
        # A rule that is switched off still holds its place: the writer doesn't want to hear of it.
        flags = [flag for check in self._checks for flag in check.find(document)]
        yield from flags
        for ruling in rulings(document, SpanSet(flags), self._attested, strict=self._strict):
            edit, span = ruling.evidence.edit, ruling.evidence.span
            rule = _RULES["spelling/learned" if edit.text.strip() else "spacing/learned"]
            fix = Fix(ruling.safety, (edit,)) if ruling.safety else None
            yield rule.flag(
                span, ruling.message, (ruling.evidence.right,), fix, severity=_SEVERITY[ruling.safety]
            )
