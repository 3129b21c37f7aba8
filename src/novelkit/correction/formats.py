"""Which reader a file of sentences gets."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from novelkit.core.errors import InputError
from novelkit.core.span import SpanSet
from novelkit.correction.delimited import read_delimited
from novelkit.correction.json_rows import read_json, read_json_lines
from novelkit.correction.table import Cell, Row, Table
from novelkit.document.model import Document

RowFormat = Literal["lines", "csv", "json", "jsonl"]

_READERS = {"csv": read_delimited, "json": read_json, "jsonl": read_json_lines}
_SUFFIXES = {".csv": "csv", ".tsv": "csv", ".json": "json", ".jsonl": "jsonl", ".ndjson": "jsonl"}
_LINE = re.compile(r"(?!\Z)([^\r\n]*+)(?:\r\n|\r|\n|\Z)")


def read_table(text: str, path: Path, row_format: RowFormat | None, columns: Sequence[str]) -> Table:
    """The sentences are in the first of `columns` that the file has."""
    suffix = path.suffix.lower()
    reader = _READERS.get(row_format or _SUFFIXES.get(suffix, "lines"))
    if reader and text.strip():
        try:
            return reader(text, columns)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
    cells = [Cell(*match.span(1), match[1]) for match in _LINE.finditer(text)]
    if row_format is None and suffix in (".md", ".markdown"):
        cells = _without_markup(text, cells)
    return Table([Row(number, {"": cell}) for number, cell in enumerate(cells, 1)], "")


def _without_markup(text: str, lines: list[Cell]) -> list[Cell]:
    """A line alone can't show that it is front matter, code, or part of a status window."""
    document = Document(text)
    story = SpanSet(
        document.cleaned.source_span(paragraph)
        for paragraph in document.paragraphs
        if "system" not in document.voices_in(paragraph)
    )
    return [line if story.overlaps(line) else replace(line, spell=None) for line in lines]
