"""How often people use a word or phrase. training/phrases.py builds the file."""

import gzip
from functools import cache

from novelkit.core.resources import DATA

FILE = DATA / "style" / "phrases.tsv.gz"
RATE_UNIT = 1_000_000
UNSEEN_RATE = 6
"""The file leaves out what is rarer."""


@cache
def _rates() -> dict[str, str]:
    _, *rows = gzip.decompress(FILE.read_bytes()).decode().split("\n")
    return dict(row.split("\t") for row in rows)


def usual_rate(key: str) -> float:
    """Uses a character."""
    return int(_rates().get(key, UNSEEN_RATE)) / RATE_UNIT
