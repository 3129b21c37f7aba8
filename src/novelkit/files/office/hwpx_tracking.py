"""Writing edits into a 한글 document as tracked changes, each with its reason as a memo."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from itertools import count

from novelkit.files.manuscript import Comment
from novelkit.files.office.archive import damaged_error
from novelkit.files.office.parts import Element, Parts
from novelkit.files.office.placing import PieceEdits
from novelkit.files.office.splicing import Splice, appending, prefix_of, spliced, stale_layouts, xml_text
from novelkit.files.office.tracking import AUTHOR, Replacement, Stretches

_HEADER = "Contents/header.xml"
_MARK_ID = re.compile(rb"""(?:insert|delete)Begin\s[^>]*?\bId=["'](\d{1,10})""")
_FIELD_ID = re.compile(rb"""fieldBegin\s[^>]*?\bid=["'](\d{1,10})""")
_MEMO_NUMBER = re.compile(rb"""name=["']Number["']>(\d{1,10})""")
# The misspelling is the format's.
_FLAGS = re.compile(rb"""(:trackchageConfig\s+flags=["'])(\d{1,10})""")
_MEMO_KIND = 623209829
_DEFAULT_MEMO_SHAPE = 65535
_FILETIME_EPOCH = datetime(1601, 1, 1, tzinfo=UTC)


