"""Writing edits into a Word document as tracked changes, each with its reason as a comment."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from itertools import count, groupby

from novelkit.files.manuscript import Comment
from novelkit.files.office.docx_comments import with_comments
from novelkit.files.office.parts import Element, Parts
from novelkit.files.office.placing import PieceEdits
from novelkit.files.office.splicing import Splice, prefix_of, xml_text
from novelkit.files.office.tracking import AUTHOR, Replacement, Stretches

_ID = re.compile(rb"""(?<=:id=["'])\d{1,10}(?=["'])""")
_KEPT, _DELETED, _INSERTED = b"", b"del", b"ins"


class DocxTracker:
    """Splits runs at the edits, and wraps the old text in `w:del` and the new in `w:ins`."""

    def __init__(self, parts: Parts, comments: Iterable[Comment]) -> None:
        self._parts, self._stretches, files = parts, Stretches(comments), parts.files
        # Changes, comments and bookmarks share their ids, and Word is reported to refuse a clash.
        used = (int(found) for name in files if name.endswith(".xml") for found in _ID.findall(files[name]))
        self._ids = count(max(used, default=0) + 1)
        self._date = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ").encode()
        self._split_runs: set[Element] = set()
        self._comments: list[tuple[bytes, str]] = []

    def splices(self, data: bytes, changed: PieceEdits) -> Iterator[Splice]:
        for holder, pieces in groupby(changed.items(), key=lambda item: item[0].holder):
            yield self._split(data, holder, self._stretches.of(holder.content, dict(pieces)))

    def other_parts(self) -> dict[str, bytes]:
        return with_comments(self._parts, self._comments) if self._comments else {}

    def _split(self, data: bytes, holder: Element, stretches: list[str | Replacement]) -> Splice:
        """Whatever else the run holds, such as a tab, stays in a run before or after the new ones."""
        run = holder.parent
        assert run is not None
        prefix = prefix_of(data, run)
        run_end = b"</%br>" % prefix
        content = [child for child in run.children() if child.name != "rPr"]
        is_first, is_last = holder is content[0], holder is content[-1]
        chunks = []
        if not is_first:
            self._split_runs.add(run)
            chunks.append(run_end)
        for stretch in stretches:
            if isinstance(stretch, str):
                chunks.append(self._run(data, run, _KEPT, stretch))
            else:
                change = self._run(data, run, _DELETED, stretch.old) + self._run(
                    data, run, _INSERTED, stretch.new
                )
                chunks.append(self._commented(prefix, change, stretch.comment))
        if not is_last:
            chunks.append(self._run_start(data, run, _KEPT))
        return run.start if is_first else holder.start, run.end if is_last else holder.end, b"".join(chunks)

    def _run_start(self, data: bytes, run: Element, kind: bytes) -> bytes:
        """With its format. Someone's tracked change of format stays on the old text, once with its own id."""
        end = next(child.start for child in run.children() if child.name != "rPr")
        change = run.child("rPr", "rPrChange")
        if change is None:
            return data[run.start : end]
        copy = b""
        if kind != _INSERTED:
            copy = data[change.start : change.end]
            if run in self._split_runs:
                copy = _ID.sub(lambda _: b"%d" % next(self._ids), copy)
            self._split_runs.add(run)
        return data[run.start : change.start] + copy + data[change.end : end]

    def _run(self, data: bytes, old: Element, kind: bytes, text: str) -> bytes:
        if not text:
            return b""
        prefix = prefix_of(data, old)
        tag = prefix + (b"delText" if kind == _DELETED else b"t")
        element = b'<%b xml:space="preserve">%b</%b>' % (tag, xml_text(text), tag)
        run = b"%b%b</%br>" % (self._run_start(data, old, kind), element, prefix)
        if kind == _KEPT:
            return run
        # A default namespace doesn't reach attributes.
        attributes = self._attributes(prefix or b"w:", next(self._ids))
        return b"<%b%b>%b</%b>" % (prefix + kind, attributes, run, prefix + kind)

    def _commented(self, prefix: bytes, change: bytes, comment: str) -> bytes:
        """The anchors stay outside the change, where other readers look for them."""
        if not comment:
            return change
        number = next(self._ids)
        self._comments.append((self._attributes(b"w:", number), comment))
        start, end, reference = (
            b'<%bcomment%b %bid="%d"/>' % (prefix, name, prefix or b"w:", number)
            for name in (b"RangeStart", b"RangeEnd", b"Reference")
        )
        return b"%b%b%b<%br>%b</%br>" % (start, change, end, prefix, reference, prefix)

    def _attributes(self, prefix: bytes, number: int) -> bytes:
        values = {b"id": b"%d" % number, b"author": AUTHOR.encode(), b"date": self._date}
        return b"".join(b' %b%b="%b"' % (prefix, *pair) for pair in values.items())
