"""Helpers that hold a rule to its own examples."""

from dataclasses import replace
from functools import cache

from novelkit.checks.style.checks import IN_EXCESS
from novelkit.core.edit import apply_edits
from novelkit.core.finding import PROFILES
from novelkit.oracle.oracle import Oracle
from novelkit.settings.model import Settings


@cache
def oracle_for(profile="fiction"):
    return Oracle(Settings(profile=profile, min_severity="low"))


def findings_in(text, profile="fiction"):
    return oracle_for(profile).examine(text).report.findings


def fixed(text, finding):
    return apply_edits(text, finding.fix.edits)


def home_profile(rule_id):
    """The default profile if the rule is on there, or else the first in which it is."""
    return next(profile for profile in ("fiction", *PROFILES) if rule_id in oracle_for(profile).enabled)


def findings_on_example(rule, text):
    """A rule that is wrong only in excess sees its example many times over; each place is given once."""
    if IN_EXCESS not in rule.details:
        return findings_in(text, home_profile(rule.id))
    size = len(text) + 1
    findings = findings_in((text + "\n") * 20, home_profile(rule.id))
    folded = (replace(f, start=f.start % size, end=f.end % size) for f in findings)
    return list({(f.rule, f.start): f for f in folded}.values())
