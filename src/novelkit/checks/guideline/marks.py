"""Exclamation and question marks, ellipses and quote marks."""

import re
from collections.abc import Iterator

from novelkit.checks.guideline.catalog import violation
from novelkit.core.edit import Edit
from novelkit.core.finding import DELETION, Fix, Flag, Safety
from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.guide.grammar import Punctuation, Rules
from novelkit.guide.loading import Guide

ELLIPSIS = r"[…⋯]++|\.{3,}+|[·ㆍ]{3,}+"
_MARKS = re.compile(rf"(?P<loud>[!?！？‼⁉]+)|{ELLIPSIS}")
_CLOSERS = "\"”'’」』)\n"
_KINDS = {"double": '"“', "single": "'‘", "corner": "「『"}
_KIND_NAMES = {"double": "큰따옴표", "single": "작은따옴표", "corner": "낫표"}
_PAIRS = {"curly": {"double": "“”", "single": "‘’"}, "straight": {"double": '""', "single": "''"}}
_CLOSING = {'"': '"”', "“": '"”', "'": "'’", "‘": "'’", "「": "」", "『": "』"}


def mark_flags(document: Document, guide: Guide) -> Iterator[Flag]:
    for match in _MARKS.finditer(document.text):
        span = Span(*match.span())
        if rules := guide.rules.get(document.segment_at(span.start).voice):
            yield from (_loud_marks if match["loud"] else _dots)(document, span, rules)


def _loud_marks(document: Document, span: Span, rules: Rules) -> Iterator[Flag]:
    text, markers = document.text, rules.tone.markers
    marks = span.of(text)
    asks, exclaims = (any(mark in marks for mark in kind) for kind in ("?？⁉", "!！‼⁉"))
    if asks and markers.question is False:
        yield violation("tone.markers.question", span)
    if exclaims and markers.exclamation is False:
        before, after = text[span.start - 1 : span.start], text[span.end : span.end + 1]
        if asks:
            yield _replacing("tone.markers.exclamation", span, "?")
        elif (before.isalnum() or before in ("…", ".")) and _ends_sentence(document, span.end, after):
            yield _replacing("tone.markers.exclamation", span, "" if before == "." else ".")
        else:
            yield violation("tone.markers.exclamation", span)
    elif len(marks) > 1 and rules.punctuation.repeated_marks is False and marks not in rules.allow.text:
        yield _replacing("punctuation.repeated_marks", span, "?" if asks else "!")


def _ends_sentence(document: Document, end: int, following: str) -> bool:
    """Not so in 쾅! 하는 소리, where a full stop would be wrong."""
    if following in _CLOSERS:
        return True
    index = document.sentence_index(end - 1)
    return following == " " and index >= 0 and document.sentences[index].end == end


def _dots(document: Document, span: Span, rules: Rules) -> Iterator[Flag]:
    dots, style = span.of(document.text), rules.punctuation.ellipsis
    if rules.tone.markers.ellipsis is False:
        yield violation("tone.markers.ellipsis", span)
    elif style:
        # The fourth or seventh dot is the sentence's full stop.
        right = style + "." if dots[0] == "." and len(dots) in (4, 7) else style
        if dots != right:
            yield _replacing("punctuation.ellipsis", span, right)


def _replacing(rule: str, span: Span, text: str) -> Flag:
    return violation(rule, span, "", (text or DELETION,), Fix("safe", (Edit(span.start, span.end, text),)))


def quote_flags(document: Document, guide: Guide) -> Iterator[Flag]:
    text = document.text
    doubles = text.count('"') > text.count("“") * 2
    for segment in document.segments:
        if segment.voice in ("dialogue", "thought"):
            yield from _quotation(text, segment, guide.rules[segment.voice].punctuation, doubles)
    for mention in document.layout.mentions:
        if rules := guide.rules.get(document.segment_at(mention.start).voice):
            yield from _quotation(
                text, mention, Punctuation(quote_shape=rules.punctuation.quote_shape), doubles
            )


def _quotation(text: str, span: Span, wanted: Punctuation, is_mostly_straight: bool) -> Iterator[Flag]:
    opener, closer = text[span.start], text[span.end - 1]
    kind = next((kind for kind, openers in _KINDS.items() if opener in openers), None)
    is_closed = span.end - span.start > 1 and closer in _CLOSING.get(opener, "")
    safety: Safety = "safe"
    if wanted.quote_marks and kind != wanted.quote_marks and (kind or closer not in '"”'):
        rule, detail = "punctuation.quote_marks", _KIND_NAMES[wanted.quote_marks]
        shape = wanted.quote_shape or ("straight" if is_mostly_straight else "curly")
        pair = _PAIRS[shape].get(wanted.quote_marks, "「」")
        # Single marks would make speech a thought, 『』 may set a voice apart, and marks inside would clash.
        if "single" in (kind, wanted.quote_marks) or opener == "『" or set(pair) & set(span.of(text)):
            safety = "unsafe"
    elif wanted.quote_shape and kind in ("double", "single"):
        pair = _PAIRS[wanted.quote_shape][kind]
        rule, detail = "punctuation.quote_shape", " ".join(pair)
        if opener == pair[0] and (closer == pair[1] or not is_closed):
            return
    else:
        return
    ends = ((span.start, pair[0]), (span.end - 1, pair[1]))
    edits = tuple(Edit(at, at + 1, mark) for at, mark in ends if text[at] != mark)
    yield violation(rule, span, detail, fix=Fix(safety, edits) if is_closed else None)
