"""How a chapter lies on the page: lines of dialogue, scene breaks, indents and blank lines."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from novelkit.checks.guideline.catalog import violation
from novelkit.core.edit import Edit
from novelkit.core.finding import Fix, Flag, Segment
from novelkit.core.span import Span
from novelkit.document.layout import Paragraph
from novelkit.document.markup import BREAK_GLYPHS
from novelkit.document.model import Document
from novelkit.document.quotes import PARTICLE, QUOTATIVE, is_punctuated
from novelkit.document.words import whole_words
from novelkit.guide.grammar import Layout
from novelkit.guide.loading import Guide

_SCENE_BREAK = re.compile(rf"[{BREAK_GLYPHS}][{BREAK_GLYPHS} \t]*+")
_RULED_LINE = re.compile(r"[-=_\u2500-\u257f]+")
_SENTENCE_ENDS = ".?!…~\"”'’」』"


def layout_flags(document: Document, guide: Guide) -> Iterator[Flag]:
    wanted = guide.rules["narration"].layout
    if wanted.dialogue_on_own_line:
        yield from _shared_lines(document, wanted)
    if wanted.scene_break:
        yield from _scene_breaks(document, wanted.scene_break)
    if wanted.indent is not None:
        yield from _indents(document, wanted.indent)
    if wanted.blank_lines is not None or wanted.max_blank_lines is not None:
        yield from _blank_lines(document, wanted)


def _flag(rule: str, span: Span, detail: str, edits: tuple[Edit, ...], *, is_sure: bool) -> Flag:
    return violation(rule, span, detail, fix=Fix("safe" if is_sure else "unsafe", edits) if edits else None)


def _is_system(document: Document, paragraph: Paragraph) -> bool:
    return document.segment_at(paragraph.start).voice == "system"


def _indent_of(text: str, paragraph: Paragraph) -> str:
    return text[text.rfind("\n", 0, paragraph.start) + 1 : paragraph.start]


def _gaps(document: Document) -> Iterator[tuple[Paragraph, Paragraph, str]]:
    """The white space between two paragraphs that have no heading or scene break between them."""
    for above, below in pairwise(document.paragraphs):
        gap = document.text[above.end : below.start]
        if gap.isspace() and not (_is_system(document, above) and _is_system(document, below)):
            yield above, below, gap


def _shared_lines(document: Document, wanted: Layout) -> Iterator[Flag]:
    text = document.text
    usual = Counter(gap.count("\n") for _, _, gap in _gaps(document)).most_common(1) or [(1, 0)]
    line_ends = "\n" * (usual[0][0] if wanted.blank_lines is None else wanted.blank_lines + 1)
    seams: dict[Paragraph, list[tuple[Span, Span, bool]]] = {}
    for pair in pairwise(document.segments):
        if seam := _seam(document, *pair):
            seams.setdefault(seam[0], []).append(seam[1:])
    for paragraph, found in seams.items():
        indent = _indent_of(text, paragraph)
        edits = tuple(Edit(gap.start, gap.end, line_ends + indent) for _, gap, _ in found)
        # A sentence that runs through the speech has to be rewritten, not cut.
        can_part = all(is_clean for _, _, is_clean in found) and not indent.strip()
        span = Span(min(found[0][0].start, edits[0].start), max(found[-1][0].end, edits[-1].end))
        yield _flag("layout.dialogue_on_own_line", span, "", edits if can_part else (), is_sure=True)


def _seam(document: Document, first: Segment, second: Segment) -> tuple[Paragraph, Span, Span, bool] | None:
    """Where speech meets narration in a line: the speech, the space, and whether a sentence ends there."""
    text = document.text
    paragraph = document.paragraph_at(second.start)
    if {first.voice, second.voice} != {"dialogue", "narration"} or paragraph is None:
        return None
    speech, told = (first, second) if first.voice == "dialogue" else (second, first)
    words = text[max(told.start, paragraph.start) : min(told.end, paragraph.end)]
    is_cited = not is_punctuated(text, speech) and (
        PARTICLE.match(text, speech.end) or QUOTATIVE.match(text, speech.end)
    )
    if is_cited or not any(map(str.isalnum, words)):
        return None
    if told is first:
        gap = Span(second.start - len(words) + len(words.rstrip()), second.start)
        return paragraph, speech, gap, words.rstrip()[-1] in ".?!…"
    gap = Span(second.start, second.start + len(words) - len(words.lstrip()))
    is_tied = QUOTATIVE.match(text, speech.end) or PARTICLE.match(text, speech.end)
    return paragraph, speech, gap, words[0] == " " and is_punctuated(text, speech) and not is_tied


def _scene_breaks(document: Document, mark: str) -> Iterator[Flag]:
    text = document.text
    for above, below in pairwise(document.paragraphs):
        between = [line.strip() for line in text[above.end : below.start].split("\n") if line.strip()]
        if len(between) != 1 or between[0] == mark or not _SCENE_BREAK.fullmatch(between[0]):
            continue
        is_frame = _is_system(document, above) or _is_system(document, below)
        if is_frame and _RULED_LINE.fullmatch(between[0]):
            continue
        start = text.index(between[0], above.end)
        edit = Edit(start, start + len(between[0]), mark)
        # In Markdown, dashes right under a line make it a heading.
        is_underline = text.count("\n", above.end, start) == 1 and any(
            set(line) <= set("-=") for line in (between[0], mark)
        )
        fix = Fix("unsafe" if is_underline or set(between[0]) <= set("—―~") else "safe", (edit,))
        yield violation("layout.scene_break", edit, mark, (mark,), fix)


def _indents(document: Document, is_wanted: bool) -> Iterator[Flag]:
    text = document.text
    indents = {
        paragraph: indent
        for paragraph in document.paragraphs
        if not _is_system(document, paragraph) and not (indent := _indent_of(text, paragraph)).strip()
    }
    used = Counter(filter(None, indents.values()))
    for paragraph, indent in indents.items():
        start = paragraph.start - len(indent)
        span = Span(start, whole_words(text, paragraph.start, paragraph.start + 1).end)
        if indent and not is_wanted:
            edit = Edit(start, paragraph.start, "")
            yield _flag("layout.indent", span, "들여 쓰지 않기", (edit,), is_sure=True)
        elif is_wanted and not indent and document.segment_at(start).voice == "narration":
            # The usual indent may be a wide space, which the cleaned text doesn't show.
            edits = tuple(Edit(start, start, usual) for usual, _ in used.most_common(1))
            yield _flag("layout.indent", span, "들여 쓰기", edits, is_sure=False)
            if not used:
                # A word processor may be indenting by format, so once is enough.
                return


def _blank_lines(document: Document, wanted: Layout) -> Iterator[Flag]:
    text = document.text
    least = wanted.blank_lines or 0
    most = least if wanted.max_blank_lines is None else max(least, wanted.max_blank_lines)
    for above, below, gap in _gaps(document):
        starts = [above.end + match.end() for match in re.finditer("\n", gap)]
        count = len(starts) - 1
        if 0 <= count < least:
            rule, limit = "layout.blank_lines", least
            edit = Edit(starts[-1], starts[-1], "\n" * (least - count))
            is_sure = text[above.end - 1] in _SENTENCE_ENDS
        elif count > most:
            rule = "layout.blank_lines" if wanted.max_blank_lines is None else "layout.max_blank_lines"
            limit, edit = most, Edit(starts[most], starts[-1], "")
            # A gap that would look like any other may have marked a new scene.
            is_sure = most > max(least, 1)
        else:
            continue
        span = Span(edit.start, whole_words(text, below.start, below.start + 1).end)
        yield _flag(rule, span, f"{count}줄, 가이드는 {limit}줄", (edit,), is_sure=is_sure)
