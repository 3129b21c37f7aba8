"""Builds data/spacing from the corpus's dictionaries and their example sentences. Takes a few minutes.

python training/dictionary.py CORPUS
"""

import argparse
import gzip
import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from novelkit.checks.proofreading.spacing.seams import PREDICATE_TAGS, seams_in
from novelkit.core.span import Span
from novelkit.korean.dictionary import PAIRS_FILE, VERSION_LINE, WORDS_FILE
from novelkit.korean.morphology import tokenize

LINES_PER_BATCH = 5000
# Grade, the fewest sightings of the winning spelling, and the largest share of the other.
JOIN_GRADES = (("safe", 5, 0.08), ("unsafe", 0, 0.25))
SPLIT_GRADES = (("safe", 10, 0.03), ("unsafe", 3, 0.15))


def headwords(corpus: Path) -> Iterator[tuple[str, str]]:
    """Each with its part of speech."""
    for line in (corpus / "words/krdict_headwords.jsonl").read_text(encoding="utf-8").splitlines():
        entry = json.loads(line)
        yield entry["word"], entry["pos"]
    for line in (corpus / "words/stdict_nouns.tsv").read_text(encoding="utf-8").splitlines():
        yield line.partition("\t")[0], "명사"


def count_spellings(corpus: Path) -> tuple[Counter[str], Counter[str]]:
    """How often a word and a predicate are spaced (by `Seam.pair`), and how often each stem is solid."""
    spaced: Counter[str] = Counter()
    solid: Counter[str] = Counter()
    for name in ("krdict_examples", "krdict_phrases"):
        lines = gzip.decompress((corpus / f"clean/{name}.txt.gz").read_bytes()).decode().splitlines()
        for first in range(0, len(lines), LINES_PER_BATCH):
            text = "\n".join(lines[first : first + LINES_PER_BATCH])
            for tokens in tokenize(text, [Span(*line.span()) for line in re.finditer(".+", text)]):
                solid.update(token.form for token in tokens if token.tag in PREDICATE_TAGS)
                for seam in seams_in(text, tokens):
                    if seam.right.tag not in PREDICATE_TAGS:
                        continue
                    if not seam.spaced:
                        solid[seam.left + seam.right.form] += 1
                    elif seam.left_tag in ("EC", "NNG", "MAG") and not seam.is_modified:
                        spaced[seam.pair] += 1
    return spaced, solid


def grade(won: int, lost: int, grades: tuple[tuple[str, int, float], ...]) -> str | None:
    return next(
        (name for name, least, share in grades if won >= least and lost <= share * (won + lost)), None
    )


def graded_pairs(stems: set[str], spaced: Counter[str], solid: Counter[str]) -> Iterator[str]:
    for stem in stems:
        for cut in range(1, len(stem)):
            pair = f"{stem[:cut]} {stem[cut:]}"
            if stem[cut:] in stems and (safety := grade(solid[stem], spaced[pair], JOIN_GRADES)):
                yield f"{pair}\tjoin\t{safety}"
    for pair, count in spaced.items():
        stem = pair.replace(" ", "")
        if stem not in stems and (safety := grade(count, solid[stem], SPLIT_GRADES)):
            yield f"{pair}\tsplit\t{safety}"


def write_table(path: Path, rows: list[str]) -> None:
    path.write_bytes(gzip.compress("\n".join([VERSION_LINE, *sorted(rows)]).encode(), mtime=0))


def build(corpus: Path) -> None:
    entries = [(word, pos) for word, pos in headwords(corpus) if re.fullmatch("[가-힣]{2,}", word)]
    stems = {word[:-1] for word, pos in entries if pos and pos.endswith(("동사", "형용사"))}
    write_table(WORDS_FILE, list({word for word, _ in entries}))
    write_table(PAIRS_FILE, list(graded_pairs(stems, *count_spellings(corpus))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    corpus = parser.parse_args().corpus
    build(corpus)


if __name__ == "__main__":
    main()
