"""What each finding allows a rewrite to do."""

from collections.abc import Mapping
from dataclasses import dataclass

from novelkit.core.finding import Finding, FindingType, Flag
from novelkit.core.span import Span
from novelkit.rules.info import Freedom, Repair, RuleInfo, Waiver

# For what a rule's `repair` leaves unsaid.
_BY_TYPE: dict[FindingType, Repair] = {
    "honorific": Repair("rearrange", "level"),
    "rhythm": Repair("rearrange", "variety"),
    "guideline": Repair("rearrange"),
    "translationese": Repair("rephrase"),
    "filter-word": Repair("recast"),
    "repetition": Repair("recast"),
}


@dataclass(frozen=True, slots=True)
class RewritePolicy(Span):
    freedom: Freedom
    waiver: Waiver | None
    suggestions: tuple[str, ...]
    may_delete: bool
    """Whether a sentence that is nothing but this finding may go."""

    @property
    def is_about_perceiving(self) -> bool:
        return self.freedom == "recast" and not self.may_delete

    def holds(self, position: int) -> bool:
        return self.start <= position < self.end


def policy_for(finding: Finding | Flag, rules: Mapping[str, RuleInfo]) -> RewritePolicy:
    """A banned expression that comes with a replacement is a word to swap; one without is a cliché."""
    suggestions = tuple(text for text in finding.suggestions if not text.startswith("["))
    own, usual = rules[finding.rule].repair, _BY_TYPE.get(finding.type, Repair())
    freedom = own.freedom or usual.freedom or ("substitute" if suggestions else "recast")
    may_delete = freedom == "recast" and finding.type != "filter-word"
    return RewritePolicy(
        finding.start, finding.end, freedom, own.waives or usual.waives, suggestions, may_delete
    )
