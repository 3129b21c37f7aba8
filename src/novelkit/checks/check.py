"""What the Oracle needs of a check."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from novelkit.core.finding import Flag
from novelkit.document.model import Document
from novelkit.rules.info import RuleInfo


class Check(Protocol):
    @property
    def rules(self) -> Sequence[RuleInfo]:
        """Every rule that `find` can name, those that the profile leaves out included."""

    def find(self, document: Document) -> Iterable[Flag]:
        """Flags in any order. The Oracle drops those that are suppressed, protected or repeated."""
