"""`novelkit bible`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from novelkit.cli import model_options, options
from novelkit.cli.opening import open_project, shortened
from novelkit.cli.output import print_error, print_plain
from novelkit.cli.spending import counting_calls, print_ceiling, print_estimate, print_spending
from novelkit.core.errors import SettingsError
from novelkit.report.display import one_line

if TYPE_CHECKING:
    from novelkit.project.memory import BibleUpdate


def bible(
    folder: Annotated[Path, typer.Argument(readable=False, help="The folder of episodes.")] = Path(),
    encoding: options.EncodingOption = None,
    llm: model_options.LlmOption = False,
    estimate: model_options.EstimateOption = False,
    provider: model_options.ProviderOption = None,
    model: model_options.ModelOption = None,
    max_calls: model_options.MaxCallsOption = None,
    max_tokens: model_options.MaxTokensOption = None,
    no_cache: model_options.NoCacheOption = False,
) -> None:
    """Keep the story's facts in bible.yaml. A model reads each episode once, and again if it changes."""
    llm_options = model_options.ModelOptions(llm, estimate, provider, model, max_calls, max_tokens, no_cache)
    with open_project({"encoding": encoding, "llm": llm_options.flags}, cache=not no_cache) as project:
        model_run = llm_options.start(project)
        if model_run is None:
            raise SettingsError("bible sends the episodes to a model: add --llm, or --estimate for the cost")
        memory = project.memory(folder)
        with model_run.estimating():
            memory.update(model_run)
        if estimate:
            print_estimate(model_run)
            return
        if model_run.estimate.jobs:
            print_ceiling(model_run)
        with counting_calls(model_run):
            done = memory.update(model_run)
    print_plain(map(one_line, _summary(done, folder)))
    # A limit is no error, and its reason is given once.
    failures = {path: reason for path, reason in done.unread.items() if reason != model_run.meter.stopped}
    for path, reason in failures.items():
        print_error(f"{shortened(path)}: not read: {reason}")
    raise typer.Exit(2 if print_spending(model_run) or failures else 0)


def _summary(done: "BibleUpdate", folder: Path) -> Iterator[str]:
    read = f"원고 {len(done.read):,}개를 읽었습니다." if done.read else "새로 읽은 원고가 없습니다."
    left = f" 읽지 못한 원고가 {len(done.unread):,}개 남았습니다." * bool(done.unread)
    yield f"{shortened(done.path)}: {read}{left} 설정은 모두 {done.facts:,}개입니다."
    if done.contradictions:
        yield f"앞의 설정과 어긋난 곳이 {done.contradictions:,}곳 있습니다."
        yield f'  보려면: novelkit analyze "{folder}" --llm --select continuity'
