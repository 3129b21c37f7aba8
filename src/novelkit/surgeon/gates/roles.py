"""Who does what to whom, and in what order, among the words that a rewrite kept."""

import re
from itertools import combinations, pairwise

from novelkit.surgeon.gates.restyling import Restyling
from novelkit.surgeon.gates.words import Word

_BROKEN_TAIL = re.compile("들?(?:으(?![로론])|에서서|에에|으로로)")
_ARGUMENTS = ("subject", "object", "to", "from", "by")


def roles_fault(change: Restyling) -> str | None:
    pairs = sorted(change.alignment.pairs.items(), key=lambda pair: pair[0].start)
    if any(change.before.voice_at(old.start) != change.after.voice_at(new.start) for old, new in pairs):
        return "대사와 서술의 경계가 달라졌습니다. 따옴표의 자리를 그대로 두세요."
    for old, new in pairs:
        if _has_sound_tail(old, change.before.text) and not _has_sound_tail(new, change.after.text):
            return f"‘{change.new(new)}’ 부분의 조사가 어법에 맞지 않습니다."
    recast = [(old, new) for old, new in pairs if old.role != new.role and old.kind == new.kind]
    for old, new in recast:
        if not change.is_typed_alike(old, new) and not _may_change_role(old, new, recast, change):
            return f"‘{change.old(old)}’ → ‘{change.new(new)}’: 누가 무엇을 하는지가 달라졌습니다."
    order = [new.start for _, new in pairs]
    if order == sorted(order):
        return None
    for (first, new_first), (second, new_second) in combinations(pairs, 2):
        if new_first.start < new_second.start:
            continue
        if _have_changed_places(first, second, change) or not _may_pass(first, second, change):
            return f"‘{change.old(first)}’, ‘{change.old(second)}’의 차례를 바꾸지 마세요."
    return None


def _has_sound_tail(word: Word, text: str) -> bool:
    """Not the remains of a careless splice, such as 충격으 때문에 or 문화에서서, which Kiwi reads past."""
    if word.kind not in ("noun", "name") or not text.startswith(word.stem, word.start):
        return True
    return not _BROKEN_TAIL.match(text, word.start + len(word.stem))


def _may_change_role(old: Word, new: Word, recast: list[tuple[Word, Word]], change: Restyling) -> bool:
    policies = list(change.policies_of(old.sentence))
    if old.role not in _ARGUMENTS or new.role not in _ARGUMENTS:
        is_free = any(policy.freedom != "substitute" or policy.overlaps(old.span) for policy in policies)
        # The verb that is left may take another particle.
        is_free = is_free or change.waives("retraction", old.sentence)
        roles = (old.role, new.role)
        if old.is_person and ({*roles} & {"object", "to", "from"} or roles == ("other", "of")):
            return change.waives("roles", old.sentence) or any(change.policies_at(old.span))
        return is_free or {old.role, new.role} <= {"of", "other"}
    others = [(a, b) for a, b in recast if a is not old and a.sentence == old.sentence]
    is_exchange = any((a.role, b.role) == (new.role, old.role) for a, b in others)
    # 소식이 그를 슬프게 만들었다 becomes 소식을 듣고 그는 슬퍼졌다.
    has_cause = any(a.role == "subject" and not a.is_person for a, _ in (*others, (old, new)))
    if is_exchange and not (has_cause and change.waives("roles", old.sentence)):
        return False
    if change.waives("roles", old.sentence):
        # A passive made active: its agent becomes the subject, and its subject the object.
        if old.role == "by":
            return new.role in ("subject", "to")
        return new.role not in ("to", "by") or not any(a.role == "by" for a, _ in others)
    is_free = any(
        policy.freedom in ("unfold", "rephrase", "recast") or policy.waiver == "variety"
        for policy in policies
    )
    # 그는 검을 가지고 있었다 becomes 그에게는 검이 있었다.
    is_owner = (old.role, new.role) == ("subject", "to") and any(not a.is_person for a, _ in others)
    # 그는 떨림을 느꼈다 becomes 떨림이 그에게 전해졌다.
    is_perceiver = (old.role, new.role) == ("subject", "to") and any(
        policy.is_about_perceiving for policy in policies
    )
    return is_free and (not old.is_person or is_owner or is_perceiver)


