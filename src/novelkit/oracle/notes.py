"""Findings as a reader meets them: errors that touch are one note with one answer."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from novelkit.core.edit import Edit, apply_edits, edits_between, in_order
from novelkit.core.finding import DELETION, SEVERITY_RANK, Finding, Fix
from novelkit.core.span import Span
from novelkit.document.cleaning import clean

# A line typed without spaces would otherwise be one note.
_MOST_FINDINGS = 8

PieceKind = Literal["same", "changed", "add-space", "drop-space"]
Piece = tuple[PieceKind, str]


@dataclass(frozen=True, slots=True)
class Note(Span):
    text: str
    findings: tuple[Finding, ...]
    fix: Fix | None
    """All of their fixes; safe only if each is."""

    @property
    def lead(self) -> Finding:
        """The most severe finding."""
        return min(self.findings, key=lambda finding: SEVERITY_RANK[finding.severity])

    @property
    def answer(self) -> str | None:
        """What the fix makes of `text`."""
        if self.fix is None:
            return None
        return apply_edits(self.text, (edit.shifted(-self.start) for edit in self.fix.edits))

    @property
    def alternatives(self) -> list[str]:
        """Other words that can stand in place of `text`."""
        before, _, after = self.text.partition(self.text.strip() or self.text or " ")
        return ["" if words == DELETION else before + words + after for words in self._others(True)]

    @property
    def hints(self) -> list[str]:
        """Suggestions that show a way to reword it, and would be ungrammatical if spliced in."""
        return self._others(False)

    def _others(self, splicable: bool) -> list[str]:
        if len(self.findings) > 1:
            return []
        suggestions = self.findings[0].suggestions
        answer = None if self.answer is None else clean(self.answer).strip() or DELETION
        # If the fix wrote one of them word for word, they are all forms for the whole span.
        return (
            [words for words in suggestions if words != answer]
            if (answer in suggestions) == splicable
            else []
        )


def notes_of(findings: Iterable[Finding], text: str) -> list[Note]:
    """In reading order, the wider first."""
    groups: list[list[Finding]] = []
    errors: list[Finding] = []
    for finding in sorted(findings, key=lambda finding: (finding.start, -finding.end)):
        if not (finding.fix and finding.type in ("proofreading", "name")):
            groups.append([finding])
        elif _joins(errors, finding):
            errors.append(finding)
        else:
            groups.append(errors := [finding])
    return [note_of(group, text) for group in groups]


def note_of(findings: Sequence[Finding], text: str) -> Note:
    start, end = findings[0].start, max(finding.end for finding in findings)
    fixes = [finding.fix for finding in findings if finding.fix]
    is_safe = all(fix.safety == "safe" for fix in fixes)
    fix = Fix("safe" if is_safe else "unsafe", tuple(_edits(findings))) if fixes else None
    return Note(start, end, text[start:end], tuple(findings), fix)


def comparison(before: str, after: str) -> tuple[list[Piece], list[Piece]]:
    """Both texts in pieces. A space to add or drop is a piece on each side, empty where it is missing."""
    before, after = clean(before), clean(after)
    old: list[Piece] = []
    new: list[Piece] = []
    position = 0
    for edit in (*_changes(before, after), Edit(len(before), len(before), "")):
        for side, piece in ((old, edit.of(before)), (new, edit.text)):
            if position < edit.start:
                side.append(("same", before[position : edit.start]))
            if (edit.of(before) + edit.text).isspace():
                side.append(("add-space" if edit.text else "drop-space", piece))
            elif piece:
                side.append(("changed", piece))
        position = edit.end
    return old, new


def _changes(before: str, after: str) -> Iterator[Edit]:
    """Letters are compared without the spaces, or moving a space would look like changing two letters."""
    old, new = ([at for at, letter in enumerate(text) if letter != " "] for text in (before, after))
    letters = edits_between(before.replace(" ", ""), after.replace(" ", ""))
    old_end = new_end = index = shift = 0
    for edit in (*letters, Edit(len(old), len(old), "")):
        for kept in range(index, edit.start):
            yield from _gap(before, old_end, old[kept], after[new_end : new[kept + shift]])
            old_end, new_end = old[kept] + 1, new[kept + shift] + 1
        index, shift = edit.end, shift + edit.growth
    yield from _gap(before, old_end, len(before), after[new_end:])


def _gap(before: str, start: int, end: int, words: str) -> Iterator[Edit]:
    """What lies between two letters that both texts have. A space at its edge is an edit of its own."""
    old = before[start:end]
    if old == words:
        return
    if not (old.strip() and words.strip()):
        yield from edits_between(old, words, start)
        return
    low, high = end - len(old.lstrip()), start + len(old.rstrip())
    lead, core, trail = words.partition(words.strip())
    yield from edits_between(before[start:low], lead, start)
    yield Edit(low, high, core)
    yield from edits_between(before[high:end], trail, high)


def _joins(errors: Sequence[Finding], finding: Finding) -> bool:
    if not 0 < len(errors) < _MOST_FINDINGS or finding.start > max(error.end for error in errors):
        return False
    return not any(
        own.overlaps(other) or (own.start, own.end) == (other.start, other.end)
        for own in _edits([finding])
        for other in _edits(errors)
    )


def _edits(findings: Iterable[Finding]) -> list[Edit]:
    return in_order(edit for finding in findings if finding.fix for edit in finding.fix.edits)
