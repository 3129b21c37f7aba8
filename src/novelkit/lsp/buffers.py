"""What the editor has open, and which of it is a manuscript."""

import os
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from threading import Event as Signal

from novelkit.core.edit import Edit
from novelkit.core.errors import NovelkitError
from novelkit.core.finding import Finding
from novelkit.files.discovery import serial_root
from novelkit.files.formats import TEXT_SUFFIXES
from novelkit.project.events import Listener
from novelkit.project.project import Project
from novelkit.project.snapshot import Snapshot
from novelkit.rules.info import RuleInfo
from novelkit.settings.loading import nearest_settings_file

_HANGUL = re.compile("[가-힣\u1100-\u11ff]")
_REPOSITORY_FILE = re.compile(r"(README|CHANGELOG|CONTRIBUTING|LICENSE|AGENTS|CLAUDE)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Analysis:
    project: Project
    path: Path
    text: str
    findings: tuple[Finding, ...]

    @cached_property
    def safe_edits(self) -> tuple[Edit, ...]:
        return self.project.revise(self.path, self.text).edits

    def rule(self, finding: Finding) -> RuleInfo | None:
        return self.project.workspace.configuration(self.path.parent).oracle.rules.get(finding.rule)


class Projects:
    """One for each folder of settings, whatever the editor takes for its root."""

    def __init__(self, on_event: Listener | None) -> None:
        self._on_event = on_event
        self._projects: dict[tuple[Path, bool], Project] = {}

    def analyze(self, path: Path, text: str, cancel: Signal) -> Analysis | None:
        """None unless it is a manuscript."""
        if not _HANGUL.search(text):
            return None
        project = self._project_of(path)
        if Snapshot(project.workspace).reason_to_skip(path):
            return None
        return Analysis(project, path, text, project.analyze(path, text, cancel=cancel).findings)

    def settings_stamp(self, path: Path) -> object:
        """Changes with the settings, the files that they name, and the dismissals."""
        try:
            workspace = self._project_of(path).workspace
            return workspace.configuration(path.parent).fingerprint, workspace.dismissed(path)
        except NovelkitError as error:
            return str(error)

    def _project_of(self, path: Path) -> Project:
        settings = nearest_settings_file(path.parent)
        existing = next((above for above in path.parents if os.path.isdir(above)), path.parent)  # noqa: PTH112
        folder = settings.parent if settings else serial_root(existing)
        # An editor opens files anywhere, so only a folder with settings gets a cache.
        key = folder, settings is not None
        if key not in self._projects:
            self._projects[key] = Project(folder, cache=settings is not None, on_event=self._on_event)
        return self._projects[key]


def may_be_manuscript(path: Path) -> bool:
    """By its name."""
    is_hidden = path.name.startswith(".") or path.parent.name.startswith(".")
    return path.suffix.lower() in TEXT_SUFFIXES and not is_hidden and not _REPOSITORY_FILE.match(path.name)
