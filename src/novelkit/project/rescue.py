"""Keeping a review's accepted changes when its file can't be written."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from novelkit.core.edit import Edit, apply_edits
from novelkit.core.errors import InputError, WriteError
from novelkit.files.atomic import replacing
from novelkit.files.manuscript import Manuscript
from novelkit.files.reading import read_manuscript
from novelkit.files.state import state_folder
from novelkit.project.batch import Batch
from novelkit.surgeon.rebasing import rebased

_LONGEST_STEM = 40


class UnsavedEditsError(WriteError):
    """The message refers to `edits`, which the front end lists above it."""

    def __init__(self, message: str, edits: Sequence[Edit]) -> None:
        super().__init__(message)
        self.edits = edits


def save_or_rescue(
    batch: Batch, manuscript: Manuscript, edits: Sequence[Edit], may_merge: Callable[[], bool]
) -> str:
    """Gives the file's text if every edit got into it; else the error says where they are.

    `may_merge` is asked before the edits are carried into a file that has changed meanwhile.
    """
    path = manuscript.path
    try:
        batch.save(manuscript, manuscript.render(edits))
        return apply_edits(manuscript.text, edits)
    except WriteError as error:
        cause = str(error)
    # The copy comes first, so that nothing depends on the answer to the question.
    try:
        copy = _copy(manuscript, edits, batch.project.folder)
    except WriteError:
        raise UnsavedEditsError(f"{cause}; your changes are listed above", edits) from None
    unsaved: list[Edit] = []
    with suppress(InputError, WriteError, EOFError, KeyboardInterrupt):
        present = read_manuscript(path, batch.settings(path).encoding)
        carried = rebased(manuscript.text, edits, present.text) if present.data != manuscript.data else {}
        # Leaving one edit out could leave half a change.
        if carried and not any(map(present.obstacle, carried.values())) and may_merge():
            batch.save(present, present.render(list(carried.values())))
            if len(carried) == len(edits):
                copy.unlink()
                return apply_edits(present.text, carried.values())
            unsaved = [edit for edit in edits if edit not in carried]
            cause = f"{path}: written without the changes listed above, whose paragraphs had changed"
    raise UnsavedEditsError(f"{cause}; the text as you reviewed it is in {copy}", unsaved)


def _copy(manuscript: Manuscript, edits: Sequence[Edit], folder: Path) -> Path:
    path = manuscript.path
    # Episodes of different folders may share a name.
    copy = state_folder(folder) / f"{path.stem[:_LONGEST_STEM]}.reviewed-{os.urandom(3).hex()}{path.suffix}"
    with replacing(copy, manuscript.render(edits), like=path):
        return copy
