"""What a program can be sure that a rewrite must keep. Meaning and quality are the verifier's to judge."""

from novelkit.surgeon.invariants.facts import names_fault, numbers_fault
from novelkit.surgeon.invariants.findings import findings_fault
from novelkit.surgeon.invariants.manner import negation_fault, politeness_fault, tense_fault
from novelkit.surgeon.invariants.rewrite import Proposal, Rewrite
from novelkit.surgeon.invariants.scope import budget_fault, marks_fault, protected_fault, scope_fault
from novelkit.surgeon.invariants.shape import shape_fault
from novelkit.surgeon.invariants.spelling import spelling_fault, without_respellings

__all__ = ["Proposal", "broken_invariant"]


def broken_invariant(proposal: Proposal) -> str | None:
    """Why the proposal is refused, in Korean and worded for a retry. Threads may call it at once."""
    if reason := shape_fault(proposal.before, proposal.after, proposal.targets):
        return reason
    rewrite = Rewrite.of(proposal)
    for check in (protected_fault, marks_fault, scope_fault, budget_fault, names_fault):
        if reason := check(rewrite):
            return reason
    # A misspelling can hide a negation or a number from Kiwi, so mending it must not count as adding one.
    reworded = without_respellings(rewrite)
    for check in (numbers_fault, negation_fault, politeness_fault, tense_fault, spelling_fault):
        if reason := check(reworded):
            return reason
    return findings_fault(rewrite)
