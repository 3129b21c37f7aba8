"""The proofreading checks."""

from novelkit.checks.check import Check
from novelkit.checks.proofreading.proofreader import Proofreader
from novelkit.checks.proofreading.quotes import QuoteCheck
from novelkit.settings.model import Settings


def proofreading_checks(settings: Settings) -> list[Check]:
    return [Proofreader(settings.profile), QuoteCheck()]
