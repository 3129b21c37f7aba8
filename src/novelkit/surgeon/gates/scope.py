"""Sentences that no finding is about stay as they are, but for what ties them to their neighbours."""

from collections import Counter
from collections.abc import Sequence

from novelkit.korean.morphology import Token
from novelkit.surgeon.gates.restyling import Restyling


def scope_fault(change: Restyling) -> str | None:
    sources = [set(change.alignment.sources(number)) for number in range(len(change.after.sentences))]
    uses = Counter(source for found in sources for source in found)
    for number, found in enumerate(sources):
        policies = [policy for source in found for policy in change.policies_of(source)]
        source = min(found)
        is_one_to_one = len(found) == uses[source] == 1
        old, new = change.before.tokens[source], change.after.tokens[number]
        text = change.before.sentences[source].of(change.before.text)[:40]
        if change.waives("tense", source):
            continue
        if not policies and not (is_one_to_one and _skeleton(old) == _skeleton(new)):
            return f"지적되지 않은 문장(‘{text}’)은 그대로 두세요."
        is_bound = not any(policy.freedom in ("recast", "rearrange") for policy in policies)
        if is_bound and is_one_to_one and _skeleton(old).count("었") != _skeleton(new).count("었"):
            return f"‘{text}’ 부분의 시제를 그대로 지키세요."
    return None


def _skeleton(tokens: Sequence[Token]) -> str:
    """Without punctuation, particles, adverbs and pronouns, which the other gates weigh."""
    return "".join(token.form for token in tokens if token.tag[0] not in "SJM" and token.tag != "NP")
