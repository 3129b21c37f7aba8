"""Text that a front end holds, and saving it."""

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


def require_text(text: object) -> None:
    if not isinstance(text, str):
        raise TypeError(f"expected the text as a str, not {type(text).__name__}")


def save_text(path: Path, manuscript: Manuscript | None, text: str, run: Run) -> bool:
    """`manuscript` is the file as it was read, or None for a new episode. False if nothing changed."""
    if manuscript:
        edits = (
            list(_line_edits(manuscript.text, text))
            if is_office(path)
            else [Edit(0, len(manuscript.text), text)]
        )
        if reason := next(filter(None, map(manuscript.obstacle, edits)), None):
            raise WriteError(f"{path}: not written: {reason}")
        return save(manuscript, manuscript.render(edits), run)
    if is_office(path) or is_other_document(path):
        raise WriteError(f"{path}: not written: a new episode must be a text file, such as .md or .txt")
    if path.exists():
        raise WriteError(f"{path}: not written, because a file of that name has appeared")
    try:
        write_atomically(path, text.encode())
    except UnicodeEncodeError as error:
        raise WriteError(f"{path}: not written: the text has half a character at {error.start}") from None
    return True


def _line_edits(old: str, new: str) -> Iterator[Edit]:
    """Small edits, since a document keeps its formatting only outside them."""
    before, after = old.splitlines(keepends=True), new.splitlines(keepends=True)
    starts = list(accumulate(map(len, before), initial=0))
    for kind, first, last, new_first, new_last in SequenceMatcher(None, before, after).get_opcodes():
        if kind != "equal":
            yield from edits_between(
                "".join(before[first:last]), "".join(after[new_first:new_last]), starts[first]
            )
