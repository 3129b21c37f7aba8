"""Text that a front end holds, and saving it."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate
from pathlib import Path

from novelkit.core.edit import Edit, edits_between
from novelkit.core.errors import WriteError
from novelkit.files.atomic import write_atomically
from novelkit.files.formats import is_office, is_other_document
from novelkit.files.manuscript import Manuscript
from novelkit.files.undo import Run, save

_LINE_END = re.compile(r"\r\n?|\n")


def require_text(text: object) -> None:
    if not isinstance(text, str):
        raise TypeError(f"expected the text as a str, not {type(text).__name__}")


def save_text(path: Path, manuscript: Manuscript | None, text: str, run: Run) -> bool:
    """`manuscript` is the file as it was read, or None for a new episode. False if nothing changed."""
    return save_bytes(path, manuscript, rendered(path, manuscript, text), run)


def rendered(path: Path, manuscript: Manuscript | None, text: str) -> bytes:
    """`text` in the manuscript's format and encoding, or else in UTF-8."""
    if manuscript:
        if reason := obstacle_to(manuscript, text):
            raise WriteError(f"{path}: not written: {reason}")
        return manuscript.render(_edits_to(manuscript, text))
    if is_office(path) or is_other_document(path):
        raise WriteError(f"{path}: not written: a new episode must be a text file, such as .md or .txt")
    try:
        return text.encode()
    except UnicodeEncodeError as error:
        raise WriteError(f"{path}: not written: the text has half a character at {error.start}") from None


def save_bytes(path: Path, manuscript: Manuscript | None, data: bytes, run: Run) -> bool:
    if manuscript:
        return save(manuscript, data, run)
    if path.exists():
        raise WriteError(f"{path}: not written, because a file of that name has appeared")
    write_atomically(path, data)
    return True


def obstacle_to(manuscript: Manuscript, text: str) -> str | None:
    """Why the file's format can't take `text`, in Korean, if it can't."""
    return next(filter(None, map(manuscript.obstacle, _edits_to(manuscript, text))), None)


def with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def with_line_ends_of(old: str, text: str) -> str:
    """`text` has LF line ends. Each line gets the end that it had in `old`, and a new one the commonest."""
    ends = _LINE_END.findall(old)
    usual = Counter(ends).most_common(1)[0][0] if ends else "\n"
    if len(set(ends)) < 2:
        return text.replace("\n", usual)
    from rapidfuzz.distance import Levenshtein

    *lines, last = text.split("\n")
    new_ends = [usual] * len(lines)
    for kind, start, end, new_start, new_end in Levenshtein.opcodes(
        _LINE_END.split(old)[:-1], lines
    ).as_list():
        if kind in ("equal", "replace"):
            new_ends[new_start:new_end] = ends[start:end]
    for index in range(1, len(lines)):
        # A CR and the LF of an empty line after it would read as one line end.
        if not lines[index] and new_ends[index - 1] + new_ends[index] == "\r\n":
            new_ends[index] = "\r"
    return "".join(line + end for line, end in zip(lines, new_ends, strict=True)) + last


def _edits_to(manuscript: Manuscript, text: str) -> list[Edit]:
    old = manuscript.text
    return list(_line_edits(old, text)) if is_office(manuscript.path) else [Edit(0, len(old), text)]


def _line_edits(old: str, new: str) -> Iterator[Edit]:
    """Small edits, since a document keeps its formatting only outside them."""
    before, after = old.splitlines(keepends=True), new.splitlines(keepends=True)
    starts = list(accumulate(map(len, before), initial=0))
    for kind, first, last, new_first, new_last in SequenceMatcher(None, before, after).get_opcodes():
        if kind != "equal":
            yield from edits_between(
                "".join(before[first:last]), "".join(after[new_first:new_last]), starts[first]
            )
