"""The geometry of a serial's charts, in percent of their width and height."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from novelkit.core.result import Report
from novelkit.report.summary import has_score

_MOST_TICKS = 10
_TICK_STEPS = (1, 2, 5, 10, 20, 25, 50, 100, 200, 500)


@dataclass(frozen=True, slots=True)
class Bar:
    value: float
    height: float
    floor: float | None
    """The height that it should reach."""


@dataclass(frozen=True, slots=True)
class Panel:
    name: str
    title: str
    unit: str
    top: float
    bars: tuple[Bar | None, ...]


def panels(reports: Sequence[Report]) -> list[Panel]:
    return [
        Panel("score", "문체 점수", "점", 100, tuple(map(_score, reports))),
        _counts("findings", "지적", "건", [len(report.findings) for report in reports]),
        _counts("length", "분량", "자", [report.assessment.characters for report in reports]),
    ]


def ticks(count: int) -> range:
    """The positions, counted from 1, that get a label."""
    least = ceil(count / _MOST_TICKS)
    step = next((step for step in _TICK_STEPS if step >= least), least)
    return range(step, count + 1, step)


def _score(report: Report) -> Bar | None:
    measured = report.assessment
    return (
        Bar(measured.style_score, measured.style_score, measured.style_floor) if has_score(report) else None
    )


def _counts(name: str, title: str, unit: str, values: Sequence[int]) -> Panel:
    top = max(1, *values)
    return Panel(
        name, title, unit, top, tuple(Bar(value, round(100 * value / top, 1), None) for value in values)
    )
