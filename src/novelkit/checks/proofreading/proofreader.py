"""The proofreader as a check. It reads each paragraph alone; only the chapter shows which words are names."""

from collections.abc import Iterator
from functools import cache, partial

from novelkit.checks.check import run_check
from novelkit.checks.proofreading.coinages import Coinages
from novelkit.checks.proofreading.look_alikes import LookAlikes
from novelkit.checks.proofreading.particles import ParticleCheck
from novelkit.checks.proofreading.ruling import Ruling, writers_credit
from novelkit.core.finding import Flag, Profile, Scope
from novelkit.core.span import Span, SpanSet
from novelkit.document.model import Document
from novelkit.rules.engine import bundled_rule_set
from novelkit.rules.loader import python_rules

_PARTICLES = ParticleCheck()


@cache
def _look_alikes() -> LookAlikes:
    return LookAlikes(Proofreader("fiction").rules)


class Proofreader:
    scope: Scope = "chapter"

    def __init__(self, profile: Profile) -> None:
        self._strict = profile == "strict"
        self._rule_set = bundled_rule_set(profile, "proofreading")
        self.rules = (*self._rule_set.rules, *_PARTICLES.rules, *python_rules("judge").values())

    def find(self, document: Document) -> Iterator[Flag]:
        from novelkit.checks.proofreading.decision import load_models

        # First, while Kiwi may still be starting.
        load_models()
        accented = self._accented(document)
        particles = [flag for flag in run_check(_PARTICLES, document) if not accented.overlaps(flag)]
        yield from particles
        taken, coinages = SpanSet(particles), Coinages(document.text)
        found = document.per_paragraph(self, self._rulings)
        rulings = [(shift, ruling) for shift, ruling in found if not coinages.hold(ruling.nouns)]
        credit = 0 if self._strict else writers_credit((ruling for _, ruling in rulings), len(document.text))
        for shift, ruling in rulings:
            if (graded := ruling.graded(credit)) is not None:
                flag = graded.shifted(shift)
                if not (ruling.grades and taken.overlaps(flag)):
                    yield flag

    def _accented(self, document: Document) -> SpanSet:
        from novelkit.checks.proofreading.accent import accented_spans

        found = document.per_paragraph((self, SpanSet), partial(accented_spans, quoted_only=self._strict))
        return SpanSet(Span(span.start + shift, span.end + shift) for shift, span in found)

    def _rulings(self, excerpt: Document) -> Iterator[Ruling]:
        from novelkit.checks.proofreading.decision import Judge

        judge = Judge(excerpt, self._accented(excerpt), _look_alikes(), strict=self._strict)
        return judge.rulings(self._rule_set.find(excerpt))
