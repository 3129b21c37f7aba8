"""The proofreading checks."""

from novelkit.checks.check import Check
from novelkit.checks.proofreading.learned.check import LearnedCheck
from novelkit.checks.proofreading.particles import ParticleCheck
from novelkit.checks.proofreading.quotes import QuoteCheck
from novelkit.checks.proofreading.spacing.check import SpacingCheck
from novelkit.rules.engine import bundled_rule_set
from novelkit.settings.model import Settings


def proofreading_checks(settings: Settings) -> list[Check]:
    rules: list[Check] = [
        bundled_rule_set(settings.profile, "proofreading"),
        ParticleCheck(),
        SpacingCheck(),
    ]
    return [LearnedCheck(rules, settings.profile), *rules, QuoteCheck()]
