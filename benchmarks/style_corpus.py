"""The fiction corpus as the style benchmarks read it: story text only, source by source, in pieces."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from novelkit.core.finding import PROSE_VOICES
from novelkit.document.model import Document
from novelkit.files.reading import read_manuscript

KINDS = ("classic", "modern", "model")
SHORTEST_PIECE = 1000
_MOST_PIECES = 40
_SMALLEST_SOURCE = 50_000
# What follows one of these is about the story and no part of it.
_AFTERWORD = re.compile(
    r"^[\s#*(\[]*(?:작가 ?노트|작가의 말|다음 ?화 ?예고|최종 개선|개선 사항|License)", re.MULTILINE
)
_NOTE = re.compile(r"\s*(?:[-*•] |\d+\. |\*\*|#|[A-Za-z_ ]+:)")


@dataclass(frozen=True)
class Piece:
    kind: str
    source: str
    document: Document


def _story_lines(text: str) -> Iterator[str]:
    afterword = _AFTERWORD.search(text, len(text) // 2)
    document = Document(text[: afterword.start()] if afterword else text)
    for paragraph in document.paragraphs:
        line = paragraph.of(document.text)
        if not document.voices_in(paragraph).isdisjoint(PROSE_VOICES) and not _NOTE.match(line):
            yield line


def _cut(text: str, length: int) -> Iterator[str]:
    """Into even pieces of about that length, between paragraphs."""
    count = max(1, round(len(text) / length))
    edges = [0, *(text.rfind("\n", 0, at * len(text) // count) + 1 for at in range(1, count)), len(text)]
    return (text[start:end] for start, end in pairwise(edges) if end - start >= SHORTEST_PIECE)


def read_chapters(corpus: Path) -> list[Piece]:
    """Files are CORPUS/fiction/KIND/SOURCE__NAME. A kind's small sources are pooled as one."""
    stories = [
        (kind, path.name.partition("__")[0], "\n".join(_story_lines(read_manuscript(path).text)))
        for kind in KINDS
        for path in sorted((corpus / "fiction" / kind).iterdir())
    ]
    sizes: Counter[str] = Counter()
    for _, source, story in stories:
        sizes[source] += len(story)
    return [
        Piece(
            kind,
            source if kind == "model" or sizes[source] >= _SMALLEST_SOURCE else "others",
            Document(story),
        )
        for kind, source, story in stories
    ]


def read_pieces(chapters: Iterable[Piece], length: int) -> list[Piece]:
    """A seeded sample of each source's."""
    texts = defaultdict(list)
    for chapter in chapters:
        texts[chapter.kind, chapter.source] += _cut(chapter.document.text, length)
    return [
        Piece(*source, Document(text))
        for source, own in texts.items()
        for text in random.Random(0).sample(own, min(len(own), _MOST_PIECES))
    ]
