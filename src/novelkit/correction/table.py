"""Rows of a file, as places in its text: writing is editing, so all else passes through as it is."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from novelkit.core.edit import Edit
from novelkit.core.span import Span
from novelkit.document.cleaning import clean


@dataclass(frozen=True, slots=True)
class Cell(Span):
    value: str
    spell: Callable[[str], str] | None = str
    """How another value is written in its place. None if it is not for correcting: a number, a formula."""

    def holding(self, value: str) -> Iterator[Edit]:
        if self.spell and value != self.value:
            yield Edit(self.start, self.end, self.spell(value))


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: dict[str, Cell]
    """By `column_key`."""


@dataclass(frozen=True, slots=True)
class Table:
    rows: Sequence[Row]
    column: str
    """The key of the sentences' column."""
    labels: Sequence[Cell] = ()
    """Where the columns are named: a header, or every object's keys."""
    skipped: Sequence[int] = ()
    """The lines of rows whose cells can't be told apart."""

    def sentences(self) -> list[Cell]:
        return [cell for row in self.rows if (cell := row.cells.get(self.column)) and cell.spell]

    def edits(self, corrected: Sequence[str], new_label: str) -> list[Edit]:
        """`corrected` answers to `sentences()`."""
        renamed = [(label, new_label) for label in self.labels if column_key(label.value) == self.column]
        changes = [*renamed, *zip(self.sentences(), corrected, strict=True)]
        return [edit for cell, value in changes for edit in cell.holding(value)]


def column_key(name: str) -> str:
    return clean(name).strip().casefold()
