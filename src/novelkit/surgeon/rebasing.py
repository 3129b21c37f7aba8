"""Carrying edits over to a text that was changed elsewhere in the meantime."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from rapidfuzz.distance import Indel

from novelkit.core.edit import Edit


def rebased(old: str, edits: Sequence[Edit], new: str) -> dict[Edit, Edit]:
    """Those of the edits to `old` whose lines are still in `new`, each with its twin in `new`."""
    old_lines, new_lines = old.splitlines(), new.splitlines()
    old_starts, new_starts = ([0, *accumulate(map(len, t.splitlines(keepends=True)))] for t in (old, new))
    old_counts, new_counts = Counter(old_lines), Counter(new_lines)
    # Where a repeated line has gained or lost a twin, nothing tells which of them was meant.
    moved = {
        block.a + step: block.b + step
        for block in Indel.opcodes(old_lines, new_lines).as_matching_blocks()
        for step in range(block.size)
        if old_counts[line := old_lines[block.a + step]] == new_counts[line]
    }
    carried = {}
    for edit in edits:
        index = bisect_right(old_starts, edit.start, hi=len(old_lines)) - 1
        if index in moved and edit.end <= old_starts[index] + len(old_lines[index]):
            carried[edit] = edit.shifted(new_starts[moved[index]] - old_starts[index])
    return carried
