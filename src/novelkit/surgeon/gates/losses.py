"""Words and sentences that a rewrite dropped."""

import re

from novelkit.surgeon.gates.leeway import Leeway
from novelkit.surgeon.gates.meanings import CALQUES, COURTESIES, LOADED, PERCEPTS, THIRD_PERSON
from novelkit.surgeon.gates.policy import RewritePolicy
from novelkit.surgeon.gates.restyling import Restyling
from novelkit.surgeon.gates.words import Word

# How many words beside a cliché or a gesture may go with it: 그리움이 ⟦파도처럼 밀려왔다⟧.
_REACH = 2
_FIGURATIVE_NUMBERS = frozenset({"하나", "한", "첫째", "둘째", "셋째", "넷째"})
_PERCEIVED = re.compile(" ?(?:것|걸|게 |소리|모습)")
_KINDS = {"name": "이름", "pronoun": "인물을 가리키는 말", "number": "수"}


def loss_fault(change: Restyling) -> str | None:
    alignment, leeway = change.alignment, Leeway(change)
    lost = [word for word in alignment.lost if not (_may_go(word, change) or leeway.lets_go(word))]
    lost += [word for word in alignment.reworded if not any(change.policies_of(word.sentence))]
    if word := min(lost, key=lambda word: word.kind not in _KINDS, default=None):
        what = _KINDS.get(word.kind, "낱말")
        return f"원문의 {what} ‘{change.old(word)}’ 부분을 빼거나 바꾸지 말고 그대로 두세요."
    return _dropped_sentence(change)


def _dropped_sentence(change: Restyling) -> str | None:
    for number in sorted(change.alignment.deleted):
        sentence = change.before.sentences[number]
        policies = list(change.policies_of(number))
        may_repeat = change.waives("variety", number) or change.waives("retraction", number)
        is_echo = may_repeat and any(w.sentence == number for w in change.before.words)
        if not is_echo and not any(policy.may_delete for policy in policies):
            return f"문장 ‘{sentence.of(change.before.text)[:40]}’ 부분이 빠졌습니다. 내용을 지우지 마세요."
    return None


def _may_go(word: Word, change: Restyling) -> bool:
    policies = list(change.policies_of(word.sentence))
    if change.waives("sentence", word.sentence) or _is_understood(word, change) or _may_vary(word, change):
        return True
    if change.waives("level", word.sentence) and word.stem in COURTESIES:
        return True
    if change.waives("person", word.sentence) and word.kind == "pronoun":
        return any(change.policies_at(word.span))
    return any(_is_covered(word, policy, change) for policy in policies)


def _is_understood(word: Word, change: Restyling) -> bool:
    """A repeated word may go when sentences are joined, and a pronoun whose owner is clear."""
    pairs = change.alignment.pairs
    is_allowed = any(
        policy.freedom != "substitute" or policy.waiver == "retraction"
        for policy in change.policies_of(word.sentence)
    )
    if word.is_person and word.role == "subject":
        return _is_understood_subject(word, change)
    if word.kind == "pronoun" and word.role == "of":
        return is_allowed
    if not is_allowed or word.kind == "number":
        return False
    if (
        word.is_person
        and not change.waives("variety", word.sentence)
        and not any(change.policies_at(word.span))
    ):
        return False
    return any(kept.stem == word.stem and any(change.policies_of(kept.sentence)) for kept in pairs)


