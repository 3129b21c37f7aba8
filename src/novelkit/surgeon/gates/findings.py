"""A targeted finding must go, and none as bad may come."""

from collections import Counter

from novelkit.core.finding import SEVERITY_RANK, STYLE_TYPES, Finding, Flag, Severity, at_least
from novelkit.surgeon.gates.passage import Passage, Rewrite


def findings_fault(rewrite: Rewrite) -> str | None:
    before, after, targets = rewrite.before, rewrite.after, rewrite.targets
    repaired = [target for target in targets if is_gone(target, before, after)]
    if targets and not repaired:
        return f"지적된 ‘{targets[0].text[:40]}’ 부분이 고쳐지지 않았습니다. {targets[0].message}"
    # What the report would show counts, and what is as severe as the worst that was repaired.
    floors: list[Severity] = [target.severity for target in repaired] or ["medium"]
    floor = min(floors, key=SEVERITY_RANK.__getitem__)
    added = Counter(flag.rule for flag in after.flags) - Counter(flag.rule for flag in before.flags)
    for flag in sorted(after.flags, key=lambda flag: abs(flag.start)):
        is_error = flag.type in ("proofreading", "name", "guideline") and flag.severity != "low"
        # A cliché that comes to light once it is spelt right was there before.
        is_new = flag.rule in added and not (rewrite.is_proofreading and flag.type in STYLE_TYPES)
        if is_new and (is_error or at_least(flag.severity, floor)):
            return f"고친 글에 새 문제가 생겼습니다. {flag.message}"
    return None


def is_gone(target: Finding | Flag, before: Passage, after: Passage) -> bool:
    if found := _count(target.rule, before):
        return _count(target.rule, after) < found
    # It rests on more than the surroundings, such as other episodes; so its words must have changed.
    words = target.of(before.text)
    return after.text.count(words) < before.text.count(words)


def _count(rule: str, passage: Passage) -> int:
    return sum(flag.rule == rule for flag in passage.own_flags)
