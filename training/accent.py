"""Fitting the weights that tell deliberate speech from standard speech, typos and all."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import exp, sqrt
from pathlib import Path
from random import Random

from novelkit.checks.proofreading.accent import VERSION, signs_of
from novelkit.korean.dictionary import Dictionary
from novelkit.rules.engine import bundled_rule_set
from training.passage import cells_of, typed_text
from training.readings import Reading
from training.sources import OWN_TEXT
from training.spacing_errors import misspace
from training.word_errors import mistype

_PASSES, _RATE, _DROPOUT = 8, 0.25, 0.3
_ACCENT_WEIGHT = 4
_FAINTEST = 0.12
# How often a line of standard speech is used. The people of old stories speak dialect.
_LAPS = {"classic": 0, "fiction": 2, "own": 2}


def fit_accent(
    readings: Sequence[Reading], dictionary: Dictionary, kinds: Mapping[str, int]
) -> dict[str, float]:
    """Logistic regression. Signs are dropped at random, so that no line is known by one of them alone."""
    random = Random(0)
    accented = [
        line
        for path in sorted((OWN_TEXT / "voices").iterdir())
        for line in path.read_text("utf-8").splitlines()
    ]
    standard = [*_standard(readings, dictionary, kinds, random), *_common_errors() * 2]
    marked = [*((line, True) for line in accented), *((line, False) for line in standard)]
    rows = [(sorted(set(signs_of(line, dictionary))), label) for line, label in marked]
    weights, squares = Counter[str](), Counter[str]()
    for _ in range(_PASSES):
        random.shuffle(rows)
        for signs, label in rows:
            kept = ["", *(sign for sign in signs if random.random() > _DROPOUT)]
            odds = max(-30, sum(weights[sign] for sign in kept))
            error = (label - 1 / (1 + exp(-odds))) * (_ACCENT_WEIGHT if label else 1)
            for sign in kept:
                squares[sign] += error * error
                weights[sign] += _RATE * error / sqrt(1 + squares[sign])
    scaled = {sign: weight * (1 - _DROPOUT * bool(sign)) for sign, weight in weights.items()}
    return {sign: round(weight, 2) for sign, weight in sorted(scaled.items()) if abs(weight) >= _FAINTEST}


def _standard(
    readings: Sequence[Reading], dictionary: Dictionary, kinds: Mapping[str, int], random: Random
) -> Iterator[str]:
    for reading in readings:
        is_narrated = reading.source == "krdict_examples" and reading.text.endswith("다.")
        for _ in range(random.random() < 0.1 if is_narrated else _LAPS.get(reading.source, 1)):
            cells = cells_of(reading)
            misspace(cells, random.choice([0, 0.3, 0.8]), kinds, random)
            mistype(cells, random.choice([0.1, 0.5]), dictionary, random)
            yield from re.findall(r"[^.?!]+[.?!]*(?:[^.?!]{0,15}[.?!]+)?", typed_text(cells))


def _common_errors() -> list[str]:
    """할께 and 되요 are no accent."""
    rules = bundled_rule_set("fiction", "proofreading").rules
    return [example.plain for rule in rules if rule.active for example in rule.invalid]


def save_accent(weights: Mapping[str, float], path: Path) -> None:
    path.write_text(json.dumps({"version": VERSION, "weights": weights}, ensure_ascii=False), "utf-8")
