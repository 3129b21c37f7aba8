"""From a model's before-and-after pairs to edits, and from several samples to one text."""

from collections import Counter
from collections.abc import Iterable, Sequence

from novelkit.core.edit import Edit, apply_edits, edits_between
from novelkit.core.span import Span


def only_place(anchor: str, text: str) -> Span | None:
    """None if the anchor is empty, absent or ambiguous."""
    start = text.find(anchor)
    if not anchor or start < 0 or text.find(anchor, start + 1) >= 0:
        return None
    return Span(start, start + len(anchor))


def without_overlaps(edits: Iterable[Edit]) -> list[Edit]:
    """The earlier in the list wins."""
    kept: list[Edit] = []
    for edit in edits:
        if not any(map(edit.overlaps, kept)):
            kept.append(edit)
    return kept


def vote(text: str, samples: Sequence[str]) -> str:
    """`text` with the edits that more than half of the samples made.

    Any two such edits occur together in some sample, so they never overlap.
    """
    votes = Counter(edit for sample in samples for edit in edits_between(text, sample))
    return apply_edits(text, (edit for edit, count in votes.items() if 2 * count > len(samples)))


def is_decided(text: str, samples: Sequence[str], planned: int) -> bool:
    """Whether the samples that are still to come, of `planned` in all, could no longer change the vote."""
    left = planned - len(samples)
    votes = Counter(edit for sample in samples for edit in edits_between(text, sample))
    return all(2 * count > planned or 2 * (count + left) <= planned for count in (0, *votes.values()))
