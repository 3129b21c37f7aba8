"""CSV as spreadsheets save it. The csv module gives no offsets, and would quote the other cells anew."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from novelkit.core.errors import InputError
from novelkit.correction.table import Cell, Row, Table, column_key

_DELIMITERS = ",;\t"
# A title, or Excel's `sep=;`, may stand above the header.
_HEADER_REACH = 20
_LINE_END = re.compile(r"\r\n|\r|\n")


def read_delimited(text: str, columns: Sequence[str]) -> Table:
    """The sentences are in the first of `columns` that the header has."""
    headers = [
        (delimiter, line, cells, column)
        for delimiter in _DELIMITERS
        for line, cells in islice(_records(text, delimiter), _HEADER_REACH)
        for column in map(column_key, columns)
        if any(column_key(cell.value) == column for cell in cells)
    ]
    if not headers:
        first = _LINE_END.split(text.lstrip(), maxsplit=1)[0][:80]
        raise InputError(
            f"no column is named '{columns[0]}' (it begins: {first}); name one with --text-column"
        )
    delimiter, header_line, labels, column = min(headers, key=lambda header: (header[1], -len(header[2])))
    keys = [column_key(label.value) for label in labels]
    if keys.count(column) > 1:
        raise InputError(f"line {header_line}: two columns are named '{column}'")
    rows, skipped = [], []
    # With one column there is no delimiter, and a comma is part of the sentence.
    for line, cells in _records(text, delimiter if len(keys) > 1 else "\0"):
        if line <= header_line or not any(cell.value for cell in cells):
            continue
        if any(cell.value for cell in cells[len(keys) :]):
            skipped.append(line)
        else:
            rows.append(Row(line, dict(zip(keys, cells, strict=False))))
    return Table(rows, column, labels, skipped)


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[Cell]]]:
    """A quote mark that doesn't enclose its whole cell is text, as in `1,"가자." 그가 말했다.`"""
    field = re.compile(
        rf'(?:[ ]*+"(?P<quoted>(?:[^"]++|"")*+)"[ ]*+|(?P<bare>[^{delimiter}\r\n]*+))'
        rf"(?P<end>{delimiter}|\r\n|\r|\n|\Z)"
    )

    def spell_bare(value: str) -> str:
        return f'"{_escaped(value)}"' if delimiter in value else value

    line, row_start = 1, 0
    cells: list[Cell] = []
    for match in field.finditer(text):
        is_bare = match["quoted"] is None
        value = match["bare"] if is_bare else match["quoted"].replace('""', '"')
        spell = None if value.startswith("=") else spell_bare if is_bare else _escaped
        cells.append(Cell(*match.span("bare" if is_bare else "quoted"), value, spell))
        if match["end"] != delimiter:
            yield line, cells
            line += len(_LINE_END.findall(text, row_start, match.end()))
            row_start, cells = match.end(), []


def _escaped(value: str) -> str:
    return value.replace('"', '""')
