"""`novelkit init`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from novelkit.cli import options
from novelkit.cli.opening import open_batch, shortened
from novelkit.cli.output import print_note, print_plain
from novelkit.core.errors import InputError
from novelkit.report.display import one_line
from novelkit.settings.loading import FILE_NAME

if TYPE_CHECKING:
    from novelkit.glossary.model import Glossary

_NAMED_IN_SUMMARY = 8


def init(
    folder: Annotated[Path, typer.Argument(readable=False, help="The folder of episodes.")] = Path(),
    encoding: options.EncodingOption = None,
) -> None:
    """Write novelkit.toml and a glossary of a serial's names and terms. A later run only adds to them."""
    from novelkit.project.initialization import initialize

    with open_batch([folder], {"encoding": encoding}) as batch:
        if not (batch.errors or folder.is_dir()):
            raise InputError(f"{folder}: is not a folder; init reads a folder of episodes")
        done = None if batch.errors else initialize(batch, folder, encoding)
    if done and done.displaced:
        print_note(f"novelkit: {folder / FILE_NAME} now takes the place of {done.displaced} for this folder")
    if done:
        print_plain(
            map(one_line, _summary(shortened(done.glossary), done.episodes, done.added, done.suspects))
        )
    raise typer.Exit(0 if done and not batch.errors else 2)


def _summary(path: Path, episodes: int, added: "Glossary", suspects: dict[str, str]) -> list[str]:
    pairs = [f"{rule.speaker}→{rule.listener} {rule.level[0]}" for rule in added.speech]
    kinds = {"인물": list(added.characters), "장소": added.places, "용어": added.terms, "말투": pairs}
    lines = [
        f"  {kind} {len(words)}: {', '.join(words[:_NAMED_IN_SUMMARY])}"
        + " …" * (len(words) > _NAMED_IN_SUMMARY)
        for kind, words in kinds.items()
        if words
    ]
    outcome = "용어집에 올렸습니다. 열어서 살펴보세요." if lines else "새로 올릴 것은 찾지 못했습니다."
    lines.insert(0, f"{path}: 원고 {episodes}개를 읽고 {outcome}")
    if pairs:
        lines.append("말투는 원고에서 본 대로 적은 제안입니다. 맞는 줄은 learned = true를 지워 확정하세요.")
    if suspects:
        listed = ", ".join(f"{word}({name}?)" for word, name in suspects.items())
        lines.append(f"오타일 수 있어 올리지 않은 말: {listed}")
    return lines
