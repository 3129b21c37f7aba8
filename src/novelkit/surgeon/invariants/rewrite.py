"""A paragraph before and after a rewrite, each read in the same surroundings."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from novelkit.core.finding import Finding, FindingType, Flag
from novelkit.core.span import Span
from novelkit.document.cleaning import clean
from novelkit.document.model import Document
from novelkit.korean.morphology import Token
from novelkit.oracle.oracle import Oracle
from novelkit.rules.info import Waiver

_PROOFREADING = ("proofreading", "name")
# Characters read on either side. Runs and densities need most of an episode; a slip needs its quotation.
_STYLE_REACH = 3000
_PROOFREADING_REACH = 400
_S = TypeVar("_S", bound=Span)


@dataclass(frozen=True, slots=True)
class Proposal:
    oracle: Oracle
    document: Document
    paragraph: int
    after: str
    """Cleaned and stripped, with its marks of emphasis. Empty to delete the paragraph."""
    type: FindingType | None
    """None for a caller's own rewrite, which has no directive to keep to."""
    targets: tuple[Finding, ...]

    @property
    def before(self) -> str:
        return self.document.marked_paragraph(self.paragraph)


class Sentence(NamedTuple):
    span: Span
    text: str
    tokens: list[Token]


class Passage:
    """Offsets are into `text`: the paragraph alone, with its marks of emphasis."""

    def __init__(self, oracle: Oracle, lead: str, text: str, tail: str) -> None:
        self.oracle, self.lead, self.text, self.tail = oracle, lead, text, tail
        self.document = document = oracle.parse(lead + text + tail)
        self._span = span = Span(len(lead), len(lead) + len(text))
        self._plain = document.cleaned.plain_span(span)
        layout = document.marked_layout
        self.segments = [self._inside(s) for s in layout.segments if text and s.overlaps(span)]
        self.mentions = [self._inside(s) for s in layout.mentions if s.overlaps(span)]
        self.terms = [self._placed(term) for term in document.terms if term.overlaps(self._plain)]

    def rewritten(self, text: str) -> "Passage":
        return Passage(self.oracle, self.lead, text, self.tail)

    @cached_property
    def sentences(self) -> list[Sentence]:
        found = []
        for plain in filter(self._plain.overlaps, self.document.sentences):
            span = self._inside(self.document.cleaned.marked_span(plain, edges=True))
            tokens = [
                token._replace(
                    start=(place := self._placed(Span(token.start, token.end))).start, end=place.end
                )
                for token in self.document.tokens_in(plain)
            ]
            found.append(Sentence(span, span.of(self.text), tokens))
        return found

    @cached_property
    def flags(self) -> list[Flag]:
        return [flag for flag in self.oracle.flags(self.document) if flag.overlaps(self._plain)]

    def _placed(self, plain: Span) -> Span:
        return self._inside(self.document.cleaned.marked_span(plain))

    def _inside(self, span: _S) -> _S:
        shift = self._span.start
        return replace(span, start=max(0, span.start - shift), end=min(len(self.text), span.end - shift))


@dataclass(frozen=True)
class Rewrite:
    before: Passage
    after: Passage
    type: FindingType | None
    targets: tuple[Finding, ...]
    """With offsets into `before.text`."""

    @classmethod
    def of(cls, proposal: Proposal) -> "Rewrite":
        lead, tail = _surroundings(proposal)
        before = Passage(proposal.oracle, lead, proposal.before, tail)
        indent = len(lead) - lead.rfind("\n") - 1
        targets = []
        for target in proposal.targets:
            # Unlike the offsets, the column counts in the cleaned text.
            start, text = max(0, target.column - 1 - indent), clean(target.text).partition("\n")[0]
            targets.append(replace(target, start=start, end=start + len(text), text=text))
        return cls(before, before.rewritten(proposal.after), proposal.type, tuple(targets))

    @property
    def is_proofreading(self) -> bool:
        return self.type in _PROOFREADING

    @cached_property
    def old(self) -> list[Sentence]:
        """The sentences that changed or went."""
        kept = {sentence.text for sentence in self.after.sentences}
        return [sentence for sentence in self.before.sentences if sentence.text not in kept]

    @cached_property
    def new(self) -> list[Sentence]:
        """The sentences that came in their place. None, if the rewrite only cuts."""
        kept = {sentence.text for sentence in self.before.sentences}
        return [sentence for sentence in self.after.sentences if sentence.text not in kept]

    @cached_property
    def suggested(self) -> str:
        return "\n".join(words for target in self.targets for words in target.suggestions)

    def is_targeted(self, span: Span | Token) -> bool:
        return any(target.start < span.end and span.start < max(target.end, 1) for target in self.targets)

    def waives(self, waiver: Waiver) -> bool:
        return any(self.before.oracle.rules[target.rule].repair.waives == waiver for target in self.targets)


def _surroundings(proposal: Proposal) -> tuple[str, str]:
    """Whole lines, and where it can be helped no part of a quotation or a comment without the rest."""
    document = proposal.document
    text, paragraph = document.cleaned.marked.text, document.marked_layout.paragraphs[proposal.paragraph - 1]
    reach = _PROOFREADING_REACH if proposal.type in _PROOFREADING else _STYLE_REACH
    start, end = max(0, paragraph.start - reach), min(len(text), paragraph.end + reach)
    segments = document.marked_layout.segments
    first, last = (segments[bisect_right(segments, at, key=lambda s: s.start) - 1] for at in (start, end - 1))
    if first.voice != "narration":
        start = max(first.start, start - _STYLE_REACH)
    if last.voice != "narration":
        end = min(last.end, end + _STYLE_REACH)
    line_end = text.find("\n", end)
    start, end = text.rfind("\n", 0, start) + 1, len(text) if line_end < 0 else line_end
    return text[start : paragraph.start], text[paragraph.end : end]
