"""Asking a file whether it can take an edit, when earlier edits have already moved the text."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from novelkit.core.edit import Edit, invert

Obstacle = Callable[[Edit], str | None]
"""Why an edit to the original text can't be written, if it can't."""


@dataclass(frozen=True, slots=True)
class Obstacles:
    check: Obstacle | None = None
    made: Sequence[Edit] = ()
    inverse: Sequence[Edit] = ()

    def after(self, original: str, edits: Sequence[Edit]) -> "Obstacles":
        """`edits` are all that was done to `original`, in order."""
        return Obstacles(self.check, edits, invert(original, edits)) if self.check else self

    def reason(self, edits: Iterable[Edit]) -> str | None:
        """`edits` are to the present text, and stand or fall together."""
        reasons = map(self.check, map(self.in_original, edits)) if self.check else ()
        return next(filter(None, reasons), None)

    def in_original(self, edit: Edit) -> Edit:
        """An edit that reaches into an earlier one is taken to cover all that the earlier one replaced."""
        start, end = edit.start, edit.end
        if count := bisect_right(self.inverse, start, key=lambda back: back.start):
            made, back = self.made[count - 1], self.inverse[count - 1]
            start = made.start if start < back.end else made.end + start - back.end
        if count := bisect_left(self.inverse, end, key=lambda back: back.start):
            end = self.made[count - 1].end + max(0, end - self.inverse[count - 1].end)
        return Edit(min(start, end), end, edit.text)
