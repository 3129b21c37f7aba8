"""Reading files and streams, up to a size limit."""

import stat
from pathlib import Path
from typing import BinaryIO

from novelkit.core.errors import InputError, SettingsError
from novelkit.core.resources import GRAMMARS, PROMPTS
from novelkit.files.boundary import require_inside
from novelkit.files.causes import cause_of
from novelkit.files.formats import is_office, require_readable_format, require_true_name
from novelkit.files.manuscript import Manuscript
from novelkit.files.text import decode

MAX_BYTES = 50 * 1024 * 1024
STDIN = Path("-")
_BLOCK_BYTES = 1024 * 1024


def read_bytes(path: Path) -> bytes:
    if path.parent not in (GRAMMARS, PROMPTS):
        require_inside(path, InputError)
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise InputError(f"{path}: can't be read: it is a folder")
        # Opening a pipe can block for ever.
        if not stat.S_ISREG(status.st_mode):
            raise InputError(f"{path}: is a device or a pipe, not a file")
        if status.st_size > MAX_BYTES:
            raise _too_large_error(path)
        with path.open("rb") as stream:
            return _read_to_limit(stream, path)
    except OSError as error:
        raise unreadable_error(path, error) from error


def read_manuscript(path: Path, encoding: str | None = None) -> Manuscript:
    return parse_manuscript(read_bytes(path), path, encoding)


def read_stream(stream: BinaryIO, encoding: str | None = None) -> Manuscript:
    try:
        data = _read_to_limit(stream, STDIN)
    except OSError as error:
        raise unreadable_error(STDIN, error) from error
    return parse_manuscript(data, STDIN, encoding)


def read_text(path: Path) -> str:
    """The text of a settings or rule file, in any encoding that a manuscript may have."""
    try:
        return decode(read_bytes(path), path).text
    except InputError as error:
        raise SettingsError(str(error)) from error


def unreadable_error(path: Path, error: OSError) -> InputError:
    return InputError(f"{path}: can't be read: {cause_of(error)}")


def parse_manuscript(data: bytes, path: Path, encoding: str | None = None) -> Manuscript:
    require_readable_format(data, path)
    require_true_name(data, path)
    if not is_office(path):
        return decode(data, path, encoding)
    from novelkit.files.office.document import OfficeManuscript

    return OfficeManuscript(data, path)


def _read_to_limit(stream: BinaryIO, path: Path) -> bytes:
    data = bytearray()
    while block := stream.read(_BLOCK_BYTES):
        data += block
        if len(data) > MAX_BYTES:
            raise _too_large_error(path)
    return bytes(data)


def _too_large_error(path: Path) -> InputError:
    return InputError(f"{path}: is too large; the limit is {MAX_BYTES // 1024**2} MB a file")
