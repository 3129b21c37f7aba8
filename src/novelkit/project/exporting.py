"""Writing episodes as plain text, ready to post."""

import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from novelkit.core.errors import InputError, WriteError
from novelkit.core.finding import Finding
from novelkit.document.exporting import Exported
from novelkit.files.atomic import real_path, unwritable_error, write_atomically
from novelkit.files.discovery import SUFFIXES
from novelkit.files.manuscript import Manuscript
from novelkit.files.reading import STDIN, read_bytes
from novelkit.files.state import STATE_NAME, read_record, state_folder, write_record
from novelkit.project.batch import Batch
from novelkit.project.fingerprint import content_digest, digest

_RECORDS = "exports"


@dataclass(frozen=True, slots=True)
class FileExport:
    path: str
    target: Path
    exported: Exported
    leftovers: tuple[Finding, ...]
    """A draft's. With any, the target was not written."""


def export_episodes(batch: Batch, folder: Path) -> list[FileExport]:
    """Subfolders are kept. A file is replaced only if it is an earlier export that nobody has changed."""
    if STDIN in batch.names:
        raise InputError("export names its files after the episodes, so it can't read standard input")
    # With `export . -o out`, the second run finds the first one's files.
    exports = {
        real_path(_target(path, batch, folder)): path
        for path in batch.paths
        if _is_export_of(_target(path, batch, folder), path)
    }
    paths = [path for path in batch.paths if exports.get(real_path(path), path) == path]
    owners: dict[str, Path] = {}

    def export(manuscript: Manuscript) -> FileExport:
        path, target = manuscript.path, _target(manuscript.path, batch, folder)
        owner = owners.setdefault(unicodedata.normalize("NFC", str(target)).casefold(), path)
        if owner != path:
            raise InputError(f"{path}: {target} is already the export of {batch.names[owner]}")
        leftovers = tuple(one for one in batch.snapshot.analyze(manuscript).findings if one.type == "draft")
        exported = batch.snapshot.configuration(path.parent).oracle.parse(manuscript.text).exported
        if not leftovers:
            _write(target, exported.text.encode(), path)
        return FileExport(str(batch.names[path]), target, exported, leftovers)

    return batch.run(export, only=paths)


def _target(path: Path, batch: Batch, folder: Path) -> Path:
    named = next((above for above in path.parents if above in batch.arguments), path.parent)
    name = path.stem if path.suffix.lower() in SUFFIXES else path.name
    return folder / path.parent.relative_to(named) / f"{name}.txt"


def _write(target: Path, data: bytes, source: Path) -> None:
    if target.exists():
        is_source = target.samefile(source)
        if not is_source and read_bytes(target) == data:
            return
        if is_source or not _is_export_of(target, source):
            advice = "move it, or name another folder"
            raise WriteError(f"{source}: {target} was left alone, because it may be a manuscript; {advice}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable_error(target.parent, error) from error
    write_atomically(target, data)
    # Without the record, the next run only refuses to replace the file.
    with suppress(WriteError, OSError):
        (state_folder(source.parent) / _RECORDS).mkdir(exist_ok=True)
        write_record(_record_path(target, source), {"digest": content_digest(data)})


def _is_export_of(target: Path, source: Path) -> bool:
    with suppress(InputError):
        return read_record(_record_path(target, source)).get("digest") == content_digest(read_bytes(target))
    return False


def _record_path(target: Path, source: Path) -> Path:
    return source.parent / STATE_NAME / _RECORDS / f"{digest(str(real_path(target)))[:32]}.json"
