"""The training text, with Kiwi's reading of it. Only the corpus rows marked `train` are opened."""

import gzip
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from novelkit.core.span import Span
from novelkit.korean.morphology import Token, tokenize

OWN_TEXT = Path(__file__).parent / "text"
# How often a line of each source is used, for one use of a dictionary example.
WEIGHTS = {
    "krdict_examples": 1.0,
    "krdict_phrases": 0.3,
    "krdict_definitions": 0.2,
    "tatoeba": 1.0,
    "kosbi_safe": 1.0,
    "klue_nli_hypotheses": 0.3,
    "klue_nli_premises": 0.3,
    "classic": 1.5,
    "own": 12.0,
}


class Line(NamedTuple):
    text: str
    source: str


def corpus_lines(corpus: Path) -> list[Line]:
    return list(dict.fromkeys(_corpus_lines(corpus)))


def own_lines() -> list[Line]:
    return [
        line for path in sorted(OWN_TEXT.glob("*.txt")) for line in _lines(path.read_text("utf-8"), "own")
    ]


def fiction_lines() -> list[Line]:
    """For the judge alone: they are as new to the tagger and the dictionary as a manuscript."""
    paths = sorted((OWN_TEXT / "fiction").iterdir())
    return [line for path in paths for line in _lines(path.read_text("utf-8"), "fiction")]


def _corpus_lines(corpus: Path) -> Iterator[Line]:
    for source in WEIGHTS:
        if source not in ("classic", "own"):
            yield from _lines(
                gzip.decompress((corpus / f"clean/{source}.txt.gz").read_bytes()).decode(), source
            )
    for path in sorted((corpus / "fiction/classic").iterdir()):
        yield from _lines(path.read_text("utf-8"), "classic")


def _lines(text: str, source: str) -> Iterator[Line]:
    for line in unicodedata.normalize("NFC", text).splitlines():
        if re.search("[가-힣]", line) and len(line) < 300:
            yield Line(" ".join(line.split()), source)


def analyse(lines: Sequence[str]) -> tuple[str, list[Span], list[list[Token]]]:
    """The lines as one text, where each stands in it, and their morphemes."""
    text = "\n".join(lines)
    spans = [Span(*match.span()) for match in re.finditer("[^\n]+", text)]
    return text, spans, tokenize(text, spans)
