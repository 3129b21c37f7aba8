"""The rules that a guide can switch on. Each is named after its key in the grammar."""

from collections.abc import Sequence

from novelkit.core.edit import Edit, apply_edits
from novelkit.core.finding import Fix, Flag
from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.rules.loader import python_rules

RULES = python_rules("guideline")


def violation(
    rule_id: str, span: Span, detail: str = "", suggestions: tuple[str, ...] = (), fix: Fix | None = None
) -> Flag:
    rule = RULES[rule_id]
    return rule.flag(span, f"{rule.message[:-1]}({detail})." if detail else "", suggestions, fix)


def edited(
    rule_id: str, document: Document, span: Span, edits: Sequence[Edit], detail: str, *, is_sure: bool
) -> Flag:
    """A violation with its fix, which suggests the marked text as the fix leaves it."""
    result = apply_edits(span.of(document.text), (edit.shifted(-span.start) for edit in edits))
    return violation(rule_id, span, detail, (result,), Fix("safe" if is_sure else "unsafe", tuple(edits)))
