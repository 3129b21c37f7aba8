"""Notes about the writing that were left in the story: plans, grades, and an assistant's replies.

A note is known by how it is set off and by how many words of the trade it has, since a status window or a
character who writes may have any one of them.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from novelkit.checks.draft.rules import NOTE, REPLY, cue, removal
from novelkit.core.finding import Flag
from novelkit.core.span import Span
from novelkit.document.model import Document

_TRADE, _CRAFT, _WORK, _POINTING = (
    cue("drafts.trade"),
    cue("drafts.craft"),
    cue("drafts.work"),
    cue("drafts.pointing"),
)
_SERVICE, _ENGLISH, _ENGLISH_SERVICE = (
    cue("drafts.service"),
    cue("drafts.english"),
    cue("drafts.english-service"),
)
_LABEL = re.compile(
    rf"[\W\d_]{{0,8}}(?:{cue('drafts.labels').pattern})[^:\n]{{0,12}}?(?::|[\])]|$)", re.IGNORECASE
)
_IN_STORY = cue("drafts.in-story")
_MARKER = re.compile(r"(?<![A-Za-z])(?:TODO|TBD|FIXME)(?![A-Za-z])|</?think(?:ing)?>|<\|\w+\|>|\[/?INST\]")
_GRADE = re.compile(r"\d ?/ ?(?:5|10|100)(?!\d)|\d점|\| ?\d+ ?\||[★☆✓✔✅]")
# How a memo ends.
_JOTTED = re.compile(r"(?:[을할볼쓸칠일] 것|듯|[함됨]|필요|요망|예정|양호|미흡|자리)\W*\Z")
_KEY = re.compile(r"[^:.?!]{1,24}:")
_ITEM = re.compile(r"[-*•·>※→]|//|\d{1,2}[.)] |[①-⑳]")
_ASIDE = re.compile(r"\([^()\n]{4,200}\)|\[[^\[\]\n]{4,200}\]")
_POLITE = re.compile(r"(?:니다|[세어아해까게예에네]요|십시오)(?![가-힣])")
# A syllable that ends in ㅆ, other than 있 and 겠, marks the past.
_PAST_SYLLABLES = "".join(
    chr(code) for code in range(ord("가") + 20, ord("힣"), 28) if chr(code) not in "있겠"
)
_NARRATED = re.compile(f"[{_PAST_SYLLABLES}]다(?![가-힣])")
_HANGUL = re.compile("[가-힣]")
_AFTERWORD = re.compile(
    r"^[^\w\n]*(?:작가의 ?(?:말|한마디)|(?:작가 ?)?후기|다음 ?화 ?예고|공지)(?![가-힣])", re.MULTILINE
)
_OUTLINE = re.compile(r"\W*기 ?[:(].*\s+\W*승 ?[:(]")
_HEADING = re.compile(r"^#{1,6} .*\s*\Z", re.MULTILINE)
_LONGEST_HEADING = 100
_LONGEST_NOTE = 1000
# The points that make a note of a line that is set off, of a message in brackets, and of plain narration.
_SET_OFF, _ANNOUNCED, _PLAIN = 3, 6, 5


class _Candidate(NamedTuple):
    start: int
    end: int
    margin: int
    """Its points less those that it needs."""
    is_reply: bool = False
    is_listed: bool = False
    """A list's item or a labelled field, which belongs to a note that it touches."""


