"""Which rules are on. A selector is a rule's id, a family (spacing), a type (proofreading) or `all`."""

from collections.abc import Collection, Iterable

from novelkit.core.errors import SettingsError
from novelkit.core.finding import FINDING_TYPES
from novelkit.rules.info import RuleInfo
from novelkit.schema import did_you_mean
from novelkit.settings.model import Settings


def selectors_of(rule_id: str, rule_type: str) -> set[str]:
    parents = {rule_id[:index] for index, character in enumerate(rule_id) if character in "/."}
    return {"all", rule_type, rule_id, *parents}


def known_selectors(rules: Iterable[RuleInfo]) -> set[str]:
    return {"all", *FINDING_TYPES}.union(*(selectors_of(rule.id, rule.type) for rule in rules))


def require_known(selectors: Iterable[str], known: Collection[str], origin: str) -> None:
    for selector in selectors:
        if selector not in known:
            hint = did_you_mean(selector, sorted(known)) or " (`novelkit rules` lists them)"
            raise SettingsError(f"{origin}: unknown rule '{selector}'{hint}")


def enabled_rules(rules: Collection[RuleInfo], settings: Settings) -> set[str]:
    known = known_selectors(rules)
    for key in ("select", "ignore"):
        require_known(getattr(settings, key), known, f"{settings.origin_of(key)}: {key}")
    return {
        rule.id
        for rule in rules
        if rule.active
        and not (selectors := selectors_of(rule.id, rule.type)).isdisjoint(settings.select or ["all"])
        and selectors.isdisjoint(settings.ignore)
    }
