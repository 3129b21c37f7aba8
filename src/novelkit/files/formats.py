"""Telling a word processor's document by its name and by its first bytes."""

import re
from pathlib import PurePath

from novelkit.core.errors import InputError

TEXT_SUFFIXES = (".md", ".markdown", ".txt")
OFFICE_SUFFIXES = (".docx", ".hwpx", ".hwp")
SAVE_AS_HWPX = "open it in 한글 and save it as HWPX (파일 > 다른 이름으로 저장하기)"
SAVE_AS_DOCX = "open it in Word and save it as .docx"

_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_HWP = b"HWP Document File"
_PART_NAMES = {
    ".hwpx": re.compile(rb"Contents/\w{1,20}\.(?:xml|hpf)"),
    ".docx": re.compile(rb"word/\w{1,20}\.xml"),
}


def is_office(path: str | PurePath) -> bool:
    """In such a file, a line of the text is a paragraph of the document."""
    return PurePath(path).suffix.lower() in OFFICE_SUFFIXES


def require_true_name(data: bytes, path: PurePath) -> None:
    """Refuses a document whose name belongs to another format, and one that is named so but is none."""
    named, actual = path.suffix.lower(), _suffix_for(data, path)
    if actual and actual != named:
        raise InputError(f"{path}: holds a {actual} document; give it as a file whose name ends in {actual}")
    if not actual and named in OFFICE_SUFFIXES:
        cause = "it is damaged, locked by DRM or in another format" if data else "it is empty"
        advice = SAVE_AS_DOCX if named == ".docx" else SAVE_AS_HWPX
        raise InputError(f"{path}: is not a {named} document: {cause}; {advice}")


def encrypted_error(path: PurePath) -> InputError:
    return InputError(f"{path}: is encrypted; save a copy without the password or protection")


def _suffix_for(data: bytes, path: PurePath) -> str | None:
    """Archives and compound files hold the names of their parts uncompressed."""
    if data.startswith(_ZIP):
        found = [suffix for suffix, name in _PART_NAMES.items() if name.search(data)]
        # One document may hold another, and then its own name decides.
        return path.suffix.lower() if path.suffix.lower() in found else next(iter(found), None)
    if data.startswith(_COMPOUND_FILE):
        if _HWP in data:
            return ".hwp"
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise encrypted_error(path)
        if "WordDocument".encode("utf-16-le") in data:
            raise InputError(f"{path}: is an old Word document; {SAVE_AS_DOCX}")
    if data.startswith(_HWP + b" V"):
        raise InputError(f"{path}: is a document of 한글 97 or older; {SAVE_AS_HWPX}")
    return None
