"""Counts how often people use each word and short phrase: python -m training.phrases CORPUS."""

import gzip
import random
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from novelkit.checks.style.phrases import phrases_in, word_runs
from novelkit.checks.style.usual_phrases import FILE, RATE_UNIT, UNSEEN_RATE
from training.sources import analyse, corpus_lines

# The stories give the rates of fiction; the other sentences, those of words that have come in since.
_MODERN_SOURCES = ("krdict_examples", "tatoeba", "kosbi_safe")
_MODERN_LINES = 70_000
_FEWEST_USES = 2


def rates(lines: Sequence[str]) -> dict[str, float]:
    text, _, analyses = analyse(lines)
    counts = Counter(
        key
        for tokens in analyses
        for run in word_runs(text, tokens)
        for key, _ in phrases_in(run, is_spoken=False)
    )
    return {key: count * RATE_UNIT / len(text) for key, count in counts.items() if count >= _FEWEST_USES}


def main(corpus: Path) -> None:
    lines = corpus_lines(corpus)
    classic = rates([line.text for line in lines if line.source == "classic"])
    sentences = [line.text for line in lines if line.source in _MODERN_SOURCES]
    modern = rates(random.Random(0).sample(sentences, _MODERN_LINES))
    usual = {key: round(max(classic.get(key, 0), modern.get(key, 0))) for key in classic | modern}
    rows = sorted(f"{key}\t{rate}" for key, rate in usual.items() if rate > UNSEEN_RATE)
    FILE.write_bytes(gzip.compress("\n".join(["# version 1", *rows]).encode(), mtime=0))
    print(f"{FILE}: {len(rows)} phrases")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
