"""The proofreaders that proofreading.py compares. The peers come with the `benchmark` extra."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import novelkit


class System(NamedTuple):
    name: str
    correct: Callable[[Sequence[str]], list[str]]
    """Corrects each line by itself."""
    revise: Callable[[str], str]
    """Corrects a whole chapter."""


def _novelkit(name: str, **options: Any) -> System:
    return System(
        name,
        partial(novelkit.correct, **options),
        lambda text: novelkit.revise(text, select=["proofreading"], **options).text,
    )


def _by_line(name: str, mend: Callable[[str], str]) -> System:
    def correct(lines: Sequence[str]) -> list[str]:
        return [mend(line) if line.strip() else line for line in lines]

    return System(name, correct, lambda text: "\n".join(correct(text.split("\n"))))


def _kiwi() -> System:
    from kiwipiepy import Kiwi

    return _by_line("Kiwi.space", Kiwi().space)


def _matchum() -> System:
    import matchum

    return _by_line("matchum", lambda line: matchum.check(line).checked)


def _hanlint() -> System:
    import hanlint

    def mend(line: str) -> str:
        for finding in hanlint.lintText(line):
            # Its other rules are about style.
            if (
                finding.rule in ("spacing", "spelling", "confusable")
                and finding.fragment
                and finding.replacement
            ):
                line = line.replace(finding.fragment, finding.replacement, 1)
        return line

    return _by_line("hanlint", mend)


SYSTEMS: dict[str, Callable[[], System]] = {
    "unchanged": partial(_by_line, "unchanged", str),
    "safe": partial(_novelkit, "novelkit"),
    "unsafe": partial(_novelkit, "novelkit --unsafe", unsafe=True),
    "strict": partial(_novelkit, "novelkit --unsafe, strict", unsafe=True, profile="strict"),
    "kiwi": _kiwi,
    "matchum": _matchum,
    "hanlint": _hanlint,
}
