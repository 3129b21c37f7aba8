"""`style_score`: how far a text's habits exceed the usual rates. docs/style.md has the formula."""

import json
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import log2

from novelkit.checks.draft.check import leftovers
from novelkit.checks.style.rates import Rates, usual_rates
from novelkit.checks.style.tally import REGISTERS, Ruler
from novelkit.core.finding import STYLE_TYPES, Flag
from novelkit.core.resources import DATA
from novelkit.core.result import ScorePart
from novelkit.document.model import Document
from novelkit.settings.model import Settings

FLOORS_FILE = DATA / "style" / "floors.json"
# Counts are for this many characters.
_UNIT_LENGTH = 2500
# Added to the usual count, so that one hit of a rare habit is not a manifold excess.
_SLACK = 3
_HALVING_COST = 7
_FINDINGS_WEIGHT = 0.2
_LOW_FINDING = 0.1
_WORN_PARAGRAPHS = 25


@dataclass(frozen=True, slots=True)
class StyleScore:
    value: float
    floor: float
    parts: tuple[ScorePart, ...]
    wear: tuple[Flag, ...] = ()
    """Below the floor, the hits of the paragraphs that cost most. Many are no findings."""


@dataclass(frozen=True, slots=True)
class _Habit:
    name: str
    label: str
    weight: float
    rules: list[str]


@dataclass(frozen=True, slots=True)
class _Cost:
    name: str
    label: str
    amount: float
    hits: list[Flag]


@cache
def _habits() -> tuple[_Habit, ...]:
    return tuple(_Habit(**part) for part in json.loads((DATA / "style" / "score.json").read_bytes())["parts"])


@cache
def floors() -> Mapping[str, float]:
    """By profile. `benchmarks/style.py floor` sets them."""
    by_profile: dict[str, float] = json.loads(FLOORS_FILE.read_bytes())["floors"]
    return by_profile


def style_score(document: Document, flags: Sequence[Flag], settings: Settings) -> StyleScore:
    """`flags` are those that stand after suppression, the tolerated ones included."""
    floor = floors()[settings.profile] if settings.style_floor is None else settings.style_floor
    return score_against(document, flags, usual_rates(settings), floor)


def score_against(document: Document, flags: Sequence[Flag], rates: Rates, floor: float) -> StyleScore:
    # A duplicate has no hits of its own, and must not thin out those of the story.
    lengths = Ruler(document).lengths_without(leftovers(flags))
    # A text of less than half a unit is too small a sample, and is filled up with ordinary prose.
    sample = max(lengths.total(), _UNIT_LENGTH - lengths.total())
    filling = sample / max(1, lengths.total())
    hits: dict[str, list[Flag]] = defaultdict(list)
    for flag in flags:
        hits[flag.rule].append(flag)

    def doublings(count: float, usual: float) -> float:
        return log2(1 + max(0.0, count - usual) / (usual * filling + _SLACK * sample / _UNIT_LENGTH))

    costs: list[_Cost] = []
    for habit in _habits():
        own = [flag for rule in habit.rules for flag in hits[rule]]
        usual = sum(rates.get((rule, r), 0) * lengths[r] for rule in habit.rules for r in REGISTERS)
        label = f"{habit.label} {len(own)}번(보통 {usual:.0f}번)"
        costs.append(_Cost(habit.name, label, habit.weight * doublings(len(own), usual), own))
    # Whatever its rule, a finding costs something, so that every repair shows in the score.
    findings = [flag for flag in flags if flag.type in STYLE_TYPES and not flag.tolerated]
    weighed = sum(_LOW_FINDING if flag.severity == "low" else 1 for flag in findings)
    costs.append(_Cost("findings", "남아 있는 문체 지적", _FINDINGS_WEIGHT * doublings(weighed, 0), findings))

    costs = sorted((cost for cost in costs if cost.amount), key=lambda cost: -cost.amount)
    total = sum(cost.amount for cost in costs)
    exact = 100 * 0.5 ** (total / _HALVING_COST)
    line_starts = [0, *(match.end() for match in re.finditer("\n", document.text))]
    parts = tuple(
        ScorePart(
            cost.name,
            cost.label,
            round((100 - exact) * cost.amount / total, 1),
            tuple(sorted({bisect_right(line_starts, hit.start) for hit in cost.hits})),
        )
        for cost in costs
    )
    value = round(exact, 1)
    return StyleScore(value, floor, parts, _wear(document, costs) if value < floor else ())


def _wear(document: Document, costs: Sequence[_Cost]) -> tuple[Flag, ...]:
    shares: dict[int, float] = defaultdict(float)
    hits: dict[int, dict[Flag, None]] = defaultdict(dict)
    for cost in costs:
        for flag in cost.hits:
            if paragraph := document.paragraph_at(flag.start):
                shares[paragraph.number] += cost.amount / len(cost.hits)
                hits[paragraph.number][flag] = None
    worst = sorted(shares, key=lambda number: (-shares[number], number))[:_WORN_PARAGRAPHS]
    return tuple(
        replace(flag, severity="low", tolerated=False) if flag.tolerated else flag
        for number in worst
        for flag in hits[number]
    )
