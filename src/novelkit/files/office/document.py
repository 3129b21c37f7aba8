"""A Word or 한글 document as a manuscript."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from io import BytesIO
from pathlib import Path

from novelkit.core.edit import Edit, apply_edits
from novelkit.core.errors import InputError, WriteError
from novelkit.files.formats import SAVE_AS_HWPX
from novelkit.files.manuscript import Comment
from novelkit.files.office.archive import Archive
from novelkit.files.office.docx_story import EditingRules, editing_rules, read_docx
from novelkit.files.office.docx_tracking import DocxTracker
from novelkit.files.office.hwpx_story import parts_of_hwp, read_hwpx
from novelkit.files.office.hwpx_tracking import HwpxTracker
from novelkit.files.office.parts import Parts
from novelkit.files.office.placing import Placer
from novelkit.files.office.splicing import docx_splices, hwpx_splices, spliced_parts


class OfficeManuscript:
    def __init__(self, data: bytes, path: Path) -> None:
        self.path, self.data = path, data
        suffix = path.suffix.lower()
        self._is_docx = suffix == ".docx"
        self._files: Mapping[str, bytes] = (parts_of_hwp if suffix == ".hwp" else Archive)(data, path)
        self._transcript = (read_docx if self._is_docx else read_hwpx)(Parts(self._files, path))
        self.text = self._transcript.text

    def require_revisable(self) -> None:
        self._archive()

    def obstacle(self, edit: Edit) -> str | None:
        blocker = self._placer.blocker(edit)
        return blocker.value if blocker else None

    def render(self, edits: Sequence[Edit], tracked: Sequence[Comment] | None = None) -> bytes:
        """With `tracked`, even an empty one, or if a Word document asks for it, the changes are tracked."""
        if not edits:
            return self.data
        data = self._archive().replacing(self._changed_parts(edits, tracked))
        if not self._reads_as(data, apply_edits(self.text, edits)):
            raise WriteError(
                f"{self.path}: not written, because the result wouldn't read as the revised text"
            )
        return data

    @cached_property
    def _placer(self) -> Placer:
        return Placer(self._transcript)

    @cached_property
    def _rules(self) -> EditingRules:
        return editing_rules(Parts(self._files, self.path)) if self._is_docx else EditingRules()

    def _changed_parts(self, edits: Sequence[Edit], comments: Sequence[Comment] | None) -> dict[str, bytes]:
        changed = self._placer.piece_edits(edits)
        if comments is None and not self._rules.tracks_changes:
            return spliced_parts(self._files, changed, docx_splices if self._is_docx else hwpx_splices)
        tracker = (DocxTracker if self._is_docx else HwpxTracker)(
            Parts(self._files, self.path), comments or ()
        )
        return spliced_parts(self._files, changed, tracker.splices) | tracker.other_parts()

    def _archive(self) -> Archive:
        if self._rules.is_protected:
            raise WriteError(
                f"{self.path}: is protected against editing, so it can be analysed but not revised; "
                "remove the protection in Word (검토 > 편집 제한, or the password to modify)"
            )
        if not isinstance(self._files, Archive):
            raise WriteError(f"{self.path}: an .hwp file can be analysed but not revised; {SAVE_AS_HWPX}")
        return self._files

    def _reads_as(self, data: bytes, text: str) -> bool:
        try:
            is_same = OfficeManuscript(data, self.path).text == text
        except InputError:
            return False
        # The format's own library gives a second opinion, unless it can't open the original either.
        return is_same and (self._library_opens(data) or not self._library_opens(self.data))

    def _library_opens(self, data: bytes) -> bool:
        if self._is_docx:
            from docx import Document

            open_document: Callable[[BytesIO], object] = Document
        else:
            from hwpx import HwpxDocument

            open_document = HwpxDocument.open
        try:
            open_document(BytesIO(data))
        except Exception:
            return False
        return True
