"""An ending that stops in mid-sentence, as when a model runs out of tokens."""

import re
from collections.abc import Iterator
from dataclasses import replace

from novelkit.checks.draft.notes import afterword_start
from novelkit.checks.draft.rules import CUT_OFF
from novelkit.core.finding import Flag
from novelkit.core.span import Span, SpanSet
from novelkit.document.model import Document

_SHORTEST_CHAPTER = 200
_CLOSED_SHARE = 0.8
_LINES_COMPARED = 30
_OPEN_END = re.compile(r"[가-힣,]\Z|[가-힣.?!] [“‘]\Z")
_SIGN_OFF = re.compile(r"(?:끝|계속|완|완결|마침|올림|드림|씀)\Z|\d ?[화부권장년월]|^[-—–―]")
_CONTINUING = ("JK", "JC", "JX", "EC", "ET", "EP", "MM", "MA", "V", "XS")


def find_cut_off(document: Document, notes: SpanSet) -> Iterator[Flag]:
    text, end = document.text, afterword_start(document.text)
    story = [
        p for p in document.paragraphs[-2 * _LINES_COMPARED :] if p.start < end and not notes.overlaps(p)
    ]
    if len(story) < 1 or story[-1].end - document.paragraphs[0].start < _SHORTEST_CHAPTER:
        return
    last = story[-1].sentences[-1]
    words = last.of(text)
    if not _OPEN_END.search(words[-3:]) or document.segment_at(last.end - 1).voice in ("system", "markup"):
        return
    # Verse and some visual novels end no line with a stop.
    others = [sentence for paragraph in story for sentence in paragraph.sentences][-_LINES_COMPARED:-1]
    closed = sum(not text[sentence.end - 1].isalpha() for sentence in others)
    if others and closed >= _CLOSED_SHARE * len(others) and _is_unfinished(document, last, story[-1]):
        yield replace(CUT_OFF.flag(last), cause="결말이 문장 중간에서 끊겨 이어 쓸 부분이 남았")


def _is_unfinished(document: Document, sentence: Span, paragraph: Span) -> bool:
    line = paragraph.of(document.text)
    if line[-1] in ",“‘" or line.count("“") > line.count("”") or line.count('"') % 2:
        return True
    tokens = document.tokens_in(sentence)
    if not tokens or _SIGN_OFF.search(sentence.of(document.text)):
        return False
    last = tokens[-1]
    # Only the full stop is missing.
    if last.tag == "EF" and last.form.endswith(("다", "요", "까")):
        return False
    if last.tag == "EC" and last.form.endswith("다"):
        return False
    has_clause = any(token.tag in ("JKS", "JKO", "JX", "EC", "ETM") for token in tokens)
    return has_clause or last.tag.startswith(_CONTINUING) or sentence.start > paragraph.start
