"""Writes that happen whole or not at all."""

import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from novelkit.core.errors import WriteError
from novelkit.files.boundary import require_inside
from novelkit.files.causes import cause_of

_ANY_WRITE_BIT = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
# On Windows, virus scanners and sync clients hold a fresh file open for a moment.
_RETRY_DELAYS = (0.05, 0.2, 0.5, 1.0) if sys.platform == "win32" else ()


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path, data):
        pass


@contextmanager
def replacing(path: Path, data: bytes, like: Path | None = None) -> Iterator[None]:
    """Puts `data` on the disk, runs the body, and replaces `path` unless the body raised.

    The result has the mode and owner of `like`, which defaults to the file that it replaces.
    """
    try:
        require_writable(path)
        target = real_path(path)
        temporary = target.with_name(f".novelkit-{os.urandom(6).hex()}.tmp")
        try:
            _write_new(temporary, data, _status_if_present(like or target))
            yield
            _replace(temporary, target)
        except BaseException:
            with suppress(OSError):
                temporary.unlink()
            raise
    except OSError as error:
        raise unwritable_error(path, error) from error
    sync_folder(target.parent)


def require_writable(path: Path) -> None:
    require_inside(path, WriteError)
    try:
        status = _status_if_present(path)
    except OSError as error:
        raise unwritable_error(path, error) from error
    if status is None:
        return
    if not stat.S_ISREG(status.st_mode):
        raise WriteError(f"{path}: can't be written: it is a folder, a device or a pipe")
    # A rename ignores the file's own permissions, and access() lets root write anything.
    if not status.st_mode & _ANY_WRITE_BIT or not os.access(path, os.W_OK):
        raise WriteError(f"{path}: can't be written: it is read-only")


def real_path(path: Path) -> Path:
    """Unlike Path.resolve() before Python 3.13, this doesn't raise on a loop of links."""
    return Path(os.path.realpath(path))


def sync_folder(folder: Path) -> None:
    """Makes new names in `folder` survive a power cut, on systems that can open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def unwritable_error(path: Path, error: OSError) -> WriteError:
    return WriteError(f"{path}: can't be written: {cause_of(error)}")


def _status_if_present(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except FileNotFoundError:
        return None


def _write_new(path: Path, data: bytes, like: os.stat_result | None) -> None:
    # A private manuscript must not be readable by others even for a moment.
    mode = 0o666 if like is None else 0o600
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as stream:
        stream.write(data)
        stream.flush()
        if like is not None:
            _copy_permissions(stream.fileno(), like)
        os.fsync(stream.fileno())


def _copy_permissions(descriptor: int, like: os.stat_result) -> None:
    if sys.platform != "win32":
        # Group and owner go separately, since only root may give a file away. FAT drives refuse all three.
        with suppress(OSError):
            os.fchown(descriptor, -1, like.st_gid)
        with suppress(OSError):
            os.fchown(descriptor, like.st_uid, -1)
        with suppress(OSError):
            os.fchmod(descriptor, stat.S_IMODE(like.st_mode))


def _replace(temporary: Path, target: Path) -> None:
    for delay in _RETRY_DELAYS:
        with suppress(PermissionError):
            temporary.replace(target)
            return
        time.sleep(delay)
    temporary.replace(target)
