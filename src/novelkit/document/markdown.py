"""Links, emphasis and their kin in one line, as markdown-it reads them."""

import re
from collections.abc import Iterable
from typing import Any

from markdown_it import MarkdownIt, rules_inline
from markdown_it.common.utils import normalizeReference
from markdown_it.rules_inline.state_inline import Delimiter, Scanned, StateInline

from novelkit.core.span import Span
from novelkit.document.layout import Emphasis, Inline
from novelkit.korean.particles import noun_tail

_LONGEST_MARK = 3
# Wiki links and embeds, footnote labels, and templates.
_EXTENSION = re.compile(r"!?\[\[[^\[\]]++\]\]|\[\^[^\[\]]++\]|\{\{[^{}]*+\}\}|\{%[^{}%]*+%\}|\$\{[^{}]*+\}")
_LINKED_BRACKETS = re.compile(r"\[\[[^\[\]]*+\][^\[\]]*+\]\(")
# CommonMark wants a target with spaces in < >, and a label defined in the same file. Writers do neither.
_LOOSE_TARGET = re.compile(
    r"\]\((?=[./#]++\w|[a-z]++://|[^\[\]]{1,200}?\.[a-z]{2})(?:[^()\[\]]|\([^()]*+\))++\)", re.IGNORECASE
)
_LOOSE_LABEL = re.compile(r"\]\[[^\[\]^]++\]")
_LOOSE_DEFINITION = re.compile(r" *+\[([^\]]++)\]:.*[\w)]\.[a-z]{2,4} *+$", re.MULTILINE)
_BRACKETS_ONLY = re.compile(r"(?:[^\w\[]*+\[[^\[\]]*+\])++\W*+")
# [검술](Lv.3) is a skill and its rank.
_RANK = re.compile(r"\((?:(?i:lv)\.?\d++|[-+\d.%]++|[A-Z]{1,3}[-+]?)\)")
_FILE_LIKE = re.compile(r"^[#/]|://|[/\\].*\w$|[\w)]\.[A-Za-z]")


class _State(StateInline):
    """Keeps the offsets that markdown-it's tokens lack."""

    def __init__(self, line: str, labels: Iterable[str]) -> None:
        references = {label: {"href": "", "title": ""} for label in labels}
        super().__init__(line, _PARSER, {"references": references}, [])
        self.is_window = bool(_BRACKETS_ONLY.fullmatch(line))
        self.literals: list[Span] = []
        self.images: list[Span] = []
        self.marks: dict[int, Span] = {}
        """By the index of the delimiter's token."""

    def scanDelims(self, start: int, canSplitWord: bool) -> Scanned:
        """CommonMark's flanking expects a space after a word. Korean puts a particle there: **"칼"**을."""
        can_open, can_close, length = super().scanDelims(start, canSplitWord)
        end = start + length
        before, after = self.src[start - 1 : start] or " ", self.src[end : end + 1] or " "
        can_close = can_close or (_is_hangul(after) and not before.isspace())
        if self.src[start:end] in ("**", "***"):
            # 김**는 is a masked name.
            is_mask = before.isalnum() and after.isalnum() and bool(noun_tail(self.src, end))
            can_open = (can_open or (_is_hangul(before) and after in "\"“'‘「『《〈[(")) and not is_mask
        else:
            # Not 3*4, 씨*놈, -_- or 여보~~세요.
            can_open = can_open and not before.isalnum() and (self.src[start] == "*" or after not in "-^<;.")
        return Scanned(can_open and length <= _LONGEST_MARK, can_close, length)


def _is_hangul(character: str) -> bool:
    return "가" <= character <= "힣"


def _extension(state: StateInline, silent: bool) -> bool:
    match = _EXTENSION.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent and isinstance(state, _State):
        state.literals.append(Span(*match.span()))
    state.pos = match.end()
    return True


