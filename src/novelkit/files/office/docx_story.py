"""Reading the story of a Word document."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass

from novelkit.core.errors import InputError
from novelkit.files.formats import SAVE_AS_DOCX
from novelkit.files.office.archive import damaged_error
from novelkit.files.office.parts import Characters, Element, Parts
from novelkit.files.office.transcript import OBJECT, EditBlocker, Transcriber, Transcript

_SYMBOLS = {"tab": "\t", "ptab": "\t", "cr": "\n", "noBreakHyphen": "-", "sym": OBJECT, "oMath": OBJECT}
_FILLED_CONTROLS = {"dataBinding", "dropDownList", "comboBox", "date", "checkbox", "citation", "bibliography"}
_ON = ("1", "true", "on")
_BODY_TEXT_OUTLINE = "9"
_LONGEST_STYLE_CHAIN = 20
_LONGEST_FIELD_NAME = 100


def read_docx(parts: Parts) -> Transcript:
    main = related_part(parts, "", "officeDocument")
    body = parts.tree(main).child("body") if main else None
    if not main or not body:
        raise damaged_error(parts.path, "it has no body")
    if body.child("altChunk"):
        raise InputError(f"{parts.path}: holds text that Word has yet to import; {SAVE_AS_DOCX}")
    styles = related_part(parts, main, "styles")
    reader = _Reader(parts.tree(styles) if styles in parts.files else None)
    reader.read(body)
    return reader.story.transcript(parts.path)


@dataclass(frozen=True, slots=True)
class EditingRules:
    """What a document's settings ask of whoever edits it."""

    is_protected: bool = False
    tracks_changes: bool = False


def editing_rules(parts: Parts) -> EditingRules:
    name = related_part(parts, related_part(parts, "", "officeDocument"), "settings")
    if name not in parts.files:
        return EditingRules()
    settings = parts.tree(name)
    protection, password = settings.child("documentProtection"), settings.child("writeProtection")
    allowed = protection.get("edit") if protection and protection.get("enforcement") in _ON else ""
    has_password = bool(password and (password.get("hash") or password.get("hashValue")))
    return EditingRules(
        is_protected=has_password or allowed in ("readOnly", "comments", "forms"),
        tracks_changes=allowed == "trackedChanges" or _is_on(settings.child("trackRevisions")),
    )


def relations_part(source: str) -> str:
    folder, name = posixpath.split(source)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def related_part(parts: Parts, source: str, kind: str) -> str:
    folder, listing = posixpath.dirname(source), relations_part(source)
    for relation in parts.tree(listing).children() if listing in parts.files else ():
        if relation.get("Type").endswith(f"/{kind}"):
            return posixpath.normpath(posixpath.join(folder, relation.get("Target"))).lstrip("/")
    return ""


@dataclass(slots=True, eq=False)
class _Field:
    instruction: str = ""


