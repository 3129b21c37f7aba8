"""A document's story as text, one line a paragraph, with the origin of every character."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from novelkit.core.span import Span
from novelkit.files.office.archive import damaged_error
from novelkit.files.office.parts import Characters, Element

OBJECT = "\ufffc"
"""Stands for a picture, a formula or a symbol inside a sentence."""
_LONGEST_HEADING = 100
_LONGEST_WORD = 20


class EditBlocker(Enum):
    """Why some text must stay as it is."""

    TRACKED = "변경 내용 추적이 남아 있는 낱말입니다. 변경을 적용하거나 취소한 뒤 다시 실행하세요."
    HIDDEN = "숨긴 글자가 끼어 있는 낱말입니다. 문서에서 직접 고치세요."
    FIELD = "필드나 양식이 채우는 글입니다. 문서에서 직접 고치세요."
    LOCKED = "고치지 못하게 잠근 글입니다. 문서에서 직접 고치세요."
    RUBY = "덧말(윗주)이 달린 글입니다. 문서에서 직접 고치세요."
    TEXT_BOX = "글상자 안의 글은 파일에 두 벌로 들어 있습니다. 문서에서 직접 고치세요."
    LAYOUT = "탭, 줄 바꿈, 특수 빈칸이나 개체가 바뀌는 수정입니다. 문서에서 직접 고치세요."
    ANCHOR = "링크나 메모가 달린 글이 통째로 없어지는 수정입니다. 문서에서 직접 고치세요."


@dataclass(frozen=True, slots=True)
class Piece(Span):
    """Text that can be edited where it lies."""

    characters: Characters
    holder: Element


@dataclass(frozen=True, slots=True)
class Transcript:
    text: str
    pieces: list[Piece]
    blockers: dict[EditBlocker, list[Span]]
    anchors: list[Span]
    """The texts of links, comments and forms."""
    closings: set[int]
    """Where a note's mark stands or an anchor ends: a new space belongs after it."""


class Transcriber:
    """A format's reader tells it what the document holds, in reading order."""

    def __init__(self) -> None:
        self._texts: list[str] = []
        self._length = self._line_start = 0
        self._pieces: list[Piece] = []
        self._blockers: list[tuple[EditBlocker, Span, str]] = []
        self._anchors: list[Span] = []
        self._closings: set[int] = set()
        self._blocking: dict[Hashable, EditBlocker] = {}
        self._hiding: dict[Hashable, EditBlocker] = {}
        self._anchoring: dict[Hashable, int] = {}
        self._boxes: list[tuple[Element, EditBlocker | None]] = []
        self._heading = self._separator = ""

    @property
    def line_is_empty(self) -> bool:
        return self._length == self._line_start

    @property
    def _blocker(self) -> EditBlocker | None:
        return next(iter(self._blocking.values()), None)

    def begin_paragraph(self, paragraph: Element, heading_level: int) -> None:
        """A heading is written as in Markdown. A long one is prose in the wrong style."""
        title = "".join(t.text() for t in paragraph.outermost("t")).strip() if heading_level else ""
        is_heading = 0 < len(title) <= _LONGEST_HEADING and not title.startswith("#")
        self._heading = "#" * min(heading_level, 6) + " " if is_heading else ""

    def end_paragraph(self, read_box: Callable[[Element], None]) -> None:
        """Its tables and boxes follow, each blocked as its place was. With nothing else, it is no line."""
        boxes, self._boxes = self._boxes, []
        if not (boxes and self.line_is_empty):
            self._end_line()
        outer = self._blocking, self._hiding
        for box, blocker in boxes:
            self._blocking, self._hiding = {box: blocker} if blocker else {}, {}
            read_box(box)
        self._blocking, self._hiding = outer

    def add_boxes(self, boxes: Iterable[Element]) -> None:
        if not self._hiding:
            self._boxes += [(box, self._blocker) for box in boxes]

    def characters(self, characters: Characters, holder: Element) -> None:
        value = characters.value
        if self._hiding or self._blocker or characters.end is None or value in ("\n", "\r"):
            self.symbol(value)
        else:
            self._lead_in()
            self._pieces.append(Piece(self._length, self._length + len(value), characters, holder))
            self._write(value)

    def symbol(self, text: str) -> None:
        """Text that can't be edited, such as a tab or a line break."""
        if self._hiding:
            self._blockers.append((next(iter(self._hiding.values())), Span(self._length, self._length), text))
        elif text == "\n":
            self._end_line()
        elif text:
            self._lead_in()
            self._write_fixed(text, self._blocker or EditBlocker.LAYOUT)

    def separate(self, text: str) -> None:
        """A symbol that counts only with text on both sides, such as a picture or a page break."""
        if not self.line_is_empty and not self._hiding:
            self._separator = text

    def note_mark(self) -> None:
        self._closings.add(self._length)

    def open(self, key: Hashable, blocker: EditBlocker | None = None, *, hidden: bool = False) -> None:
        """Until it is closed, text is blocked, or left out too; without a `blocker`, it is an anchor."""
        if blocker is None:
            self._anchoring[key] = self._length
        else:
            (self._hiding if hidden else self._blocking)[key] = blocker

    def close(self, key: Hashable) -> None:
        self._blocking.pop(key, None)
        self._hiding.pop(key, None)
        if (start := self._anchoring.pop(key, self._length)) < self._length:
            self._anchors.append(Span(start, self._length))
            self._closings.add(self._length)

    @contextmanager
    def within(self, blocker: EditBlocker | None = None, *, hidden: bool = False) -> Iterator[None]:
        key = object()
        self.open(key, blocker, hidden=hidden)
        yield
        self.close(key)

    def transcript(self, path: Path) -> Transcript:
        if self._hiding:
            raise damaged_error(path, "a field or a tracked deletion never ends")
        text = "".join(self._texts)
        blockers: dict[EditBlocker, list[Span]] = {}
        for blocker, span, own_text in self._blockers:
            is_pending = blocker in (EditBlocker.TRACKED, EditBlocker.HIDDEN)
            blockers.setdefault(blocker, []).append(
                _whole_words(text, span, own_text) if is_pending else span
            )
        return Transcript(text, self._pieces, blockers, self._anchors, self._closings)

    def _end_line(self) -> None:
        self._write_fixed("\n", EditBlocker.LAYOUT)
        self._line_start, self._separator = self._length, ""

    def _lead_in(self) -> None:
        separator, self._separator = self._separator, ""
        if separator:
            self.symbol(separator)
        if self.line_is_empty and self._heading:
            self._write_fixed(self._heading, EditBlocker.LAYOUT)

    def _write_fixed(self, text: str, blocker: EditBlocker) -> None:
        self._blockers.append((blocker, Span(self._length, self._length + len(text)), text))
        self._write(text)

    def _write(self, text: str) -> None:
        self._texts.append(text)
        self._length += len(text)


def _whole_words(text: str, span: Span, own_text: str) -> Span:
    """If 책을 became 사과을, mending the particle would leave 책를 once the change is rejected."""
    start, end = span.start, span.end
    if own_text[:1].isalnum():
        while start > max(0, span.start - _LONGEST_WORD) and text[start - 1].isalnum():
            start -= 1
    if own_text[-1:].isalnum():
        while end < min(len(text), span.end + _LONGEST_WORD) and text[end].isalnum():
            end += 1
    return Span(start, end)
