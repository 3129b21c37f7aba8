"""A paragraph before and after a rewrite, each read in the same surroundings."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from novelkit.core.finding import Finding, FindingType, Flag, Segment, Voice
from novelkit.core.span import Span
from novelkit.document.cleaning import clean
from novelkit.korean.morphology import Token, tokenize
from novelkit.korean.speech import SpeechLevel, Tense, speech_level, tense
from novelkit.oracle.oracle import Oracle
from novelkit.surgeon.gates.proposal import Proposal
from novelkit.surgeon.gates.words import Word, read_words

_PROOFREADING = ("proofreading", "name")
# Characters read on either side. Runs and densities need most of an episode; a slip needs its quotation.
_STYLE_REACH = 3000
_PROOFREADING_REACH = 400
_NO_MARKS = str.maketrans("", "", "*_~")
_S = TypeVar("_S", bound=Span)


class Passage:
    """Offsets are into `text`, the paragraph alone and without its marks of emphasis; `marked` has them."""

    def __init__(
        self, oracle: Oracle, lead: str, text: str, tail: str, original: "Passage | None" = None
    ) -> None:
        self._original = original or self
        self.oracle, self.lead, self.marked, self.tail = oracle, lead, text, tail
        self.document = oracle.parse(lead + text + tail)
        self._span = self.document.cleaned.plain_span(Span(len(lead), len(lead) + len(text)))
        self.text = self._span.of(self.document.text)

    def offset_of(self, marked: int) -> int:
        """From `marked` to `text`."""
        return self.document.cleaned.plain_span(Span(0, len(self.lead) + marked)).end - self._span.start

    def rewritten(self, text: str) -> "Passage":
        return Passage(self.oracle, self.lead, text, self.tail, self._original)

    @cached_property
    def tokens(self) -> list[list[Token]]:
        """Sentence by sentence, so that a sentence that didn't change is read the same."""
        return tokenize(self.text, self.sentences, self.terms)

    @cached_property
    def words(self) -> list[Word]:
        return read_words(self.tokens, self._original.likely_names)

    @cached_property
    def likely_names(self) -> frozenset[str]:
        """Kiwi takes many names for nouns. It may know better elsewhere; a recurring topic is one."""
        tokens = [token for paragraph in self.document.paragraph_tokens for token in paragraph]
        topics = Counter(
            word.stem
            for word in read_words(self.tokens)
            if word.kind == "noun" and word.role == "subject" and self.text[word.end - 1] in "은는"
        )
        names = {token.form for token in tokens if token.tag == "NNP" and len(token.form) > 1}
        return frozenset(names | {stem for stem, count in topics.items() if count > 1 and len(stem) > 1})

    @cached_property
    def segments(self) -> list[Segment]:
        return [self._inside(span) for span in self.document.segments if span.overlaps(self._span)]

    @cached_property
    def sentences(self) -> list[Span]:
        return [self._inside(span) for span in self.document.sentences if span.overlaps(self._span)]

    @cached_property
    def terms(self) -> list[Span]:
        return [self._inside(span) for span in self.document.terms if span.overlaps(self._span)]

    @cached_property
    def flags(self) -> list[Flag]:
        """Of the surroundings too, which have offsets outside the text."""
        shift = self._span.start
        flags = self.oracle.flags(self.document)
        return [replace(flag, start=flag.start - shift, end=flag.end - shift) for flag in flags]

    @cached_property
    def own_flags(self) -> list[Flag]:
        return [flag for flag in self.flags if flag.overlaps(Span(0, len(self.text)))]

    @cached_property
    def mentions(self) -> list[Span]:
        return [self._inside(span) for span in self.document.layout.mentions if span.overlaps(self._span)]

    def lead_words(self, length: int) -> list[Word]:
        """Of the last characters before the paragraph."""
        lead = self.oracle.parse(self.lead[-length:])
        return read_words(lead.paragraph_tokens, self.likely_names)

    def tense(self, sentence: int) -> Tense | None:
        return tense(self.tokens[sentence])

    def level(self, sentence: int) -> SpeechLevel | None:
        return speech_level(self.tokens[sentence])

    def voice_at(self, position: int) -> Voice:
        return self.document.segment_at(self._span.start + position).voice

    def _inside(self, span: _S) -> _S:
        shift = self._span.start
        return replace(span, start=max(0, span.start - shift), end=min(len(self.text), span.end - shift))


@dataclass(frozen=True, slots=True)
class Rewrite:
    before: Passage
    after: Passage
    type: FindingType
    targets: tuple[Finding, ...]
    """With offsets into `before.text`."""

    @property
    def is_proofreading(self) -> bool:
        return self.type in _PROOFREADING

    @classmethod
    def of(cls, proposal: Proposal) -> "Rewrite":
        lead, tail = _surroundings(proposal)
        before = Passage(proposal.oracle, lead, proposal.before, tail)
        indent = len(lead) - lead.rfind("\n") - 1
        targets = tuple(_in_paragraph(target, indent, before) for target in proposal.targets)
        return cls(before, before.rewritten(proposal.after), proposal.type, targets)


def _in_paragraph(target: Finding, indent: int, passage: Passage) -> Finding:
    # Unlike the offsets, the column counts in the cleaned text.
    first = target.column - 1 - indent
    span = Span(passage.offset_of(first), passage.offset_of(first + len(clean(target.text))))
    text = clean(target.text)
    if span.end - span.start == len(text):
        return replace(target, start=span.start, end=span.end, text=text)
    suggestions = tuple(words.translate(_NO_MARKS) for words in target.suggestions)
    return replace(
        target, start=span.start, end=span.end, text=span.of(passage.text), suggestions=suggestions
    )


def _surroundings(proposal: Proposal) -> tuple[str, str]:
    """Whole lines, and where it can be helped no part of a quotation or a comment without the rest."""
    document = proposal.document
    if document is None:
        return "", ""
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
