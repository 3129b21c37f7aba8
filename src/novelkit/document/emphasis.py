"""Hides the marks of emphasis from the checks, and keeps edits off them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeVar

from novelkit.core.edit import Edit, apply_edits
from novelkit.core.span import Span
from novelkit.document.cleaning import CleanText
from novelkit.document.layout import Emphasis, Layout

_S = TypeVar("_S", bound=Span)


class _Mark(NamedTuple):
    start: int
    end: int
    partner: Span

    @property
    def opens(self) -> bool:
        return self.start < self.partner.start


class PlainText:
    """`text` is `marked.text` without its marks of emphasis: 칼을 for **칼**을."""

    def __init__(self, marked: CleanText, emphasis: Iterable[Emphasis]) -> None:
        self.marked = marked
        self.source = marked.source
        self._marks = sorted(
            _Mark(mark.start, mark.end, partner) for pair in emphasis for mark, partner in (pair, pair[::-1])
        )
        self._starts = [mark.start for mark in self._marks]
        # How many characters are hidden before each mark, and where it would stand in `text`.
        self._hidden = list(accumulate((mark.end - mark.start for mark in self._marks), initial=0))
        self._places = [start - hidden for start, hidden in zip(self._starts, self._hidden, strict=False)]
        self.text = apply_edits(marked.text, (Edit(mark.start, mark.end, "") for mark in self._marks))

    def plain_span(self, span: _S) -> _S:
        """From `marked.text` to `text`."""
        start = span.start - self._hidden[bisect_left(self._starts, span.start)]
        end = span.end - self._hidden[bisect_left(self._starts, span.end)]
        return replace(span, start=start, end=end)

    def plain_layout(self, layout: Layout) -> Layout:
        def moved(spans: Sequence[_S]) -> tuple[_S, ...]:
            return tuple(span for span in map(self.plain_span, spans) if span.start < span.end)

        if not self._marks:
            return layout
        paragraphs = (replace(self.plain_span(p), sentences=moved(p.sentences)) for p in layout.paragraphs)
        return Layout(
            moved(layout.segments),
            tuple(paragraphs),
            moved(layout.mentions),
            moved(layout.comments),
            moved(layout.quote_faults),
        )

    def marked_span(self, span: Span, *, edges: bool = False) -> Span:
        """Takes in a mark at the edge if its partner is inside (**칼**를), or with `edges`."""
        inner = self._between_marks(span)
        start, end = inner.start, inner.end
        for mark in reversed(self._marks_at(span.start)):
            start = mark.start if (edges and mark.opens) or mark.partner.overlaps(inner) else start
        for mark in self._marks_at(span.end):
            end = mark.end if (edges and not mark.opens) or mark.partner.overlaps(inner) else end
        return Span(start, end)

    def source_span(self, span: Span) -> Span:
        return self.marked.source_span(self.marked_span(span))

    def source_edit(self, edit: Edit) -> Edit:
        """`edit` is one that `around_marks` gave, or one that `can_remove` allows."""
        span = self._with_own_marks(edit) or self._between_marks(edit)
        return self.marked.source_edit(Edit(span.start, span.end, edit.text))

    def can_remove(self, edit: Edit) -> bool:
        """Whether the deletion takes out no mark without its partner."""
        return self._with_own_marks(edit) is not None or self.around_marks([edit]) == (edit,)

    def around_marks(self, edits: Iterable[Edit]) -> tuple[Edit, ...] | None:
        """The same change in edits that hold no mark; None if it would remove or break one."""
        pieces: list[Edit] = []
        for edit in edits:
            inside = self._places[
                bisect_right(self._places, edit.start) : bisect_left(self._places, edit.end)
            ]
            if not inside:
                pieces.append(edit)
            elif edit.growth == 0:
                for start, end in pairwise([edit.start, *dict.fromkeys(inside), edit.end]):
                    pieces.append(Edit(start, end, edit.text[start - edit.start : end - edit.start]))
            else:
                return None
        return tuple(pieces) if all(map(self._keeps_marks, pieces)) else None

    def _with_own_marks(self, edit: Edit) -> Span | None:
        """What a deletion covers with the marks at its edges, if all of those marks pair up within it."""
        if edit.text or edit.start == edit.end:
            return None
        span = self.marked_span(edit, edges=True)
        marks = self._marks[bisect_left(self._starts, span.start) : bisect_left(self._starts, span.end)]
        return span if all(mark.partner.overlaps(span) for mark in marks) else None

    def _marks_at(self, offset: int) -> list[_Mark]:
        return self._marks[bisect_left(self._places, offset) : bisect_right(self._places, offset)]

    def _between_marks(self, span: Span) -> Span:
        """An empty span lies outside the emphasis, since a space just inside a mark undoes it."""
        start = span.start + self._hidden[bisect_right(self._places, span.start)]
        if span.start == span.end:
            start = next((mark.start for mark in self._marks_at(span.start) if mark.opens), start)
            return Span(start, start)
        return Span(start, span.end + self._hidden[bisect_left(self._places, span.end)])

    def _keeps_marks(self, edit: Edit) -> bool:
        """Whether the marks that the edit touches can still open and close beside their new neighbours."""
        text, span = self.marked.text, self._between_marks(edit)
        left = [mark for mark in self._marks_at(edit.start) if mark.end == span.start]
        right = [mark for mark in self._marks_at(edit.end) if mark.start == span.end]
        if left and right and not edit.text:
            return False
        before, after = text[span.start - 1 : span.start] or " ", text[span.end : span.end + 1] or " "
        old, new = before + span.of(text) + after, before + edit.text + after
        return all(self._allows(mark, old[1], new[1], is_inner=mark.opens) for mark in left) and all(
            self._allows(mark, old[-2], new[-2], is_inner=not mark.opens) for mark in right
        )

    def _allows(self, mark: _Mark, old: str, new: str, *, is_inner: bool) -> bool:
        if is_inner:
            return new.isalnum() or not (old.isalnum() or new.isspace())
        if old.isalnum() or not new.isalnum():
            return True
        # A letter may touch only asterisks, and only those that have a letter on their other side.
        place = self.plain_span(Span(mark.start, mark.end)).start
        return self.marked.text[mark.start] == "*" and self.text[place if mark.opens else place - 1].isalnum()
