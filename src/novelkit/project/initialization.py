"""A first glossary and settings for a folder of episodes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from novelkit.checks.serial.harvest import harvest
from novelkit.checks.serial.serial import LabelledFacts
from novelkit.files.manuscript import Manuscript
from novelkit.glossary import loading, merging, saving
from novelkit.glossary.model import Glossary
from novelkit.korean.dictionary import is_word
from novelkit.oracle.oracle import Oracle
from novelkit.project.batch import Batch
from novelkit.settings.loading import FILE_NAME, load_settings, nearest_settings_file
from novelkit.settings.model import Settings


@dataclass(frozen=True, slots=True)
class Initialization:
    glossary: Path
    episodes: int
    added: Glossary
    suspects: dict[str, str]
    """Words that were left out as possible typos, and the name that each resembles."""
    displaced: Path | None
    """The settings further up, which the folder's new ones take the place of."""


def initialize(batch: Batch, folder: Path, encoding: str | None) -> Initialization | None:
    """`batch` holds the folder's episodes. None if not one could be read."""
    nearest = nearest_settings_file(folder)
    settings = load_settings(nearest) if nearest else Settings()
    path = settings.glossary or folder / loading.FILE_NAME
    old = saving.glossary_text(path)
    current = loading.parse_glossary(old, path)

    # With no glossary, a word counts for what the text shows and not because an earlier run listed it.
    oracle = Oracle(Settings(select=("proofreading",), min_severity="low"))
    episodes = batch.run(partial(_facts, oracle))
    if not episodes:
        return None
    found = harvest(episodes, current.extended(settings.names), partial(_misspelt, oracle))
    new, added = merging.merge(old, current, found.glossary)
    saving.save_glossary(path, new)

    displaced = None
    if settings.glossary is None:
        displaced = None if (folder / FILE_NAME).exists() else nearest
        saving.name_glossary(folder / FILE_NAME, encoding)
    return Initialization(path, len(episodes), added, found.suspects, displaced)


def _facts(oracle: Oracle, manuscript: Manuscript) -> LabelledFacts:
    return manuscript.path.name, oracle.facts(oracle.parse(manuscript.text))


def _misspelt(oracle: Oracle, words: Sequence[str]) -> set[str]:
    """Those that proofreading is sure of, or would turn into a word of the dictionary."""
    findings = oracle.examine("\n".join(words)).report.findings
    return {
        words[finding.line - 1]
        for finding in findings
        if (finding.fix and finding.fix.safety == "safe") or any(map(is_word, finding.suggestions))
    }
