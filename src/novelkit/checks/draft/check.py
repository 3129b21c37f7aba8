"""The check for broken drafts."""

from collections.abc import Iterable, Iterator

from novelkit.checks.draft import rules
from novelkit.checks.draft.duplicates import find_duplicates
from novelkit.checks.draft.ending import find_cut_off
from novelkit.checks.draft.notes import find_notes
from novelkit.checks.draft.words import find_placeholders, find_stray_words
from novelkit.core.finding import Flag, Scope
from novelkit.core.span import SpanSet
from novelkit.document.model import Document


class DraftCheck:
    scope: Scope = "chapter"
    rules = (rules.REPLY, rules.NOTE, rules.PLACEHOLDER, rules.STRAY_SCRIPT, rules.CUT_OFF, rules.DUPLICATE)

    def find(self, document: Document) -> Iterator[Flag]:
        notes = list(find_notes(document))
        noted = SpanSet(notes)
        yield from notes
        yield from find_duplicates(document)
        yield from (flag for flag in find_placeholders(document) if not noted.overlaps(flag))
        yield from find_stray_words(document)
        yield from find_cut_off(document, noted)


def leftovers(flags: Iterable[Flag]) -> list[Flag]:
    """The notes and duplicates that are to be removed, and so are not worth judging."""
    return [flag for flag in flags if flag.type == "draft" and flag.fix]
