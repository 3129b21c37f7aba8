"""Words and sentences that a rewrite invented."""

from collections import Counter

from novelkit.core.span import Span
from novelkit.korean.morphology import tokenize
from novelkit.surgeon.gates.leeway import Leeway
from novelkit.surgeon.gates.marks import NEGATIONS
from novelkit.surgeon.gates.meanings import (
    ANYONE,
    COURTESIES,
    GLUE,
    LOADED,
    THIRD_PERSON,
    are_opposites,
    plainer_or_politer,
)
from novelkit.surgeon.gates.policy import RewritePolicy
from novelkit.surgeon.gates.restyling import Restyling
from novelkit.surgeon.gates.words import Word, read_words

# A new image may be this many words longer than the one that it replaces.
_ELBOW_ROOM = 2
_LOOK_BACK = 400


def gain_fault(change: Restyling) -> str | None:
    alignment = change.alignment
    made_from: Counter[int] = Counter()
    for number, sentence in enumerate(change.after.sentences):
        sources = alignment.sources(number)
        is_new = not any(
            new.sentence == number and old not in alignment.reworded for old, new in alignment.pairs.items()
        )
        if not sources or (is_new and all(made_from[source] for source in sources)):
            return f"원문에 없는 문장(‘{sentence.of(change.after.text)[:40]}’)을 보태지 마세요."
        made_from.update(sources)
    spent: Counter[RewritePolicy] = Counter()
    leeway = Leeway(change)
    for word in alignment.gained:
        if opposite := _opposite(word, change):
            return (
                f"‘{change.old(opposite)}’ → ‘{change.new(word)}’: 뜻이 달라졌습니다. 원문의 뜻을 지키세요."
            )
        if not (_may_come(word, change, spent) or leeway.lets_come(word)):
            what = {"name": "이름", "pronoun": "인물", "number": "수"}.get(word.kind, "내용")
            return f"원문의 그 자리에 없던 {what} ‘{change.new(word)}’ 부분을 넣지 마세요."
    return None


def is_denied(word: Word) -> bool:
    return sum(mark.name in NEGATIONS for mark in word.marks) % 2 == 1


def is_nobody(word: Word, change: Restyling) -> bool:
    """아무도 입을 열지 않았다, where a cliché about no one in particular stood."""
    sources = change.alignment.sources(word.sentence)
    return (
        word.stem in ANYONE
        and change.new(word).endswith("도")
        and any(policy.may_delete for source in sources for policy in change.policies_of(source))
        and not any(old.is_person and old.sentence in sources for old in change.before.words)
    )


def suggested_words(policy: RewritePolicy) -> list[Word]:
    text = "\n".join(policy.suggestions)
    return read_words(tokenize(text, [Span(0, len(text))])) if text else []


def _opposite(word: Word, change: Restyling) -> Word | None:
    """닫혀 있었다 for 열리지 않았다 is no reversal."""
    sources = change.alignment.sources(word.sentence)
    for old in change.alignment.lost:
        if (
            old.sentence in sources
            and are_opposites(old.stem, word.stem)
            and is_denied(old) == is_denied(word)
        ):
            return old
    return None


def _may_come(word: Word, change: Restyling, spent: Counter[RewritePolicy]) -> bool:
    sources = set(change.alignment.sources(word.sentence))
    policies = [policy for source in sorted(sources) for policy in change.policies_of(source)]
    waivers = {policy.waiver for policy in policies}
    if any(word.stem == offered.stem for policy in policies for offered in suggested_words(policy)):
        return True
    if "level" in waivers and word.stem in COURTESIES:
        if word.kind == "predicate" and (verbs := plainer_or_politer(word.stem)):
            return any(old.stem in verbs for old in change.alignment.lost)
        return not word.is_person or any(
            old.is_person and old.stem in COURTESIES for old in change.alignment.lost
        )
    if word.stem in GLUE and any(policy.freedom in ("unfold", "rephrase") for policy in policies):
        return True
    if is_nobody(word, change):
        return True
    if word.is_person:
        return ("person" in waivers and word.kind == "pronoun") or _is_same_person(word, change)
    gap = change.alignment.gap(word.start)
    for policy in policies:
        is_in_place = word.kind == "adverb" or policy.overlaps(gap)
        has_room = spent[policy] < _allowance(policy, change)
        if is_in_place and has_room and _is_of_allowed_kind(word, policy, change):
            spent[policy] += 1
            return True
    return False