def _is_understood_subject(word: Word, change: Restyling) -> bool:
    alignment = change.alignment
    people = [other for other in change.before.words if other.is_person]
    earlier = [other for other in people if other.start < word.start]
    twins = (w for w in people if w.stem == word.stem and w.sentence == word.sentence)
    if change.waives("aside", word.sentence) and any(twin in alignment.pairs for twin in twins):
        return True
    gained = [new for new in alignment.gained if alignment.gap(new.start).overlaps(word.span)]
    if heirs := [new for new in gained if new.role == "subject" and new.is_person]:
        # A pronoun may become a name, and a name just mentioned a pronoun; the gains gate says which.
        is_fresh = bool(earlier) and earlier[-1].stem == word.stem
        return word.kind == "pronoun" or (is_fresh and heirs[0].kind == "pronoun")
    if any(new.role == "subject" and change.new(new).endswith(("은", "는")) for new in gained):
        return False
    if last := next((other for other in reversed(earlier) if other.role == "subject"), None):
        if last.stem == word.stem:
            return last in alignment.pairs or _is_understood_subject(last, change)
        if word.stem in THIRD_PERSON and last.kind != "pronoun":
            return True
    policies = list(change.policies_of(word.sentence))
    is_perceiver = any(policy.is_about_perceiving for policy in policies)
    if word.kind == "pronoun":
        return is_perceiver or (last is None and any(change.policies_at(word.span)))
    later = next((other for other in people if other.start > word.start and other.role == "subject"), None)
    is_named_later = later is not None and later.stem == word.stem and later in alignment.pairs
    return is_named_later and last is None and change.waives("variety", word.sentence)


def _is_covered(word: Word, policy: RewritePolicy, change: Restyling) -> bool:
    is_inside = policy.overlaps(word.span)
    if word.kind == "number":
        # In 둘 사이에 침묵이 흘렀다, 둘 is "they".
        is_they = word.stem == "둘" and word.role == "other" and word.sentence in change.alignment.emptied
        return (is_inside and word.stem in _FIGURATIVE_NUMBERS) or (is_they and policy.may_delete)
    if policy.freedom == "rearrange":
        return False
    if policy.freedom == "substitute":
        return is_inside and (word.kind != "name" or bool(policy.suggestions))
    if word.is_person:
        # The one who nodded may go with the nod, but not be handed another's deeds.
        is_deleted = word.sentence in change.alignment.deleted and word.role in ("subject", "of")
        return (is_inside and word.kind != "name" and word.role not in ("by", "object")) or (
            is_deleted and policy.freedom == "recast"
        )
    if policy.freedom in ("unfold", "rephrase"):
        is_loose = word.kind != "noun" and policy.freedom == "rephrase"
        is_loose = is_loose or (word.stem == "발견" and "자신" in policy.of(change.before.text))
        return word.stem in ("가장", "제일") or (is_inside and (is_loose or word.stem in CALQUES))
    if not policy.may_delete and " " not in policy.of(change.before.text):
        # What was seen or heard is the story; only the seeing goes.
        return is_inside or word.stem in PERCEPTS
    if not policy.may_delete and not is_inside and _PERCEIVED.match(change.before.text, word.end):
        return False
    denials = [
        m for w in change.before.words for m in w.marks if m.name == "is_not" and policy.holds(m.start)
    ]
    if denials and word.start > denials[-1].start:
        # Of "not A but B", B is what was meant.
        return False
    return is_inside or _is_beside(word, policy, change)


def _is_beside(word: Word, policy: RewritePolicy, change: Restyling) -> bool:
    """In the same clause, with only dropped words between."""
    words = [w for w in change.before.words if w.sentence == word.sentence]
    if word.role == "subject" and word.sentence not in change.alignment.deleted:
        # Kiwi takes many names for common nouns. Whoever nods or feels is one, whatever its tag.
        has_argument = any(w.role in ("subject", "object") and policy.overlaps(w.span) for w in words)
        if has_argument or change.old(word).endswith(("은", "는")):
            return False
    if word.start < policy.start:
        run = [w for w in words if word.start <= w.start and w.end <= policy.start]
        crossed = run
    else:
        run = [w for w in words if policy.end <= w.start <= word.start]
        crossed = [w for w in words if policy.start < w.end <= word.start]
    ends_clause = any(w.ending_tag == "EC" and w.ending not in ("게", "듯", "듯이") for w in crossed)
    return (
        sum(not w.is_person for w in run) <= _REACH
        and not ends_clause
        and not any(w in change.alignment.pairs for w in run)
    )


def _may_vary(word: Word, change: Restyling) -> bool:
    """Varying the rhythm may cost an adverb, or the verb that every sentence ended in; never a clause."""
    if not change.waives("variety", word.sentence) or word.sentence in change.alignment.emptied:
        return False
    if word.kind == "adverb":
        return word.stem not in LOADED
    return word.kind == "predicate" and sum(other.stem == word.stem for other in change.before.words) > 1
