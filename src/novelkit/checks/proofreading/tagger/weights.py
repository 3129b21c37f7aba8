"""Loading data/corrector/model.npz, which `python -m training` writes."""

from functools import cache
from pathlib import Path

import numpy as np

from novelkit.checks.proofreading.tagger.network import DILATIONS, Layer, Tagger
from novelkit.checks.proofreading.tagger.vocabulary import Lexicon, Table
from novelkit.core.resources import DATA, load_arrays

MODEL = DATA / "corrector" / "model.npz"
VERSION = 1
TABLES = ("words", "trigrams", "units")


@cache
def load_model(path: Path = MODEL) -> tuple[Lexicon, Tagger]:
    arrays = load_arrays(path, VERSION)

    def layer(name: str) -> Layer:
        weights = arrays[f"{name}.weights"].astype(np.float32)
        return Layer(weights, arrays[f"{name}.scales"], arrays[f"{name}.biases"])

    words, trigrams, units = (Table(arrays[f"{name}.keys"], arrays[f"{name}.values"]) for name in TABLES)
    lexicon = Lexicon(words, trigrams, units, arrays["syllables"])
    return lexicon, Tagger(
        categories=arrays["categories"],
        units=arrays["embeddings"],
        project=layer("project"),
        blocks=tuple((layer(f"mix{block}"), layer(f"out{block}")) for block in range(len(DILATIONS))),
        verdicts=layer("verdicts"),
        spellings=layer("spellings"),
        syllables=lexicon.syllables,
    )
