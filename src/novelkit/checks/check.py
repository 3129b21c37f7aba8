"""What the Oracle needs of a check, and running one at its scope."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from novelkit.core.finding import Flag, Scope
from novelkit.document.model import Document
from novelkit.rules.info import RuleInfo


class Check(Protocol):
    @property
    def scope(self) -> Scope:
        """A check of paragraph scope gets an `Excerpt`, and must judge each paragraph by itself."""

    @property
    def rules(self) -> Sequence[RuleInfo]:
        """Every rule that `find` can name, those that the profile leaves out included."""

    def __hash__(self) -> int: ...

    def find(self, document: Document) -> Iterable[Flag]:
        """Flags in any order. The Oracle drops those that are suppressed, protected or repeated."""


def run_check(check: Check, document: Document) -> list[Flag]:
    """A check runs once on a text, and one of paragraph scope only on the paragraphs that are new to it."""
    if check not in document.results:
        document.raise_if_cancelled()
        if check.scope == "paragraph":
            found = [flag.shifted(shift) for shift, flag in document.per_paragraph(check, check.find)]
        else:
            found = list(check.find(document))
        document.results[check] = found
    flags: list[Flag] = document.results[check]
    return flags
