"""Telling a word processor's document by its name and by its first bytes."""

import re
from dataclasses import dataclass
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
_HEAD_BYTES = 2048
_PROLOG = rb"(?:<\?[^>]*>\s*|<!--(?:(?!-->).)*-->\s*)*"
_SAVE_AS_EITHER = "open it in Word or 한글 and save it as .docx or .hwpx"
_USE_THE_SOURCE = "give the manuscript that it was made from, or save its text as .txt, .docx or .hwpx"


@dataclass(frozen=True, slots=True)
class _OtherFormat:
    """A format that holds prose but isn't read. `signature` is a pattern for its first bytes."""

    description: str
    advice: str
    suffixes: str
    signature: bytes | None = None


_OTHER_FORMATS = (
    _OtherFormat("an RTF document", _SAVE_AS_EITHER, ".rtf .rtfd", rb"\{\\rtf"),
    _OtherFormat("a PDF document", _USE_THE_SOURCE, ".pdf", rb"%PDF-\d"),
    _OtherFormat(
        "an OpenDocument file",
        "open it in LibreOffice or Word and save it as .docx",
        ".odt .ott .fodt",
        _ZIP + rb".{0,80}application/vnd\.oasis\.opendocument|" + _PROLOG + rb"<office:document\b",
    ),
    _OtherFormat(
        "an e-book", _USE_THE_SOURCE, ".epub .mobi .azw .azw3 .fb2", _ZIP + rb".{0,80}application/epub"
    ),
    _OtherFormat(
        "a web page",
        _USE_THE_SOURCE,
        ".html .htm .xhtml .mht .mhtml",
        _PROLOG + rb"<(?:!doctype\s+html|html)[\s>]|MIME-Version:.*multipart/related",
    ),
    _OtherFormat(
        "a Word file of another kind",
        SAVE_AS_DOCX,
        ".doc .docm .dot .dotx .dotm .wps",
        _PROLOG + rb"<\?mso-application progid=.Word",
    ),
    _OtherFormat(
        "a 한글 file of another kind", SAVE_AS_HWPX, ".hml .hwpml .hwt .hwtx", _PROLOG + rb"<HWPML\b"
    ),
    _OtherFormat("a Pages document", "open it in Pages and export it as .docx", ".pages"),
    _OtherFormat("a link to Google Docs", "open it and download it as .docx", ".gdoc"),
)


def is_other_document(path: str | PurePath) -> bool:
    """By its suffix, it holds prose in a format that isn't read. Data and pictures don't count."""
    return _other_format_named(PurePath(path)) is not None


def require_readable_format(data: bytes, path: PurePath) -> None:
    """Refuses such a document by its name or its content, and says what to save it as."""
    if other := _other_format_named(path) or _other_format_in(data):
        raise InputError(f"{path}: is {other.description}, which novelkit doesn't read; {other.advice}")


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


def _other_format_named(path: PurePath) -> _OtherFormat | None:
    return next((other for other in _OTHER_FORMATS if path.suffix.lower() in other.suffixes.split()), None)


def _other_format_in(data: bytes) -> _OtherFormat | None:
    # Without BOMs and NULs, markup is the same bytes in UTF-8 and UTF-16.
    head = data[:_HEAD_BYTES].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n")
    signed = (other for other in _OTHER_FORMATS if re.match(other.signature or b"(?!)", head, re.I | re.S))
    return next(signed, None)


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
