"""A text in the course of revision, with the record of what was done to it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from novelkit.core.edit import Edit, apply_edits, compose
from novelkit.core.errors import InputError
from novelkit.core.finding import Finding
from novelkit.core.result import Change, Directive, Refusal, Report, Revision
from novelkit.document.cleaning import clean
from novelkit.oracle.oracle import Examination, Oracle
from novelkit.surgeon.obstacles import Obstacle, Obstacles

_Record = TypeVar("_Record", Change, Refusal)


@dataclass(frozen=True, slots=True)
class Draft:
    """Immutable, so that a repair can be tried and thrown away."""

    oracle: Oracle
    original: str
    before: Report
    text: str
    examination: Examination
    """Of `text`."""
    obstacles: Obstacles
    """Ask it before `edited`: a document can't take every edit."""
    edits: tuple[Edit, ...] = ()
    applied: tuple[Change, ...] = ()
    refused: tuple[Refusal, ...] = ()
    kept: tuple[Refusal, ...] = ()
    stopped: str | None = None
    removed_lines: tuple[int, ...] = ()
    """The lines of the original that are gone, in order."""
    focus: Directive | None = None
    """Of the original. If set, nothing else is to be repaired."""

    @property
    def findings(self) -> Sequence[Finding]:
        """Those that are to be repaired."""
        return self._in_focus(self.examination.report.findings)

    @property
    def work(self) -> Sequence[Finding]:
        """For a model: also the lighter ones that keep the verdict at REVISE."""
        return self._in_focus(self.examination.work)

    def _in_focus(self, findings: Sequence[Finding]) -> Sequence[Finding]:
        if (focus := self.focus) is None:
            return findings
        return [f for f in findings if (self.original_line(f.line), f.type) == (focus.line, focus.type)]

    def focused(self, directive: Directive | str) -> "Draft":
        """On a directive of the present text, or the one with this id."""
        wanted = directive if isinstance(directive, str) else directive.id
        for own in self.examination.directives:
            if own.id == wanted and (
                isinstance(directive, str) or own.current_text == directive.current_text
            ):
                return replace(self, focus=own)
        raise InputError(f"the text has no directive {wanted} now; analyse it again")

    @classmethod
    def of(cls, text: str, oracle: Oracle, obstacle: Obstacle | None = None) -> "Draft":
        examination = oracle.examine(text)
        return cls(oracle, text, examination.report, text, examination, Obstacles(obstacle))

    def edited(self, edits: Sequence[Edit], changes: Iterable[Change]) -> "Draft":
        """`edits` are to the present text."""
        text = apply_edits(self.text, edits)
        composed = compose(self.original, self.edits, edits)
        return replace(
            self,
            text=text,
            examination=self.oracle.examine(text),
            obstacles=self.obstacles.after(self.original, composed),
            edits=composed,
            applied=(*self.applied, *self._on_original(changes)),
            removed_lines=_removed_lines(self.original, composed),
        )

    def refusing(self, refusals: Iterable[Refusal]) -> "Draft":
        return replace(self, refused=tuple(dict.fromkeys((*self.refused, *self._on_original(refusals)))))

    def keeping(self, kept: Iterable[Refusal]) -> "Draft":
        return replace(self, kept=tuple(dict.fromkeys((*self.kept, *self._on_original(kept)))))

    def original_line(self, line: int) -> int:
        for removed in self.removed_lines:
            line += removed <= line
        return line

    def revision(self) -> Revision:
        applied = tuple(sorted(self.applied, key=lambda change: change.line))
        report = self.examination.report
        return Revision(
            self.text, self.edits, applied, self.refused, self.before, report, (), self.stopped, self.kept
        )

    def _on_original(self, records: Iterable[_Record]) -> list[_Record]:
        return [replace(record, line=self.original_line(record.line)) for record in records]


def _removed_lines(original: str, edits: Sequence[Edit]) -> tuple[int, ...]:
    removed: list[int] = []
    line, counted = 1, 0
    for edit in edits:
        gone = clean(edit.of(original))
        if (count := gone.count("\n") - clean(edit.text).count("\n")) > 0:
            line, counted = line + clean(original[counted : edit.start]).count("\n"), edit.start
            first = line + (not gone.endswith("\n"))
            removed += range(first, first + count)
    return tuple(removed)
