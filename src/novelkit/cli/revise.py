"""`novelkit revise`."""

import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated, Literal

import typer

from novelkit.cli import model_options, options
from novelkit.cli.batch import Batch, shortened
from novelkit.cli.episodes import learn_serial
from novelkit.cli.output import print_json, print_note, print_styled
from novelkit.core.errors import InputError
from novelkit.files.cache import Cache
from novelkit.files.manuscript import Manuscript
from novelkit.files.reading import STDIN
from novelkit.files.state import last_analyzed
from novelkit.files.undo import Run, save
from novelkit.report.files import FileRevision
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
    unsafe: options.UnsafeOption = False,
    interactive: Annotated[
        bool, typer.Option("--interactive", help="Decide each change yourself; what you accept is written.")
    ] = False,
    output_format: Annotated[Literal["diff", "json"], typer.Option("--format")] = "diff",
    min_severity: options.MinSeverityOption = None,
    profile: options.ProfileOption = None,
    guide: options.GuideOption = None,
    select: options.SelectOption = None,
    ignore: options.IgnoreOption = None,
    encoding: options.EncodingOption = None,
    no_baseline: options.NoBaselineOption = False,
    llm: model_options.LlmOption = False,
    estimate: model_options.EstimateOption = False,
    provider: model_options.ProviderOption = None,
    model: model_options.ModelOption = None,
    panel: model_options.PanelOption = False,
    max_calls: model_options.MaxCallsOption = None,
    max_tokens: model_options.MaxTokensOption = None,
    no_cache: model_options.NoCacheOption = False,
    log: model_options.LogOption = 0,
) -> None:
    """Show the repairs as a diff, and write them with --apply."""
    from novelkit.report.diff import revision_diff, revision_summary
    from novelkit.surgeon.draft import Draft
    from novelkit.surgeon.rule_path import apply_rule_fixes

    wishes = model_options.ModelOptions(
        llm, estimate, provider, model, max_calls, max_tokens, no_cache, log, panel
    )
    apply = apply and not estimate
    flags = {
        "llm": wishes.flags,
        "min_severity": min_severity,
        "fail_on": "verdict",
        "profile": profile,
        "guide": guide,
        "select": options.selectors(select),
        "ignore": options.selectors(ignore),
        "encoding": encoding,
    }
    batch = Batch(paths or _last_analyzed(), flags, use_baseline=not no_baseline)
    if interactive and (STDIN in batch.paths or estimate or output_format == "json"):
        raise InputError("--interactive can't be combined with -, --estimate or --format json")
    run = Run(Path.cwd())
    model_run = wishes.start()
    is_filter = apply and STDIN in batch.paths and output_format == "diff"

    def repair(manuscript: Manuscript) -> FileRevision:
        manuscript.require_revisable()
        draft = Draft.of(manuscript.text, batch.oracle(manuscript.path), manuscript.obstacle)
        draft = apply_rule_fixes(draft, unsafe=unsafe)
        revision = (model_run.revise(draft, unsafe=unsafe, apply=apply) if model_run else draft).revision()
        data = manuscript.render(revision.edits)
        written = apply and manuscript.path != STDIN and save(manuscript, data, run)
        if is_filter and manuscript.path == STDIN:
            sys.stdout.buffer.write(data)
        return FileRevision(str(manuscript.path), manuscript.text, revision, written)

    with closing(Cache(None if no_cache else Path.cwd())) as cache:
        learn_serial(batch, cache)
    if interactive:
        from novelkit.cli.review import review_files

        raise typer.Exit(review_files(batch, run, model_run))
    files = batch.run(repair, progress=not llm)
    if model_run and estimate:
        model_run.exit_with_estimate(as_json=output_format == "json", code=2 if batch.errors else 0)
    if output_format == "json":
        print_json(revision_record(files, batch.errors) | (model_run.record() if model_run else {}))
    elif files:
        print_styled((line for file in files for line in revision_diff(file)), to_stderr=is_filter)
        if not is_filter:
            print_styled(revision_summary(files, apply=apply, unsafe=unsafe))
    failed = model_run and model_run.report()
    # Without --apply the files stay as they were, and so does their verdict.
    verdicts = [(file.revision.after if apply else file.revision.before).verdict for file in files]
    raise typer.Exit(2 if batch.errors or failed else int("REVISE" in verdicts))


def _last_analyzed() -> list[Path]:
    paths = shortened(last_analyzed(Path.cwd()))
    if not paths:
        raise InputError("no PATH was given, and no file has been analysed in this folder")
    print_note(f"Files of the last analyze: {', '.join(map(str, paths))}")
    return paths
