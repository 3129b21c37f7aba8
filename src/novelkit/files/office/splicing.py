"""Writing the edits of pieces into the bytes of their XML parts."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from html import escape

from novelkit.core.edit import apply_edits
from novelkit.files.office.parts import Characters, Element
from novelkit.files.office.placing import PieceEdits

Splice = tuple[int, int, bytes]
Writer = Callable[[bytes, PieceEdits], Iterator[Splice]]
"""Gives the splices that make the edits of one part."""
_TAG_NAME = re.compile(rb"<[^\s/>]+")
_SPACE_ATTRIBUTE = re.compile(rb"""\sxml:space\s*=\s*["']\w*["']""")
_PRESERVE = b' xml:space="preserve"'


def spliced_parts(files: Mapping[str, bytes], changed: PieceEdits, writer: Writer) -> dict[str, bytes]:
    """Only the parts that change."""
    by_part: dict[str, PieceEdits] = defaultdict(dict)
    for piece, edits in changed.items():
        by_part[piece.holder.part][piece] = edits
    return {name: spliced(data := files[name], writer(data, in_part)) for name, in_part in by_part.items()}


def spliced(data: bytes, splices: Iterable[Splice]) -> bytes:
    position, chunks = 0, []
    for start, end, new in sorted(splices, key=lambda splice: splice[:2]):
        chunks += [data[position:start], new]
        position = end
    return b"".join([*chunks, data[position:]])


def appending(data: bytes, parent: Element, xml: bytes) -> Splice:
    """Makes `xml` the last content of `parent`."""
    if data.endswith(b"/>", 0, parent.end):
        return (
            parent.end - 2,
            parent.end,
            b">%b</%b%b>" % (xml, prefix_of(data, parent), parent.name.encode()),
        )
    position = data.rindex(b"</", 0, parent.end)
    return position, position, xml


def prefix_of(data: bytes, element: Element) -> bytes:
    """Of its tag, with the colon."""
    name = _TAG_NAME.match(data, element.start)
    assert name is not None
    return name[0][1:].removesuffix(element.name.encode())


def docx_splices(data: bytes, changed: PieceEdits) -> Iterator[Splice]:
    texts = _new_texts(changed)
    yield from _text_splices(texts)
    # Word drops a run's outer spaces unless it is told to keep them.
    for holder in {piece.holder for piece in changed}:
        text = "".join(texts.get(item, item.value) for item in holder.content if isinstance(item, Characters))
        if text != text.strip(" ") and holder.get("space") != "preserve":
            yield _preserving_spaces(data, holder)


def hwpx_splices(_: bytes, changed: PieceEdits) -> Iterator[Splice]:
    yield from _text_splices(_new_texts(changed))
    yield from stale_layouts(changed)


def stale_layouts(changed: PieceEdits) -> Iterator[Splice]:
    # 한글 trusts a paragraph's stored line layout: with a stale one it overprints lines or drops text.
    # The layout of a paragraph that holds a table or a box depends on the text in it.
    for paragraph in {outer for piece in changed for outer in piece.holder.ancestors("p")}:
        layouts = (child for child in paragraph.children() if child.name.lower() == "linesegarray")
        yield from ((layout.start, layout.end, b"") for layout in layouts)


def xml_text(text: str) -> bytes:
    return escape(text, quote=False).encode(errors="replace")


def _new_texts(changed: PieceEdits) -> dict[Characters, str]:
    return {piece.characters: apply_edits(piece.characters.value, edits) for piece, edits in changed.items()}


def _text_splices(texts: Mapping[Characters, str]) -> Iterator[Splice]:
    for characters, text in texts.items():
        assert characters.end is not None
        yield characters.start, characters.end, xml_text(text)


def _preserving_spaces(data: bytes, holder: Element) -> Splice:
    if stated := _SPACE_ATTRIBUTE.search(data, holder.start, holder.content[0].start):
        return stated.start(), stated.end(), _PRESERVE
    name = _TAG_NAME.match(data, holder.start)
    assert name is not None
    return name.end(), name.end(), _PRESERVE
