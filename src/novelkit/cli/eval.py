"""`novelkit eval`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

import typer

from novelkit.cli import options, rows
from novelkit.cli.output import print_json, print_plain

_Record = dict[str, float | None]
_LABELS = {
    "precision": "edit precision",
    "recall": "edit recall",
    "f0.5": "edit F0.5",
    "tp": "right edits (TP)",
    "fp": "wrong edits (FP)",
    "fn": "missed edits (FN)",
    "gleu": "GLEU",
    "lcs_recall": "token LCS recall",
}


def evaluate(
    source: Annotated[Path, typer.Argument(metavar="SOURCE", readable=False, help="The text with errors.")],
    hypothesis: Annotated[
        Path, typer.Argument(metavar="HYPOTHESIS", readable=False, help="A corrector's output.")
    ],
    gold: Annotated[Path, typer.Argument(metavar="GOLD", readable=False, help="The right text.")],
    output_format: Annotated[
        Literal["table", "json"], typer.Option("--format", help="How to print the scores.")
    ] = "table",
    text_column: rows.TextColumnOption = "text",
    output_column: rows.OutputColumnOption = "corrected_text",
    gold_column: Annotated[
        str | None, typer.Option("--gold-column", metavar="NAME", help="GOLD's column, if it differs.")
    ] = None,
    id_column: Annotated[
        str, typer.Option("--id-column", metavar="NAME", help="Pairs the rows, if the files have it.")
    ] = "id",
    row_format: rows.RowFormatOption = None,
    encoding: options.EncodingOption = None,
) -> None:
    """Score a corrector's output against the gold text, beside the unchanged text."""
    from novelkit.correction.formats import read_table
    from novelkit.correction.pairing import paired_texts

    corrected = [output_column, text_column]
    wanted = (
        (source, [text_column]),
        (hypothesis, corrected),
        (gold, [gold_column] if gold_column else corrected),
    )
    files = [
        (path, read_table(rows.read_rows_file(path, encoding).text, path, row_format, columns))
        for path, columns in wanted
    ]
    sources, hypotheses, golds = paired_texts(files, id_column)
    scored, unchanged = _record(sources, hypotheses, golds), _record(sources, sources, golds)
    if output_format == "json":
        print_json({"schema": 1, "rows": len(sources), **scored, "unchanged": unchanged})
    else:
        print_plain(_table(len(sources), scored, unchanged))


def _record(sources: list[str], hypotheses: list[str], golds: list[str]) -> _Record:
    from novelkit.correction.metrics import score

    scores = score(sources, hypotheses, golds)
    edits = scores.edits
    rates = edits.precision, edits.recall, edits.f05
    counts = edits.true_positives, edits.false_positives, edits.false_negatives
    return dict(zip(_LABELS, (*rates, *counts, scores.gleu, scores.lcs_recall), strict=True))


def _table(count: int, scored: _Record, unchanged: _Record) -> Iterator[str]:
    yield f"{f'rows: {count:,}':18}{'hypothesis':>12}{'unchanged':>12}"
    for key, label in _LABELS.items():
        yield f"{label:18}{_shown(scored[key]):>12}{_shown(unchanged[key]):>12}"


def _shown(value: float | None) -> str:
    return "n/a" if value is None else f"{value:,}" if isinstance(value, int) else f"{value:.4f}"
