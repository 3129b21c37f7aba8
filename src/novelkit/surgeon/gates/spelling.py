"""Proofreading may respell and respace words, and nothing else."""

from novelkit.core.edit import Edit, apply_edits, edits_between
from novelkit.core.finding import Finding, Flag
from novelkit.core.span import Span
from novelkit.document.words import whole_words
from novelkit.korean.particles import agree
from novelkit.surgeon.gates.passage import Passage, Rewrite
from novelkit.surgeon.gates.slips import doubt_about

# Bounds the combinations of suggestions for one run of words.
_MOST_OPTIONS = 64


def spelling_fault(rewrite: Rewrite) -> str | None:
    before = rewrite.before
    for edit in _word_edits(before.text, rewrite.after.text):
        if not _is_suggested(edit, rewrite) and (why := _why_not(edit, rewrite)):
            return f"‘{edit.of(before.text)[:40]}’ → ‘{edit.text[:40]}’: {why}"
    return None


def without_respellings(rewrite: Rewrite) -> Passage:
    """The reply, less the spelling and spacing that it put right on its way, so that words compare."""
    text = rewrite.before.text
    edits = _word_edits(text, rewrite.after.text)
    kept = [
        edit
        for edit in edits
        if any(map(edit.overlaps, rewrite.targets))
        or not (_is_suggested(edit, rewrite) or (_is_respacing(edit, text) and not _why_not(edit, rewrite)))
    ]
    return rewrite.after if kept == edits else rewrite.after.rewritten(apply_edits(text, kept))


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
    """Whether the Oracle's own suggestions make these letters."""
    text = rewrite.before.text
    options = {text[edit.start : edit.end]}
    flags: list[Finding | Flag] = [*rewrite.targets, *rewrite.before.own_flags]
    for flag in flags:
        if flag.type in ("proofreading", "name") and flag.overlaps(edit):
            found = flag.of(text)
            for suggestion in flag.suggestions:
                for part in _word_edits(found, suggestion):
                    options |= {
                        _respelt(option, part.of(found), part.text)
                        for option in list(options)[:_MOST_OPTIONS]
                    }
    return edit.text in options


def _respelt(text: str, old: str, new: str) -> str:
    head, found, tail = text.partition(old) if old else (text, "", "")
    return head + new + agree(new, tail) if found else text


def _is_respacing(edit: Edit, text: str) -> bool:
    return edit.of(text).replace(" ", "") == edit.text.replace(" ", "")


def _why_not(edit: Edit, rewrite: Rewrite) -> str | None:
    if rewrite.type == "name":
        return "제안된 이름으로만 고치세요."
    return doubt_about(edit, rewrite.before)
