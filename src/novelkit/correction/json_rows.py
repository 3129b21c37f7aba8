"""JSON and JSON Lines: strings, or objects that hold one. Numbers and layout stay as they were typed."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import partial

from novelkit.core.errors import InputError
from novelkit.correction.table import Cell, Row, Table, column_key

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[^\s"\[\]{}:,]++|[\[\]{}:\n]')
_ESCAPED_SYLLABLE = re.compile(r"\\u[a-dA-D]")
_AS_TYPED = partial(json.dumps, ensure_ascii=False)
# The key of a row that is a bare string.
_WHOLE = ""


def read_json(text: str, columns: Sequence[str]) -> Table:
    if not isinstance(_parsed(text, 1), list):
        raise InputError("expected a JSON list of strings or objects")
    return _table(text, 1, columns)


def read_json_lines(text: str, columns: Sequence[str]) -> Table:
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            _parsed(line, number)
    return _table(text, 0, columns)


def _parsed(text: str, first_line: int) -> object:
    try:
        return json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        hint = "; for one object a line, use --input-format jsonl" if error.msg == "Extra data" else ""
        raise InputError(f"line {first_line + error.lineno - 1}: not valid JSON: {error.msg}{hint}") from None
    except RecursionError:
        raise InputError(f"line {first_line}: the JSON is nested too deeply") from None


def _table(text: str, row_depth: int, columns: Sequence[str]) -> Table:
    labels: list[Cell] = []
    rows = list(_rows(text, row_depth, labels))
    keys = {key for row in rows for key, cell in row.cells.items() if cell.spell}
    column = next((key for key in (*map(column_key, columns), _WHOLE) if key in keys), None)
    if not rows:
        return Table([], _WHOLE)
    if column is None:
        raise InputError(f"no row has a string under '{columns[0]}'; name the key with --text-column")
    named = [Row(row.line, {key or column: cell for key, cell in row.cells.items()}) for row in rows]
    return Table(named, column, labels)


def _rows(text: str, row_depth: int, labels: list[Cell]) -> Iterator[Row]:
    """`text` is valid. The keys of the rows are added to `labels`."""
    depth, line = 0, 1
    row = Row(line, {})
    last = previous = None
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token == "\n":
            line += 1
            continue
        if token in ("[", "{"):
            if depth == row_depth:
                row = Row(line, {})
            depth += 1
        elif token in ("]", "}"):
            depth -= 1
            if depth == row_depth:
                yield row
        elif token == ":":
            if depth == row_depth + 1 and last:
                labels.append(last)
        else:
            last = _cell(match)
            if depth == row_depth:
                yield Row(line, {_WHOLE: last})
            elif depth == row_depth + 1 and previous == ":" and (key := column_key(labels[-1].value)):
                row.cells[key] = last
        previous = token


def _cell(match: re.Match[str]) -> Cell:
    token = match[0]
    if not token.startswith('"'):
        return Cell(*match.span(), token, None)
    return Cell(
        *match.span(), json.loads(token), json.dumps if _ESCAPED_SYLLABLE.search(token) else _AS_TYPED
    )
