"""Candidates in corrupted text, each marked as right or not."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from novelkit.checks.proofreading.candidates import Candidate, Passage
from novelkit.checks.proofreading.respacing import SAISIOT, respacings
from novelkit.checks.proofreading.respelling import respellings
from novelkit.checks.proofreading.tagger.vocabulary import NOUN
from novelkit.korean.dictionary import Dictionary
from training.fiction import dress, quote
from training.passage import Cell, cells_of, typed_text
from training.readings import Reading
from training.sources import analyse
from training.spacing_errors import misspace
from training.spelling_errors import misspell
from training.word_errors import drop_saisiot_for_space, misjudge_compounds, mistype

_LINES_AT_A_TIME = 500


class Examples(NamedTuple):
    text: str
    candidates: list[Candidate]
    labels: list[bool]


def examples(
    kind: str, readings: Sequence[Reading], dictionary: Dictionary, kinds: Mapping[str, int]
) -> Iterator[Examples]:
    """`kind` is `spacing` or `spelling`."""
    generate, judge = (respacings, _mends_gap) if kind == "spacing" else (respellings, _mends_word)
    random = Random(kind)
    nouns = [word for word, flags in kinds.items() if flags & NOUN and len(word) > 1]
    for first in range(0, len(readings), _LINES_AT_A_TIME):
        lines = [
            _corrupted(reading, dictionary, kinds, nouns, random)
            for reading in readings[first : first + _LINES_AT_A_TIME]
        ]
        passage = Passage(*analyse([typed_text(cells) for cells in lines]), dictionary)
        owners = [owner for cells in lines for owner in _owners(cells)]
        marked = [
            (one, label)
            for one in generate(passage)
            if (label := judge(one, passage.text, owners)) is not None
        ]
        yield Examples(passage.text, [one for one, _ in marked], [label for _, label in marked])


def _corrupted(
    reading: Reading, dictionary: Dictionary, kinds: Mapping[str, int], nouns: Sequence[str], random: Random
) -> list[Cell]:
    cells = cells_of(reading)
    if reading.source not in ("classic", "fiction") and random.random() < 0.5:
        cells = dress(cells, nouns, random)
        cells = quote(cells, random) if random.random() < 0.25 else cells
    misspace(cells, random.choice([0, 0.1, 0.2, 0.4, 0.8]), kinds, random)
    misjudge_compounds(cells, dictionary, random)
    drop_saisiot_for_space(cells, random)
    if random.random() < 0.12:
        misspell(cells, random.choice([0.4, 1.5]), random)
    mistype(cells, random.choice([0.2, 0.5, 1]), dictionary, random)
    return cells


def _owners(cells: Sequence[Cell]) -> list[Sequence[Cell]]:
    """For each character of the typed line, and the line end, the cells that it stands for."""
    groups: list[list[Cell]] = []
    for cell in cells:
        if cell.typed:
            groups.append([])
        groups[-1].append(cell)
    owners = [
        owner
        for group in groups
        for owner in [*[()] * (len(group[0].typed) - 1), group, *[()] * group[-1].typed_spaced]
    ]
    return [*owners[: len(typed_text(cells))], ()]


def _mends_gap(candidate: Candidate, text: str, owners: Sequence[Sequence[Cell]]) -> bool | None:
    group = owners[candidate.edit.start - (candidate.family != SAISIOT)]
    if not group:
        return False
    if candidate.family == SAISIOT:
        return candidate.edit.text == group[-1].right and not group[-1].spaced
    return group[-1].spaced != group[-1].typed_spaced if group[-1].settled else None


def _mends_word(candidate: Candidate, text: str, owners: Sequence[Sequence[Cell]]) -> bool:
    groups = owners[candidate.words.start : candidate.words.end]
    return candidate.right(text) == "".join(cell.right for group in groups for cell in group)
