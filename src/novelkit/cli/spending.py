"""Showing what a model costs: before a run, during it and after it."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

from novelkit.cli.output import print_error, print_json, print_note, print_plain
from novelkit.report.display import one_line
from novelkit.report.records import SCHEMA_VERSION

if TYPE_CHECKING:
    from novelkit.project.model_run import ModelRun


def print_estimate(run: "ModelRun", *, as_json: bool = False) -> None:
    from novelkit.report.usage import estimate_lines, estimate_record

    if as_json:
        print_json({"schema": SCHEMA_VERSION, "estimate": estimate_record(run.estimate)})
    else:
        print_plain(map(one_line, estimate_lines(run.estimate)))


def print_ceiling(run: "ModelRun") -> None:
    """To stderr, before anything is sent."""
    from novelkit.report.usage import ceiling_line

    print_note(ceiling_line(run.estimate))


@contextmanager
def counting_calls(run: "ModelRun | None") -> Iterator[None]:
    """After Ctrl-C it also says what was spent."""
    try:
        with ExitStack() as stack:
            if run and sys.stderr.isatty():
                from rich.console import Console
                from rich.live import Live

                meter = run.meter
                stack.enter_context(
                    Live(
                        get_renderable=lambda: f"Model calls: {meter.calls:,}",
                        console=Console(stderr=True),
                        transient=True,
                        redirect_stdout=False,
                    )
                )
            yield
    except KeyboardInterrupt:
        if run:
            print_spending(run)
        raise


def spending_record(run: "ModelRun") -> dict[str, Any]:
    """What `--format json` gains."""
    from novelkit.report.usage import usage_record

    return {"usage": usage_record(run.meter)}


def print_spending(run: "ModelRun") -> bool:
    """To stderr. True if the model failed, which makes the exit code 2."""
    from novelkit.report.usage import usage_lines

    for line in usage_lines(run.meter, run.given_up):
        print_note(line)
    if run.log and not run.files.problem:
        print_note(f"Stage log: {run.files.log_path}")
    if run.files.problem:
        print_note(f"novelkit: warning: {run.files.problem}; another run pays again, and may differ")
    kept = run.keeps_files and run.meter.usage and not run.files.problem
    going_on = " Replies so far are kept: run the command again to go on." if kept else ""
    if run.meter.failure:
        print_error(f"{run.meter.failure}.{going_on}")
    elif run.meter.stop:
        print_note(f"Stopped early: {run.meter.stop} (--max-calls, --max-tokens).{going_on}")
    return run.meter.failure is not None
