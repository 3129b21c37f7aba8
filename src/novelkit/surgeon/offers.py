"""The changes that a writer is asked about: a rule's fix, or a model's paragraph."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from novelkit.core.edit import Edit, apply_edits, edits_between
from novelkit.core.finding import Finding, Flag, Safety
from novelkit.core.result import Change
from novelkit.core.span import Span
from novelkit.document.cleaning import CleanText, clean
from novelkit.document.model import Document
from novelkit.settings.baseline import Dismissal
from novelkit.surgeon.draft import Draft
from novelkit.surgeon.rule_path import change_for


@dataclass(frozen=True, slots=True)
class Offer(Span):
    """The span is the finding's, or the paragraph's; it holds the edits."""

    edits: tuple[Edit, ...]
    change: Change
    certainty: Literal[Safety, "model"]
    suggestions: tuple[str, ...]
    dismissals: tuple[Dismissal, ...]
    """What silences its findings for good."""

    def reworded(self, words: str) -> "Offer":
        """With `words` in place of the whole span. What they leave alone keeps its bytes."""
        before = CleanText(self.change.before)
        edits = (before.source_edit(edit).shifted(self.start) for edit in edits_between(before.text, words))
        return replace(self, edits=tuple(edits), change=replace(self.change, after=words))


def rule_offers(draft: Draft) -> list[Offer]:
    """The fixes, safe or not, that the file can take; in reading order, and the safe one first."""
    offers = [
        Offer(
            finding.start,
            finding.end,
            fix.edits,
            change_for(finding, fix),
            fix.safety,
            finding.suggestions,
            (draft.examination.dismissals[flag],),
        )
        for flag, finding in _flagged(draft)
        if (fix := finding.fix) and not draft.obstacles.reason(fix.edits)
    ]
    return sorted(offers, key=lambda offer: (offer.start, offer.certainty != "safe"))


def model_offers(draft: Draft, trial: Draft) -> Iterator[Offer]:
    """`trial` began as the text of `draft`. However often it changed a paragraph, that is one offer."""
    document = draft.examination.document
    spans = [document.source_paragraph(paragraph.number) for paragraph in document.paragraphs]
    edits: dict[int, list[Edit]] = defaultdict(list)
    for edit in trial.edits:
        start = edit.first_letter(draft.text)
        edits[bisect_right(spans, start, key=lambda span: span.start) - 1].append(edit)
    changes: dict[int, list[Change]] = defaultdict(list)
    for change in trial.applied:
        changes[change.line].append(change)
    flags: dict[int, list[Flag]] = defaultdict(list)
    for flag, finding in _flagged(draft):
        flags[finding.line].append(flag)

    line, counted = 1, 0
    for index, own in edits.items():
        start = document.paragraphs[index].start
        line, counted = line + document.text.count("\n", counted, start), start
        span = Span(min(spans[index].start, own[0].start), max(spans[index].end, own[-1].end))
        rules = tuple(dict.fromkeys(rule for change in changes[line] for rule in change.rules))
        before = span.of(draft.text)
        after = apply_edits(before, (edit.shifted(-span.start) for edit in own))
        message = "\n".join(dict.fromkeys(change.message for change in changes[line]))
        dismissals = tuple(draft.examination.dismissals[flag] for flag in flags[line] if flag.rule in rules)
        change = Change(rules, "model", line, before, after, message)
        yield Offer(span.start, span.end, tuple(own), change, "model", (), dismissals)


def likely_term(words: str) -> str:
    """`words` without the particles and the copula at their end."""
    document = Document(clean(words).strip())
    tokens = document.paragraph_tokens[0] if document.paragraphs else []
    last_word = document.text.rfind(" ") + 1
    tails = (t.start for t in tokens if t.start > last_word and t.tag.startswith(("J", "VCP")))
    return document.text[: next(tails, None)]


def _flagged(draft: Draft) -> Iterator[tuple[Flag, Finding]]:
    """Flags are sorted by severity, so those that the report leaves out come last."""
    return zip(draft.examination.flags, draft.examination.report.findings, strict=False)
