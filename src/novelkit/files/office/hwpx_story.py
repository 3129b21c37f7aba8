"""Reading the story of a 한글 document."""

import re
from pathlib import Path

from novelkit.core.errors import InputError
from novelkit.files.formats import SAVE_AS_HWPX, encrypted_error
from novelkit.files.office.archive import damaged_error
from novelkit.files.office.parts import Characters, Element, Parts
from novelkit.files.office.transcript import OBJECT, EditBlocker, Transcriber, Transcript

_SECTION = re.compile(r"(?:Contents/)?(section\d+\.xml)", re.IGNORECASE)
_HEADING_STYLE = re.compile(r"(?:제목|부제|부제목|소제목|title|subtitle|heading) ?([1-9]?)", re.IGNORECASE)
_SYMBOLS = {"tab": "\t", "lineBreak": "\n", "nbSpace": "\u00a0", "fwSpace": "\u3000", "equation": OBJECT}
_WRITERS_FIELDS = ("HYPERLINK", "MEMO", "BOOKMARK")
_PROTECTED = ("hwp5-password", "hwp5-distribution", "hwp5-drm")


def read_hwpx(parts: Parts) -> Transcript:
    if b"encryption-data" in parts.files.get("META-INF/manifest.xml", b""):
        raise encrypted_error(parts.path)
    package = parts.tree("Contents/content.hpf")
    hrefs = {item.get("id"): item.get("href") for item in package.outermost("item")}
    spine = (_SECTION.search(hrefs.get(ref.get("idref"), "")) for ref in package.outermost("itemref"))
    sections = dict.fromkeys(f"Contents/{match[1]}" for match in spine if match)
    if not sections:
        raise damaged_error(parts.path, "it has no body")
    reader = _Reader(parts.tree("Contents/header.xml"))
    for section in sections:
        reader.read(parts.tree(section))
    return reader.story.transcript(parts.path)


def parts_of_hwp(data: bytes, path: Path) -> dict[str, bytes]:
    """A binary HWP 5 document, as the parts that it would have in HWPX."""
    from hwpx.hwp5.package import convert

    try:
        return convert(data).files
    # A damaged binary can trip a parser anywhere.
    except Exception as error:
        code = getattr(error, "code", None)
        if code in _PROTECTED:
            raise InputError(f"{path}: is encrypted; remove its protection, then {SAVE_AS_HWPX}") from error
        cause = "is too large when unpacked" if code == "hwp5-limit-exceeded" else "is damaged or unusual"
        raise InputError(f"{path}: {cause}; {SAVE_AS_HWPX}") from error


class _Reader:
    def __init__(self, header: Element) -> None:
        self.story = Transcriber()
        self._levels_by_shape = {
            shape.get("id"): int(heading.get("level")[0]) + 1
            for shape in header.outermost("paraPr")
            for heading in shape.outermost("heading")
            if heading.get("type") == "OUTLINE" and heading.get("level").isdecimal()
        }
        self._levels_by_style = {
            style.get("id"): int(match[1] or 1)
            for style in header.outermost("style")
            if (match := _HEADING_STYLE.fullmatch(style.get("name")))
        }

    def read(self, parent: Element) -> None:
        for element in parent.children():
            if element.name == "p":
                self._paragraph(element)
            elif element.name == "tc" and element.get("protect") == "1":
                with self.story.within(EditBlocker.LOCKED):
                    self.read(element)
            elif element.name != "memogroup":
                self.read(element)

    def _paragraph(self, paragraph: Element) -> None:
        by_shape = self._levels_by_shape.get(paragraph.get("paraPrIDRef"))
        by_style = self._levels_by_style.get(paragraph.get("styleIDRef"), 0)
        self.story.begin_paragraph(paragraph, by_shape or by_style)
        for run in paragraph.children("run"):
            for element in run.children():
                self._element(element)
        self.story.end_paragraph(self.read)

    def _element(self, element: Element) -> None:
        story = self.story
        match element.name:
            case "t" | "ctrl":
                for item in element.content:
                    if not isinstance(item, Characters):
                        self._element(item)
                    elif element.name == "t":
                        story.characters(item, element)
            case "insertBegin" | "deleteBegin":
                story.open(element.name[:6], EditBlocker.TRACKED, hidden=element.name == "deleteBegin")
            case "insertEnd" | "deleteEnd":
                story.close(element.name[:6])
            case "fieldBegin":
                kind = element.get("type")
                is_own = kind in _WRITERS_FIELDS or (kind == "CLICK_HERE" and element.get("dirty") == "1")
                story.open(
                    element.get("id"), None if is_own else EditBlocker.FIELD, hidden=kind == "TABLEOFCONTENTS"
                )
            case "fieldEnd":
                story.close(element.get("beginIDRef"))
            case "footNote" | "endNote":
                story.note_mark()
            case "dutmal":
                with story.within(EditBlocker.RUBY):
                    story.symbol("".join(main.text() for main in element.children("mainText")))
            case "compose":
                story.symbol(element.get("composeText"))
            case name if name in _SYMBOLS:
                story.symbol(_SYMBOLS[name])
            case _ if position := element.child("pos"):
                self._object(element, is_inline=position.get("treatAsChar") == "1")

    def _object(self, element: Element, *, is_inline: bool) -> None:
        paragraphs = list(element.outermost("p"))
        # A drop cap is a box that holds the first letter of its paragraph.
        if element.get("dropcapstyle") not in ("", "None") and self.story.line_is_empty:
            self.story.symbol("".join(t.text() for p in paragraphs for t in p.outermost("t")))
            return
        if is_inline:
            self.story.separate(OBJECT)
        if paragraphs:
            self.story.add_boxes([element])
