"""Adding comments to a Word document, and the part that holds them if it has none."""

import posixpath
from collections.abc import Sequence
from itertools import count

from novelkit.files.office.docx_story import related_part, relations_part
from novelkit.files.office.parts import Parts
from novelkit.files.office.splicing import appending, prefix_of, spliced, xml_text

_TYPES = "[Content_Types].xml"
_CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"
_TRANSITIONAL = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main"


def with_comments(parts: Parts, comments: Sequence[tuple[bytes, str]]) -> dict[str, bytes]:
    """The parts that change. A comment is its attributes, with the prefix `w`, and its text."""
    main = related_part(parts, "", "officeDocument")
    namespace = (_STRICT if _STRICT.encode() in parts.files[main] else _TRANSITIONAL).encode()
    xml = b"".join(
        b'<w:comment xmlns:w="%b"%b><w:p><w:r><w:t>%b</w:t></w:r></w:p></w:comment>'
        % (namespace, attributes, xml_text(text))
        for attributes, text in comments
    )
    if (name := related_part(parts, main, "comments")) in parts.files:
        return {name: _extended(parts, name, xml)}
    head = b'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<w:comments xmlns:w="%b">' % namespace
    changed = {}
    if not name:
        name = posixpath.join(posixpath.dirname(main), "comments.xml")
        changed[relations_part(main)] = _with_relation(parts, main, is_strict=namespace == _STRICT.encode())
    if all(entry.get("PartName") != f"/{name}" for entry in parts.tree(_TYPES).children()):
        override = f'Override PartName="/{name}" ContentType="{_CONTENT_TYPE}"'
        changed[_TYPES] = _with_entry(parts, _TYPES, override)
    return changed | {name: head + xml + b"</w:comments>"}


def _with_relation(parts: Parts, main: str, *, is_strict: bool) -> bytes:
    listing = relations_part(main)
    if listing not in parts.files:
        empty = b'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>'
        parts = Parts({listing: empty}, parts.path)
    used = {relation.get("Id") for relation in parts.tree(listing).children()}
    key = next(key for number in count(1) if (key := f"rId{number}") not in used)
    base = (
        "purl.oclc.org/ooxml/officeDocument"
        if is_strict
        else "schemas.openxmlformats.org/officeDocument/2006"
    )
    relation = f'Relationship Id="{key}" Type="http://{base}/relationships/comments" Target="comments.xml"'
    return _with_entry(parts, listing, relation)


def _with_entry(parts: Parts, name: str, entry: str) -> bytes:
    prefix = prefix_of(parts.files[name], parts.tree(name))
    return _extended(parts, name, b"<%b%b/>" % (prefix, entry.encode()))


def _extended(parts: Parts, name: str, xml: bytes) -> bytes:
    data = parts.files[name]
    return spliced(data, [appending(data, parts.tree(name), xml)])
