"""What every rule says about itself, whether it is data or Python."""

from dataclasses import dataclass

from novelkit.core.finding import FindingType, Severity

OPEN_MARK, CLOSE_MARK = "⟦", "⟧"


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
