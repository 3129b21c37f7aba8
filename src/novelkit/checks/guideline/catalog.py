"""The rules that a guide can switch on. Each is named after its key in the grammar."""

from novelkit.core.finding import Fix, Flag
from novelkit.core.span import Span
from novelkit.rules.loader import python_rules

RULES = python_rules("guideline")


def violation(
    rule_id: str, span: Span, detail: str = "", suggestions: tuple[str, ...] = (), fix: Fix | None = None
) -> Flag:
    rule = RULES[rule_id]
    return rule.flag(span, f"{rule.message[:-1]}({detail})." if detail else "", suggestions, fix)
