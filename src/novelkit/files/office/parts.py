"""XML parts as trees that remember where each element and each run of characters lies in the bytes.

Serialising a tree would respell declarations, references and empty tags. With offsets, an edit is a splice.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from xml.parsers import expat

from novelkit.core.errors import InputError
from novelkit.files.office.archive import damaged_error

MAX_XML_BYTES = 50 * 1024 * 1024
_MAX_DEPTH = 200
_REFERENCE = re.compile(rb"&#?\w+;")


@dataclass(frozen=True, slots=True)
class Characters:
    """Literal text, or one reference such as `&amp;`. `end` is None if the bytes are neither."""

    value: str
    start: int
    end: int | None


@dataclass(slots=True, eq=False)
class Element:
    """Names are without their prefixes, which a writer is free to choose."""

    name: str
    attributes: dict[str, str]
    part: str
    start: int
    parent: "Element | None" = field(default=None, repr=False)
    end: int = 0
    content: "list[Element | Characters]" = field(default_factory=list)

    def children(self, name: str | None = None) -> "Iterator[Element]":
        return (item for item in self.content if isinstance(item, Element) and name in (None, item.name))

    def child(self, *names: str) -> "Element | None":
        """The first element at the path `names`."""
        found = next(self.children(names[0]), None)
        return found.child(*names[1:]) if found and len(names) > 1 else found

    def outermost(self, name: str) -> "Iterator[Element]":
        for child in self.children():
            yield from [child] if child.name == name else child.outermost(name)

    def ancestors(self, name: str) -> "Iterator[Element]":
        """Innermost first."""
        element = self.parent
        while element:
            if element.name == name:
                yield element
            element = element.parent

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")

    def text(self) -> str:
        return "".join(item.text() if isinstance(item, Element) else item.value for item in self.content)


class Parts:
    def __init__(self, files: Mapping[str, bytes], path: Path) -> None:
        self.files = files
        self.path = path
        self._parsed_bytes = 0

    def tree(self, name: str) -> Element:
        data = self.files.get(name)
        if data is None:
            raise damaged_error(self.path, f"its part {name!r} is missing")
        self._parsed_bytes += len(data)
        if self._parsed_bytes > MAX_XML_BYTES:
            raise InputError(
                f"{self.path}: is too large when unpacked; the limit is {MAX_XML_BYTES // 1024**2} MB of XML"
            )
        try:
            return _parse(data, name)
        except (expat.ExpatError, ValueError, LookupError) as error:
            raise damaged_error(self.path, f"the XML of {name!r} can't be read: {error}") from error


def _parse(data: bytes, part: str) -> Element:
    parser = expat.ParserCreate()
    stack = [Element("", {}, part, 0)]

    def start(name: str, attributes: dict[str, str]) -> None:
        if len(stack) > _MAX_DEPTH:
            raise ValueError("it is nested too deeply")
        bare = {key.rpartition(":")[2]: value for key, value in attributes.items()}
        element = Element(name.rpartition(":")[2], bare, part, parser.CurrentByteIndex, stack[-1])
        stack[-1].content.append(element)
        stack.append(element)

    def end(_: str) -> None:
        element, position = stack.pop(), parser.CurrentByteIndex
        # Expat stands after an empty tag, and before an end tag.
        is_empty_tag = not element.content and data.endswith(b"/>", 0, position)
        element.end = position if is_empty_tag else data.find(b">", position) + 1

    def characters(value: str) -> None:
        position, literal = parser.CurrentByteIndex, value.encode()
        stop = position + len(literal) if data.startswith(literal, position) else None
        if len(value) == 1 and (reference := _REFERENCE.match(data, position)):
            stop = reference.end()
        stack[-1].content.append(Characters(value, position, stop))

    def doctype(*_: object) -> None:
        raise ValueError("it has a DOCTYPE or entities, which no word processor writes")

    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = characters
    parser.StartDoctypeDeclHandler = doctype
    parser.Parse(data, True)
    return next(stack[0].children())
