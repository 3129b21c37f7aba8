"""Conventions that give a whole line its voice: status windows, notes, dashes and asterisks."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import groupby, pairwise

from novelkit.core.finding import Segment
from novelkit.core.span import Span
from novelkit.document.markup import OPAQUE

_MAX_WINDOW_LINES = 40
_MAX_DASH_LINES = 6

_LINE = re.compile(r"\S(?:.*\S)?")
_BRACKET = re.compile(r"[\[\]【】]")
_WINDOW_START = re.compile(r"[-*_ \\]*+[\[【]")
_BETWEEN_BRACKETS = re.compile(rf"[-\s\\*_.,!?…|/→{OPAQUE}]*+")
_NOTE = re.compile(
    r"""
    >(?![_.ㅁ]<) | ※ | \|.*\| | [│┃║┌└├┏┗┣╔╚╠╭╰]
  | [*_]*+(?:<[^<>]++>|〈[^〈〉]++〉|《[^《》]++》)[*_]*+$
  | [*+•▶▷►■□◆◇●○][ ](?!.*[^*]\*$)
  | (?:-[ ]++|[0-9]{1,2}\.[ ]++)?\*\*[^*]{1,60}(?::\*\*|\*\*[ ]?:)
  | -[ ]\[[ xX]\]
  | [a-z][a-z0-9_]++:(?:[ ]|$)
    """,
    re.VERBOSE,
)
_LIST_ITEM = re.compile(r"(?:-|[0-9]{1,2}[.)])[ ]++")
_KEY = re.compile(r"""[^:.?!…"“'‘「]{1,30}:(?:[ *]|$)""")
_FIELD = re.compile(r"""[\w\[【][\w /()\[\]【】]{0,14}:[ ]*+[^\s"“'‘「]""")
_SENTENCE_END = re.compile(r"""(?:[.?!…~"”'’」—-]|[다요까])$""")
_DASH_SPEECH = re.compile(r"""(?!-[0-9])[-–—―─ㅡ]++[ ]*+[^\s"“「『'‘]""")
_DASH_CLOSE = re.compile(r".*[.?!…] ?-")
_STARRED_THOUGHT = re.compile(r"\*[^*]++\*|_[^_]++_")


def story_lines(story: str) -> list[Span]:
    """The lines that hold more than markup, without their outer whitespace."""
    return [Span(*match.span()) for match in _LINE.finditer(story) if match[0].replace(OPAQUE, "").strip()]


def system_spans(story: str, lines: list[Span], dividers: list[int]) -> list[Span]:
    texts = [line.of(story) for line in lines]
    is_system = [bool(_NOTE.match(text)) for text in texts]
    windows = []
    index = 0
    while index < len(lines):
        last = _window_end(texts, index)
        if last is not None and not is_divided(dividers, lines[index].start, lines[last].end):
            windows.append(Span(lines[index].start, lines[last].end))
            is_system[index : last + 1] = [True] * (last + 1 - index)
            index = last
        index += 1
    for block in _blocks(story, lines):
        for index in [*_list_items(texts, block, is_system), *_fields(texts, block, is_system)]:
            is_system[index] = True
    return windows + [line for line, system in zip(lines, is_system, strict=True) if system]


def voiced_lines(story: str, lines: list[Span]) -> Iterator[Segment]:
    for index, line in enumerate(lines):
        if _DASH_SPEECH.match(story, line.start, line.end):
            yield Segment(line.start, _dash_end(story, lines[index : index + _MAX_DASH_LINES]), "dialogue")
        elif _STARRED_THOUGHT.fullmatch(story, line.start, line.end) and story[line.start + 1] not in '"“「':
            yield Segment(line.start, line.end, "thought")


def is_divided(dividers: list[int], start: int, end: int) -> bool:
    return bisect_left(dividers, start) != bisect_left(dividers, end)


def _dash_end(story: str, lines: list[Span]) -> int:
    """Speech that opens with a hyphen may close with one a few lines on."""
    if story[lines[0].start] == "-" and story[lines[0].end - 1] != "-":
        for previous, line in pairwise(lines):
            if story[line.start] in '-"“' or story.count("\n", previous.end, line.start) > 1:
                break
            if _DASH_CLOSE.fullmatch(story, line.start, line.end):
                return line.end
    return lines[0].end


def _window_end(texts: list[str], first: int) -> int | None:
    """The last line of the bracketed message that starts at line `first`, if one does."""
    if not _WINDOW_START.match(texts[first]):
        return None
    depth = 0
    for index in range(first, min(first + _MAX_WINDOW_LINES, len(texts))):
        text = texts[index]
        # Speech, or another window left open, shows that this one was never closed.
        if index > first and (text[0] in '"“「' or text.count("[") > text.count("]")):
            return None
        outside = 0
        for bracket in _BRACKET.finditer(text):
            if depth == 0 and not _BETWEEN_BRACKETS.fullmatch(text, outside, bracket.start()):
                return None
            depth = depth + 1 if bracket[0] in "[【" else max(0, depth - 1)
            outside = bracket.end()
        if depth == 0:
            return index if _BETWEEN_BRACKETS.fullmatch(text, outside) else None
    return None


def _blocks(story: str, lines: list[Span]) -> Iterator[range]:
    """The indices of lines that follow each other with no blank line."""
    first = 0
    for index in range(1, len(lines) + 1):
        if index == len(lines) or story.count("\n", lines[index - 1].end, lines[index].start) > 1:
            yield range(first, index)
            first = index


def _runs(texts: list[str], block: range, pattern: re.Pattern[str]) -> Iterator[list[int]]:
    for matches, run in groupby(block, lambda index: bool(pattern.match(texts[index]))):
        if matches:
            yield list(run)


def _list_items(texts: list[str], block: range, is_system: list[bool]) -> Iterator[int]:
    """A hyphen also leads speech, so a list has to show keys, or several items that are no sentences."""
    for run in _runs(texts, block, _LIST_ITEM):
        items = [texts[index].split(" ", 1)[1].lstrip() for index in run]
        has_keys = any(_KEY.match(item) or item.startswith("**") for item in items)
        is_introduced = run[0] > block.start and texts[run[0] - 1].rstrip("*").endswith(":")
        follows_system = run[0] > block.start and is_system[run[0] - 1]
        is_terse = not any(_SENTENCE_END.search(item) for item in items)
        if has_keys or is_introduced or (is_terse and (len(run) > 1 or follows_system)):
            yield from run


def _fields(texts: list[str], block: range, is_system: list[bool]) -> Iterator[int]:
    """`근력: 12` in a status window, as against `민수: 어디 가?` in a script."""
    for run in _runs(texts, block, _FIELD):
        terse = sum(not _SENTENCE_END.search(texts[index]) for index in run)
        follows_system = run[0] > 0 and is_system[run[0] - 1]
        if 2 * terse >= len(run) and (terse > 1 or follows_system):
            yield from run
