"""Decides which enclosed words are said or thought, and which are only cited."""

import re
from bisect import bisect_right
from dataclasses import dataclass

from novelkit.core.finding import Segment, Voice
from novelkit.core.span import Span, SpanSet
from novelkit.document.layout import QuoteFault
from novelkit.document.pairing import CORNER, DOUBLE, SINGLE, WHITE_CORNER, Pairing, Quotation
from novelkit.korean.particles import TAIL_AFTER_QUOTE

QUOTATIVE = re.compile(
    r"[ ]*+(?:이?라(?:고|며|면서|는|던|니|든가|든지)[도는만]?"
    r"|하(?:고(?! 싶)|며|면서|는(?! 수)|자|니|더니|기에|길래|듯|였다)"
    r"|하고[는서도]|했다|한다|싶[가-힣]++)(?![가-힣])"
)
"""Words that tie a quotation to the rest of its sentence."""
PARTICLE = re.compile(TAIL_AFTER_QUOTE)

_SAYING = re.compile(r"(?:[ ]*+(?:이?라|하)(?:고|며|면서)|고|며)(?![가-힣]{2})")
_THINKING = re.compile(
    r"[ ]*+(?:싶|하고[ ]|하(?:는|며)[ ]생각|(?:이?라|)(?:고|며)[ ](?:생각|속으로|중얼|되뇌))"
)
_PUNCTUATED = re.compile(r"[.?!…~—―][ ]*+.$")
_FINAL_ENDING = re.compile(r"[다나까지어아야군네자가냐라요니데걸래오][ ,]*+.$")
_CITED = re.compile(
    r"《[^《》\n]++》|〈[^〈〉\n]++〉|【[^【】\n]++】|\[[^\[\]\n]++\]|<(?![ =-])[^<>\n]++(?<![ =-])>"
)
_EMPHASIS = "*_ "
_TAIL = 5


@dataclass(frozen=True, slots=True)
class Quotes:
    utterances: list[Segment]
    """In order, and none inside another."""
    mentions: list[Span]
    faults: list[QuoteFault]


def find_quotes(story: str, lines: list[Span], dividers: list[int], voiced: list[Segment]) -> Quotes:
    """Reads `lines`, of which the `voiced` ones are utterances without any quote marks."""
    pairings = [Pairing(story, lines, dividers, marks) for marks in (DOUBLE, CORNER, WHITE_CORNER, SINGLE)]
    cited = [Span(*match.span()) for line in lines for match in _CITED.finditer(story, line.start, line.end)]
    spoken = pairings[0].quotations
    others = [*voiced, *(quotation for pairing in pairings[1:] for quotation in pairing.quotations), *cited]
    outer_speech = SpanSet(spoken)
    enclosed = [*spoken, *(span for span in others if not _crosses(span, outer_speech))]
    enclosed.sort(key=lambda span: (span.start, -span.end))

    line_starts = [line.start for line in lines]
    utterances: list[Segment] = []
    mentions: list[Span] = []
    for span in enclosed:
        if mentions and span.start < mentions[-1].end:
            continue
        is_whole = not isinstance(span, Quotation) or span.is_whole
        if utterances and span.start < utterances[-1].end:
            if span.end <= utterances[-1].end and is_whole and not isinstance(span, Segment):
                mentions.append(Span(span.start, span.end))
            continue
        first, last = (lines[bisect_right(line_starts, offset) - 1] for offset in (span.start, span.end - 1))
        if voice := _voice(story, span, Span(first.start, last.end)):
            utterances.append(Segment(span.start, span.end, voice))
        else:
            mentions.append(Span(span.start, span.end))

    return Quotes(utterances, mentions, _faults(story, pairings, utterances))


def _faults(story: str, pairings: list[Pairing], utterances: list[Segment]) -> list[QuoteFault]:
    # Single marks are reported only at the edge of an utterance, where they can't be apostrophes.
    edges = {offset for utterance in utterances for offset in (utterance.start, utterance.end)}
    faults = [fault for pairing in pairings[:-1] for fault in pairing.faults]
    faults += [fault for fault in pairings[-1].faults if fault.start in edges or fault.end in edges]
    by_start = {fault.start: fault for fault in faults}

    # “가자.’ is one slip, though each family of marks sees a half of it.
    quotations = [quotation for pairing in pairings for quotation in pairing.quotations]
    paired_ends = {quotation.end for quotation in quotations if quotation.is_whole}
    for quotation in quotations:
        fault, last = by_start.get(quotation.start), quotation.end - 1
        is_unclosed = fault is not None and fault.kind == "unclosed" and quotation.start < last
        if is_unclosed and story[last] in "\"”'’」』" and quotation.end not in paired_ends:
            opener = story[quotation.start]
            expected = opener if opener == quotation.marks.straight else quotation.marks.closer
            del by_start[quotation.start]
            by_start[last] = QuoteFault(last, quotation.end, "mismatched", expected)
    return [by_start[start] for start in sorted(by_start)]


def is_punctuated(story: str, quotation: Span) -> bool:
    """Whether the words before the closing mark end as a sentence does."""
    return bool(_PUNCTUATED.search(story, max(quotation.start, quotation.end - _TAIL), quotation.end))


def _crosses(span: Span, speech: SpanSet) -> bool:
    """Double quotes are the surest marks: a span with just one end inside them is no real pair."""
    cuts = speech.overlaps(Span(span.start, span.start)) or speech.overlaps(Span(span.end, span.end))
    return cuts and not speech.covers(span)


def _voice(story: str, span: Span, line: Span) -> Voice | None:
    """None for a mention."""
    if isinstance(span, Segment):
        return span.voice
    if not isinstance(span, Quotation):
        return None
    voice: Voice = "thought" if span.marks is SINGLE else "dialogue"
    if span.marks is DOUBLE or not span.is_whole:
        return voice
    starts_line = span.start - line.start < _TAIL and not story[line.start : span.start].strip(
        _EMPHASIS + "-—"
    )
    ends_line = line.end - span.end < _TAIL and not story[span.end : line.end].strip(_EMPHASIS + ".")
    punctuated = is_punctuated(story, span)
    has_ending = bool(_FINAL_ENDING.search(story, max(span.start, span.end - _TAIL), span.end))
    is_said = bool(_SAYING.match(story, span.end, line.end))
    has_particle = not is_said and bool(PARTICLE.match(story, span.end, line.end))

    if span.marks is WHITE_CORNER:
        is_utterance = starts_line and ends_line and (punctuated or has_ending)
    elif span.marks is CORNER:
        is_utterance = not has_particle and (punctuated or is_said or starts_line or ends_line)
    elif starts_line and ends_line:
        is_utterance = True
    elif punctuated:
        is_utterance = not has_particle
    else:
        is_utterance = has_ending and bool(_THINKING.match(story, span.end, line.end))
    return voice if is_utterance else None
