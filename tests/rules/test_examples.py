"""Every rule's examples are its tests."""

import pytest
from rule_contract import findings_on_example, fixed, oracle_for

from novelkit.core.resources import DATA
from novelkit.rules.expressions import load_expressions
from novelkit.rules.info import CLOSE_MARK, OPEN_MARK
from novelkit.rules.loader import load_rules, python_rules

# A guideline rule needs its guide; tests/guide runs those examples.
RULES = [rule for rule in oracle_for().rules.values() if rule.type != "guideline"]
INVALID = [pytest.param(r, e, id=f"{r.id}-{n}") for r in RULES for n, e in enumerate(r.invalid)]
VALID = [pytest.param(r, line, id=f"{r.id}-{n}") for r in RULES for n, line in enumerate(r.valid)]


def objections(rule, text):
    """Correct text must satisfy the rule itself and every proofreading rule."""
    findings = findings_on_example(rule, text)
    return [(f.rule, f.text) for f in findings if f.rule == rule.id or f.type == "proofreading"]


def test_every_rule_has_both_kinds_of_example():
    # Rules that need several episodes or a glossary are tested in tests/serial.
    alone = [rule for rule in RULES if "needs" not in dict(rule.details)]
    assert [rule.id for rule in alone if not (rule.invalid and rule.valid)] == []


def test_rules_that_ship_pass_the_checks_that_users_files_get():
    ids = [rule.id for rule in load_expressions(DATA / "banned_expressions.json")]
    for path in (DATA / "rules").rglob("*.yaml"):
        ids += python_rules(path.stem) if path.parent.name == "python" else [r.id for r in load_rules(path)]
    assert sorted(ids) == sorted(oracle_for().rules)


@pytest.mark.parametrize(("rule", "example"), INVALID)
def test_wrong_example_gets_one_finding_with_the_exact_span_and_fix(rule, example):
    text = example.plain
    findings = findings_on_example(rule, text)
    own = [finding for finding in findings if finding.rule == rule.id]
    marked = [text[: f.start] + OPEN_MARK + f.text + CLOSE_MARK + text[f.end :] for f in own]
    assert marked == [example.wrong], [(f.rule, f.text) for f in findings]
    if own[0].fix:
        assert fixed(text, own[0]) == example.right
    assert objections(rule, example.right) == []


@pytest.mark.parametrize(("rule", "text"), VALID)
def test_right_example_is_left_alone(rule, text):
    assert objections(rule, text) == []
