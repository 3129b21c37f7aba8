"""`novelkit revise`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from novelkit.cli import model_options, options
from novelkit.cli.opening import open_batch, shortened
from novelkit.cli.output import print_json, print_note, print_styled
from novelkit.cli.spending import (
    counting_calls,
    print_ceiling,
    print_estimate,
    print_spending,
    spending_record,
)
from novelkit.core.errors import InputError
from novelkit.files.reading import STDIN
from novelkit.files.state import last_analyzed
from novelkit.report.records import revision_record


def revise(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[PATH]...",
            readable=False,
            help="Files, folders or -. Default: those last analysed here.",
        ),
    ] = None,
    apply: Annotated[
        bool, typer.Option("--apply", help="Write the changes; `undo` takes them back.")
    ] = False,
    track_changes: Annotated[
        bool,
        typer.Option(
            "--track-changes", help="Write the changes to a .docx or .hwpx file as tracked changes."
        ),
    ] = False,
    unsafe: options.UnsafeOption = False,
    interactive: Annotated[
        bool, typer.Option("--interactive", help="Decide each change yourself; what you accept is written.")
    ] = False,
    output_format: Annotated[
        Literal["diff", "json"], typer.Option("--format", help="How to print the changes.")
    ] = "diff",
    min_severity: options.MinSeverityOption = None,
    profile: options.ProfileOption = None,
    guide: options.GuideOption = None,
    select: options.SelectOption = None,
    ignore: options.IgnoreOption = None,
    max_directives: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, help="Directives in a model's pass; 0 for all. Default: 5."),
    ] = None,
    encoding: options.EncodingOption = None,
    no_baseline: options.NoBaselineOption = False,
    llm: model_options.LlmOption = False,
    estimate: model_options.EstimateOption = False,
    provider: model_options.ProviderOption = None,
    model: model_options.ModelOption = None,
    panel: model_options.PanelOption = False,
    batched: model_options.BatchOption = False,
    resend: model_options.ResendOption = False,
    max_calls: model_options.MaxCallsOption = None,
    max_tokens: model_options.MaxTokensOption = None,
    no_cache: model_options.NoCacheOption = False,
    log: model_options.LogOption = 0,
) -> None:
    """Show the repairs as a diff, and write them with --apply."""
    from novelkit.report.diff import revision_diff, revision_summary

    llm_options = model_options.ModelOptions(
        llm, estimate, provider, model, max_calls, max_tokens, no_cache, log, panel, batched or resend
    )
    apply = (apply or track_changes) and not estimate
    flags = {
        "llm": llm_options.flags,
        "min_severity": min_severity,
        "fail_on": "verdict",
        "profile": profile,
        "guide": guide,
        "select": options.selectors(select),
        "ignore": options.selectors(ignore),
        "max_directives": max_directives,
        "encoding": encoding,
    }
    paths = paths or _last_analyzed()
    if interactive and (
        STDIN in paths or estimate or track_changes or llm_options.batch or output_format == "json"
    ):
        raise InputError(
            "--interactive can't be combined with -, --estimate, --track-changes, --batch or --format json"
        )
    is_filter = apply and STDIN in paths and output_format == "diff"
    with open_batch(
        paths, flags, cache=not no_cache, baseline=not no_baseline, progress=not (llm or interactive)
    ) as batch:
        model_run = llm_options.start(batch.project)
        if model_run and not estimate:
            batch.estimate_revision(model_run, unsafe=unsafe, apply=apply)
            print_ceiling(model_run)
            if llm_options.batch:
                from novelkit.project.batch_rounds import fetch_in_batches

                fetch_in_batches(batch, model_run, unsafe=unsafe, apply=apply, resend=resend)
        if interactive:
            from novelkit.cli.review import review_files

            code = review_files(batch, model_run)
        else:
            with counting_calls(model_run):
                files = batch.revise(model_run, unsafe=unsafe, apply=apply, track_changes=track_changes)
    if interactive:
        raise typer.Exit(code)
    if model_run and estimate:
        print_estimate(model_run, as_json=output_format == "json")
        raise typer.Exit(2 if batch.errors else 0)
    if output_format == "json":
        print_json(revision_record(files, batch.errors) | (spending_record(model_run) if model_run else {}))
    elif files:
        if is_filter:
            sys.stdout.buffer.write(batch.piped)
        print_styled((line for file in files for line in revision_diff(file)), to_stderr=is_filter)
        if not is_filter:
            print_styled(revision_summary(files, apply=apply, unsafe=unsafe))
    for file in files if model_run and not model_run.meter.stop else ():
        if file.revision.stopped:
            print_note(f"{file.path}: {file.revision.stopped}")
    failed = model_run and print_spending(model_run)
    # Without --apply the files stay as they were, and so does their verdict.
    verdicts = [(file.revision.after if apply else file.revision.before).verdict for file in files]
    raise typer.Exit(2 if batch.errors or failed else int("REVISE" in verdicts))


def _last_analyzed() -> list[Path]:
    paths = list(map(shortened, last_analyzed(Path.cwd())))
    if not paths:
        raise InputError("no PATH was given, and no file has been analysed in this folder")
    print_note(f"Files of the last analyze: {', '.join(map(str, paths))}")
    return paths
