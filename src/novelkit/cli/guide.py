"""`novelkit guide compile` and `novelkit guide diff`."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from novelkit.cli.output import print_note, print_plain
from novelkit.core.errors import InputError
from novelkit.files.atomic import real_path, write_atomically
from novelkit.settings.guide import pack_or_path

guide = typer.Typer(no_args_is_help=True, help="Compile and compare style guides.")


@guide.command("compile")
def compile_command(
    path: Annotated[Path, typer.Argument(metavar="GUIDE.md", readable=False, help="The guide, in Markdown.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="OUT.yaml", help="Default: standard output.")
    ] = None,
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
    if output:
        bases = tuple(_seen_from(output.parent, base, path.parent) for base in grammar.extends)
        write_atomically(output, write_yaml(grammar.model_copy(update={"extends": bases})).encode())
    else:
        sys.stdout.buffer.write(write_yaml(grammar).encode())
        sys.stdout.buffer.flush()
    for line in reading_lines(str(path), compilation.readings):
        print_note(line)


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
