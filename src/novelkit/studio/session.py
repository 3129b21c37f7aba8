"""What one run of the studio has open, and which files the page may name."""

import os
from collections.abc import Callable, Mapping
from functools import wraps
from pathlib import Path
from threading import Event as Signal
from threading import Lock
from typing import TYPE_CHECKING, ParamSpec, TypeVar

from novelkit.core.errors import InputError
from novelkit.files.atomic import real_path
from novelkit.files.discovery import SUFFIXES
from novelkit.files.formats import require_readable_format
from novelkit.files.unsaved import UnsavedTexts, user_folder
from novelkit.project.episode_file import EpisodeFile
from novelkit.project.events import Event
from novelkit.project.project import Project

if TYPE_CHECKING:
    from novelkit.project.consultation import Consultation

PASTED = "붙여 넣은 글.txt"
"""The episode that a pasted text is judged as. No file has this name."""


_Fields = ParamSpec("_Fields")
_Reply = TypeVar("_Reply")
_changing = Lock()


def one_at_a_time(operation: Callable[_Fields, _Reply]) -> Callable[_Fields, _Reply]:
    """For what reads a file of settings and writes it back, since requests run in threads."""

    @wraps(operation)
    def in_turn(*arguments: _Fields.args, **fields: _Fields.kwargs) -> _Reply:
        with _changing:
            return operation(*arguments, **fields)

    return in_turn


class UnknownEpisodeError(InputError):
    pass


class Session:
    """`path` is a folder, one file, or None for pasted text. `settings` override novelkit.toml."""

    def __init__(
        self, path: Path | None, settings: Mapping[str, object], *, llm: bool = False, one_model: bool = False
    ) -> None:
        self.llm, self._one_model = llm, one_model
        self._consultation: Consultation | None = None
        self.is_pasting = path is None
        self._only = None
        if path is None:
            path = user_folder("studio")
        elif not path.exists():
            raise InputError(f"{path}: no such file or folder")
        elif not path.is_dir():
            require_readable_format(b"", path)
            self._only, path = path.name, path.parent
        self.reading: tuple[int, int] | None = None
        """How many of the serial's episodes have been read, and how many there are."""
        self.closing = Signal()
        self.project = Project(
            path, cache=not self.is_pasting, baseline=True, on_event=self._note_progress, **settings
        )
        self.unsaved = UnsavedTexts(self.project.folder)
        self._files: dict[str, EpisodeFile] = {}

    @property
    def mode(self) -> str:
        return "paste" if self.is_pasting else "file" if self._only else "folder"

    def names(self) -> list[str]:
        """The episodes in order, then those that are gone but have unsaved text."""
        if self.mode != "folder":
            return [self._only or PASTED]
        folder = self.project.folder
        listed = [path.relative_to(folder).as_posix() for path in self.project.episodes]
        names = dict.fromkeys([*listed, *(unsaved.episode for unsaved in self.unsaved.all())])
        return list(filter(self._may_name, names))

    def file(self, name: str) -> EpisodeFile:
        if not self._may_name(name):
            raise UnknownEpisodeError(f"{name}: is not an episode of this folder")
        if name not in self._files:
            self._files[name] = EpisodeFile(self.project, Path(name))
        return self._files[name]

    def require_folder(self) -> None:
        if self.mode != "folder":
            raise InputError("원고 폴더를 열었을 때만 쓸 수 있습니다.")

    def consultation(self) -> "Consultation":
        if not self.llm:
            raise InputError("모델은 스튜디오를 --llm으로 열었을 때만 씁니다.")
        from novelkit.project.consultation import Consultation

        with _changing:
            if self._consultation is None:
                self._consultation = Consultation(
                    self.project, one_model=self._one_model, cancel=self.closing
                )
            return self._consultation

    def close(self) -> None:
        self.closing.set()
        self.project.close()

    def _may_name(self, name: str) -> bool:
        """Asked at every request, since a file may have become a link to somewhere else."""
        if self.mode != "folder":
            return name == (self._only or PASTED)
        path, folder = Path(name), self.project.folder
        if "\0" in name or path.anchor or path.as_posix() != name or path.suffix.lower() not in SUFFIXES:
            return False
        # On Windows, a colon names a stream of another file.
        if any(part.startswith(".") for part in path.parts) or (os.name == "nt" and ":" in name):
            return False
        try:
            return real_path(folder / path).is_relative_to(real_path(folder))
        except UnicodeEncodeError:
            return False

    def _note_progress(self, event: Event) -> None:
        if event.kind == "reading":
            self.reading = event.done, event.total
        elif event.kind == "analyzing":
            self.reading = None
