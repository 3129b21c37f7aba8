"""Plain-text manuscripts: bytes to text, and back to the same bytes."""

import codecs
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from novelkit.core.edit import Edit, apply_edits
from novelkit.core.errors import EncodingError, InputError

_BOM = "\ufeff"
_LINE_END = re.compile(r"\r\n?|\n")


@dataclass(frozen=True, slots=True)
class TextManuscript:
    path: Path
    data: bytes = field(repr=False)
    text: str = field(repr=False)
    encoding: str
    has_bom: bool

    def require_revisable(self) -> None:
        pass

    def obstacle(self, edit: Edit) -> None:
        return None

    def render(self, edits: Sequence[Edit]) -> bytes:
        if not edits:
            return self.data
        if self._encode(self.text) != self.data:
            raise EncodingError(
                f"{self.path}: writing it as {self.encoding} would change bytes outside the edits; "
                "save it as UTF-8 first"
            )
        return self._encode(apply_edits(self.text, edits))

    def _encode(self, text: str) -> bytes:
        try:
            return (_BOM + text if self.has_bom else text).encode(self.encoding)
        except UnicodeEncodeError as error:
            raise EncodingError(
                f"{self.path}: {self.encoding} has no U+{ord(error.object[error.start]):04X}; "
                "save the file as UTF-8 first"
            ) from error


def decode(data: bytes, path: Path, encoding: str | None = None) -> TextManuscript:
    try:
        codec = _bom_keeping_codec(encoding or _detect(data, path), data)
        text = data.decode(codec)
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: byte {error.start} is not valid {encoding}; check --encoding") from error
    except (LookupError, UnicodeError) as error:
        raise InputError(f"{path}: --encoding {encoding} is not a known text encoding") from error
    if "\0" in text:
        raise _nul_error(text.removeprefix(_BOM), path)
    return TextManuscript(path, data, text.removeprefix(_BOM), codec, text.startswith(_BOM))


def _detect(data: bytes, path: Path) -> str:
    from charset_normalizer import from_bytes

    # The library's "mess" score rejects or misreads real fiction (ㅋㅋㅋ, ?!?!, ♡♥), so it gets a sample of
    # one character and no limit. Every byte must still decode. A charset named in the text is ignored.
    match = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp949"],
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        preemptive_behaviour=False,
    ).best()
    if match is not None:
        return match.encoding
    if b"\0" in data and not data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise _binary_error(path)
    raise InputError(
        f"{path}: can't be decoded as UTF-8, UTF-16 or CP949; "
        "it is damaged, or in an encoding that --encoding must name"
    )


def _bom_keeping_codec(encoding: str, data: bytes) -> str:
    """A codec that neither strips nor adds a BOM, and has the byte order of `data`."""
    name = codecs.lookup(encoding).name
    if name in ("utf-16", "utf-32"):
        return f"{name}-be" if data.startswith(_BOM.encode(f"{name}-be")) else f"{name}-le"
    return name.removesuffix("-sig")


def _nul_error(text: str, path: Path) -> InputError:
    """A paste or a crash leaves NULs in a few places. Binary data and UTF-16 have control codes all over."""
    if len(re.findall("\0+|[\1-\7]", text)) > 1 + len(text) // 100:
        return _binary_error(path)
    lines = _LINE_END.split(text[: text.index("\0")])
    return InputError(
        f"{path}: has a NUL character (U+0000) at line {len(lines)}, column {len(lines[-1]) + 1}; "
        "delete it in an editor"
    )


def _binary_error(path: Path) -> InputError:
    return InputError(f"{path}: is binary, not text (for UTF-16 without a BOM, use --encoding utf-16-le)")
