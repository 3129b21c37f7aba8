"""What every rule says about itself, whether it is data or Python."""

from dataclasses import dataclass
from typing import Literal

from novelkit.core.finding import FindingType, Fix, Flag, Place, Severity
from novelkit.core.span import Span

OPEN_MARK, CLOSE_MARK = "⟦", "⟧"

Waiver = Literal["tense", "level", "person", "number", "punctuation"]
"""What a rewrite must otherwise keep, and may change for this rule."""
Budget = Literal["always", "unless-in-passing"]
"""When a hit beyond the usual rate is a finding: always, or only if its sentence doesn't go on."""


@dataclass(frozen=True, slots=True)
class Repair:
    """What a model's rewrite may do about a rule's finding."""

    waives: Waiver | None = None
    by_model: bool = True
    """False where a model would have to invent, pad, cut, split a paragraph or move quote marks."""


@dataclass(frozen=True, slots=True)
class Example:
    wrong: str
    """With the finding's span between ⟦ and ⟧."""
    right: str
    """Exactly what the fix gives or, where there is none, a rewrite that the rule accepts."""

    @property
    def plain(self) -> str:
        return self.wrong.replace(OPEN_MARK, "").replace(CLOSE_MARK, "")


@dataclass(frozen=True, slots=True)
class RuleInfo:
    id: str
    type: FindingType
    severity: Severity
    message: str
    source: str = ""
    """The norm or evidence that the rule rests on."""
    instruction: str = ""
    """How to repair it, for a writer or a model."""
    invalid: tuple[Example, ...] = ()
    valid: tuple[str, ...] = ()
    active: bool = True
    """False if the current profile leaves it out."""
    details: tuple[tuple[str, str], ...] = ()
    """Further labelled facts that `novelkit rules ID` prints."""
    repair: Repair = Repair()
    budget: Budget | None = None
    """Set for a habit that is wrong only in excess."""
    about_wording: bool = True
    enabled_by: str = ""
    """The section of a grammar that switches a guideline rule on, if not just the key that is its id."""

    def flag(
        self,
        span: Span,
        message: str = "",
        suggestions: tuple[str, ...] = (),
        fix: Fix | None = None,
        *,
        severity: Severity | None = None,
        expected_levels: tuple[str, ...] = (),
        related: tuple[Place, ...] = (),
    ) -> Flag:
        """The message and severity are the rule's own unless given."""
        return Flag(
            span.start,
            span.end,
            self.id,
            self.type,
            severity or self.severity,
            message or self.message,
            suggestions,
            fix,
            about_wording=self.about_wording,
            expected_levels=expected_levels,
            related=related,
        )