def _is_of_allowed_kind(word: Word, policy: RewritePolicy, change: Restyling) -> bool:
    if word.kind == "number":
        return word.stem == "한" and policy.freedom == "recast"
    if policy.freedom == "recast" or (policy.freedom == "substitute" and not policy.suggestions):
        return True
    if word.kind == "adverb" or word.stem in LOADED:
        return word.stem not in LOADED
    if word.kind == "noun" or policy.freedom == "substitute":
        return False
    gap = change.alignment.gap(word.start)
    is_replacement = any(old.kind == "predicate" and old.span.overlaps(gap) for old in change.alignment.lost)
    if policy.waiver != "variety":
        # "And" adds an event.
        return is_replacement or policy.waiver == "run" or word.ending not in ("고", "며", "으며")
    # A new verb takes the place of a repeated one, or makes a sentence of a fragment.
    ends = {old.sentence: old for old in change.before.words}.values()
    return is_replacement or any(not old.ending and old.span.overlaps(gap) for old in ends)


def _allowance(policy: RewritePolicy, change: Restyling) -> int:
    lost = [word for word in change.alignment.lost if policy in change.policies_of(word.sentence)]
    inside = [word for word in lost if policy.overlaps(word.span) and not word.is_person]
    if policy.freedom == "recast":
        return len(lost) + _ELBOW_ROOM if policy.waiver != "sentence" else 0
    if policy.freedom in ("unfold", "rephrase"):
        return len(inside) + 1
    if policy.freedom == "substitute":
        return max(len(inside), bool(policy.suggestions))
    if policy.waiver != "variety":
        return int(policy.waiver in (None, "aside") and " " in policy.of(change.before.text))
    # A fragment needs a predicate to become a sentence.
    last_words = {word.sentence: word for word in change.before.words if policy.overlaps(word.span)}
    return 1 + len(change.before.words) // 15 + sum(not word.ending for word in last_words.values())


def _is_same_person(word: Word, change: Restyling) -> bool:
    """A name for its pronoun, a pronoun for its name, or a subject said again after a split."""
    gap = change.alignment.gap(word.start)
    sources = change.alignment.sources(word.sentence)
    replaced = [old for old in change.alignment.lost if old.is_person and old.sentence in sources]
    replaced = [old for old in replaced if old.span.overlaps(gap)]
    earlier = [w for w in change.after.words if w.is_person and w.start < word.start]
    subjects = [w for w in earlier if w.role == "subject"]
    if word.kind == "pronoun":
        if any(old.kind == "pronoun" for old in replaced):
            return change.new(word) == "제" and replaced[0].role == "of"
        used = {old.stem for old in change.before.words if old.kind == "pronoun"}
        # One who was not replaced is the last to act.
        meant = replaced[:1] or subjects[-1:]
        follows_name = bool(meant) and meant[0].kind != "pronoun" and word.stem in THIRD_PERSON
        is_repeated = bool(subjects) and subjects[-1].stem == word.stem
        is_in_role = replaced[0].role == word.role if replaced else word.role in ("subject", "of")
        return is_in_role and (is_repeated or (follows_name and used & THIRD_PERSON <= {word.stem}))
    if not replaced:
        return word.role == "subject" and bool(subjects) and subjects[-1].stem == word.stem
    is_nameable = replaced[0].stem in THIRD_PERSON or change.waives("person", replaced[0].sentence)
    if not is_nameable or replaced[0].role != word.role:
        return False
    # Which of them 그 was, only a reader knows: the last one named, or the last to act.
    names = [
        w for w in (*change.before.lead_words(_LOOK_BACK), *earlier) if w.is_person and w.kind != "pronoun"
    ]
    candidates = names[-1:] + [name for name in names if name.role == "subject"][-1:]
    if not any(name in earlier for name in names):
        candidates = names
    return any(name.stem.endswith(word.stem) for name in candidates)
