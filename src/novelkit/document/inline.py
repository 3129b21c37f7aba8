"""Finds what is not prose within lines: links, addresses, paths, tags, and the marks of emphasis."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from novelkit.core.span import Span, SpanSet
from novelkit.document.layout import Emphasis, Inline
from novelkit.korean.particles import noun_tail

# Only such lines reach markdown-it, which is slow to import.
_TRIGGER = re.compile(r"[*_]|~~\w|\][(\[]|\[[\[^]|\{[{%]|\$\{")
_DEFINITION = re.compile(r"^(?=( *+\[[^\[\]\n^]++\]:.*(?:\n.+){0,2}))", re.MULTILINE)
_LINE = re.compile(r".+")

_SUFFIX = r"\.(?:[a-z][a-z0-9]{1,4}|TXT|MD|HWPX?|DOCX?|PDF|PNG|JPE?G|EXE|ZIP)(?![A-Za-z0-9])"
_NAME = r"(?:[\w~%+-]|\(\w*+\)|\.(?=\w))"
_SPACED_NAME = rf"{_NAME}(?:{_NAME}|[ ](?=[\w(])){{0,60}}?"
_URL_CHARACTER = r"""[^\s<>"“”‘’「」『』《》〈〉()\[\]*…—\ufffc]"""
_ADDRESS = re.compile(
    rf"""
    (?<![A-Za-z0-9])(?:
        (?i:[a-z]{{2,12}}://|www\.)(?:{_URL_CHARACTER}|\({_URL_CHARACTER}*+\))+(?<![.,:;?!~'])
      | [A-Za-z]:[\\₩/](?:{_SPACED_NAME}[\\₩/])*+(?:{_SPACED_NAME}{_SUFFIX}|{_NAME}*+)
    )
  | (?<![\w.~%+/\\#@)-])(?:
        (?:\\\\|(?:~|\.\.?)?/(?=[\w.-]++/)|(?:~|\.\.?)[/\\]|[\w-]++\\(?=\w))
        (?:{_SPACED_NAME}[/\\])*+(?:{_SPACED_NAME}{_SUFFIX}|{_NAME}*+)
      | [\w.+-]++@[\w-]++(?:\.[\w-]++)++
      | /?\w(?:{_NAME}|/){{0,120}}{_SUFFIX}(?:/(?:{_NAME}|[/?=&\#])*+)?
    )
  | (?<![\w\#&@])[\#@](?=\d*+[^\W\d])[\w/\#-]++
    """,
    re.VERBOSE,
)
_ADDRESS_TRIGGER = re.compile(r"[/\\₩#@]\w|\.[A-Za-z]")
_GLUED_WORD = re.compile(r"(?<=[A-Za-z0-9)])[가-힣]++$")


def find_inline(story: str) -> Inline:
    """`story` has its comments, code and HTML hidden already."""
    defining, labels = _definitions(story)
    definitions = SpanSet(defining)
    literals: list[Span] = []
    images: list[Span] = []
    emphasis: list[Emphasis] = []
    for line in _LINE.finditer(story):
        text, start = line[0], line.start()
        is_marked = bool(_TRIGGER.search(text) or (labels and "[" in text))
        if (is_marked or _ADDRESS_TRIGGER.search(text)) and not definitions.overlaps(Span(*line.span())):
            found = _read_line(text, labels if is_marked else None)
            literals += (_moved(span, start) for span in found.literals)
            images += (_moved(span, start) for span in found.images)
            emphasis += (Emphasis(*(_moved(mark, start) for mark in pair)) for pair in found.emphasis)
    return Inline(tuple(literals), tuple(images), tuple(emphasis), tuple(defining))


def _definitions(story: str) -> tuple[list[Span], frozenset[str]]:
    """The lines that define a link's label, and those labels."""
    lines = list(_DEFINITION.finditer(story))
    if not lines:
        return [], frozenset()
    from novelkit.document.markdown import read_definition, used_labels

    used = used_labels(story)
    spans: list[Span] = []
    labels = set()
    for match in lines:
        if definition := read_definition(match[1], used):
            label, count = definition
            labels.add(label)
            spans += (
                _moved(Span(*line.span()), match.start()) for line in islice(_LINE.finditer(match[1]), count)
            )
    return spans, frozenset(labels)


@lru_cache(maxsize=1024)
def _read_line(line: str, labels: frozenset[str] | None) -> Inline:
    """Without `labels`, the line holds no Markdown. Cached, since an editor sends each line often."""
    found = Inline((), (), ())
    if labels is not None:
        from novelkit.document.markdown import read_line

        found = read_line(line, labels)
    if not _ADDRESS_TRIGGER.search(line):
        return found
    rest = list(line)
    for span in (*found.literals, *found.images):
        rest[span.start : span.end] = "\n" * (span.end - span.start)
    addresses = list(_addresses("".join(rest)))
    taken = SpanSet(addresses)
    emphasis = tuple(pair for pair in found.emphasis if not any(map(taken.overlaps, pair)))
    return Inline((*found.literals, *addresses), found.images, emphasis)


def _addresses(line: str) -> Iterator[Span]:
    """URLs, paths, file names, e-mail addresses, #tags and @handles, less a particle after Latin."""
    for match in _ADDRESS.finditer(line):
        glued = _GLUED_WORD.search(line, *match.span())
        yield Span(match.start(), glued.start() if glued and noun_tail(line, glued.start()) else match.end())


def _moved(span: Span, by: int) -> Span:
    return Span(span.start + by, span.end + by)
