"""A text in the course of revision, with the record of what was done to it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from novelkit.core.edit import Edit, apply_edits, compose
from novelkit.core.result import Change, Refusal, Report, Revision
from novelkit.oracle.oracle import Examination, Oracle
from novelkit.surgeon.obstacles import Obstacle, Obstacles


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
            applied=(*self.applied, *changes),
        )

    def refusing(self, refusals: Iterable[Refusal]) -> "Draft":
        return replace(self, refused=tuple(dict.fromkeys((*self.refused, *refusals))))

    def revision(self) -> Revision:
        applied = tuple(sorted(self.applied, key=lambda change: change.line))
        return Revision(self.text, self.edits, applied, self.refused, self.before, self.examination.report)
