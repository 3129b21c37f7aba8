"""The few words that a targeted sentence may gain or lose beyond its finding's own.

No list of synonyms is ever complete, so these go by a word's part in the clause. People and numbers
get no leeway, and the other gates still weigh negation, roles, tense and speech level.
"""

import re
from collections import Counter

from novelkit.surgeon.gates.meanings import LOADED, TIMES, are_akin, are_different
from novelkit.surgeon.gates.policy import RewritePolicy
from novelkit.surgeon.gates.restyling import Restyling
from novelkit.surgeon.gates.words import Word

_NEW_WORDS = 2
_RESTYLING_WAIVERS = (None, "roles", "variety", "run", "aside", "retraction")
# Only a person is given to, or gone with.
_PERSONAL_PARTICLES = ("에게", "에게서", "한테", "께", "와", "과", "랑")
_PARTICLES_OF_SETTING = ("에", "에서", "에는", "에서는", "로", "로는", "까지", "너머")
_POINTING = re.compile(r"\b(?:그|그런|이런) \w+ $")


class Leeway:
    def __init__(self, change: Restyling) -> None:
        self._change = change
        self._spent: Counter[RewritePolicy] = Counter()
        self._policies = [policy for policy in change.policies if policy.waiver in _RESTYLING_WAIVERS]
        self._stand_ins: dict[Word, Word] = {}
        for policy in self._policies:
            self._exchange_verb(policy)

    def lets_go(self, word: Word) -> bool:
        if word in self._stand_ins:
            return True
        # 가슴 위에 is 가슴에, unless another place took its turn.
        change = self._change
        is_targeted = any(policy in self._policies for policy in change.policies_of(word.sentence))
        is_replaced = any(
            change.alignment.gap(new.start).overlaps(word.span) for new in change.alignment.gained
        )
        return is_targeted and not is_replaced and change.old(word) in ("위에", "속에", "안에")

    def lets_come(self, word: Word) -> bool:
        """Each word that comes is counted against a finding of its sentence."""
        if word in self._stand_ins.values():
            return True
        if word.is_person or word.kind == "number" or word.stem in LOADED or word.stem in TIMES:
            return False
        sources = self._change.alignment.sources(word.sentence)
        for policy in self._policies:
            is_here = any(policy.overlaps(self._change.before.sentences[source]) for source in sources)
            if is_here and self._spent[policy] < _NEW_WORDS and self._is_slight(word, policy):
                self._spent[policy] += 1
                return True
        return False

    def _exchange_verb(self, policy: RewritePolicy) -> None:
        alignment = self._change.alignment
        for old in alignment.lost:
            if old in self._stand_ins or old.stem in LOADED or not self._is_rebuilt(old, policy):
                continue
            heirs = [
                new
                for new in alignment.gained
                if (new.kind == "predicate" or (new.kind == "noun" and new.ending and not new.is_person))
                and new not in self._stand_ins.values()
                and old.sentence in alignment.sources(new.sentence)
                and alignment.gap(new.start).end >= old.start
            ]
            if heirs and not any(new.stem in LOADED or are_different(old.stem, new.stem) for new in heirs):
                self._stand_ins[old] = heirs[0]
                return

    def _is_rebuilt(self, verb: Word, policy: RewritePolicy) -> bool:
        """Whether the repair has to give it another form, for which Korean often has another verb."""
        change = self._change
        if verb.kind != "predicate" or not policy.overlaps(verb.span):
            return False
        if policy.waiver == "variety":
            # 켜져 있었다, 빛났다.
            return change.old(verb).endswith(" 있었다")
        if policy.waiver == "roles":
            # 파괴되었다, 무너졌다.
            return True
        # 한숨을 쉬다, 한숨이 나오다: the noun says what happens.
        noun = next((word for word in reversed(change.before.words) if word.start < verb.start), None)
        kept = change.alignment.pairs.get(noun) if noun and not noun.is_person else None
        is_turned = bool(noun and kept and (noun.role, kept.role) == ("object", "subject"))
        return policy.freedom == "unfold" and is_turned and verb.ending_tag != "ETM"

    def _is_slight(self, word: Word, policy: RewritePolicy) -> bool:
        """Whether it can say how or where, but add no event."""
        change = self._change
        if word.kind == "adverb" or (word.kind == "predicate" and word.ending == "게"):
            return True
        if word.kind == "predicate":
            # 집어 들었다 is one deed.
            later = next((w for w in change.after.words if w.start > word.start), word)
            is_serial = (
                word.ending == "어" and later in change.alignment.origins and are_akin(word.stem, later.stem)
            )
            return is_serial or self._links(word, policy)
        if change.new(word).endswith(_PERSONAL_PARTICLES):
            return False
        if any(
            old.stem == word.stem and policy in change.policies_of(old.sentence)
            for old in change.before.words
        ):
            return True
        if policy.waiver != "variety" and not policy.overlaps(change.alignment.gap(word.start)):
            return False
        verb = next((w for w in change.after.words if w.start > word.start and w.kind == "predicate"), None)
        is_idiom = verb is not None and (verb in self._stand_ins.values() or self._links(verb, policy))
        if word.ending and "것" in policy.of(change.before.text):
            # 치명적인 것 중 하나였다 becomes 치명적인 무기였다.
            return True
        is_place = change.after.text.startswith(" 너머", word.end)
        return is_idiom or is_place or change.new(word).endswith(_PARTICLES_OF_SETTING)

    def _links(self, verb: Word, policy: RewritePolicy) -> bool:
        """A phrase that ties two things together, where a connective or a calque did."""
        change, alignment = self._change, self._change.alignment
        words = [word for word in change.after.words if word.sentence == verb.sentence]
        is_followed = any(word.start > verb.start and word in alignment.origins for word in words)
        if verb not in alignment.gained or verb.is_past or not is_followed:
            return False
        is_in_place = policy.overlaps(alignment.gap(verb.start))
        if policy.freedom == "substitute":
            # 그 소란을 뒤로하고 points back; 웃으며 would be a new deed.
            points_back = _POINTING.search(change.after.text, 0, verb.start)
            return is_in_place and verb.ending_tag == "EC" and bool(points_back)
        # 침묵이 그를 초조하게 만들었다 becomes 침묵이 길어지자 그는 초조해졌다.
        cause = alignment.origins.get(words[words.index(verb) - 1])
        follows_cause = cause is not None and cause.role == "subject" and not cause.is_person
        if policy.waiver == "roles" and follows_cause and verb.ending == "자":
            return True
        # 가뭄이 들어, 고향에서 부친.
        is_particle = sum(policy.overlaps(word.span) for word in change.before.words) <= 1
        return policy.freedom == "unfold" and is_particle and is_in_place and verb.ending_tag in ("EC", "ETM")
