"""A paragraph's finding, before the chapter has its say."""

from collections.abc import Iterable
from dataclasses import replace
from math import inf, log
from typing import NamedTuple

from novelkit.core.finding import Fix, Flag

# The judge's confidence suits a writer who slips once in this many characters, or oftener.
_CHARACTERS_PER_SLIP = 1000
_CLEAR_SLIP = 2
_MOST_CREDIT = 2


class Grades(NamedTuple):
    """The least confidence for each outcome."""

    safe: float
    unsafe: float
    finding: float
    advice: float


class Ruling(NamedTuple):
    flag: Flag
    nouns: tuple[str, ...] = ()
    """If one of these is a noun of the writer's own, the flag is wrong."""
    confidence: float = inf
    grades: Grades | None = None
    """None where a rule stands behind the flag, and has graded it."""

    @property
    def start(self) -> int:
        return self.flag.start

    def graded(self, credit: float) -> Flag | None:
        flag, grades, confidence = self.flag, self.grades, self.confidence - credit
        if grades is None or flag.fix is None:
            return flag
        if confidence >= grades.safe:
            return replace(flag, severity="high", fix=Fix("safe", flag.fix.edits))
        if confidence >= grades.unsafe:
            return flag
        if confidence >= grades.advice:
            return replace(flag, severity="medium" if confidence >= grades.finding else "low", fix=None)
        return None


def writers_credit(rulings: Iterable[Ruling], length: int) -> float:
    """What to take off each confidence. Where a long text is otherwise right, an odd word is likely meant."""
    slips = sum(ruling.flag.fix is not None and ruling.confidence >= _CLEAR_SLIP for ruling in rulings)
    return min(log(max(length / _CHARACTERS_PER_SLIP / (1 + slips), 1)), _MOST_CREDIT)
