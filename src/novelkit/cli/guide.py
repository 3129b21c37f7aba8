"""`novelkit guide compile` and `novelkit guide diff`."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from novelkit.cli import model_options
from novelkit.cli.opening import open_batch
from novelkit.cli.output import print_note, print_plain
from novelkit.cli.spending import counting_calls, print_spending
from novelkit.core.errors import InputError
from novelkit.files.atomic import real_path, write_atomically
from novelkit.settings.guide import pack_or_path

if TYPE_CHECKING:
    from novelkit.guide.compiler import Reading
    from novelkit.guide.grammar import Grammar
    from novelkit.project.proposing import Outcome

guide = typer.Typer(no_args_is_help=True, help="Compile and compare style guides.")


@guide.command("compile")
def compile_command(
    path: Annotated[Path, typer.Argument(metavar="GUIDE.md", readable=False, help="The guide, in Markdown.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="OUT.yaml", help="Default: standard output.")
    ] = None,
    llm: Annotated[
        bool, typer.Option("--llm", help="Have a model propose rules for the guidance, for you to review.")
    ] = False,
    provider: model_options.ProviderOption = None,
    model: model_options.ModelOption = None,
    max_calls: model_options.MaxCallsOption = None,
    max_tokens: model_options.MaxTokensOption = None,
    no_cache: model_options.NoCacheOption = False,
) -> None:
    """Turn a Markdown guide into a YAML grammar, and show how each bullet was read."""
    from novelkit.guide.compiler import compile_guide
    from novelkit.guide.loading import guide_files, read_guide
    from novelkit.guide.yaml_text import write_yaml
    from novelkit.report.guides import reading_lines

    header, markdown = read_guide(path)
    if markdown is None:
        raise InputError(f"{path}: is a grammar already; compile takes a Markdown guide")
    sources = guide_files(path)
    if output and real_path(output) in map(real_path, sources):
        raise InputError(f"{output}: the guide is read from this file; name another for the grammar")
    compilation = compile_guide(header, markdown)
    grammar = compilation.located.grammar()
    options = model_options.ModelOptions(llm, False, provider, model, max_calls, max_tokens, no_cache)
    dropped: Sequence[tuple[int, str]] = ()
    if llm or options.flags:
        outcome = _proposed(grammar, compilation.readings, options)
        grammar, dropped = grammar.model_copy(update={"proposed": outcome.kept}), outcome.dropped
    if output:
        bases = tuple(_seen_from(output.parent, base, path.parent) for base in grammar.extends)
        write_atomically(output, write_yaml(grammar.model_copy(update={"extends": bases})).encode())
    else:
        sys.stdout.buffer.write(write_yaml(grammar).encode())
        sys.stdout.buffer.flush()
    for line in reading_lines(str(path), compilation.readings, grammar.proposed, dropped):
        print_note(line)


def _proposed(
    grammar: "Grammar", readings: Sequence["Reading"], options: model_options.ModelOptions
) -> "Outcome":
    from novelkit.project.proposing import propose_rules

    with open_batch([], {"llm": options.flags}, cache=not options.no_cache, progress=False) as batch:
        run = options.start(batch.project)
        assert run is not None
        settings = batch.snapshot.configuration(batch.project.folder).settings
        with counting_calls(run):
            outcome = propose_rules(grammar, readings, settings, run.session(settings.llm))
    if print_spending(run):
        raise typer.Exit(2)
    return outcome


def _seen_from(folder: Path, base: str, guide_folder: Path) -> str:
    if isinstance(pack_or_path(base), str) or Path(base).is_absolute():
        return base
    return Path(os.path.relpath(guide_folder / base, folder)).as_posix()


@guide.command()
def diff(
    old: Annotated[str, typer.Argument(help="Markdown, YAML or a pack's name.")],
    new: Annotated[str, typer.Argument(help="Markdown, YAML or a pack's name.")],
) -> None:
    """List the changes. Exits with 1 if the version fell, or a rule went without a major version."""
    from novelkit.guide.diff import differences, objection
    from novelkit.guide.loading import load_guide
    from novelkit.report.guides import OBJECTIONS, difference_lines

    before, after = (load_guide(pack_or_path(source)) for source in (old, new))
    print_plain(difference_lines(before.grammar.version, after.grammar.version, differences(before, after)))
    if reason := objection(before, after):
        print_plain([OBJECTIONS[reason]])
        raise typer.Exit(1)
