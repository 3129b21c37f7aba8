"""The text that a reader sees: no front matter, comments or Markdown, and one way of spacing."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from novelkit.core.edit import Edit, apply_edits, in_order
from novelkit.core.span import SpanSet
from novelkit.document.cleaning import CleanText
from novelkit.document.layout import Layout, MarkupSpan

# While the marks are taken out, a control character tells what kind of line it is in.
_BREAK, _HEADING, _WINDOW, _CODE, _GAP = "\x01\x02\x03\x04\x05"
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f]")
_GAPS = re.compile(rf"(?<![ {_GAP}])( *+){_GAP}[ {_GAP}]*+")
_THEMATIC_BREAK = re.compile(r"([-*_]) *\1 *\1")
_HEADING_MARKS = re.compile(r"^#++[ \t]*+|(?<=[ \t])#++[ \t]*+$")
_PAIRED_MARKS = re.compile(r"(?<![\w*])(\*{1,3}+|_{1,3}+|`)(?=\S)([^*_`]++)(?<=\S)\1")
_ELEMENT = re.compile(r"<(\w++)[^>]*+>(.*)", re.DOTALL)
_TAG = re.compile(r"</?[a-z][^<>]*+>", re.IGNORECASE)
_WIKI_LINK = re.compile(r"\[\[(?:[^|]*+\|)?(.*)\]\]")
# [검술](초급) is a skill and its rank, though Markdown would make a link of it.
_TARGET = re.compile(r"\((?:[<#/]|.*(?:://|\w/\w.*/|[\w)]\.[A-Za-z]{2}))")
_LABEL_DEFINITION = re.compile(r" *+(\[[^\]]++\]):")
_LINK_WORDS = re.compile(r"\[(?:[^\[\]\n]|\[[^\[\]\n]*+\])*+\]\Z")
_LONGEST_LINK = 500
_BLOCK_MARKS = re.compile(r"(?:>(?![_.ㅁ]<) *+)*+(?P<bullet>[*+] )?")
_TABLE_RULE = re.compile(r"\|[ :|]*+-[ :|-]*+")
# A backslash before a backslash is left alone: it may begin a path.
_ESCAPE = re.compile(r"\\([*_#>~`\[\]()<.!|-])|(?<=[\w.?!…”\"])\\$")
_EMPHASIS_OVER_LINES = re.compile(
    rf"^([ {_WINDOW}]*+)(\*{{1,3}}+)([^\s*](?:[^*\n]*+\n(?!\n))++[^*\n]++)\2 *$", re.M
)


class ExportStyle(NamedTuple):
    """The `[export]` settings."""

    blank_lines: int = 1
    scene_break: str = "◇ ◇ ◇"
    title: bool = False


DEFAULT_STYLE = ExportStyle()


class Exported(NamedTuple):
    text: str
    title: str
    """The heading that opens the episode, if `text` leaves it out."""

    @property
    def characters(self) -> int:
        return len(self.text) - self.text.count("\n")

    @property
    def characters_without_spaces(self) -> int:
        return sum(map(len, self.text.split()))


def export_text(marked: CleanText, layout: Layout, style: ExportStyle) -> Exported:
    text = _CONTROLS.sub(" ", marked.text)
    edits = [Edit(at, at, "\u200d") for at in marked.emoji_joiners()]
    edits += (Edit(mark.start, mark.end, "") for pair in layout.emphasis for mark in pair)
    edits += _window_edits(layout)
    hidden = (span.of(text) for span in layout.markup if span.kind == "hidden")
    labels = {match[1].casefold() for match in map(_LABEL_DEFINITION.match, hidden) if match}
    for span in layout.markup:
        edits += _markup_edits(text, span, labels)
    bare = _GAPS.sub(_closed_gap, apply_edits(text, _apart(edits)))
    return _spaced(_EMPHASIS_OVER_LINES.sub(r"\1\3", bare).split("\n"), style)


def _window_edits(layout: Layout) -> Iterator[Edit]:
    system = SpanSet(segment for segment in layout.segments if segment.voice == "system")
    return (Edit(line.start, line.start, _WINDOW) for line in layout.paragraphs if system.overlaps(line))


def _markup_edits(text: str, span: MarkupSpan, labels: set[str]) -> Iterator[Edit]:
    written = span.of(text)
    if span.kind != "literal":
        yield Edit(span.start, span.end, _shown(written, span))
    elif written.startswith("![["):
        yield Edit(span.start, span.end, _GAP)
    elif wiki_link := _WIKI_LINK.fullmatch(written):
        yield Edit(span.start, span.end, wiki_link[1])
    elif written.startswith("[^"):
        yield Edit(span.start + 1, span.start + 2, "")
    elif _TARGET.match(written) or written.casefold() in labels:
        if words := _LINK_WORDS.search(text, max(0, span.start - _LONGEST_LINK), span.start):
            yield Edit(words.start(), words.start() + 1, "")
            yield Edit(span.start - 1, span.end, "")
        elif written[0] == "[":
            yield Edit(span.start, span.end, written[1:-1])


def _shown(written: str, span: MarkupSpan) -> str:
    match span.kind:
        case "divider":
            words = "" if written[0] == "<" else _PAIRED_MARKS.sub(r"\2", _HEADING_MARKS.sub("", written))
            if any(map(str.isalnum, words)):
                return _HEADING + words
            return f"\n{_BREAK}\n" if written[0] in "<#" and not words else _BREAK + words
        case "element":
            element = _ELEMENT.match(written)
            assert element
            name, words = element[1].lower(), html.unescape(_TAG.sub("", element[2]))
            if name == "pre":
                return f"\n{_as_code(words.split(chr(10)))}\n"
            if name[0] == "h":
                return f"\n{_HEADING}{' '.join(words.split())}\n"
            return words if name in ("code", "rt") else _GAP
        case "code_block":
            return f"\n{_as_code(written.split(chr(10))[1:-1])}\n"
        case "code":
            return written.strip("`") if written[0] == "`" else _CONTROLS.sub("", html.unescape(written))
        case "tag":
            return " " if written[0] == "&" else ""
    return "\n" if span.kind == "block_tag" else _GAP


def _as_code(lines: list[str]) -> str:
    return "\n".join(_CODE + line for line in lines)


def _apart(edits: list[Edit]) -> Iterator[Edit]:
    """What lies inside a piece of markup goes with it."""
    reached = 0
    for edit in in_order(edits):
        if edit.start >= reached:
            reached = edit.end
            yield edit


def _closed_gap(gap: re.Match[str]) -> str:
    return " " if " " in gap[0] else ""


def _spaced(lines: list[str], style: ExportStyle) -> Exported:
    """The lines of one status window stay together."""
    blocks: list[list[str]] = []
    title = ""
    is_joined = is_break_due = False
    for index, line in enumerate(lines):
        is_window = _WINDOW in line or _CODE in line or _is_frame(lines, index)
        words = _words(line)
        if _BREAK in line and not is_window:
            is_break_due, words = bool(blocks), ""
        elif _HEADING in line and not (blocks or title or style.title):
            title, words = words, ""
        if words or (is_joined and _CODE in line):
            if is_break_due:
                blocks.append([style.scene_break])
            if is_joined and is_window:
                blocks[-1].append(words)
            else:
                blocks.append([words])
            is_break_due = False
        is_joined = is_window and (is_joined or bool(words))
    text = ("\n" * (style.blank_lines + 1)).join("\n".join(block).rstrip() for block in blocks)
    return Exported(text and text + "\n", title)


def _is_frame(lines: list[str], index: int) -> bool:
    """A rule that touches a status window is its border, and no scene break."""
    if _BREAK not in lines[index] or _THEMATIC_BREAK.fullmatch(_words(lines[index])):
        return False
    return any(_WINDOW in line for line in lines[max(0, index - 1) : index + 2])


def _words(line: str) -> str:
    words = _CONTROLS.sub("", line).rstrip()
    if _CODE in line:
        return words
    words = words.lstrip()
    if _WINDOW in line:
        marks = _BLOCK_MARKS.match(words)
        assert marks
        words = "- " * bool(marks["bullet"]) + words[marks.end() :]
        if words.startswith("|") and words.endswith("|"):
            words = "" if _TABLE_RULE.fullmatch(words) else " | ".join(map(str.strip, words[1:-1].split("|")))
    return _ESCAPE.sub(r"\1", words) if "\\" in words else words
