"""The plainest changes of claim and manner: a verb that is denied or no longer, politeness and tense."""

from collections import Counter
from collections.abc import Iterator, Sequence

from novelkit.korean.morphology import Token
from novelkit.korean.speech import POLITE_LEVELS, speech_level, tense
from novelkit.surgeon.invariants.rewrite import Rewrite, Sentence

_PREDICATES = ("VV", "VA", "XSV", "XSA")


def negation_fault(rewrite: Rewrite) -> str | None:
    """A finding may be about a negation itself: 웃지 않을 수 없었다."""
    old, new = (list(_predicates(sentences)) for sentences in (rewrite.old, rewrite.new))
    was, now = (Counter(claim for _, claim in found) for found in (old, new))
    if sum(is_denied for _, (_, is_denied) in old + new) % 2 == 0:
        # Two negations may say the same as none: 그것이 없었다면 잡지 못했다.
        return None
    came = now - was
    went = was - now - Counter(claim for token, claim in old if rewrite.is_targeted(token))
    for stem, is_denied in went:
        if came[stem, not is_denied]:
            return f"‘{stem}다’의 긍정과 부정이 뒤바뀌었습니다. 뜻을 그대로 지키세요."
    return None


def politeness_fault(rewrite: Rewrite) -> str | None:
    old, new = (
        {level for sentence in sentences if (level := speech_level(sentence.tokens))}
        for sentences in (rewrite.old, rewrite.new)
    )
    if wanted := {level for target in rewrite.targets for level in target.expected_levels}:
        # The habit may rest on lines far away, so the Oracle can't be asked whether the line now keeps it.
        if rewrite.type and new and (new - old - wanted or new.isdisjoint(wanted)):
            return f"말투가 맞지 않습니다. {rewrite.targets[0].message}"
        return None
    was, now = ({level in POLITE_LEVELS for level in levels} for levels in (old, new))
    may_change = rewrite.waives("level") or _is_about_sense(rewrite)
    if was and now - was and not may_change:
        return "높임이 원문과 다릅니다. 말투(종결 어미)를 그대로 지키세요."
    return None


def tense_fault(rewrite: Rewrite) -> str | None:
    """Only where sentence answers to sentence, since a clause that is split off has a tense of its own."""
    if len(rewrite.old) != len(rewrite.new) or rewrite.waives("tense") or _is_about_sense(rewrite):
        return None
    was, now = ({tense(s.tokens) for s in sentences} - {None} for sentences in (rewrite.old, rewrite.new))
    return "시제가 원문과 다릅니다. 시제를 그대로 지키세요." if was and now - was else None


def _is_about_sense(rewrite: Rewrite) -> bool:
    return any(target.type == "sense" for target in rewrite.targets)


def _predicates(sentences: Sequence[Sentence]) -> Iterator[tuple[Token, tuple[str, bool]]]:
    """Each verb and adjective with its stem, and whether it is denied."""
    for _, _, tokens in sentences:
        forms = [token.form for token in tokens]
        for index, token in enumerate(tokens):
            # Kiwi may read the 못했다 of 잡지 못했다 as a verb of its own.
            if token.tag.startswith(_PREDICATES) and forms[max(0, index - 2) : index] != ["지", "못"]:
                first = index - token.tag.startswith("X")
                following = [t.form for t in tokens[index + 1 : index + 5] if t.tag[0] != "J"]
                is_denied = following[:1] == ["지"] and following[1:2] in (["않"], ["못하"], ["못"], ["말"])
                is_denied |= any(
                    t.tag == "MAG" and t.form in ("안", "못") for t in tokens[max(0, first - 1) : index]
                )
                stem = "".join(forms[max(0, first) : index + 1])
                yield token, ("있", not is_denied) if stem == "없" else (stem, is_denied)
