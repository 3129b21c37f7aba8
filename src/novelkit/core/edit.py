"""Edits, and the one function that applies them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from novelkit.core.span import Span


@dataclass(frozen=True, slots=True)
class Edit(Span):
    """Replace the code points from `start` to `end` with `text`."""

    text: str

    @property
    def growth(self) -> int:
        return len(self.text) - (self.end - self.start)

    def first_letter(self, text: str) -> int:
        """Its start, past white space: a deleted paragraph may take the gap before it along."""
        gone = self.of(text).lstrip()
        return self.end - len(gone) if gone else self.start

    def shifted(self, by: int) -> "Edit":
        return Edit(self.start + by, self.end + by, self.text)


def in_order(edits: Iterable[Edit]) -> list[Edit]:
    return sorted(edits, key=lambda edit: (edit.start, edit.end))


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """Raises ValueError if the edits overlap or leave the text."""
    pieces: list[str] = []
    position = 0
    for edit in in_order(edits):
        if not position <= edit.start <= edit.end <= len(text):
            raise ValueError(f"{edit} overlaps another edit or lies outside the text")
        pieces += text[position : edit.start], edit.text
        position = edit.end
    pieces.append(text[position:])
    return "".join(pieces)


def edits_between(before: str, after: str, offset: int = 0) -> tuple[Edit, ...]:
    """The smallest edits that turn `before`, which stands at `offset`, into `after`. For short texts."""
    from rapidfuzz.distance import Levenshtein

    edits: list[Edit] = []
    for kind, start, end, new_start, new_end in Levenshtein.opcodes(before, after).as_list():
        if kind == "equal":
            continue
        edit = Edit(offset + start, offset + end, after[new_start:new_end])
        if edits and edits[-1].end == edit.start:
            previous = edits.pop()
            edit = Edit(previous.start, edit.end, previous.text + edit.text)
        edits.append(edit)
    return tuple(edits)


def invert(text: str, edits: Iterable[Edit]) -> list[Edit]:
    """The edits that turn the edited text back into `text`."""
    inverse: list[Edit] = []
    shift = 0
    for edit in in_order(edits):
        start = edit.start + shift
        inverse.append(Edit(start, start + len(edit.text), edit.of(text)))
        shift += edit.growth
    return inverse


def compose(text: str, first: Sequence[Edit], second: Sequence[Edit]) -> tuple[Edit, ...]:
    """Edits to `text` that do what `first`, and then `second` on its result, do."""
    middle = apply_edits(text, first)
    # Both lists are now edits to the middle text: one leads back, the other onward.
    steps = [(edit, False) for edit in invert(text, first)] + [(edit, True) for edit in in_order(second)]
    steps.sort(key=lambda step: step[0].start)
    composed: list[Edit] = []
    shift = index = 0
    while index < len(steps):
        start = end = steps[index][0].start
        back: list[Edit] = []
        onward: list[Edit] = []
        while index < len(steps) and steps[index][0].start <= end:
            edit, is_onward = steps[index]
            (onward if is_onward else back).append(edit.shifted(-start))
            end = max(end, edit.end)
            index += 1
        before, after = apply_edits(middle[start:end], back), apply_edits(middle[start:end], onward)
        if before != after:
            composed.append(Edit(start + shift, start + shift + len(before), after))
        shift += len(before) - (end - start)
    return tuple(composed)
