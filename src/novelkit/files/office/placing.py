"""Deciding whether an edit to a transcript is safe, and which runs take which of its characters."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from novelkit.core.edit import Edit, edits_between, in_order
from novelkit.core.span import SpanSet
from novelkit.files.office.transcript import EditBlocker, Piece, Transcript

# Tabs and line ends are elements in these formats, and XML has no place for the rest.
_NOT_TEXT = re.compile("[\x00-\x1f\x85\u2028\u2029\ud800-\udfff\ufffe\uffff]")

PieceEdits = dict[Piece, list[Edit]]
"""In reading order. An edit's offsets count from the start of its piece."""


class Placer:
    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._starts = [piece.start for piece in transcript.pieces]
        self._blocked = {
            blocker: SpanSet(transcript.blockers[blocker])
            for blocker in EditBlocker
            if blocker in transcript.blockers
        }
        self._anchors = sorted(transcript.anchors, key=lambda anchor: anchor.start)

    def blocker(self, edit: Edit) -> EditBlocker | None:
        for blocker, spans in self._blocked.items():
            if spans.overlaps(edit):
                return blocker
        if self._empties_an_anchor(edit):
            return EditBlocker.ANCHOR
        if edit.start == edit.end and self._receiver(edit) is None:
            return next(
                (blocker for blocker, spans in self._blocked.items() if spans.covers(edit)),
                EditBlocker.LAYOUT,
            )
        return EditBlocker.LAYOUT if _NOT_TEXT.search(edit.text) else None

    def piece_edits(self, edits: Sequence[Edit]) -> PieceEdits:
        """A share of an edit that no piece can take is lost."""
        text, pieces = self._transcript.text, self._transcript.pieces
        shares: dict[int, list[Edit]] = {}
        for edit in in_order(edits):
            for smallest in edits_between(edit.of(text), edit.text, edit.start):
                for index, share in self._shares(smallest):
                    if index is not None:
                        shares.setdefault(index, []).append(share.shifted(-pieces[index].start))
        return {pieces[index]: in_order(shares[index]) for index in sorted(shares)}

    def _shares(self, edit: Edit) -> Iterator[tuple[int | None, Edit]]:
        """A new character takes the place, and so the format, of an old one; the last takes the surplus."""
        if edit.start == edit.end:
            yield self._receiver(edit), edit
        for count, position in enumerate(range(edit.start, edit.end)):
            new = edit.text[count:] if position == edit.end - 1 else edit.text[count : count + 1]
            yield self._piece_at(position), Edit(position, position + 1, new)

    def _receiver(self, insertion: Edit) -> int | None:
        """As in typing, it continues the text before it. Only a space goes after a note's mark or a link."""
        sides = [self._piece_at(insertion.start - 1), self._piece_at(insertion.start)]
        if insertion.text.startswith(" ") and insertion.start in self._transcript.closings:
            sides.reverse()
        return next((index for index in sides if index is not None), None)

    def _piece_at(self, position: int) -> int | None:
        index = bisect_right(self._starts, position) - 1
        return index if index >= 0 and position < self._transcript.pieces[index].end else None

    def _empties_an_anchor(self, edit: Edit) -> bool:
        first, last = (bisect_left(self._anchors, at, key=lambda a: a.start) for at in (edit.start, edit.end))
        return edit.growth < 0 and any(
            anchor.end <= edit.end
            and not (edit.text and (anchor.start, anchor.end) == (edit.start, edit.end))
            for anchor in self._anchors[first:last]
        )