def _have_changed_places(first: Word, second: Word, change: Restyling) -> bool:
    """스승의 말에 무진은 became 무진의 말에 스승은. Either may be a name that Kiwi took for a noun."""
    pairs = change.alignment.pairs
    if first.is_person and second.is_person and first.role == pairs[second].role == "of" != second.role:
        return True
    are_nominal = {first.kind, second.kind} <= {"name", "pronoun", "noun"} and first.stem != second.stem
    if not are_nominal or not (first.is_person or second.is_person) or change.waives("roles", first.sentence):
        return False
    old, new = (
        [(word.role, word.span.of(text).endswith(("은", "는"))) for word in words]
        for words, text in (
            ((first, second), change.before.text),
            ((pairs[second], pairs[first]), change.after.text),
        )
    )
    return old == new and (old[0] != old[1] or first.is_person == second.is_person)


def _may_pass(first: Word, second: Word, change: Restyling) -> bool:
    """Whether `second` may now stand before `first`."""
    policies = [*change.policies_of(first.sentence), *change.policies_of(second.sentence)]
    if not policies:
        return False
    pairs = change.alignment.pairs
    # An aside may become a sentence of its own.
    is_split = first.sentence == second.sentence and pairs[first].sentence != pairs[second].sentence
    asides = (policy for policy in policies if policy.waiver == "aside")
    if is_split and any(aside.overlaps(first.span) and not aside.overlaps(second.span) for aside in asides):
        return True
    if first.is_person and first.role == "subject" and pairs[first].role in ("of", "to"):
        return first.sentence == second.sentence
    if first.is_person and first.role == "subject" and not (second.is_person and second.role == "subject"):
        # 문을 연 그는 불을 켰다: a subject may move among its own deeds.
        return _is_subject_of(first, second, change) or change.waives("roles", first.sentence)
    if second.is_person and second.role == "subject" and first.sentence == second.sentence:
        # 내려갈수록 하람은: it may also move ahead of them.
        people = [w for w in change.before.words if w.sentence == first.sentence and w.is_person]
        if people == [second] and first.role != "subject":
            return True
    is_one_thought = any(
        policy.freedom == "recast" and policy.overlaps(first.span) and policy.overlaps(second.span)
        for policy in policies
    )
    if first.sentence != second.sentence and not is_one_thought:
        # 그는 알았다. 늦었다는 것을. A fragment goes back into the sentence that it belongs to.
        last = [word for word in change.before.words if word.sentence == second.sentence][-1]
        is_joined = pairs[first].sentence == pairs[second].sentence
        is_fragment = change.before.tense(second.sentence) is None and last.ending_tag != "EF"
        is_repeat = any(word.stem in (first.stem, second.stem) for word in change.alignment.lost)
        return is_repeat or (is_joined and is_fragment)
    if (first.kind, first.role) == (second.kind, second.role) and first.kind != "predicate":
        return first.kind == "adverb" or pairs[first].role != pairs[second].role
    events = (first, second, pairs[first], pairs[second])
    if all(word.kind == "predicate" and word.ending_tag != "ETM" and word.ending != "게" for word in events):
        return False
    return all(_keeps_head(word, change) for word in (first, second))


def _is_subject_of(subject: Word, word: Word, change: Restyling) -> bool:
    between = (w for w in change.before.words if subject.start < w.start <= word.start)
    return not any(w.is_person and w.role == "subject" and w in change.alignment.pairs for w in between)


def _keeps_head(word: Word, change: Restyling) -> bool:
    """고운 목소리 may become 목소리가 고왔다, but a word may not pass to another's predicate."""
    pairs, origins = change.alignment.pairs, change.alignment.origins
    if word.kind in ("predicate", "number") or change.waives("roles", word.sentence):
        return True
    heads = _heads(word, [w for w in change.before.words if w in pairs])
    now = _heads(pairs[word], [w for w in change.after.words if w in origins])
    return not heads or not now or pairs[heads[0]] in now


def _heads(word: Word, words: list[Word]) -> list[Word]:
    """The predicates that may be about a word, the likeliest first. Korean is head-final."""
    words = [other for other in words if other.sentence == word.sentence]
    index = words.index(word)
    later = [other for other in words[index + 1 :] if other.kind == "predicate"]
    main = [other for other in later if other.ending_tag != "ETM"][:1]
    # 낮고 부드러웠다 is said of one thing.
    main += [b for a, b in pairwise(words) if a in main and a.ending == "고" and b.kind == "predicate"]
    if word.kind != "adverb" and index and words[index - 1].ending_tag == "ETM":
        return [words[index - 1], *main]
    return later[:1] + main
