"""The checks that some settings call for."""

from typing import TYPE_CHECKING

from novelkit.checks.check import Check
from novelkit.checks.draft.check import DraftCheck
from novelkit.checks.guideline.checks import guideline_checks
from novelkit.checks.proofreading.checks import proofreading_checks
from novelkit.checks.style.checks import style_checks
from novelkit.rules.engine import RuleSet
from novelkit.rules.expressions import bundled_expressions, load_expressions
from novelkit.rules.info import Repair
from novelkit.rules.loader import load_rules
from novelkit.settings.model import Settings

if TYPE_CHECKING:
    from novelkit.guide.loading import Guide


def build_checks(settings: Settings, guide: "Guide | None" = None) -> list[Check]:
    """Of two checks that have a rule with the same id, the later owns it."""
    expressions = [rule for path in settings.expressions for rule in load_expressions(path)]
    own_rules = [rule for path in settings.rules for rule in load_rules(path)]
    checks = [*proofreading_checks(settings), DraftCheck(), *style_checks(settings), *guideline_checks(guide)]
    # A user's rule that replaces a built-in one must not give a model more freedom by saying nothing.
    repairs = {rule.id: rule.repair for check in checks for rule in check.rules}
    repairs |= {rule.id: rule.repair for rule in bundled_expressions()}
    added = [
        rule.model_copy(update={"repair": repairs[rule.id]})
        if rule.id in repairs and rule.repair == Repair()
        else rule
        for rule in expressions + own_rules
    ]
    return [*checks, RuleSet([*bundled_expressions(), *added], settings.profile)]
