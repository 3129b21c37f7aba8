"""What a project keeps for as long as it lives. Each method first looks whether its files have changed."""

from collections.abc import Mapping
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING

from novelkit.files.cache import Cache
from novelkit.files.discovery import SerialFolder
from novelkit.project.configuration import Configuration
from novelkit.project.events import Listener
from novelkit.project.fingerprint import FileDigests
from novelkit.settings import baseline
from novelkit.settings.loading import nearest_file, settings_file_for

if TYPE_CHECKING:
    from novelkit.checks.serial.serial import SerialCheck


class Workspace:
    def __init__(
        self,
        folder: Path,
        options: Mapping[str, object],
        *,
        cache: bool,
        use_baseline: bool,
        notify: Listener,
    ) -> None:
        """`folder` is absolute, and `options` override the settings."""
        self.folder, self.options, self.notify = folder, options, notify
        self.keeps_files = cache
        self.cache = Cache(folder if cache else None)
        self.digests = FileDigests()
        self.lock = RLock()
        self._use_baseline = use_baseline
        self._configurations: dict[Path | None, Configuration] = {}
        self._baselines: dict[Path, tuple[str, baseline.Baseline]] = {}
        self._serial_folders: dict[Path, SerialFolder] = {}
        self._serial_checks: dict[Path, tuple[Configuration, SerialCheck]] = {}

    def configuration(self, folder: Path) -> Configuration:
        file = settings_file_for(folder, self.folder)
        with self.lock:
            if file not in self._configurations or not self._configurations[file].is_current():
                self._configurations[file] = Configuration(self, file)
            return self._configurations[file]

    def dismissed(self, manuscript: Path) -> tuple[baseline.Dismissal, ...]:
        path = nearest_file(manuscript.parent, baseline.FILE_NAME) if self._use_baseline else None
        if path is None:
            return ()
        with self.lock:
            present = self.digests.of(path)
            if path not in self._baselines or self._baselines[path][0] != present:
                self._baselines[path] = present, baseline.Baseline(path)
            return self._baselines[path][1].dismissed(manuscript)

    def serial_folder(self, root: Path) -> SerialFolder:
        with self.lock:
            if root not in self._serial_folders or not self._serial_folders[root].is_current():
                self._serial_folders[root] = SerialFolder(root)
            return self._serial_folders[root]

    def serial_check(self, root: Path, configuration: Configuration) -> "SerialCheck":
        from novelkit.checks.serial.serial import SerialCheck

        with self.lock:
            if root not in self._serial_checks or self._serial_checks[root][0] is not configuration:
                self._serial_checks[root] = configuration, SerialCheck(configuration.oracle.glossary)
            return self._serial_checks[root][1]
