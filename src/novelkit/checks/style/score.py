"""`style_score`: how far a text's habits exceed the usual rates. docs/style.md has the formula."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import log2

from novelkit.checks.style.rates import Rates, usual_rates
from novelkit.checks.style.tally import REGISTERS, Ruler
from novelkit.core.finding import STYLE_TYPES, Flag, Profile
from novelkit.core.resources import DATA
from novelkit.core.result import ScorePart
from novelkit.document.model import Document
from novelkit.settings.model import Settings

FLOORS: dict[Profile, float] = {"strict": 55, "fiction": 40, "literary": 35}
# Counts are for this many characters. A shorter text counts as if ordinary prose filled it up.
_UNIT_LENGTH = 2500
# Added to the usual count, so that one hit of a rare habit is not a manifold excess.
_SLACK = 2
_HALVING_COST = 8
_FINDINGS_WEIGHT = 0.5
_LOW_FINDING = 0.1


@dataclass(frozen=True, slots=True)
class StyleScore:
    value: float
    floor: float
    parts: tuple[ScorePart, ...]


@dataclass(frozen=True, slots=True)
class _Habit:
    name: str
    label: str
    weight: float
    rules: list[str]


@cache
def _habits() -> tuple[_Habit, ...]:
    return tuple(_Habit(**part) for part in json.loads((DATA / "style" / "score.json").read_bytes())["parts"])


def style_score(document: Document, flags: Sequence[Flag], settings: Settings) -> StyleScore:
    """`flags` are those that stand after suppression, the tolerated ones included."""
    value, parts = score_against(document, flags, usual_rates(settings))
    floor = FLOORS[settings.profile] if settings.style_floor is None else settings.style_floor
    return StyleScore(value, floor, parts)


def score_against(
    document: Document, flags: Sequence[Flag], rates: Rates
) -> tuple[float, tuple[ScorePart, ...]]:
    lengths = Ruler(document).lengths
    units = max(1.0, lengths.total() / _UNIT_LENGTH)
    filling = max(1.0, _UNIT_LENGTH / max(1, lengths.total()))
    counts = Counter(flag.rule for flag in flags)

    def doublings(count: float, usual: float) -> float:
        return log2(1 + max(0.0, count - usual) / (usual * filling + _SLACK * units))

    costs = {}
    for habit in _habits():
        count = sum(counts[rule] for rule in habit.rules)
        usual = sum(rates.get((rule, r), 0) * lengths[r] for rule in habit.rules for r in REGISTERS)
        label = f"{habit.label} {count}번(보통 {usual:.0f}번)"
        costs[habit.name, label] = habit.weight * doublings(count, usual)
    # Whatever its rule, a finding costs something, so that every repair shows in the score.
    findings = [flag for flag in flags if flag.type in STYLE_TYPES and not flag.tolerated]
    weighed = sum(_LOW_FINDING if flag.severity == "low" else 1 for flag in findings)
    costs["findings", "남아 있는 문체 지적"] = _FINDINGS_WEIGHT * doublings(weighed, 0)

    total = sum(costs.values())
    value = 100 * 0.5 ** (total / _HALVING_COST)
    parts = [ScorePart(*key, round((100 - value) * cost / total, 1)) for key, cost in costs.items() if cost]
    return round(value, 1), tuple(sorted(parts, key=lambda part: -part.points_lost))
