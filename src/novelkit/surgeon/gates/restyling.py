"""A rewrite for style, with its words aligned and what its findings allow."""

import re
from collections.abc import Iterator
from dataclasses import replace

from novelkit.core.finding import STYLE_TYPES
from novelkit.core.span import Span
from novelkit.document.words import whole_words
from novelkit.rules.info import Waiver
from novelkit.surgeon.gates.alignment import Alignment
from novelkit.surgeon.gates.findings import is_gone
from novelkit.surgeon.gates.passage import Rewrite
from novelkit.surgeon.gates.policy import RewritePolicy, policy_for
from novelkit.surgeon.gates.words import Word


class Restyling:
    def __init__(self, rewrite: Rewrite) -> None:
        self.before, self.after = before, after = rewrite.before, rewrite.after
        self.targets = rewrite.targets
        self.alignment = Alignment(before, after)
        rules = before.oracle.rules
        # Repairing another of the narration's findings on the way does no harm.
        others = [
            flag
            for flag in before.own_flags
            if flag.type in STYLE_TYPES - {"rhythm"}
            and not any(map(flag.overlaps, rewrite.targets))
            and (flag.severity != "low" or policy_for(flag, rules).freedom != "recast")
            and before.voice_at(flag.start) == "narration"
            and is_gone(flag, before, after)
        ]
        self.policies = [self._with_retracted(policy_for(target, rules)) for target in rewrite.targets]
        self.policies += [member for policy in self.policies for member in self._rest_of_run(policy)]
        self.policies += [replace(policy_for(flag, rules), may_delete=False) for flag in others]

    def _with_retracted(self, policy: RewritePolicy) -> RewritePolicy:
        """In 싫었다. 아니, 정확히는 두려웠다, the word that is taken back belongs to the finding."""
        earlier = [word for word in self.before.words if word.start < policy.start]
        if policy.waiver != "retraction" or not earlier or earlier[-1].is_person:
            return policy
        return replace(policy, start=earlier[-1].start)

    def _rest_of_run(self, policy: RewritePolicy) -> Iterator[RewritePolicy]:
        """A run is flagged once, and may be broken at any of its sentences."""
        if policy.waiver == "run":
            ending = policy.of(self.before.text).split()[-1]
            for match in re.finditer(re.escape(ending), self.before.text):
                if self.before.voice_at(match.start()) == "narration":
                    yield replace(policy, start=max(0, match.start() - 2), end=match.end())

    def policies_at(self, span: Span) -> Iterator[RewritePolicy]:
        return (policy for policy in self.policies if policy.overlaps(span))

    def policies_of(self, sentence: int) -> Iterator[RewritePolicy]:
        """Of a sentence of the original."""
        return self.policies_at(self.before.sentences[sentence])

    def waives(self, waiver: Waiver, sentence: int) -> bool:
        is_narration = self.before.voice_at(self.before.sentences[sentence].start) == "narration"
        # A guide's tense holds for all the narration, flagged or not.
        policies = self.policies if waiver == "tense" and is_narration else self.policies_of(sentence)
        return any(policy.waiver == waiver for policy in policies)

    def is_typed_alike(self, old: Word, new: Word) -> bool:
        """Then a different particle is Kiwi's second thought, not the model's."""
        before, after = self.before.text, self.after.text
        return whole_words(before, old.start, old.start).of(before) == whole_words(
            after, new.start, new.start
        ).of(after)

    def old(self, word: Word) -> str:
        return word.span.of(self.before.text)

    def new(self, word: Word) -> str:
        return word.span.of(self.after.text)
