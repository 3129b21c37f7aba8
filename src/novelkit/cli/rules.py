"""`novelkit rules`."""

from pathlib import Path
from typing import Annotated

import typer

from novelkit.cli import options
from novelkit.cli.output import print_styled
from novelkit.project.project import Project


def rules(
    selector: Annotated[str, typer.Argument(metavar="[ID]", help="A rule, a family or a type.")] = "all",
    profile: options.ProfileOption = None,
) -> None:
    """List the rules, or explain one with its examples."""
    from novelkit.checks.style.rates import with_rates
    from novelkit.oracle.selection import known_selectors, require_known, selectors_of
    from novelkit.report.rule_pages import rule_list, rule_page

    oracle = Project(Path(), profile=profile).workspace.configuration(Path()).oracle
    require_known([selector], known_selectors(oracle.rules.values()), "rules")
    if rule := oracle.rules.get(selector):
        print_styled(rule_page(with_rates(rule, oracle.settings), enabled=selector in oracle.enabled))
    else:
        chosen = [rule for rule in oracle.rules.values() if selector in selectors_of(rule.id, rule.type)]
        print_styled(rule_list(sorted(chosen, key=lambda rule: rule.id), oracle.enabled))