class _Reader:
    def __init__(self, styles: Element | None) -> None:
        self.story = Transcriber()
        self._styles = {style.get("styleId"): style for style in styles.children("style")} if styles else {}
        self._hiding_styles = set(filter(self._style_hides, self._styles))
        self._fields: list[_Field] = []

    def read(self, parent: Element) -> None:
        for element in parent.children():
            self._element(element)

    def _element(self, element: Element) -> None:
        story = self.story
        match element.name:
            case "p":
                self._paragraph(element)
            case "t" | "delText":
                for item in element.content:
                    if isinstance(item, Characters):
                        story.characters(item, element)
            case "tr" | "tc" if element.child("trPr", "del") or element.child("tcPr", "cellDel"):
                pass
            case "r" if self._is_hidden(element):
                self._within(element, EditBlocker.HIDDEN, hidden=True)
            case "ins" | "moveTo" | "del" | "moveFrom":
                self._within(element, EditBlocker.TRACKED, hidden=element.name in ("del", "moveFrom"))
            case "hyperlink":
                self._within(element, None)
            case "ruby":
                self._within(element, EditBlocker.RUBY)
            case "sdt":
                blocker, hidden = _control_blocker(element.child("sdtPr") or element)
                self._within(element, blocker, hidden=hidden)
            case "fldSimple":
                blocker, hidden = _field_blocker(element.get("instr"))
                self._within(element, blocker, hidden=hidden)
            case "fldChar":
                self._field_mark(element.get("fldCharType"))
            case "instrText" if self._fields and len(self._fields[-1].instruction) < _LONGEST_FIELD_NAME:
                self._fields[-1].instruction += element.text()
            case "commentRangeStart":
                story.open(element.get("id"))
            case "commentRangeEnd":
                story.close(element.get("id"))
            case "footnoteReference" | "endnoteReference":
                story.note_mark()
            case "br" if element.get("type") in ("page", "column"):
                story.separate("\n")
            case "br":
                story.symbol("\n")
            case "drawing" | "pict" | "object":
                self._object(element)
            case "AlternateContent" if element.child("Choice", "symEx"):
                # An emoji: only the copy for older programs spells it out.
                story.symbol("".join(t.text() for t in element.outermost("t")))
            case "AlternateContent":
                # Word keeps a second copy for older programs, and the two must not part.
                with story.within(EditBlocker.TEXT_BOX):
                    self.read(element.child("Choice") or element)
            case name if name in _SYMBOLS:
                story.symbol(_SYMBOLS[name])
            case name if name != "rt" and not name.endswith("Pr"):
                self.read(element)

    def _within(self, element: Element, blocker: EditBlocker | None, hidden: bool = False) -> None:
        with self.story.within(blocker, hidden=hidden):
            self.read(element)

    def _paragraph(self, paragraph: Element) -> None:
        self.story.begin_paragraph(paragraph, self._heading_level(paragraph))
        self.read(paragraph)
        # A drop cap is stored as a paragraph of its own, before the rest of its word.
        frame = paragraph.child("pPr", "framePr")
        if frame and frame.get("dropCap") in ("drop", "margin"):
            return
        self.story.end_paragraph(self.read)

    def _object(self, element: Element) -> None:
        if not element.child("anchor"):
            self.story.separate(OBJECT)
        self.story.add_boxes(element.outermost("txbxContent"))

    def _field_mark(self, kind: str) -> None:
        if kind == "begin":
            self._fields.append(_Field())
            self.story.open(self._fields[-1], EditBlocker.FIELD, hidden=True)
        elif self._fields:
            field = self._fields.pop() if kind == "end" else self._fields[-1]
            self.story.close(field)
            if kind == "separate":
                blocker, hidden = _field_blocker(field.instruction)
                self.story.open(field, blocker, hidden=hidden)

    def _heading_level(self, paragraph: Element) -> int:
        """By the outline level, since a style's id depends on the language of Word."""
        for source in (paragraph, *self._style_chain(_value(paragraph, "pPr", "pStyle"))):
            name = _value(source, "name").lower()
            if name in ("title", "subtitle"):
                return 1 if name == "title" else 2
            if (level := _value(source, "pPr", "outlineLvl")).isdecimal():
                return 0 if level == _BODY_TEXT_OUTLINE else int(level[0]) + 1
            if name[:-1] == "heading " and name[-1].isdecimal():
                return int(name[-1])
        return 0

    def _is_hidden(self, run: Element) -> bool:
        """The run's own format decides. Otherwise each of its two styles may toggle it."""
        if switch := run.child("rPr", "vanish"):
            return _is_on(switch)
        if not self._hiding_styles:
            return False
        paragraph_style = _value(next(run.ancestors("p"), run), "pPr", "pStyle")
        return (_value(run, "rPr", "rStyle") in self._hiding_styles) != (
            paragraph_style in self._hiding_styles
        )

    def _style_hides(self, style_id: str) -> bool:
        switches = (style.child("rPr", "vanish") for style in self._style_chain(style_id))
        return _is_on(next(filter(None, switches), None))

    def _style_chain(self, style_id: str) -> Iterator[Element]:
        """The style, and then those that it is based on."""
        for _ in range(_LONGEST_STYLE_CHAIN):
            if (style := self._styles.get(style_id)) is None:
                return
            yield style
            style_id = _value(style, "basedOn")


def _field_blocker(instruction: str) -> tuple[EditBlocker | None, bool]:
    """A link's text is the writer's own, and a table of contents only repeats the headings."""
    name = next(iter(instruction.upper().split()), "")
    return None if name == "HYPERLINK" else EditBlocker.FIELD, name == "TOC"


def _control_blocker(properties: Element) -> tuple[EditBlocker | None, bool]:
    if _is_on(properties.child("showingPlcHdr")):
        return EditBlocker.FIELD, True
    if _value(properties, "lock") in ("contentLocked", "sdtContentLocked"):
        return EditBlocker.LOCKED, False
    return EditBlocker.FIELD if any(
        p.name in _FILLED_CONTROLS for p in properties.children()
    ) else None, False


def _value(element: Element, *names: str) -> str:
    found = element.child(*names)
    return found.get("val") if found else ""


def _is_on(switch: Element | None) -> bool:
    return switch is not None and switch.get("val") not in ("0", "false", "off")
