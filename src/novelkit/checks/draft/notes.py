"""Notes about the writing that were left in the story: plans, grades, and an assistant's replies.

Each unquoted paragraph, aside and list has its own odds of being a note. The chapter around it sets the odds
that it needs, since a letter, a screen or a character who writes may say the same things.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from novelkit.checks.draft.evidence import NARRATED, WINDOW, is_listed, note_odds, register_of, uses
from novelkit.checks.draft.rules import NOTE, PLACEHOLDER, REPLY, cue, removal
from novelkit.core.finding import Flag
from novelkit.core.span import Span
from novelkit.document.model import Document

_MARKER = re.compile(r"^\W*(?:TODO|TBD|FIXME)(?![A-Za-z])|</?think(?:ing)?>|<\|\w+\|>|\[/?INST\]")
_ASIDE = re.compile(r"\([^()\n]{4,200}\)|\[[^\[\]\n]{4,200}\]|<[^<>!\n]{4,200}>")
_SHOWING = cue("drafts.showing")
_AFTERWORD = re.compile(
    r"^[^\w\n]*(?:작가의 ?(?:말|한마디)|(?:작가 ?)?후기|다음 ?화 ?예고|공지)(?![가-힣])", re.MULTILINE
)
_HEADING = re.compile(r"^#{1,6} .*\s*\Z", re.MULTILINE)
_QUOTES = "“\"‘'「『"
_LONGEST_HEADING = 100
_LONGEST_NOTE = 1000
# The log odds that a note needs, and how many more for each thing in the story that would explain it.
_NEEDED, _EXPLAINED = 0.5, 4.0
# Prose with no bracket, bullet or label needs this much more.
_UNMARKED = 1.0
# An assistant speaks before the story and after it.
_AT_EDGE = 1.5
_CERTAIN = 100.0
# What this many of its own lines do, the story does by right.
_USUAL_LINES = 3


class _Candidate(NamedTuple):
    start: int
    end: int
    odds: float
    is_listed: bool = False
    """A list's item or a labelled field, which is judged with those that it touches."""