def afterword_start(text: str) -> int:
    """Where the writer turns to the readers; the text's length if nowhere."""
    found = _AFTERWORD.search(text, len(text) // 3)
    return found.start() if found else len(text)


def find_notes(document: Document) -> Iterator[Flag]:
    text, afterword = document.text, afterword_start(document.text)
    candidates = [
        found._replace(start=found.start + shift, end=found.end + shift)
        for shift, found in document.per_paragraph(_candidates, _candidates)
        # A writer's afterword speaks of the writing by right.
        if found.start + shift < afterword or (found.margin >= _SET_OFF and found.is_reply)
    ]
    # An assistant speaks before the story and after it.
    edges = {paragraph.start for paragraph in (*document.paragraphs[:1], *document.paragraphs[-1:])}
    candidates = [
        found._replace(margin=found.margin + 1) if found.is_reply and found.start in edges else found
        for found in candidates
    ]
    for run in _runs(candidates, text):
        notes = [index for index, found in enumerate(run) if found.margin >= 0]
        start = run[0].start
        is_outline = _with_heading(text, start) < start or _OUTLINE.match(text, start)
        if not notes and run[0].is_listed and is_outline:
            notes = [0]
        if notes:
            first, last = notes[0], notes[-1]
            while first and run[first - 1].is_listed and run[first - 1].margin > -_SET_OFF:
                first -= 1
            while last + 1 < len(run) and run[last + 1].is_listed:
                last += 1
            rule = REPLY if any(run[index].is_reply for index in notes) else NOTE
            yield removal(rule, text, Span(_with_heading(text, run[first].start), run[last].end))


def _runs(candidates: Sequence[_Candidate], text: str) -> Iterator[list[_Candidate]]:
    """Candidates that touch. One that is no note by itself ends a run, unless it is listed."""
    run: list[_Candidate] = []
    for found in candidates:
        if run and text[run[-1].end : found.start].strip():
            yield run
            run = []
        run.append(found)
    if run:
        yield run


def _with_heading(text: str, start: int) -> int:
    heading = _HEADING.search(text, max(0, start - _LONGEST_HEADING), start)
    return heading.start() if heading and _LABEL.match(heading[0].strip()) else start


def _candidates(excerpt: Document) -> Iterator[_Candidate]:
    for paragraph in excerpt.paragraphs:
        line, voices = paragraph.of(excerpt.text), excerpt.voices_in(paragraph)
        is_listed = bool(_ITEM.match(line) or _KEY.match(line)) and line[0] not in "[【"
        is_quoted = line[0] in "“\"‘'「『" or ("dialogue" in voices and len(voices) == 1 and not is_listed)
        if len(line) <= _LONGEST_NOTE and not is_quoted:
            is_graded = len(_GRADE.findall(line)) > 1
            is_set_off = is_listed or is_graded or not line[0].isalnum() or voices == {"thought"}
            margin, is_reply = _judge(line, is_set_off=is_set_off)
            is_listed = is_listed and not ("dialogue" in voices and line[-1] in '.?!…-”"')
            if margin >= 0 or is_listed or is_reply:
                yield _Candidate(paragraph.start, paragraph.end, margin, is_reply, is_listed)
                continue
        for aside in _ASIDE.finditer(excerpt.text, paragraph.start, paragraph.end):
            if (margin := _judge(aside[0], is_set_off=True)[0]) >= 0:
                yield _Candidate(aside.start(), aside.end(), margin)


def _judge(line: str, *, is_set_off: bool) -> tuple[int, bool]:
    """By how many points the line is a note, and whether it is an assistant's reply."""
    if _MARKER.search(line) and (is_set_off or not _NARRATED.search(line)):
        return 0, False
    if not _HANGUL.search(line) and not _LABEL.match(line):
        service = _count(_ENGLISH_SERVICE, line)
        return 2 * _count(_ENGLISH, line) + service + is_set_off - _SET_OFF, service > 0
    trade, craft, work = _count(_TRADE, line), _count(_CRAFT, line), _count(_WORK, line)
    pointing, is_polite = bool(_POINTING.search(line)), bool(_POLITE.search(line))
    is_window = line.lstrip("\\")[0:1] in tuple("[【<〈《")
    is_narrated = bool(_NARRATED.search(line))
    service = _count(_SERVICE, line) if is_polite and not (is_window or is_narrated) else 0
    points = 2 * trade + min(craft, 2) + min(work, 2) + pointing + 2 * service
    if service:
        is_about_writing = trade or craft or work
        return (points - _PLAIN + 1 if is_about_writing else -1), True
    if _LABEL.match(line) and not (is_window and is_polite):
        return points, False
    if not (trade or craft):
        return -_SET_OFF, False
    if work < 2 and _IN_STORY.search(line):
        points -= _PLAIN
    if is_window and is_polite:
        return points - _ANNOUNCED, False
    if is_set_off:
        # A grade, or a thing to be done, tells a note from a character's thought about a book.
        is_working = work or pointing or _GRADE.search(line) or _KEY.match(line) or trade > 1
        points += bool(work and _JOTTED.search(line))
        return points + bool(_GRADE.search(line)) - is_narrated - (not is_working) - _SET_OFF, False
    is_working = (pointing or trade > 1) and work and (not is_narrated or points > _ANNOUNCED)
    return points - _PLAIN if is_working else -_SET_OFF, False


def _count(pattern: re.Pattern[str], line: str) -> int:
    return len(set(pattern.findall(line)))
