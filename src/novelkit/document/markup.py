"""Finds the parts of a file that are not story, and hides them from the later stages."""

import re
from dataclasses import dataclass

from novelkit.core.span import Span
from novelkit.document.inline import find_inline
from novelkit.document.layout import Emphasis, MarkupKind, MarkupSpan

OPAQUE = "\ufffc"
"""Stands in for markup that takes a word's place in a sentence, such as inline code or a URL."""

_BLOCK_TAGS = (
    "html|head|body|main|article|section|header|footer|nav|aside|div|p|br|blockquote|center|ul|ol|li|dl|dt|dd"
    "|table|thead|tbody|tr|td|th|details|summary|figure|figcaption|h[1-6]|title|style|script|pre"
)
_INLINE_TAGS = (
    "a|b|i|u|s|em|strong|span|font|small|big|sub|sup|mark|del|ins|cite|q|ruby|rt|rp|img|meta|link|code"
)
# Attributes need values, or <Main Quest> would be a tag.
_VALUE = r"""(?:"[^"<>]*+"|'[^'<>]*+'|[^\s"'<>]++)"""
_ATTRIBUTES = rf"(?:\s++(?:[a-z][a-z0-9:-]*+\s*+=\s*+{_VALUE}|hidden|open|async|defer))*+\s*+/?>"
BREAK_GLYPHS = r"\-*_=~#+/·•∙※§†⁂–—―ㅡ＊\u2500-\u257f\u25a0-\u25ff★☆♠-♧✦-❖"
_DIVIDER = rf"""
    \#{{1,6}}(?:[ \t].*)?
  | [{BREAK_GLYPHS}][{BREAK_GLYPHS} \t]*+
  | [0-9]{{1,3}}\.? | [Ⅰ-Ⅻ]\.? | -[ ]?[0-9]{{1,3}}[ ]?-
  | (?:제[ ]?)?[0-9]{{1,4}}[화장부](?:[.:][ ].{{1,40}})?
  | (?:제[ ]?)?[0-9]{{1,4}}[화장][ ][^\n.?!…"”]{{0,30}}[^\s.?!…"”,~—다요]
  | (?:프롤로그|에필로그)(?:[.:][ ].{{1,40}})?
"""
# Code spans are here because they outrank comments; HTML, because CommonMark takes <Main Quest> for a tag.
_OPENING = re.compile(
    rf"""
    ^[ \t]*+(?:
        (?P<fence>`{{3,}}+[^`\n]*+$)
      | (?P<tilde_block>~~~++[a-z]*+\n(?:.++\n){{1,20}}?~~~++$)
      | (?P<divider>{_DIVIDER})[ \t]*+$
      | (?P<novelwriter_line>(?:@[a-z]++:|%(?!%)|%%~).*)
    )
  | (?P<comment><!--)
  | (?P<obsidian_comment>(?<![0-9%\#$&@^])%%)
  | (?P<element><(?P<name>style|script|title|pre|code|rt|h[1-6]){_ATTRIBUTES})
  | (?P<rule_tag><hr{_ATTRIBUTES})
  | (?P<block_tag></?(?:{_BLOCK_TAGS}){_ATTRIBUTES}|<[!?](?:doctype|xml)[^<>]*+>)
  | (?P<blank></?(?:{_INLINE_TAGS}){_ATTRIBUTES}|&nbsp;)
  | (?P<opaque>(?<!`)(?P<ticks>`{{1,3}}+)[^`\n]++(?P=ticks)|&(?:[a-z]{{2,6}}|\#[0-9]{{2,6}});)
    """,
    re.MULTILINE | re.VERBOSE | re.IGNORECASE,
)
_KINDS: dict[str, MarkupKind] = {
    "fence": "code_block",
    "tilde_block": "code_block",
    "divider": "divider",
    "rule_tag": "divider",
    "element": "element",
    "block_tag": "block_tag",
    "blank": "tag",
    "opaque": "code",
}
_FENCE = re.compile(r"^[ \t]*+(?P<ticks>`{3,}+)(?P<language>[^`\n]*+)$", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\s*+(---[ \t]*\n((?:.*+\n)*?)(?:---|\.\.\.))[ \t]*$", re.MULTILINE)
_YAML_KEY = re.compile(r"""[\w"'][\w "'/-]{0,40}:(?:\s|$)""")
_NOT_LINE_END = re.compile(r"[^\n]")


@dataclass(frozen=True, slots=True)
class Markup:
    spans: list[MarkupSpan]
    comments: list[Span]
    dividers: list[int]
    """Where each heading and scene break starts."""
    story: str
    """The text, offset for offset, with its markup turned into spaces, line ends or `OPAQUE`."""
    emphasis: tuple[Emphasis, ...]


class _Lookahead:
    """Finds the next match of a pattern from offsets that only grow, without reading anything twice."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._found: dict[str, int] = {}

    def find(self, literal: str, start: int) -> int:
        """The text's length if there is none."""
        if self._found.get(literal, -1) < start:
            match = re.compile(re.escape(literal), re.IGNORECASE).search(self._text, start)
            self._found[literal] = match.start() if match else len(self._text)
        return self._found[literal]


def find_markup(text: str) -> Markup:
    spans: list[MarkupSpan] = []
    comments: list[Span] = []
    dividers: list[int] = []
    story: list[str] = []
    ahead = _Lookahead(text)
    fence_ends = _fence_ends(text)
    position = 0
    if front_matter := _front_matter(text):
        spans.append(MarkupSpan(front_matter.start, front_matter.end, "hidden"))
        position = front_matter.end
        story.append(_blank(text[:position]))

    while match := _OPENING.search(text, position):
        kind = match.lastgroup or ""
        start, end = match.span(kind)
        name = (match["name"] or "").lower()
        if kind == "fence":
            end = fence_ends.get(match.start(), end)
        elif kind == "divider":
            # A comment may open on a heading's line and run past it.
            end = min(end, ahead.find("<!--", start))
        elif kind == "element":
            end = _closing_end(ahead, f"<{name}", f"</{name}>", end, len(text)) or end
        elif kind == "comment":
            closed = _closing_end(ahead, "<!--", "-->", end, len(text))
            end = closed or ahead.find("\n", end)
            if closed:
                comments.append(Span(start, end))
        elif kind == "obsidian_comment":
            closing = ahead.find("%%", end)
            end = closing + 2 if closing < len(text) else ahead.find("\n", end)
        if kind in ("divider", "rule_tag") or name.startswith("h"):
            dividers.append(start)

        if kind == "opaque" or name == "code":
            cover = OPAQUE * (end - start)
        elif kind in ("block_tag", "rule_tag") or name.startswith("h"):
            cover = "\n".ljust(end - start)
        else:
            cover = _blank(text[start:end])
        story += (text[position:start].replace(OPAQUE, "\ufffd"), cover)
        spans.append(MarkupSpan(start, end, _KINDS.get(kind, "hidden")))
        position = end
    story.append(text[position:].replace(OPAQUE, "\ufffd"))
    return _with_inline(spans, comments, dividers, "".join(story))


def _with_inline(spans: list[MarkupSpan], comments: list[Span], dividers: list[int], story: str) -> Markup:
    inline = find_inline(story)
    groups: tuple[tuple[tuple[Span, ...], str, MarkupKind], ...] = (
        (inline.literals, OPAQUE, "literal"),
        (inline.definitions, OPAQUE, "hidden"),
        (inline.images, " ", "hidden"),
    )
    covered = list(story) if any(group[0] for group in groups) else []
    for found, cover, kind in groups:
        for span in found:
            covered[span.start : span.end] = cover * (span.end - span.start)
            spans.append(MarkupSpan(span.start, span.end, kind))
    return Markup(spans, comments, dividers, "".join(covered) or story, inline.emphasis)


def _blank(text: str) -> str:
    return _NOT_LINE_END.sub(" ", text)


def _closing_end(ahead: _Lookahead, opener: str, closer: str, start: int, limit: int) -> int | None:
    """A closer on a later line belongs to the nearest opener before it."""
    closing = ahead.find(closer, start)
    if closing == limit or max(ahead.find(opener, start), ahead.find("\n", start)) < closing:
        return None
    return closing + len(closer)


def _front_matter(text: str) -> Span | None:
    """A chapter may also open with a `---` rule, so what follows has to read as YAML."""
    match = _FRONT_MATTER.match(text)
    if not match:
        return None
    entries = [line for line in match[2].split("\n") if line and line[0] not in " \t#-"]
    keys = [bool(_YAML_KEY.match(entry)) for entry in entries]
    return Span(*match.span(1)) if keys and keys[0] and 2 * sum(keys) > len(keys) else None


def _fence_ends(text: str) -> dict[int, int]:
    """Where each closed code block ends, by the start of its first line."""
    # A fence that names a language can only open, so pairing starts afresh there.
    runs: list[list[re.Match[str]]] = []
    for fence in _FENCE.finditer(text):
        is_open = bool(runs) and len(runs[-1]) % 2 == 1
        if is_open and len(fence["ticks"]) < len(runs[-1][-1]["ticks"]):
            continue
        if not runs or fence["language"].strip():
            runs.append([])
        runs[-1].append(fence)
    ends = {}
    for run in runs:
        if len(run) % 2:
            del run[_unclosed_fence(run)]
        ends.update({first.start(): last.end() for first, last in zip(run[::2], run[1::2], strict=True)})
    return ends


def _unclosed_fence(fences: list[re.Match[str]]) -> int:
    """Of an odd number of fences, the one without which the rest hide the least text."""
    best = least = hidden = 0
    for index in range(2, len(fences), 2):
        first, middle, last = (fence.start() for fence in fences[index - 2 : index + 1])
        hidden += (middle - first) - (last - middle)
        if hidden < least:
            best, least = index, hidden
    return best
