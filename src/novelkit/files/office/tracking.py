"""What tracked changes in Word and in 한글 share: the stretches of a run, and the comments on them."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from novelkit.core.edit import Edit
from novelkit.files.manuscript import Comment
from novelkit.files.office.parts import Characters, Element
from novelkit.files.office.placing import PieceEdits

AUTHOR = "novelkit"


@dataclass(frozen=True, slots=True)
class Replacement:
    old: str
    new: str
    comment: str


class Stretches:
    """Gives each comment to the first replacement that touches its span."""

    def __init__(self, comments: Iterable[Comment]) -> None:
        self._waiting = sorted(comments, key=lambda comment: comment.start)

    def of(self, items: Iterable[Element | Characters], changed: PieceEdits) -> list[str | Replacement]:
        """The text of `items`, kept or replaced. Edits that touch become one replacement."""
        stretches: list[str | Replacement] = []
        for is_kept, group in groupby(_steps(items, changed), key=lambda step: step[1] is None):
            steps = list(group)
            old, edits = "".join(text for text, _ in steps), [edit for _, edit in steps if edit]
            if is_kept:
                stretches.append(old)
            else:
                new = "".join(edit.text for edit in edits)
                stretches.append(Replacement(old, new, self._take(edits[0].start, edits[-1].end)))
        return stretches

    def _take(self, start: int, end: int) -> str:
        # Replacements come in reading order, so a comment that ends before this one is never needed.
        reached = bisect_left(self._waiting, end + 1, key=lambda comment: comment.start)
        taken = [comment.text for comment in self._waiting[:reached] if comment.end >= start]
        del self._waiting[:reached]
        return " ".join(dict.fromkeys(taken))


def _steps(items: Iterable[Element | Characters], changed: PieceEdits) -> Iterator[tuple[str, Edit | None]]:
    """Old text, with its edit to the transcript if it has one."""
    pieces = {piece.characters: piece for piece in changed}
    for item in items:
        if isinstance(item, Characters):
            position = 0
            piece = pieces.get(item)
            for edit in changed[piece] if piece else ():
                assert piece
                if position < edit.start:
                    yield item.value[position : edit.start], None
                yield edit.of(item.value), edit.shifted(piece.start)
                position = edit.end
            if position < len(item.value):
                yield item.value[position:], None