def _delimiter(state: StateInline, silent: bool) -> bool:
    start, known = state.pos, len(state.delimiters)
    if not (
        rules_inline.emphasis.tokenize(state, silent) or rules_inline.strikethrough.tokenize(state, silent)
    ):
        return False
    if isinstance(state, _State):
        width = 2 if state.src[start] == "~" else 1
        for index, delimiter in enumerate(reversed(state.delimiters[known:])):
            end = state.pos - index * width
            state.marks[delimiter.token] = Span(end - width, end)
    return True


def _link(state: StateInline, silent: bool) -> bool:
    start = state.pos
    is_wiki_link = state.src.startswith("[[", start) and not _LINKED_BRACKETS.match(state.src, start)
    if is_wiki_link or not rules_inline.link(state, silent):
        state.pos = start
        return False
    if not silent and isinstance(state, _State):
        target = Span(state.md.helpers.parseLinkLabel(state, start) + 1, state.pos)
        if target.of(state.src) in ("", "[]"):
            # The words are themselves the label.
            state.literals.append(Span(start, state.pos))
        elif not _RANK.fullmatch(target.of(state.src)):
            state.literals.append(target)
    return True


def _image(state: StateInline, silent: bool) -> bool:
    start = state.pos
    if not rules_inline.image(state, silent):
        return False
    if not silent and isinstance(state, _State):
        state.images.append(Span(start, state.pos))
    return True


def _loose_link(state: StateInline, silent: bool) -> bool:
    if silent or not isinstance(state, _State):
        return False
    match = _LOOSE_TARGET.match(state.src, state.pos, state.posMax)
    if not match and not state.is_window:
        match = _LOOSE_LABEL.match(state.src, state.pos, state.posMax)
    if match:
        state.literals.append(Span(state.pos + 1, match.end()))
        state.pos = match.end()
    return bool(match)


class _Parser(MarkdownIt):
    """Nothing is rendered, so every target is taken as it is written."""

    def normalizeLink(self, url: str) -> str:
        return url

    def validateLink(self, url: str) -> bool:
        return True


_PARSER = _Parser("zero").enable(["escape", "reference"])
for _rule in (_delimiter, _link, _image, _extension, _loose_link):
    _PARSER.inline.ruler.push(_rule.__name__, _rule)
# The rule lists are built on first use, which is not safe from threads.
_PARSER.parse("[a]: b\nc")


def read_line(line: str, labels: Iterable[str]) -> Inline:
    state = _State(line, labels)
    _PARSER.inline.tokenize(state)
    rules_inline.link_pairs(state)
    groups: list[list[Delimiter]] = [state.delimiters, *(m["delimiters"] for m in state.tokens_meta if m)]
    emphasis = tuple(
        Emphasis(state.marks[opener.token], state.marks[group[opener.end].token])
        for group in groups
        for opener in group
        if opener.end >= 0
    )
    return Inline(tuple(state.literals), tuple(state.images), emphasis)


def read_definition(lines: str, used: set[str]) -> tuple[str, int] | None:
    """The label that `lines` begin by defining, and how many of them that takes.

    `[민수]: 안녕.` is chat, unless a link uses that label.
    """
    found: dict[str, Any] = {}
    _PARSER.block.parse(lines.lstrip(), _PARSER, found, [])
    for label, reference in found.get("references", {}).items():
        is_link = label in used or label.isdigit() or _FILE_LIKE.search(reference["href"])
        if is_link and reference["map"][0] == 0:
            # Speech on the next line would pass for a title, were it not for the indent.
            count = reference["map"][1]
            return label, count if lines.split("\n")[count - 1].startswith(" ") else 1
    loose = _LOOSE_DEFINITION.match(lines)
    return (normalizeReference(loose[1]), 1) if loose else None


def used_labels(text: str) -> set[str]:
    return {normalizeReference(match[0][2:-1]) for match in _LOOSE_LABEL.finditer(text)}
