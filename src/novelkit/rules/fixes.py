"""Turning a rule's fix into edits for one hit."""

import re
from itertools import pairwise

from novelkit.core.edit import Edit, edits_between, in_order
from novelkit.core.span import Span
from novelkit.korean.particles import agree, noun_tail
from novelkit.rules.schema import PLACEHOLDER, FixSpec, Rule
from novelkit.rules.sequences import Hit


def edits_for(rule: Rule, text: str, hit: Hit) -> tuple[Edit, ...] | None:
    """None if the rule proposes nothing; empty if the text already is as the rule wants it."""
    if rule.words:
        right = rule.table[hit.of(text)]
        if right is None:
            return None
        is_noun = (rule.boundary or "noun") == "noun"
        return replace_noun(text, hit, right) if is_noun else edits_between(hit.of(text), right, hit.start)
    if rule.fix is None:
        return None
    groups = hit.groups | {"match": hit}
    edits = in_order({*_spacing(rule.fix, text, groups), *_replacements(rule.fix, text, groups)})
    overlapping = any(left.end > right.start for left, right in pairwise(edits))
    return None if overlapping else tuple(edits)


def replace_noun(text: str, span: Span, noun: str) -> tuple[Edit, ...]:
    """Replaces a noun and reshapes the particle after it: 케잌을 becomes 케이크를."""
    tail = noun_tail(text, span.end) or ""
    new_tail = (
        tail if agree(span.of(text), "을") == agree(noun, "을") and "로" not in tail else agree(noun, tail)
    )
    return edits_between(span.of(text) + tail, noun + new_tail, span.start)


def _spacing(fix: FixSpec, text: str, groups: dict[str, Span]) -> list[Edit]:
    edits = []
    for start in (groups[name].start for name in fix.space_before if name in groups):
        if start > 0 and not text[start - 1].isspace():
            edits.append(Edit(start, start, " "))
    for end in (groups[name].start for name in fix.join_before if name in groups):
        start = end
        while start > 0 and text[start - 1] == " ":
            start -= 1
        if start < end and start > 0 and not text[start - 1].isspace():
            edits.append(Edit(start, end, ""))
    return edits


def _replacements(fix: FixSpec, text: str, groups: dict[str, Span]) -> list[Edit]:
    def surface(placeholder: re.Match[str]) -> str:
        return groups[placeholder[1]].of(text) if placeholder[1] in groups else ""

    edits: list[Edit] = []
    for name, template in fix.replace.items():
        if span := groups.get(name):
            edits += edits_between(span.of(text), PLACEHOLDER.sub(surface, template), span.start)
    if fix.swap and (span := groups.get(fix.within)):
        before = span.of(text)
        if found := [wrong for wrong in fix.swap if wrong in before]:
            wrong = max(found, key=len)
            edits += edits_between(wrong, fix.swap[wrong], span.start + before.rindex(wrong))
    return edits
