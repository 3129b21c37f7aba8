"""Proofreading may respell and respace words, and nothing else."""

import re
from dataclasses import replace

from rapidfuzz.distance import Levenshtein

from novelkit.core.edit import Edit, apply_edits, edits_between
from novelkit.core.span import Span
from novelkit.document.words import whole_words
from novelkit.korean.dialect import DIALECT_ENDING
from novelkit.korean.particles import agree
from novelkit.surgeon.invariants.rewrite import Rewrite
from novelkit.surgeon.invariants.sounds import sound

_NOT_LETTER = re.compile(r"[\W_]")
# In jamo, as spoken: 가르켰다 is two from 가리켰다.
_FARTHEST_SLIP = 3


def without_respellings(rewrite: Rewrite) -> Rewrite:
    """For proofreading, the rewrite less what sounds the same or is a finding's own suggestion."""
    if not rewrite.is_proofreading:
        return rewrite
    text = rewrite.before.text
    rest = [
        edit
        for edit in _word_edits(text, rewrite.after.text)
        if not _is_suggested(edit, rewrite)
        and (rewrite.type == "name" or _spoken(edit.of(text)) != _spoken(edit.text))
    ]
    return replace(rewrite, after=rewrite.after.rewritten(apply_edits(text, rest)))


def spelling_fault(rewrite: Rewrite) -> str | None:
    if not rewrite.is_proofreading:
        return None
    text = rewrite.before.text
    for edit in _word_edits(text, rewrite.after.text):
        old, new = edit.of(text), edit.text
        if rewrite.type == "name":
            return "제안된 이름으로만 고치고, 조사를 그 이름에 맞추세요."
        if DIALECT_ENDING.search(old) and not new.endswith(old[-1:]):
            return f"사투리(‘{old[:40]}’)는 그대로 두세요."
        if not (old and new) or Levenshtein.distance(_spoken(old), _spoken(new)) > _FARTHEST_SLIP:
            return f"‘{old[:40]}’ → ‘{new[:40]}’: 교정이 아니라 낱말을 바꾼 것입니다. 틀린 표기만 고치세요."
    return None


def _spoken(words: str) -> str:
    """A question sounds unlike a statement."""
    return sound(_NOT_LETTER.sub("", words)) + "?" * (_FARTHEST_SLIP + 1) * ("?" in words)


def _word_edits(before: str, after: str) -> list[Edit]:
    """The differences, each widened to whole words."""
    groups: list[tuple[Span, list[Edit]]] = []
    for edit in edits_between(before, after):
        span = whole_words(before, edit.start, edit.end)
        edits = [edit]
        if groups and groups[-1][0].end >= span.start:
            earlier, edits = groups.pop()
            span, edits = Span(earlier.start, span.end), [*edits, edit]
        groups.append((span, edits))
    return [
        Edit(span.start, span.end, apply_edits(span.of(before), (e.shifted(-span.start) for e in edits)))
        for span, edits in groups
    ]


def _is_suggested(edit: Edit, rewrite: Rewrite) -> bool:
    text = rewrite.before.text
    for target in filter(edit.overlaps, rewrite.targets):
        around = Span(min(edit.start, target.start), max(edit.end, target.end))
        made = text[around.start : edit.start] + edit.text + text[edit.end : around.end]
        head, tail = text[around.start : target.start], text[target.end : around.end]
        if any(made == head + words + agree(words, tail) for words in target.suggestions if words):
            return True
    return False
