"""Keeping a review's accepted changes when its file can't be written."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from novelkit.cli.answers import say
from novelkit.cli.batch import shortened
from novelkit.cli.output import print_styled
from novelkit.core.edit import Edit, apply_edits
from novelkit.core.errors import InputError, WriteError
from novelkit.files.atomic import replacing
from novelkit.files.manuscript import Manuscript
from novelkit.files.reading import read_manuscript
from novelkit.files.state import state_folder
from novelkit.files.undo import Run, save
from novelkit.report.diff import hunk_lines
from novelkit.surgeon.rebasing import rebased

_LONGEST_STEM = 40


class Rescue:
    def __init__(self, manuscript: Manuscript, edits: Sequence[Edit], run: Run) -> None:
        self._manuscript, self._edits, self._run = manuscript, edits, run
        self.has_written = False

    def attempt(self, error: WriteError, may_merge: Callable[[Path], bool], encoding: str | None) -> str:
        """Gives the file's text if every change got into it; else the error says where they are."""
        path = self._manuscript.path
        # The copy comes first, so that nothing depends on the answer to the question.
        copy = self._copy(error)
        cause = str(error)
        with suppress(InputError, WriteError, EOFError, KeyboardInterrupt):
            present = read_manuscript(path, encoding)
            carried = self._carried_into(present)
            if carried and may_merge(path):
                self.has_written = save(present, present.render(list(carried.values())), self._run)
                if len(carried) == len(self._edits):
                    copy.unlink()
                    return apply_edits(present.text, carried.values())
                self._list([edit for edit in self._edits if edit not in carried])
                cause = f"{path}: written without the changes listed above, whose paragraphs had changed"
        raise WriteError(f"{cause}; the text as you reviewed it is in {shortened([copy])[0]}")

    def _copy(self, error: WriteError) -> Path:
        path = self._manuscript.path
        # Episodes of different folders may share a name.
        name = f"{path.stem[:_LONGEST_STEM]}.reviewed-{os.urandom(3).hex()}{path.suffix}"
        try:
            copy = state_folder(Path.cwd()) / name
            with replacing(copy, self._manuscript.render(self._edits), like=path):
                return copy
        except WriteError:
            self._list(self._edits)
            raise WriteError(f"{error}; your changes are listed above") from error

    def _carried_into(self, present: Manuscript) -> dict[Edit, Edit]:
        if present.data == self._manuscript.data:
            return {}
        carried = rebased(self._manuscript.text, self._edits, present.text)
        # Leaving one edit out could leave half a change.
        return {} if any(map(present.obstacle, carried.values())) else carried

    def _list(self, unsaved: Sequence[Edit]) -> None:
        say("저장하지 못한 수정:")
        print_styled(line for edit in unsaved for line in hunk_lines(self._manuscript.text, [edit]))
