"""Quote marks that don't pair up."""

from collections.abc import Iterator

from novelkit.core.edit import Edit
from novelkit.core.finding import DELETION, Fix, Flag, Scope
from novelkit.document.model import Document
from novelkit.rules.loader import python_rules

_RULES = python_rules("quotes")


class QuoteCheck:
    scope: Scope = "chapter"
    rules = tuple(_RULES.values())

    def find(self, document: Document) -> Iterator[Flag]:
        for fault in document.layout.quote_faults:
            suggestions: tuple[str, ...] = ()
            fix = None
            if fault.kind in ("mismatched", "doubled"):
                # Which of the two marks the writer meant is a guess.
                suggestions = (fault.expected or DELETION,)
                fix = Fix("unsafe", (Edit(fault.start, fault.end, fault.expected),))
            yield _RULES[f"quotes/{fault.kind}"].flag(fault, suggestions=suggestions, fix=fix)
