"""Fitting the weights that tell a note about the writing from the story."""

import gzip
import json
from collections import Counter
from collections.abc import Iterator, Mapping
from math import exp, sqrt
from pathlib import Path
from random import Random

from novelkit.checks.draft.evidence import VERSION, has_vocabulary, register_of, signs_of, uses
from training.sources import OWN_TEXT

_PASSES, _RATE, _DROPOUT = 10, 0.2, 0.3
# Single words learn more slowly than kinds of evidence, or the examples would be learnt by heart.
_WORD_RATE = 0.08
_FAINTEST = 0.05
_EVERYDAY_SOURCES = ("krdict_examples", "tatoeba", "klue_nli_premises")
_EVERYDAY_LINES = 12_000
# Notes and their look-alikes are shown in the same wrappings, so that brackets alone decide nothing.
_WRAPPINGS = ("{}", "{}", "({})", "[{}]")


def fit_notes(corpus: Path) -> dict[str, float]:
    """Logistic regression. Words are dropped at random, so that the kinds of evidence carry the weight."""
    random = Random(0)
    marked = [
        *((line, True) for line in _wrapped("notes.txt")),
        *((line, False) for line in (*_wrapped("story.txt"), *_ordinary(corpus, random))),
    ]
    rows = [(signs_of(line), label) for line, label in marked]
    weights: dict[str, float] = {}
    squares = Counter[str]()
    for _ in range(_PASSES):
        random.shuffle(rows)
        for signs, label in rows:
            kept = {
                sign: value if _is_kind(sign) else value / (1 - _DROPOUT)
                for sign, value in signs.items()
                if _is_kind(sign) or random.random() > _DROPOUT
            }
            odds = max(-30, sum(weights.get(sign, 0) * value for sign, value in kept.items()))
            error = label - 1 / (1 + exp(-odds))
            for sign, value in kept.items():
                squares[sign] += (error * value) ** 2
                rate = _RATE if _is_kind(sign) else _WORD_RATE
                weights[sign] = weights.get(sign, 0) + rate * error * value / sqrt(1 + squares[sign])
    return {sign: round(weight, 2) for sign, weight in sorted(weights.items()) if abs(weight) >= _FAINTEST}


def _is_kind(sign: str) -> bool:
    return sign[:1] in ("", "=")


def _wrapped(name: str) -> Iterator[str]:
    """¶ stands for a line break."""
    for line in (OWN_TEXT / "notes" / name).read_text("utf-8").splitlines():
        is_bare = line[0].isalnum() and "¶" not in line
        for wrapping in _WRAPPINGS:
            # A polite line in square brackets is a status window's.
            fits = is_bare and not (
                wrapping[0] == "[" and name == "notes.txt" and register_of(line) == "polite"
            )
            yield (wrapping if fits else "{}").format(line.replace(" ¶ ", "\n"))


def _ordinary(corpus: Path, random: Random) -> Iterator[str]:
    """Only lines with a word of the lists are ever judged."""
    for path in sorted([*(OWN_TEXT / "fiction").iterdir(), *(corpus / "fiction/classic").iterdir()]):
        yield from (
            line.strip("“”\"‘’'") for line in path.read_text("utf-8").splitlines() if has_vocabulary(line)
        )
    for source in _EVERYDAY_SOURCES:
        lines = gzip.decompress((corpus / f"clean/{source}.txt.gz").read_bytes()).decode().splitlines()
        for line in random.sample(lines, min(len(lines), _EVERYDAY_LINES)):
            # A remark on a book, unless it is narrated, reads just as a note does.
            if has_vocabulary(line) and (register_of(line) == "past" or not uses(line, "trade")):
                yield line


def save_notes(weights: Mapping[str, float], path: Path) -> None:
    path.write_text(json.dumps({"version": VERSION, "weights": weights}, ensure_ascii=False), "utf-8")
