"""Saving a revision as tracked changes."""

import re
from collections.abc import Callable, Iterator

from novelkit.core.errors import WriteError
from novelkit.core.result import Revision
from novelkit.core.span import Span, SpanSet
from novelkit.document.cleaning import CleanText
from novelkit.files.manuscript import Comment, Manuscript


def renderer(manuscript: Manuscript, *, track_changes: bool) -> Callable[[Revision], bytes]:
    """Gives the file's bytes after a revision. A file that can't take one is refused before the work."""
    manuscript.require_revisable()
    if not track_changes:
        return lambda revision: manuscript.render(revision.edits)
    from novelkit.files.office.document import OfficeManuscript

    if not isinstance(manuscript, OfficeManuscript):
        raise WriteError(
            f"{manuscript.path}: not written, because plain text can't hold tracked changes; "
            "use a .docx or .hwpx file, or --apply"
        )
    return lambda revision: manuscript.render(revision.edits, list(_reasons(manuscript.text, revision)))


def _reasons(text: str, revision: Revision) -> Iterator[Comment]:
    """A document's edits never add or remove a line, so a change's line is the same in the original."""
    cleaned = CleanText(text)
    starts = [0, *(cleaned.source_offset(end.end()) for end in re.finditer("\n", cleaned.text)), len(text)]
    edited = SpanSet(Span(edit.start - 1, edit.end + 1) for edit in revision.edits)
    taken: set[Comment] = set()
    for change in revision.applied:
        start, end = starts[change.line - 1 : change.line + 1]
        places = re.compile(re.escape(change.before)).finditer(text, start, end)
        comments = (Comment(*place.span(), change.message) for place in places)
        comment = next((c for c in comments if c not in taken and edited.overlaps(c)), None)
        # A change to words that an earlier one wrote is explained at the line's first change.
        comment = comment or Comment(start, end - 1, change.message)
        taken.add(comment)
        yield comment
