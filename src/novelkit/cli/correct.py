"""`novelkit correct`."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from novelkit.cli import model_options, options, rows
from novelkit.cli.opening import open_batch
from novelkit.cli.output import print_note, print_plain
from novelkit.cli.spending import counting_calls, print_ceiling, print_estimate, print_spending
from novelkit.core.edit import apply_edits
from novelkit.core.errors import InputError, WriteError
from novelkit.files.atomic import real_path, require_writable, write_atomically
from novelkit.files.reading import STDIN
from novelkit.report.display import one_line

if TYPE_CHECKING:
    from novelkit.oracle.oracle import Oracle
    from novelkit.project.model_run import ModelRun


def correct(
    path: Annotated[
        Path, typer.Argument(metavar="FILE", readable=False, help="Lines, CSV, JSON or JSON Lines; or -.")
    ],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="OUT", readable=False, help="Write here, in FILE's encoding."),
    ] = None,
    unsafe: options.UnsafeOption = False,
    profile: options.ProfileOption = None,
    ignore: options.IgnoreOption = None,
    text_column: rows.TextColumnOption = "text",
    output_column: rows.OutputColumnOption = "corrected_text",
    row_format: rows.RowFormatOption = None,
    encoding: options.EncodingOption = None,
    llm: model_options.LlmOption = False,
    estimate: model_options.EstimateOption = False,
    provider: model_options.ProviderOption = None,
    model: model_options.ModelOption = None,
    max_calls: model_options.MaxCallsOption = None,
    max_tokens: model_options.MaxTokensOption = None,
    no_cache: model_options.NoCacheOption = False,
    log: model_options.LogOption = 0,
) -> None:
    """Proofread sentences, one a row, and write the same kind of file."""
    from novelkit.correction.formats import read_table
    from novelkit.correction.sentences import correct_items, proofreader
    from novelkit.correction.table import column_key

    llm_options = model_options.ModelOptions(
        llm, estimate, provider, model, max_calls, max_tokens, no_cache, log
    )
    flags = {
        "llm": llm_options.flags,
        "profile": profile,
        "ignore": options.selectors(ignore),
        "encoding": encoding,
    }
    with open_batch([], flags, cache=not no_cache) as batch:
        model_run = llm_options.start(batch.project)
        settings = batch.settings(path)
    file = rows.read_rows_file(path, settings.encoding)
    output = None if output == STDIN else output
    if output:
        _require_other_file(output, path)
    table = read_table(file.text, path, row_format, [text_column])
    if column_key(output_column) in {column_key(label.value) for label in table.labels} - {table.column}:
        raise InputError(f"{path}: already has a column '{output_column}'; name another with --output-column")

    sentences = [cell.value for cell in table.sentences()]
    panel = partial(_proofread, model_run) if model_run else None
    with counting_calls(model_run):
        corrected = correct_items(sentences, proofreader(settings), unsafe=unsafe, panel=panel)
    if model_run and estimate:
        print_estimate(model_run)
        return
    edits = table.edits(corrected, output_column)
    if output:
        write_atomically(output, file.render(edits))
    else:
        _print_file(apply_edits(file.text, edits), file.has_bom)
    for line in table.skipped:
        print_note(f"{path}: line {line} has more cells than the header, and was left as it is")
    changed = sum(old != new for old, new in zip(sentences, corrected, strict=True))
    print_note(f"{changed:,} of {len(table.rows) + len(table.skipped):,} rows changed")
    if model_run and print_spending(model_run):
        raise typer.Exit(2)


def _proofread(run: "ModelRun", items: Sequence[str], oracle: "Oracle") -> list[str]:
    if not run.only_estimates:
        with run.estimating():
            run.proofread(items, oracle)
        print_ceiling(run)
    return run.proofread(items, oracle)


def _require_other_file(output: Path, path: Path) -> None:
    """Fails before the work, which a model may charge for."""
    require_writable(output)
    if not real_path(output).parent.is_dir():
        raise WriteError(f"{output}: can't be written: no such folder")
    with suppress(OSError):
        if os.path.samestat(output.stat(), os.fstat(sys.stdin.fileno()) if path == STDIN else path.stat()):
            raise WriteError(f"{output}: is the input file; choose another name for the output")


def _print_file(text: str, has_bom: bool) -> None:
    if sys.stdout.isatty():
        print_plain(map(one_line, text.splitlines()))
    else:
        # As bytes, since a console's code page would lose characters and Windows would double the CRs.
        sys.stdout.buffer.write(text.encode("utf-8-sig" if has_bom else "utf-8"))
