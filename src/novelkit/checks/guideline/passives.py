"""Double passives, by the built-in rule, in every voice that a guide names."""

from collections.abc import Iterator
from functools import cache

from novelkit.checks.guideline.catalog import violation
from novelkit.core.finding import PROSE_VOICES, Flag
from novelkit.document.model import Document
from novelkit.guide.loading import Guide
from novelkit.rules.engine import RuleSet
from novelkit.rules.loader import bundled_rules

DOUBLE_PASSIVE = "translationese/double-passive"


def passive_flags(document: Document, guide: Guide) -> Iterator[Flag]:
    voices = {voice for voice, rules in guide.rules.items() if rules.spelling.double_passives is False}
    for flag in _finder().find(document) if voices else ():
        if document.segment_at(flag.start).voice in voices:
            yield violation("spelling.double_passives", flag, suggestions=flag.suggestions, fix=flag.fix)


@cache
def _finder() -> RuleSet:
    [rule] = (rule for rule in bundled_rules("style") if rule.id == DOUBLE_PASSIVE)
    return RuleSet([rule.model_copy(update={"scope": PROSE_VOICES})], "strict")
