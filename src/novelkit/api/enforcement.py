"""`novelkit.enforce`."""

from collections.abc import Callable, Sequence

from novelkit.api.arguments import SettingsSource, settings_from
from novelkit.core.errors import NovelkitError, SettingsError
from novelkit.core.finding import Finding
from novelkit.core.result import Revision
from novelkit.oracle.oracle import Oracle
from novelkit.project.buffers import require_text
from novelkit.settings.guide import GuideArgument
from novelkit.surgeon.draft import Draft
from novelkit.surgeon.rule_path import apply_rule_fixes


class GuideViolationError(NovelkitError):
    """A text still breaks its guide. The offsets of `violations` are into `text`, the best one so far."""

    def __init__(self, text: str, violations: tuple[Finding, ...]) -> None:
        super().__init__(text, violations)
        self.text = text
        self.violations = violations

    def __str__(self) -> str:
        first = self.violations[0]
        return f"{len(self.violations)} violation(s) remain; the first is {first.rule} at line {first.line}"


def enforce(
    text: str,
    grammar: GuideArgument,
    *,
    regenerate: Callable[[str, tuple[Finding, ...]], str] | None = None,
    max_regenerations: int = 3,
    names: Sequence[str] | None = None,
    settings: SettingsSource = None,
) -> str:
    """Returns text that obeys a guide, after the safe fixes of that guide's rules and no others.

    While violations remain, `regenerate` gets the best text so far with its violations, and returns a new
    text. Raises GuideViolationError if none passes.
    """
    require_text(text)
    if grammar is None:
        raise SettingsError("enforce needs a guide: a pack's name, a path, or a grammar's keys")
    if max_regenerations < 0:
        raise SettingsError(f"max_regenerations can't be negative, not {max_regenerations}")
    oracle = Oracle(
        settings_from(settings, guide=grammar, select="guideline", min_severity="low", names=names)
    )

    def repaired(candidate: str) -> Revision:
        return apply_rule_fixes(Draft.of(candidate, oracle)).revision()

    best = repaired(text)
    for _ in range(max_regenerations):
        if regenerate is None or not best.remaining:
            break
        candidate = regenerate(best.text, best.remaining)
        require_text(candidate)
        # An empty reply breaks hardly any rule, and would replace the chapter.
        if candidate.strip():
            best = min(best, repaired(candidate), key=lambda revision: len(revision.remaining))
    if best.remaining:
        raise GuideViolationError(best.text, best.remaining)
    return best.text
