"""An episode as an editor opens and saves it: LF line ends, and never over someone else's change."""

import os
from dataclasses import dataclass
from pathlib import Path
from threading import Event as Signal
from typing import TYPE_CHECKING

from novelkit.core.edit import Edit, apply_edits
from novelkit.core.errors import ChangedOnDiskError, EncodingError, InputError, WriteError
from novelkit.core.result import Report, Revision
from novelkit.files import undo as history
from novelkit.files.atomic import require_writable
from novelkit.files.formats import is_office
from novelkit.files.manuscript import Manuscript
from novelkit.files.reading import parse_manuscript, read_manuscript
from novelkit.project.buffers import obstacle_to, rendered, save_bytes, with_line_ends_of, with_line_feeds
from novelkit.project.fingerprint import content_digest
from novelkit.project.project import Project
from novelkit.project.snapshot import Snapshot

if TYPE_CHECKING:
    from novelkit.oracle.oracle import Oracle
    from novelkit.surgeon.obstacles import Obstacle

MISSING = ""
"""The version of a file that isn't there."""


@dataclass(frozen=True, slots=True)
class Opened:
    text: str
    version: str
    """Names the bytes that were read. `save` wants it back."""
    read_only: str | None = None
    """Why no change at all can be saved."""


class EpisodeFile:
    def __init__(self, project: Project, path: Path) -> None:
        self._project, self.path = project, project.locate(path)
        self._parsed: tuple[str, Manuscript] | None = None

    @property
    def version(self) -> str:
        return self._project.workspace.digests.of(self.path)

    def open(self) -> Opened:
        if (manuscript := self._read()) is None:
            return Opened("", MISSING)
        read_only = None
        try:
            manuscript.require_revisable()
            require_writable(self.path)
        except WriteError as error:
            read_only = str(error)
        return Opened(with_line_feeds(manuscript.text), content_digest(manuscript.data), read_only)

    def save(self, text: str, version: str, *, as_utf8: bool = False) -> str:
        """Keeps the encoding and line ends, and a backup for `undo`. Gives the new version."""
        manuscript = self._read()
        if version != (content_digest(manuscript.data) if manuscript else MISSING):
            raise ChangedOnDiskError(f"{self.path}: not written, because it changed after it was opened")
        text = with_line_ends_of(manuscript.text, text) if manuscript else text
        if is_office(self.path):
            data = rendered(self.path, manuscript, text)
        else:
            form = None if as_utf8 else manuscript or parse_manuscript(b"", self.path, self._encoding())
            data = rendered(self.path, form, text)
            self._require_readable(data, text)
        save_bytes(self.path, manuscript, data, history.Run(self._project.folder))
        return content_digest(data)

    def obstacle(self, text: str, *edits: Edit) -> str | None:
        """Why a 한글 or Word document couldn't take `text` with these edits, in Korean."""
        if not is_office(self.path):
            return None
        version = self.version
        if self._parsed is None or self._parsed[0] != version:
            if (manuscript := self._read()) is None:
                return None
            self._parsed = version, manuscript
        manuscript = self._parsed[1]
        return obstacle_to(manuscript, with_line_ends_of(manuscript.text, apply_edits(text, edits)))

    def safe_fixes(self, text: str) -> Revision:
        """Those that the file can take. Nothing is written."""
        snapshot = Snapshot(self._project.workspace)
        return snapshot.revise(self.path, text, self.obstacles(text), None, unsafe=False, apply=False)

    def obstacles(self, text: str) -> "Obstacle | None":
        """For edits to `text`. None if it can't be saved as it is."""
        return None if self.obstacle(text) else lambda edit: self.obstacle(text, edit)

    def oracle(self, cancel: Signal | None = None) -> "Oracle":
        """A model's remarks stand for as long as their quotes do."""
        oracle = Snapshot(self._project.workspace, cancel).oracle(self.path)
        return oracle.with_remarks(self._project.remarks.get(self.path, ()))

    def analyze(self, text: str, cancel: Signal | None = None) -> Report:
        if self._project.remarks.get(self.path):
            return self.oracle(cancel).examine(text).report
        return self._project.analyze(self.path, text, cancel=cancel)

    def _read(self) -> Manuscript | None:
        return read_manuscript(self.path, self._encoding()) if os.path.lexists(self.path) else None

    def _encoding(self) -> str | None:
        return self._project.workspace.configuration(self.path.parent).settings.encoding

    def _require_readable(self, data: bytes, text: str) -> None:
        """A few CP949 syllables can pass for UTF-8, and a NUL makes a file unreadable."""
        try:
            reread = parse_manuscript(data, self.path, self._encoding()).text
        except InputError as error:
            raise WriteError(f"not written, because it couldn't be opened again: {error}") from error
        if reread not in (text, text.removeprefix("\ufeff")):
            raise EncodingError(f"{self.path}: not written, because it would open as another text")
