"""What the gates are asked to judge."""

from dataclasses import dataclass

from novelkit.core.finding import Finding, FindingType
from novelkit.document.model import Document
from novelkit.oracle.oracle import Oracle


@dataclass(frozen=True, slots=True)
class Proposal:
    """A new text for one paragraph.

    In a chapter:  `Proposal(oracle, before, after, directive.type, directive.findings,
    examination.document, directive.paragraph)`, where `before` is
    that paragraph of `document.cleaned.marked.text`.

    On its own:  `Proposal(oracle, before, after, "proofreading")`. Any targets then come from
    `oracle.examine(before)`.
    """

    oracle: Oracle
    before: str
    """One paragraph of cleaned text."""
    after: str
    """The reply, cleaned and stripped of outer whitespace: just what would be written."""
    type: FindingType
    targets: tuple[Finding, ...] = ()
    """The findings to repair, of which one at least must go. With none, only proofreading passes."""
    document: Document | None = None
    """The examined chapter. Only the paragraph's surroundings are read again, however long it is."""
    paragraph: int = 1
    """The paragraph's number in `document`."""
