"""What the pipeline needs from a file, whatever its format."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from novelkit.core.edit import Edit
from novelkit.core.span import Span


@dataclass(frozen=True, slots=True)
class Comment(Span):
    """The reason for the tracked changes in its span."""

    text: str


class Manuscript(Protocol):
    @property
    def path(self) -> Path: ...

    @property
    def data(self) -> bytes:
        """The bytes as they were read."""

    @property
    def text(self) -> str:
        """The text without a BOM, and with its line ends as they are."""

    def require_revisable(self) -> None:
        """Raises WriteError if the format can only be read."""

    def obstacle(self, edit: Edit) -> str | None:
        """Why this edit to `text` can't be made safely, in Korean, if it can't."""

    def render(self, edits: Sequence[Edit]) -> bytes:
        """The file's bytes with `edits` made to `text`. Raises WriteError if anything else would change."""