class HwpxTracker:
    """Puts empty marks around the old text and the new, and lists each change in the header."""

    def __init__(self, parts: Parts, comments: Iterable[Comment]) -> None:
        self._header = parts.files[_HEADER]
        if not (lists := parts.tree(_HEADER).child("refList")):
            raise damaged_error(parts.path, "its header has no styles")
        self._lists, self._stretches, self._now = lists, Stretches(comments), datetime.now(UTC)
        self._date = self._now.strftime("%Y-%m-%dT%H:%M:%SZ")
        sections = b"".join(parts.files[name] for name in parts.files if name.startswith("Contents/section"))
        listed = [change.get("id") for change in lists.outermost("trackChange")]
        self._change_ids = _numbers_after([*filter(str.isdecimal, listed), *_MARK_ID.findall(sections)])
        self._memo_numbers = _numbers_after(_MEMO_NUMBER.findall(sections))
        used_fields = set(map(int, _FIELD_ID.findall(sections)))
        self._field_ids = (number for number in count(1_000_000_001) if number not in used_fields)
        self._changes: list[tuple[int, str]] = []

    def splices(self, data: bytes, changed: PieceEdits) -> Iterator[Splice]:
        for piece, edits in changed.items():
            stretches = self._stretches.of([piece.characters], {piece: edits})
            chunks = (
                xml_text(stretch) if isinstance(stretch, str) else self._marked(data, piece.holder, stretch)
                for stretch in stretches
            )
            assert piece.characters.end is not None
            yield piece.characters.start, piece.characters.end, b"".join(chunks)
        yield from stale_layouts(changed)

    def other_parts(self) -> dict[str, bytes]:
        data, hh = self._header, prefix_of(self._header, self._lists).decode()
        authors = list(self._lists.outermost("trackChangeAuthor"))
        names = [author.get("name") for author in authors]
        # 한글 refers to an author by place in the list, from 1, whatever the author's id.
        place = [*names, AUTHOR].index(AUTHOR) + 1
        changes = [
            f'<{hh}trackChange type="{kind}" date="{self._date}" authorID="{place}" hide="0" id="{number}"/>'
            for number, kind in self._changes
        ]
        ids = [author.get("id") for author in authors]
        author_id = next(number for number in count(place) if str(number) not in ids)
        author = f'<{hh}trackChangeAuthor name="{AUTHOR}" mark="1" id="{author_id}"/>'
        splices = [
            *self._listing("trackChanges", changes),
            *self._listing("trackChangeAuthors", [author] * (AUTHOR not in names)),
        ]
        # python-hwpx sets the lowest flag with its own changes, and calls a file without it not displayed.
        return {_HEADER: _FLAGS.sub(lambda old: b"%b%d" % (old[1], int(old[2]) | 1), spliced(data, splices))}

    def _listing(self, name: str, items: list[str]) -> Iterator[Splice]:
        """The two lists come last in the header's lists, the changes before the authors."""
        data, old = self._header, self._lists.child(name)
        kept = list(old.children()) if old else []
        tag = prefix_of(data, self._lists) + name.encode()
        content = b"".join(data[item.start : item.end] for item in kept) + "".join(items).encode()
        new = b'<%b itemCnt="%d">%b</%b>' % (tag, len(kept) + len(items), content, tag)
        if old:
            yield old.start, old.end, new
        elif authors := self._lists.child("trackChangeAuthors"):
            yield authors.start, authors.start, new
        else:
            yield appending(data, self._lists, new)

    def _marked(self, data: bytes, holder: Element, change: Replacement) -> bytes:
        hp = prefix_of(data, holder).decode()
        xml = ""
        for kind, text in (("delete", change.old), ("insert", change.new)):
            if text:
                self._changes.append((number := next(self._change_ids), kind.title()))
                ids = f'Id="{number}" TcId="{number}"'
                xml += f'<{hp}{kind}Begin {ids}/>{xml_text(text).decode()}<{hp}{kind}End {ids} paraend="0"/>'
        if change.comment:
            begin, end = self._memo(hp, change.comment)
            # A field's ends are siblings of the text, which must be closed around them.
            around = f"</{hp}t><{hp}ctrl>%s</{hp}ctrl><{hp}t>"
            xml = around % begin + xml + around % end
        return xml.encode()

    def _memo(self, hp: str, text: str) -> tuple[str, str]:
        number, field = next(self._memo_numbers), next(self._field_ids)
        # 한글 takes the date that it shows from the two halves of a Windows FILETIME.
        high, low = divmod((self._now - _FILETIME_EPOCH) // timedelta(microseconds=1) * 10, 2**32)
        values: dict[str, int | str] = {
            "Prop": 0,
            "Command": f"MEMO/{_DEFAULT_MEMO_SHAPE}/{number}/{low}/{high}/{AUTHOR}/\\;;",
            "ID": f"memo{number}",
            "Number": number,
            "Author": AUTHOR,
            "MemoShapeIDRef": str(_DEFAULT_MEMO_SHAPE),
            "CreateDateTime": self._date,
        }
        tags = {int: f"{hp}integerParam", str: f"{hp}stringParam"}
        parameters = "".join(
            f'<{tags[type(value)]} name="{name}">{value}</{tags[type(value)]}>'
            for name, value in values.items()
        )
        begin = (
            f'<{hp}fieldBegin id="{field}" type="MEMO" name="" editable="1" dirty="1" zorder="{number}" '
            f'fieldid="{_MEMO_KIND}"><{hp}parameters cnt="{len(values)}" name="">{parameters}'
            f'</{hp}parameters><{hp}subList id="" textDirection="HORIZONTAL" lineWrap="BREAK" '
            'vertAlign="TOP" linkListIDRef="0" linkListNextIDRef="0" textWidth="0" textHeight="0" '
            f'hasTextRef="0" hasNumRef="0"><{hp}p id="0" paraPrIDRef="0" styleIDRef="0" pageBreak="0" '
            f'columnBreak="0" merged="0"><{hp}run charPrIDRef="0"><{hp}t>{xml_text(text).decode()}</{hp}t>'
            f"</{hp}run></{hp}p></{hp}subList></{hp}fieldBegin>"
        )
        return begin, f'<{hp}fieldEnd beginIDRef="{field}" fieldid="{_MEMO_KIND}"/>'


def _numbers_after(used: Iterable[str | bytes]) -> Iterator[int]:
    return count(max(map(int, used), default=0) + 1)
