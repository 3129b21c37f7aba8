"""`novelkit analyze`."""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Literal

import typer

from novelkit.cli import model_options, options
from novelkit.cli.opening import open_batch
from novelkit.cli.output import print_html, print_json, print_note, print_plain, print_styled
from novelkit.cli.spending import (
    counting_calls,
    print_ceiling,
    print_estimate,
    print_spending,
    spending_record,
)
from novelkit.core.finding import at_least
from novelkit.core.result import Report
from novelkit.files.reading import STDIN
from novelkit.project.results import FileError, FileReport
from novelkit.report.lines import concise_lines, github_lines
from novelkit.report.records import analysis_record
from novelkit.report.summary import summarize
from novelkit.settings.model import FailOn

Format = Literal["full", "concise", "summary", "json", "github", "html"]


def analyze(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", readable=False, help="Files, folders, or - for stdin.")
    ],
    output_format: Annotated[Format, typer.Option("--format", help="How to print the report.")] = "full",
    min_severity: options.MinSeverityOption = None,
    fail_on: Annotated[
        FailOn | None,
        typer.Option(help="Exit with 1 on a finding this severe, in place of the verdict REVISE."),
    ] = None,
    profile: options.ProfileOption = None,
    guide: options.GuideOption = None,
    select: options.SelectOption = None,
    ignore: options.IgnoreOption = None,
    max_directives: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="Directives to list; 0 for all. Default: 5.")
    ] = None,
    encoding: options.EncodingOption = None,
    no_baseline: options.NoBaselineOption = False,
    no_cache: options.NoCacheOption = False,
    llm: model_options.LlmOption = False,
    estimate: model_options.EstimateOption = False,
    provider: model_options.ProviderOption = None,
    model: model_options.ModelOption = None,
    max_calls: model_options.MaxCallsOption = None,
    max_tokens: model_options.MaxTokensOption = None,
) -> None:
    """Say what is wrong with chapters, where, and what matters first. Changes no manuscript."""
    flags = {
        "min_severity": min_severity,
        "fail_on": fail_on,
        "profile": profile,
        "guide": guide,
        "select": options.selectors(select),
        "ignore": options.selectors(ignore),
        "max_directives": max_directives,
        "encoding": encoding,
    }
    llm_options = model_options.ModelOptions(llm, estimate, provider, model, max_calls, max_tokens, no_cache)
    with open_batch(
        paths,
        flags | {"llm": llm_options.flags},
        cache=not no_cache,
        baseline=not no_baseline,
        progress=not llm,
    ) as batch:
        model_run = llm_options.start(batch.project)
        if model_run and not estimate:
            batch.estimate_reading(model_run)
            print_ceiling(model_run)
        with counting_calls(model_run):
            files = batch.analyze(model_run)
    if model_run and estimate:
        print_estimate(model_run, as_json=output_format == "json")
        raise typer.Exit(2 if batch.errors else 0)
    if output_format == "json":
        print_json(analysis_record(files, batch.errors) | (spending_record(model_run) if model_run else {}))
    else:
        command = _revise_command(paths, flags) + " --no-baseline" * no_baseline
        _print(files, batch.errors, output_format, command)
    unread = [file for file in files if file.report.stopped]
    for file in unread:
        print_note(f"{file.path}: the model's reading is incomplete: {file.report.stopped}")
    # A limit is no error; an answer that can't be used is.
    if model_run and (print_spending(model_run) or (unread and not model_run.meter.stop)):
        raise typer.Exit(2)
    failed = any(_fails(file.report, batch.settings(Path(file.path)).fail_on) for file in files)
    raise typer.Exit(2 if batch.errors else int(failed))


def _fails(report: Report, fail_on: FailOn) -> bool:
    if fail_on == "verdict" or fail_on == "never":
        return fail_on == "verdict" and report.verdict == "REVISE"
    return any(at_least(finding.severity, fail_on) for finding in report.findings)


def _print(
    files: Sequence[FileReport], errors: Sequence[FileError], output_format: Format, revise_command: str
) -> None:
    if output_format == "html":
        from novelkit.report.html.page import html_report

        print_html(html_report(files, errors, revise_command))
    elif output_format == "github":
        print_plain(github_lines(files, errors))
    elif output_format == "concise":
        print_plain(line for file in files for line in concise_lines(file))
    elif files:
        from novelkit.report.summary_table import summary_table
        from novelkit.report.terminal import full_report, next_steps

        if output_format == "full":
            width = shutil.get_terminal_size((100, 24)).columns
            print_styled(line for file in files for line in full_report(file, width))
        if output_format == "summary" or len(files) > 1:
            print_styled(summary_table(list(summarize(files))))
        print_styled(next_steps([file.report for file in files], revise_command))


def _revise_command(paths: Sequence[Path], flags: Mapping[str, object]) -> str:
    """The command that repairs just what this run reported."""
    words = ["novelkit revise -" if STDIN in paths else "novelkit revise"]
    for name, value in flags.items():
        if value is not None and name not in ("fail_on", "max_directives"):
            shown = ",".join(value) if isinstance(value, list) else str(value)
            words.append(f"--{name.replace('_', '-')} " + (f'"{shown}"' if " " in shown else shown))
    return " ".join(words)
