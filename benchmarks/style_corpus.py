"""The fiction corpus as the style benchmarks read it: story text only, source by source, in pieces."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from novelkit.core.finding import PROSE_VOICES
from novelkit.document.model import Document
from novelkit.files.reading import read_manuscript

KINDS = ("classic", "modern", "model")
PIECE_LENGTH = 2500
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

    @property
    def is_full(self) -> bool:
        """The remainder of a file counts towards rates, but is too short to be scored."""
        return len(self.document.text) >= 0.8 * PIECE_LENGTH


def _story_lines(text: str) -> Iterator[str]:
    afterword = _AFTERWORD.search(text, len(text) // 2)
    document = Document(text[: afterword.start()] if afterword else text)
    for paragraph in document.paragraphs:
        line = paragraph.of(document.text)
        if not document.voices_in(paragraph).isdisjoint(PROSE_VOICES) and not _NOTE.match(line):
            yield line


def _cut(lines: Iterable[str]) -> Iterator[str]:
    piece = ""
    for line in lines:
        piece += line + "\n"
        if len(piece) >= PIECE_LENGTH:
            yield piece
            piece = ""
    if piece:
        yield piece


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


def read_pieces(chapters: Iterable[Piece]) -> list[Piece]:
    return [
        Piece(chapter.kind, chapter.source, Document(piece))
        for chapter in chapters
        for piece in _cut(chapter.document.text.split("\n"))
    ]
