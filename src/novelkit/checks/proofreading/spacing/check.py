"""The spacing rules that consult the dictionary."""

from collections.abc import Callable, Iterator

from novelkit.checks.proofreading.spacing import joins, splits
from novelkit.checks.proofreading.spacing.seams import Seam, seams_in
from novelkit.core.edit import Edit, apply_edits
from novelkit.core.finding import Fix, Flag, Safety, Scope, Severity
from novelkit.document.model import Document
from novelkit.document.words import whole_words
from novelkit.rules.info import RuleInfo
from novelkit.rules.loader import python_rules

_Judge = Callable[[Seam], Safety | None]

_RULES = python_rules("spacing")
_JOINS: dict[str, _Judge] = {
    "spacing/noun-hada": joins.noun_and_suffix,
    "spacing/compound-verb": joins.compound_predicate,
}
_SPLITS: dict[str, _Judge] = {
    "spacing/determiner": splits.determiner_and_noun,
    "spacing/modifier": splits.modifier_and_noun,
    "spacing/place-noun": splits.noun_and_place,
    "spacing/gatda": splits.noun_and_gatda,
    "spacing/after-particle": splits.particle_and_word,
    "spacing/after-ending": splits.ending_and_verb,
    "spacing/phrase": splits.usual_phrase,
    "spacing/two-verbs": splits.verb_and_verb,
    "spacing/title": splits.name_and_title,
}
_SEVERITY: dict[Safety, Severity] = {"safe": "high", "unsafe": "medium"}


class SpacingCheck:
    scope: Scope = "paragraph"
    rules = tuple(_RULES.values())

    def find(self, document: Document) -> Iterator[Flag]:
        for tokens in document.paragraph_tokens:
            for seam in seams_in(document.text, tokens):
                for rule_id, judge in (_JOINS if seam.spaced else _SPLITS).items():
                    if safety := judge(seam):
                        yield _flag(document.text, seam, _RULES[rule_id], safety)


def _flag(text: str, seam: Seam, rule: RuleInfo, safety: Safety) -> Flag:
    position = seam.right.start
    edit = Edit(position - 1, position, "") if seam.spaced else Edit(position, position, " ")
    span = whole_words(text, edit.start, edit.end)
    suggestion = apply_edits(span.of(text), [edit.shifted(-span.start)])
    return rule.flag(span, suggestions=(suggestion,), fix=Fix(safety, (edit,)), severity=_SEVERITY[safety])
