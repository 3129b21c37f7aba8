"""The rules for what only a model's reading finds."""

from novelkit.rules.loader import python_rules

RULES_BY_KIND = {rule.id.removeprefix("sense/"): rule for rule in python_rules("sense").values()}
"""By the `type` that a model's reply gives."""
