"""Applying rules' fixes until none is left."""

from collections.abc import Collection, Iterator

from novelkit.core.edit import apply_edits
from novelkit.core.finding import Finding, Fix
from novelkit.core.result import Change, Refusal
from novelkit.surgeon.draft import Draft

_MOST_ROUNDS = 12
_UNSETTLED = "고친 결과가 다시 지적되어 수정이 끝나지 않습니다. 서로 어긋나는 규칙이 있는지 확인하세요."


def apply_rule_fixes(draft: Draft, *, unsafe: bool = False) -> Draft:
    """Fixes the findings that the report shows. Running it again on the result changes nothing."""
    # A rule is stopped in the paragraphs where it undoes another, or itself, without end.
    stopped: set[tuple[str, int]] = set()
    while True:
        result = draft
        rounds: list[list[tuple[Finding, Fix]]] = []
        while len(rounds) < _MOST_ROUNDS and (chosen := _next_round(result, stopped, unsafe)):
            rounds.append(chosen)
            edits = [edit for _, fix in chosen for edit in fix.edits]
            result = result.edited(edits, (change_for(finding, fix) for finding, fix in chosen))
        if not _next_round(result, stopped, unsafe):
            return result.refusing(_refusals(result, stopped, unsafe))
        stopped.update((f.rule, f.paragraph) for late in rounds[_MOST_ROUNDS // 2 :] for f, _ in late)


def change_for(finding: Finding, fix: Fix) -> Change:
    after = apply_edits(finding.text, (edit.shifted(-finding.start) for edit in fix.edits))
    return Change((finding.rule,), "rule", finding.line, finding.text, after, finding.message)


def _next_round(
    draft: Draft, stopped: Collection[tuple[str, int]], unsafe: bool
) -> list[tuple[Finding, Fix]]:
    """Safe fixes go first. Of findings that touch, one is fixed and the rest are judged again."""
    fixable = [
        (finding, finding.fix)
        for finding in draft.findings
        if finding.fix
        and (finding.rule, finding.paragraph) not in stopped
        and not draft.obstacles.reason(finding.fix.edits)
    ]
    eligible = [pair for pair in fixable if pair[1].safety == "safe"] or (fixable if unsafe else [])
    chosen: list[tuple[Finding, Fix]] = []
    for finding, fix in sorted(eligible, key=lambda pair: (pair[0].end, pair[0].start)):
        if not chosen or chosen[-1][0].end < finding.start:
            chosen.append((finding, fix))
    return chosen


def _refusals(draft: Draft, stopped: Collection[tuple[str, int]], unsafe: bool) -> Iterator[Refusal]:
    for finding in draft.findings:
        if finding.fix and (unsafe or finding.fix.safety == "safe"):
            is_stopped = (finding.rule, finding.paragraph) in stopped
            if reason := _UNSETTLED if is_stopped else draft.obstacles.reason(finding.fix.edits):
                change = change_for(finding, finding.fix)
                yield Refusal(change.rules, "rule", change.line, change.before, change.after, reason)
