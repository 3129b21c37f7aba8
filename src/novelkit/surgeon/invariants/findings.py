"""A targeted finding must go, and no certain error may come."""

from collections import Counter

from novelkit.core.finding import STYLE_TYPES, Finding, Flag
from novelkit.surgeon.invariants.rewrite import Rewrite


def findings_fault(rewrite: Rewrite) -> str | None:
    before, after = (Counter(flag.rule for flag in side.flags) for side in (rewrite.before, rewrite.after))

    def is_gone(target: Finding) -> bool:
        if before[target.rule]:
            return after[target.rule] < before[target.rule]
        # It rests on more than the surroundings, such as other episodes; so its words must have changed.
        old, new = rewrite.before.text, rewrite.after.text
        return new.count(target.text) < old.count(target.text) or any(
            new.count(words) > old.count(words) for words in target.suggestions
        )

    if rewrite.type and rewrite.targets and not any(map(is_gone, rewrite.targets)):
        first = rewrite.targets[0]
        return f"지적된 ‘{first.text[:40]}’ 부분이 고쳐지지 않았습니다. {first.message}"
    for flag in rewrite.after.flags:
        # A cliché that comes to light once it is spelt right was there before.
        is_new = after[flag.rule] > before[flag.rule] and not (
            rewrite.is_proofreading and flag.type in STYLE_TYPES
        )
        if is_new and _is_error(flag):
            return f"고친 글에 새 문제가 생겼습니다. {flag.message}"
    return None


def _is_error(flag: Flag) -> bool:
    if flag.type == "proofreading":
        return flag.severity == "high" or bool(flag.fix and flag.fix.safety == "safe")
    return flag.severity == "critical" or flag.type in ("name", "guideline")
