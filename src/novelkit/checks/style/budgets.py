"""Habits that are wrong only in excess: a few are free, and the allowance grows back with the text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from novelkit.checks.style.rates import RATE_UNIT, Rates
from novelkit.checks.style.tally import Register, Ruler
from novelkit.core.finding import Flag
from novelkit.document.model import Document
from novelkit.rules.info import Budget

_NAMES: dict[Register, str] = {"narration": "서술", "dialogue": "대사"}
_LOWEST_RATE = 0.5 / RATE_UNIT
# Writers differ, and a scene has its own needs, so the budget is this many times the usual rate.
_MARGIN = 2
# What may be spent at once: this many, and the budget of this many characters.
_FREE_HITS = 3
_FREE_CHARACTERS = 1000


def _is_in_passing(hit: Flag, text: str) -> bool:
    """A gesture that leads somewhere (손이 떨려서 놓쳤다) is no filler, though it spends the budget."""
    return text[hit.end : hit.end + 1] in (" ", ",")


def spend_budgets(
    hits: Iterable[Flag], document: Document, rates: Rates, budgets: Mapping[str, Budget]
) -> Iterator[Flag]:
    """`hits` are in text order. Excess costs nothing, so removing it leaves all the others tolerated."""
    ruler = Ruler(document)
    placed: dict[tuple[str, Register], list[tuple[int, Flag]]] = defaultdict(list)
    for hit in hits:
        register, offset = ruler.place(hit)
        placed[hit.rule, register].append((offset, hit))
    for (rule, register), found in placed.items():
        refill = _MARGIN * max(rates.get((rule, register), 0), _LOWEST_RATE)
        left = most = _FREE_HITS + refill * _FREE_CHARACTERS
        previous = 0
        for offset, hit in found:
            left, previous = min(most, left + refill * max(0, offset - previous)), offset
            if left >= 1 or (budgets[rule] == "unless-in-passing" and _is_in_passing(hit, document.text)):
                left = max(0, left - 1)
                yield replace(hit, tolerated=True)
            else:
                total = f"같은 부류를 모두 합치면 이 글의 {_NAMES[register]}에 {len(found)}번 나옵니다."
                yield replace(hit, message=f"{hit.message} {total}")
