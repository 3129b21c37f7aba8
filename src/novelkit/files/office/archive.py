"""The ZIP archive of a document: reading its parts within limits, and writing it again."""

import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from novelkit.core.errors import InputError, WriteError
from novelkit.files.formats import encrypted_error

MAX_UNPACKED_BYTES = 200 * 1024 * 1024
MAX_PARTS = 10_000
_ENCRYPTED_FLAG = 0x1
_UTF8_NAME_FLAG = 0x800


class Archive(Mapping[str, bytes]):
    """A part is unpacked when it is asked for."""

    def __init__(self, data: bytes, path: Path) -> None:
        self._path = path
        with self._unpacking():
            self._zip = ZipFile(BytesIO(data))
        members = self._zip.infolist()
        self._members = {member.filename: member for member in members}
        if any(member.flag_bits & _ENCRYPTED_FLAG for member in members):
            raise encrypted_error(path)
        if len(members) > MAX_PARTS or sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            raise InputError(
                f"{path}: is too large when unpacked; "
                f"the limit is {MAX_UNPACKED_BYTES // 1024**2} MB in {MAX_PARTS:,} parts"
            )
        if len(self._members) < len(members):
            raise damaged_error(path, "two parts have one name")
        # Neither format allows other methods, and zipfile unpacks them without a bound.
        if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
            raise damaged_error(path, "a part is compressed in an unknown way")

    def __getitem__(self, name: str) -> bytes:
        member = self._members[name]
        with self._unpacking(), self._zip.open(member) as stream:
            # Given a size, zipfile never unpacks more, even if the archive has understated it.
            return stream.read(member.file_size + 1)

    def __iter__(self) -> Iterator[str]:
        return iter(self._members)

    def __len__(self) -> int:
        return len(self._members)

    def replacing(self, parts: Mapping[str, bytes]) -> bytes:
        """Every part keeps its place, its date and its method of compression. New parts come last."""
        if not all(map(_name_survives, self._members.values())):
            raise WriteError(f"{self._path}: writing would rename a part of it; open it and save it again")
        stream = BytesIO()
        with ZipFile(stream, "w") as rewritten:
            rewritten.comment = self._zip.comment
            for name, member in self._members.items():
                rewritten.writestr(copy(member), parts[name] if name in parts else self[name])
            for name in sorted(parts.keys() - self._members.keys()):
                rewritten.writestr(name, parts[name], ZIP_DEFLATED)
        return stream.getvalue()

    @contextmanager
    def _unpacking(self) -> Iterator[None]:
        try:
            yield
        except (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError) as error:
            raise damaged_error(self._path, "its archive is cut short or corrupt") from error


def damaged_error(path: Path, cause: str) -> InputError:
    return InputError(f"{path}: is damaged: {cause}")


def _name_survives(member: ZipInfo) -> bool:
    return member.filename.isascii() or bool(member.flag_bits & _UTF8_NAME_FLAG)
