"""What `correct` and `eval` share: files of sentences, and their options."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from novelkit.core.errors import InputError
from novelkit.files.reading import STDIN, read_bytes, read_stream
from novelkit.files.text import TextManuscript, decode

RowFormatOption = Annotated[
    Literal["lines", "csv", "json", "jsonl"] | None,
    typer.Option("--input-format", help="Default: by the file's suffix, else lines."),
]
TextColumnOption = Annotated[
    str, typer.Option("--text-column", metavar="NAME", help="The column or key of the sentences.")
]
OutputColumnOption = Annotated[
    str, typer.Option("--output-column", metavar="NAME", help="The column or key of corrected sentences.")
]


def read_rows_file(path: Path, encoding: str | None) -> TextManuscript:
    if path.suffix.lower() in (".xlsx", ".xls", ".docx", ".hwpx", ".hwp"):
        raise InputError(f"{path}: is not a text file; save it as CSV or plain text")
    data = read_stream(sys.stdin.buffer, encoding).data if path == STDIN else read_bytes(path)
    return decode(data, path, encoding)