class _Story:
    """What the chapter says for a candidate. Nothing is computed until one has the odds."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._afterword = afterword_start(document.text)

    def has_note(self, found: _Candidate) -> bool:
        if found.odds < _NEEDED - _AT_EDGE:
            return False
        paragraphs, text = self._document.paragraphs, self._document.text[found.start : found.end]
        if found.odds == _CERTAIN:
            return True
        # A writer's afterword speaks of the writing by right.
        if found.start >= self._afterword or _AFTERWORD.match(text):
            return False
        register, is_asked = register_of(text), uses(text, "request")
        is_at_edge = found.start <= paragraphs[0].start or found.end >= paragraphs[-1].end
        # Within the story, courtesy that doesn't touch on writing is a character's.
        if register == "polite" and not is_at_edge and not uses(text, "trade", "craft"):
            return False
        is_unmarked = text[0].isalnum() and not is_listed(text)
        explanations = [
            self._is_writerly,
            self._is_shown(found) * (2 if is_unmarked and not is_asked else 1),
            bool(WINDOW.match(text)) and not uses(text, "trade") and self._has_windows,
            is_unmarked and register in self._registers,
            uses(text, "in-story") and not is_asked,
        ]
        bonus = _AT_EDGE * (is_at_edge and register == "polite" and is_asked)
        return found.odds + bonus >= _NEEDED + _UNMARKED * is_unmarked + _EXPLAINED * sum(explanations)

    def _is_shown(self, found: _Candidate) -> bool:
        """The sentence before it brings out something to read, or heads a status window."""
        index = self._document.sentence_index(found.start - 1)
        before = self._document.sentences[index].of(self._document.text) if index >= 0 else ""
        is_field = WINDOW.match(before) and is_listed(self._document.text[found.start : found.end])
        return bool((is_field and _odds(before) < 0) or (NARRATED.search(before) and _SHOWING.search(before)))

    @cached_property
    def _lines(self) -> list[str]:
        paragraphs = self._document.paragraphs
        return [p.of(self._document.text) for p in paragraphs if p.start < self._afterword]

    @cached_property
    def _is_writerly(self) -> bool:
        own = (
            line for line in self._lines if uses(line, "trade") and (line[0] in _QUOTES or _odds(line) < 0)
        )
        return len(list(own)) >= _USUAL_LINES

    @cached_property
    def _has_windows(self) -> bool:
        return sum(bool(WINDOW.match(line)) and _odds(line) < 0 for line in self._lines) >= _USUAL_LINES

    @cached_property
    def _registers(self) -> set[str]:
        """Those that the narrator uses as much as the past tense."""
        counts = Counter(register_of(line) for line in self._lines if line[0] not in _QUOTES)
        least = max(_USUAL_LINES + 1, counts["past"])
        return {register for register in ("polite", "plain", "english") if counts[register] >= least}


def afterword_start(text: str) -> int:
    """Where the writer turns to the readers; the text's length if nowhere."""
    found = _AFTERWORD.search(text, len(text) // 3)
    return found.start() if found else len(text)


def find_notes(document: Document) -> Iterator[Flag]:
    text, story = document.text, _Story(document)
    candidates = [
        found._replace(start=found.start + shift, end=found.end + shift)
        for shift, found in document.per_paragraph(_candidates, _candidates)
    ]
    for found in _with_lists_joined(candidates, text):
        if story.has_note(found):
            span = Span(found.start, found.end)
            if _is_within_sentence(span, document):
                yield PLACEHOLDER.flag(span)
            else:
                yield removal(REPLY if register_of(span.of(text)) == "polite" else NOTE, text, span)


def _is_within_sentence(span: Span, document: Document) -> bool:
    """Taking it out would leave a hole."""
    paragraph, text = document.paragraph_at(span.start), document.text
    if not paragraph or span.end >= paragraph.end:
        return False
    return text[span.end].isalpha() or text[paragraph.start : span.start].rstrip()[-1:].isalpha()


def _with_lists_joined(candidates: Sequence[_Candidate], text: str) -> Iterator[_Candidate]:
    runs: list[list[_Candidate]] = []
    for found in candidates:
        gap = text[runs[-1][-1].end : found.start] if runs and found.is_listed else ""
        # A list that is set close ends at a blank line.
        is_next = gap.isspace() and (gap.count("\n") == 1 or _is_loose(runs[-1], text))
        if is_next and (runs[-1][-1].is_listed or _is_caption(text[runs[-1][-1].start : runs[-1][-1].end])):
            runs[-1].append(found)
        else:
            runs.append([found])
    for run in runs:
        start, end = run[0].start, run[-1].end
        heading = _HEADING.search(text, max(0, start - _LONGEST_HEADING), start) if run[0].is_listed else None
        # The chapter's own title stays.
        if heading and note_odds(heading[0]) >= _NEEDED - _AT_EDGE:
            start = heading.start()
        odds = note_odds(text[start:end]) if run[-1].is_listed and end - start <= _LONGEST_NOTE else -_CERTAIN
        if (len(run) > 1 or start < run[0].start) and odds >= _NEEDED:
            yield _Candidate(start, end, odds)
        else:
            # The rest of a list that is no note accounts for an item that looks like one.
            yield from (item for item in run if len(run) == 1 or item.odds >= _NEEDED + _EXPLAINED)


def _is_caption(line: str) -> bool:
    return len(line) <= _LONGEST_HEADING and line[-1] not in ".?!…"


def _is_loose(run: Sequence[_Candidate], text: str) -> bool:
    return len(run) == 1 or text.count("\n", run[-2].end, run[-1].start) > 1


def _candidates(excerpt: Document) -> Iterator[_Candidate]:
    for paragraph in excerpt.paragraphs:
        line, voices = paragraph.of(excerpt.text), excerpt.voices_in(paragraph)
        is_spoken = "dialogue" in voices and (line[-1] in '.?!…-”"' or not is_listed(line))
        is_quoted = line[0] in _QUOTES or line[-1] in '”"' or (is_spoken and len(voices) == 1)
        asides = [
            _Candidate(aside.start(), aside.end(), odds)
            for aside in _ASIDE.finditer(excerpt.text, paragraph.start, paragraph.end)
            if len(aside[0]) < len(line) and (odds := _odds(aside[0])) >= _NEEDED
        ]
        # The story's own sentences must not go with an aside that stands among them.
        rest = _ASIDE.sub("", line) if asides else line
        if len(line) <= _LONGEST_NOTE and not is_quoted:
            odds, listed = _odds(rest), is_listed(line) and not is_spoken
            if odds >= _NEEDED - (0 if asides else _AT_EDGE) or (listed and not asides):
                yield _Candidate(paragraph.start, paragraph.end, odds, listed)
                continue
        yield from asides


def _odds(text: str) -> float:
    return _CERTAIN if _MARKER.search(text) else note_odds(text)
