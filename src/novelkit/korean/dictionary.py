"""Which spellings are one word. training/dictionary.py builds the files."""

import gzip
from bisect import bisect_left
from functools import cache
from pathlib import Path

from novelkit.core.finding import Safety
from novelkit.core.resources import DATA

WORDS_FILE = DATA / "spacing" / "words.txt.gz"
PAIRS_FILE = DATA / "spacing" / "pairs.tsv.gz"
VERSION_LINE = "# version 1"


@cache
def _rows(path: Path) -> list[str]:
    """Sorted, so that a look-up needs no index to be built at start-up."""
    return gzip.decompress(path.read_bytes()).decode().split("\n")


def _has_row(path: Path, row: str) -> bool:
    rows = _rows(path)
    index = bisect_left(rows, row)
    return index < len(rows) and rows[index] == row


def is_word(word: str) -> bool:
    """Whether it is a headword of two syllables or more; a predicate's ends in 다."""
    return _has_row(WORDS_FILE, word)


def pair_safety(pair: str, *, join: bool) -> Safety | None:
    """How surely a word and a predicate's stem (`주저 앉`) are written as one word, or as two."""
    row = f"{pair}\t{'join' if join else 'split'}\t"
    if _has_row(PAIRS_FILE, row + "safe"):
        return "safe"
    return "unsafe" if _has_row(PAIRS_FILE, row + "unsafe") else None
