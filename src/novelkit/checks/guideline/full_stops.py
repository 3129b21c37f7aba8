"""The full stop at the end of dialogue, and after an ellipsis."""

import re
from collections.abc import Iterator

from novelkit.checks.guideline.catalog import edited
from novelkit.checks.guideline.marks import ELLIPSIS
from novelkit.core.edit import Edit
from novelkit.core.finding import Flag
from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.document.quotes import PARTICLE, QUOTATIVE
from novelkit.document.words import whole_words
from novelkit.guide.loading import Guide
from novelkit.korean.hangul import is_syllable

_LAST_ELLIPSIS = re.compile(
    rf"""(?P<dots>{ELLIPSIS})(?P<stop>\.?)(?P<closer>["”'’」』]|[ ]*+$)?""", re.MULTILINE
)
_MAY_ASK = re.compile(
    r"(?:[까니냐나가래지죠]요?|는데)$|(?<![가-힣])(?:뭐|뭘|무슨|무엇|왜|어디|언제|누[구가굴]|어[떻떤때째]|몇|얼마)"
)


def full_stop_flags(document: Document, guide: Guide) -> Iterator[Flag]:
    for segment in document.segments:
        if segment.voice in ("dialogue", "thought"):
            is_wanted = guide.rules[segment.voice].punctuation.dialogue_full_stop
            if is_wanted is not None:
                yield from _end_of_speech(document, segment, is_wanted)
    for match in _LAST_ELLIPSIS.finditer(document.text):
        rules = guide.rules.get(document.segment_at(match.start()).voice)
        if match["closer"] is not None and rules and rules.punctuation.ellipsis_full_stop is not None:
            yield from _after_ellipsis(document, match, rules.punctuation.ellipsis_full_stop)


def _is_tied(text: str, end: int) -> bool:
    """A quotation inside a sentence may go without its full stop."""
    return bool(QUOTATIVE.match(text, end) or PARTICLE.match(text, end))


def _end_of_speech(document: Document, speech: Span, is_wanted: bool) -> Iterator[Flag]:
    text, rule = document.text, "punctuation.dialogue_full_stop"
    inner = text[speech.start + 1 : speech.end - 1].rstrip(" ")
    end = speech.start + 1 + len(inner)
    if len(inner) < 2 - is_wanted or text[speech.end - 1] not in "\"”'’」』":
        return
    paragraph = document.paragraph_at(speech.start)
    is_cited = paragraph is not None and paragraph.start < speech.start and speech.end < paragraph.end
    if is_wanted and is_syllable(inner[-1]) and not is_cited and not _is_tied(text, speech.end):
        last_sentence = re.split("[.?!…]", inner)[-1]
        word = whole_words(text, end - 1, end)
        yield edited(
            rule, document, word, [Edit(end, end, ".")], "찍기", is_sure=not _MAY_ASK.search(last_sentence)
        )
    elif not is_wanted and inner[-1] == "." and inner[-2].isalnum():
        word = Span(whole_words(text, end - 2, end - 1).start, end)
        yield edited(
            rule, document, word, [Edit(end - 1, end, "")], "찍지 않기", is_sure=is_syllable(inner[-2])
        )


def _after_ellipsis(document: Document, match: re.Match[str], is_wanted: bool) -> Iterator[Flag]:
    dots, end = match["dots"], match.end("stop")
    # The fourth or seventh dot is the full stop.
    has_stop = bool(match["stop"]) or (dots[0] == "." and len(dots) in (4, 7))
    if has_stop != is_wanted and not _is_tied(document.text, match.end()):
        edit = Edit(end, end, ".") if is_wanted else Edit(end - 1, end, "")
        detail, span = "찍기" if is_wanted else "찍지 않기", Span(match.start(), end)
        is_sure = dots[0] != "." or len(dots) in (3, 4, 6, 7)
        yield edited("punctuation.ellipsis_full_stop", document, span, [edit], detail, is_sure=is_sure)
