"""What a guide allows though a rule would flag it."""

from bisect import bisect_left
from collections.abc import Collection, Iterator
from itertools import accumulate

from novelkit.checks.guideline.auxiliaries import governed_seams
from novelkit.checks.guideline.passives import DOUBLE_PASSIVE
from novelkit.checks.guideline.wording import Wordings, is_affix
from novelkit.core.edit import apply_edits
from novelkit.core.finding import Flag
from novelkit.core.span import Span, SpanSet
from novelkit.document.model import Document
from novelkit.document.words import whole_words
from novelkit.guide.loading import Guide

_AROUND_A_WORD = " ,.?!"


class Allowance:
    def __init__(self, guide: Guide) -> None:
        self._guide = guide
        self._texts = {}
        for voice, rules in guide.rules.items():
            # A word that the guide asks for mustn't be corrected back.
            asked = {word for words in rules.forbidden.preferred.values() for word in words}
            asked -= {*rules.forbidden.ngrams, *rules.forbidden.preferred}
            self._texts[voice] = {*rules.allow.text, *asked, *filter(None, [rules.punctuation.ellipsis])}
        entries = sorted({text for texts in self._texts.values() for text in texts})
        # 하였다 is allowed in 말하였다 too.
        self._entry_of = {
            entry if is_affix(entry) or not is_affix(f"~{entry}") else f"~{entry}": entry for entry in entries
        }
        self._wordings = Wordings(self._entry_of)

    def selectors(self) -> Iterator[tuple[str, str]]:
        """Each rule, family or type that is allowed, and where the guide says so."""
        for selector in sorted({name for rules in self._guide.rules.values() for name in rules.allow.rules}):
            yield selector, self._guide.origin_of(selector)

    def within(self, document: Document) -> "Allowed":
        spans = [
            found
            for found in self._wordings.find(document)
            if self._entry_of[found.entry] in self._texts.get(document.segment_at(found.start).voice, ())
        ]
        return Allowed(self._guide, document, spans)


class Allowed:
    def __init__(self, guide: Guide, document: Document, spans: Collection[Span]) -> None:
        self._guide = guide
        self._document = document
        self._exact = SpanSet(spans)
        self._seams = sorted(governed_seams(document, guide), key=_start_of)
        self._words = SpanSet(whole_words(document.text, span.start, span.end) for span in spans)

    def silences(self, flag: Flag, selectors: set[str]) -> bool:
        """`selectors` are those that name the flag's rule."""
        voice = self._document.segment_at(flag.start).voice if self._document.segments else "narration"
        rules = self._guide.rules.get(voice)
        if rules and not selectors.isdisjoint(rules.allow.rules):
            return True
        if flag.rule == DOUBLE_PASSIVE and rules and rules.spelling.double_passives is not None:
            return True
        if flag.type == "proofreading" and self._respaces_an_auxiliary(flag):
            return True
        if flag.type == "guideline":
            return flag.about_wording and self._exact.covers(flag)
        text = flag.of(self._document.text)
        core = text.strip(_AROUND_A_WORD) or text
        start = flag.start + text.index(core)
        # A slip in the space before an allowed word, or in the particle after it, is still a slip.
        is_about_it = (
            flag.type != "proofreading" or not flag.fix or any(map(self._exact.overlaps, flag.fix.edits))
        )
        return (
            is_about_it and self._exact.overlaps(flag) and self._words.covers(Span(start, start + len(core)))
        )

    def _respaces_an_auxiliary(self, flag: Flag) -> bool:
        """That spacing is the guide's to decide, and its own rule reports it."""
        before = flag.of(self._document.text)
        edits = flag.fix.edits if flag.fix else ()
        after = apply_edits(before, (edit.shifted(-flag.start) for edit in edits))
        if "".join(before.split()) != "".join(after.split()):
            return False
        changed = _spaces_in(before) ^ _spaces_in(after)
        first, last = (bisect_left(self._seams, edge, key=_start_of) for edge in (flag.start, flag.end + 1))
        return any(
            len(before[: seam.start - flag.start].replace(" ", "")) in changed
            for seam in self._seams[first:last]
        )


def _spaces_in(text: str) -> set[int]:
    """The number of letters before each space."""
    return set(accumulate(map(len, text.split(" ")[:-1])))


def _start_of(span: Span) -> int:
    return span.start
