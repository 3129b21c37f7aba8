"""Writing edits into a Word document as tracked changes."""

import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from itertools import count, groupby

from novelkit.files.office.parts import Characters, Element
from novelkit.files.office.placing import PieceEdits
from novelkit.files.office.splicing import TAG_NAME, Splice, xml_text

AUTHOR = "novelkit"
_ID = re.compile(rb"""(?<=:id=["'])\d{1,10}(?=["'])""")
_KEPT, _DELETED, _INSERTED = b"", b"del", b"ins"


class ChangeTracker:
    """Splits runs at the edits, and wraps the old text in `w:del` and the new in `w:ins`."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        # Changes, comments and bookmarks share their ids, and Word is reported to refuse a clash.
        used = (int(found) for name in files if name.endswith(".xml") for found in _ID.findall(files[name]))
        self._ids = count(max(used, default=0) + 1)
        self._date = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ").encode()
        self._split_runs: set[Element] = set()

    def splices(self, data: bytes, changed: PieceEdits) -> Iterator[Splice]:
        for holder, pieces in groupby(changed.items(), key=lambda item: item[0].holder):
            yield self._split(data, holder, _segments(holder, dict(pieces)))

    def _split(self, data: bytes, holder: Element, segments: list[tuple[bytes, str]]) -> Splice:
        """Whatever else the run holds, such as a tab, stays in a run before or after the new ones."""
        run = holder.parent
        assert run is not None
        name = TAG_NAME.match(data, run.start)
        assert name is not None
        prefix = name[0][1:].removesuffix(b"r")
        run_end = b"</%br>" % prefix
        content = [child for child in run.children() if child.name != "rPr"]
        is_first, is_last = holder is content[0], holder is content[-1]
        chunks = []
        if not is_first:
            self._split_runs.add(run)
            chunks.append(run_end)
        for kind, text in segments:
            tag = prefix + (b"delText" if kind == _DELETED else b"t")
            element = b'<%b xml:space="preserve">%b</%b>' % (tag, xml_text(text), tag)
            chunks.append(self._marked(prefix, kind, self._run_start(data, run, kind) + element + run_end))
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

    def _marked(self, prefix: bytes, kind: bytes, run: bytes) -> bytes:
        if kind == _KEPT:
            return run
        values = {b"id": b"%d" % next(self._ids), b"author": AUTHOR.encode(), b"date": self._date}
        # A default namespace doesn't reach attributes.
        attributes = b"".join(b' %b%b="%b"' % (prefix or b"w:", *pair) for pair in values.items())
        return b"<%b%b>%b</%b>" % (prefix + kind, attributes, run, prefix + kind)


def _segments(holder: Element, changed: PieceEdits) -> list[tuple[bytes, str]]:
    """The text of `holder` as kept, deleted and inserted stretches."""
    edits = {piece.characters: piece_edits for piece, piece_edits in changed.items()}
    segments: list[tuple[bytes, str]] = []
    for item in holder.content:
        if isinstance(item, Characters):
            position = 0
            for edit in edits.get(item, ()):
                kept = item.value[position : edit.start]
                segments += (_KEPT, kept), (_DELETED, edit.of(item.value)), (_INSERTED, edit.text)
                position = edit.end
            segments.append((_KEPT, item.value[position:]))
    # Edits that touch become one deletion and one insertion.
    stretches = groupby((segment for segment in segments if segment[1]), key=lambda s: s[0] == _KEPT)
    ordered = (segment for _, stretch in stretches for segment in sorted(stretch, key=lambda s: s[0]))
    return [(kind, "".join(text for _, text in same)) for kind, same in groupby(ordered, key=lambda s: s[0])]
