"""What holds for every check: which text is out of bounds, and one finding per fault."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from novelkit.checks.proofreading.unlisted_names import UnlistedNames
from novelkit.checks.serial.rules import OWN_NOUN
from novelkit.core.finding import SEVERITY_RANK, STYLE_TYPES, Fix, Flag
from novelkit.core.span import Span, SpanSet
from novelkit.document.model import Document
from novelkit.document.words import Terms
from novelkit.rules.loader import python_rules


class Protection:
    """Keeps findings and fixes off the text that is the writer's own business."""

    def __init__(self, document: Document, allowed: Terms) -> None:
        self._document = document
        self._terms = SpanSet(document.terms)
        self._allowed = SpanSet(allowed.find(document.text))
        self._unlisted = UnlistedNames(document)
        self._mentions = SpanSet(document.layout.mentions)
        # One cited word is a name or a spelling on display; a cited phrase may still hold a slip.
        self._cited_words = SpanSet(
            mention for mention in document.layout.mentions if " " not in mention.of(document.text)
        )

    def screen(self, flag: Flag) -> Flag | None:
        """The flag, with its fix weakened or dropped where it must be; None if it mustn't be raised."""
        edits = flag.fix.edits if flag.fix else ()
        targets: tuple[Span, ...] = edits or (flag,)
        if flag.type == "draft" and flag.fix:
            # A note or a duplicate goes whole, with whatever names and markup it holds.
            if self._allowed.covers(
                Span(flag.start, flag.start + len(flag.of(self._document.text).rstrip()))
            ):
                return None
            return flag if all(map(self._document.cleaned.can_remove, edits)) else replace(flag, fix=None)
        if self._allowed.covers(flag) or any(map(self._allowed.overlaps, edits)):
            return None
        if flag.type not in ("name", "continuity") and (
            self._terms.covers(flag) or any(map(self._terms.overlaps, edits))
        ):
            return None
        is_about_a_word = flag.type == "proofreading" and flag.about_wording
        if is_about_a_word and any(map(self._cited_words.overlaps, targets)):
            return None
        if (is_about_a_word or flag.type == "name") and any(map(self._reaches_markup, targets)):
            return None
        if flag.fix is None:
            return flag
        if (around := self._document.cleaned.around_marks(edits)) is None:
            return replace(flag, fix=None)
        if around != edits:
            return self.screen(replace(flag, fix=Fix(flag.fix.safety, around)))
        voices = {voice for edit in edits for voice in self._document.voices_in(edit)}
        if flag.rule == "layout.scene_break":
            return flag
        if voices & {"system", "markup"} or (flag.type in STYLE_TYPES and voices != {"narration"}):
            return replace(flag, fix=None)
        if any(map(self._mentions.overlaps, edits)):
            return replace(flag, fix=Fix("unsafe", edits))
        if is_about_a_word and flag.fix.safety == "safe" and any(map(self._unlisted.would_change, edits)):
            return replace(flag, severity="medium", fix=Fix("unsafe", edits))
        return flag

    def _reaches_markup(self, span: Span) -> bool:
        """Also true of the space beside it, without which a tag or a path would take in the next word."""
        if span.of(self._document.text).isspace():
            span = Span(max(0, span.start - 1), span.end + 1)
        return "markup" in self._document.voices_in(span)


def outside(leftovers: Collection[Flag], flags: Iterable[Flag]) -> list[Flag]:
    """Nothing is judged inside a note or a duplicate that is to be removed."""
    removed = SpanSet(leftovers)
    return [
        f for f in flags if (f.type == "draft" and f.fix) or not removed.overlaps(Span(f.start, f.start + 1))
    ]


def outside_serial_nouns(flags: Iterable[Flag], serial: Iterable[Flag]) -> Iterator[Flag]:
    """Drops the judge's guesses at a noun that other episodes keep using. A rule's finding stands."""
    nouns = SpanSet(flag for flag in serial if flag.rule == OWN_NOUN)
    guesses = python_rules("judge")
    for flag in flags:
        if not (flag.rule in guesses and any(map(nouns.overlaps, flag.fix.edits if flag.fix else (flag,)))):
            yield flag


def one_per_fault(flags: Iterable[Flag]) -> Iterator[Flag]:
    """Of flags of one type that claim the same text, the surest and most severe stands."""
    claimed: dict[str, set[int]] = defaultdict(set)
    for flag in sorted(flags, key=_precedence):
        if flag.fix and flag.type not in STYLE_TYPES:
            # Two errors in one word are two faults, as long as their fixes are apart.
            places = {place for edit in flag.fix.edits for place in places_of(edit)}
        else:
            places = set(places_of(flag))
        # A banned word in an overlong sentence breaks two of a guide's rules.
        # And one line of a status window may contradict two facts.
        kind = {"guideline": flag.rule, "continuity": flag.message}.get(flag.type, flag.type)
        if claimed[kind].isdisjoint(places):
            claimed[kind] |= places
            yield flag


def places_of(span: Span) -> range:
    """Odd numbers are characters and even ones the gaps between, so that an insertion has a place."""
    return range(2 * span.start + 1, 2 * span.end) or range(2 * span.start, 2 * span.start + 1)


def _precedence(flag: Flag) -> tuple[int, int, int, int, str]:
    sureness = 0 if flag.type in STYLE_TYPES else ("safe", "unsafe", None).index(flag.fix and flag.fix.safety)
    return sureness, SEVERITY_RANK[flag.severity], flag.start - flag.end, flag.start, flag.rule
