"""A second opinion on a rule's respelling, from Kiwi and the dictionary."""

import re
from collections.abc import Iterator, Sequence

from novelkit.checks.proofreading.candidates import Candidate
from novelkit.checks.proofreading.rereading import reread
from novelkit.checks.proofreading.respelling import entry_of
from novelkit.core.edit import Edit, apply_edits
from novelkit.core.finding import Flag
from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.document.words import whole_words
from novelkit.korean.dictionary import load_dictionary
from novelkit.korean.keystrokes import to_keys

_LEAST_GAIN = 1


def confirmed_respellings(document: Document, flags: Sequence[Flag]) -> Iterator[Flag]:
    """Those whose fix reads better, or gives a commoner word. Kiwi alone ties 됬다 with 됐다."""
    text = document.text
    candidates = [_as_candidate(document, flag) for flag in flags]
    for flag, candidate, rereading in zip(flags, candidates, reread(text, candidates), strict=True):
        wrong, right = candidate.wrong(text), candidate.right(text)
        if rereading.gain >= _LEAST_GAIN or _standing(right, wrong) > _standing(wrong, right):
            yield flag


def _as_candidate(document: Document, flag: Flag) -> Candidate:
    edits = flag.fix.edits if flag.fix else ()
    span = Span(edits[0].start, edits[-1].end)
    result = apply_edits(span.of(document.text), [edit.shifted(-span.start) for edit in edits])
    words = whole_words(document.text, span.start, span.end)
    return Candidate(Edit(span.start, span.end, result), words, document.paragraph_at(span.start) or flag)


def _standing(text: str, other: str) -> int:
    """How common the rarest of its words is that the other text lacks."""
    words = set(re.findall("[가-힣]+", text)) - set(re.findall("[가-힣]+", other))
    entries = (entry_of(to_keys(word), load_dictionary()) for word in words)
    return min((entry.frequency + entry.exists for entry in entries), default=0)
