"""`novelkit init`."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from novelkit.cli import options
from novelkit.cli.batch import Batch, shortened
from novelkit.cli.output import print_note, print_plain
from novelkit.core.errors import InputError
from novelkit.files.manuscript import Manuscript
from novelkit.report.display import one_line
from novelkit.settings.loading import FILE_NAME, load_settings, nearest_settings_file

if TYPE_CHECKING:
    from novelkit.checks.serial.facts import EpisodeFacts
    from novelkit.glossary.model import Glossary
    from novelkit.oracle.oracle import Oracle

_NAMED_IN_SUMMARY = 8


def init(
    folder: Annotated[Path, typer.Argument(readable=False, help="The folder of episodes.")] = Path(),
    encoding: options.EncodingOption = None,
) -> None:
    """Write novelkit.toml and a glossary of a serial's names and terms. A later run only adds to them."""
    from novelkit.checks.serial.harvest import harvest
    from novelkit.glossary import loading, merging, saving
    from novelkit.oracle.oracle import Oracle
    from novelkit.settings.model import Settings

    batch = Batch([folder], {"encoding": encoding}, use_baseline=False)
    if batch.errors:
        raise typer.Exit(2)
    if not folder.is_dir():
        raise InputError(f"{folder}: is not a folder; init reads a folder of episodes")
    nearest = nearest_settings_file(folder)
    settings = load_settings(nearest) if nearest else Settings()
    (path,) = shortened([settings.glossary or folder / loading.FILE_NAME])
    old = saving.glossary_text(path)
    current = loading.parse_glossary(old, path)

    # With no glossary, a word counts for what the text shows and not because an earlier run listed it.
    oracle = Oracle(Settings(select=("proofreading",), min_severity="low"))
    episodes = batch.run(partial(_facts, oracle))
    if not episodes:
        raise typer.Exit(2)
    found = harvest(episodes, current.extended(settings.names), partial(_misspelt, oracle))
    new, added = merging.merge(old, current, found.glossary)
    saving.save_glossary(path, new)

    if settings.glossary is None:
        own = folder / FILE_NAME
        if nearest and not own.exists():
            print_note(f"novelkit: {own} now takes the place of {nearest} for this folder")
        saving.name_glossary(own, encoding)
    print_plain(map(one_line, _summary(path, len(episodes), added, found.suspects)))
    raise typer.Exit(2 if batch.errors else 0)


def _facts(oracle: "Oracle", manuscript: Manuscript) -> "tuple[str, EpisodeFacts]":
    return manuscript.path.name, oracle.facts(oracle.parse(manuscript.text))


def _misspelt(oracle: "Oracle", words: Sequence[str]) -> set[str]:
    """Those that proofreading is sure of, or would turn into a word of the dictionary."""
    from novelkit.korean.dictionary import is_word

    findings = oracle.examine("\n".join(words)).report.findings
    return {
        words[finding.line - 1]
        for finding in findings
        if (finding.fix and finding.fix.safety == "safe") or any(map(is_word, finding.suggestions))
    }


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
    if suspects:
        listed = ", ".join(f"{word}({name}?)" for word, name in suspects.items())
        lines.append(f"오타일 수 있어 올리지 않은 말: {listed}")
    return lines
