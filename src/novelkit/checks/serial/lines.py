"""Spoken lines with their speaker, listener and speech level."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from novelkit.checks.serial.levels import Said
from novelkit.checks.serial.speakers import Block
from novelkit.core.errors import InputError
from novelkit.document.cleaning import clean
from novelkit.document.model import Document
from novelkit.korean.politeness import REMARK_ON_MANNER, Register, register_cue, register_of
from novelkit.korean.speech import SPEECH_LEVELS, SpeechLevel

Attribution = tuple[int, int, str, str]
"""From a pipeline: the start and end of some dialogue in its text, the speaker and the listener."""

# The writer knows: the story remarks on how someone speaks.
_REMARK_REACH = 250
_POLITE_STOP = re.compile("요 ?[.?!,]")


class Line(NamedTuple):
    """What one turn says in one register."""

    start: int
    end: int
    speaker: str
    listener: str
    """Empty, as is the speaker, unless both are certain."""
    level: SpeechLevel
    is_stated: bool
    """The text names both the speaker and the listener."""
    is_telling: bool
    """It is surely said to somebody, and nothing near suggests that its level is meant."""
    is_mixed: bool
    """The turn has another register too."""
    cue: str
    """A word of its own that asks for one register: 사부님, 제가, 응."""
    cue_register: Register | None

    @property
    def keeps_cue(self) -> bool:
        return register_of(self.level) in (self.cue_register, "하오") or not self.is_telling


def read_lines(document: Document, turns: Sequence[Block], given: Sequence[Attribution]) -> Iterator[Line]:
    attributions = sorted(_checked(attribution, document) for attribution in given)
    starts = [attribution[0] for attribution in attributions]
    for turn in turns:
        said = []
        for quote in turn.quotes:
            source = document.cleaned.source_span(quote.span)
            index = bisect_right(starts, source.end - 1) - 1
            if index >= 0 and attributions[index][1] > source.start:
                speaker, listener = attributions[index][2:]
                known = replace(turn, speaker=speaker, listener=listener, is_addressed=not turn.is_aside)
                yield from _lines(document.text, known, quote.said, is_given=True)
            elif quote.host is None or document.text[quote.span.end - 2] in ".?!… ":
                said += quote.said
        if said and not turn.is_aside:
            near = max(0, turn.start - _REMARK_REACH), turn.end + _REMARK_REACH
            lines = _lines(
                document.text, turn, said, is_meant=bool(REMARK_ON_MANNER.search(document.text, *near))
            )
            yield from (line for line in lines if line.speaker or line.cue)


def _checked(attribution: object, document: Document) -> Attribution:
    match attribution:
        case (int(start), int(end), str(speaker), str(listener)):
            if not 0 <= start < end <= len(document.cleaned.source):
                raise InputError(f"attributions: {start} to {end} is not a span of the text")
            return start, end, clean(speaker).strip(), clean(listener).strip()
    raise TypeError(f"attributions: expected (start, end, speaker, listener), not {attribution!r:.80}")


def _lines(
    text: str, turn: Block, said: Sequence[Said], *, is_meant: bool = False, is_given: bool = False
) -> Iterator[Line]:
    registers: dict[Register, list[Said]] = {}
    for sentence in said:
        registers.setdefault(register_of(sentence.level), []).append(sentence)
    is_mixed = len(registers) > 1
    pair = (turn.speaker, turn.listener) if turn.speaker and turn.listener else ("", "")
    for register, sentences in registers.items():
        clearest = max(sentences, key=lambda sentence: (sentence.is_telling, sentence.is_pointed))
        level = min((sentence.level for sentence in sentences), key=SPEECH_LEVELS.index)
        span = clearest.span if is_mixed else clearest.quote
        # Amid polite speech, a musing ending is an aside.
        is_amid_polite = is_mixed or _POLITE_STOP.search(clearest.quote.of(text))
        is_addressed = turn.is_addressed and clearest.is_musing and not is_amid_polite
        is_telling = (clearest.is_telling or is_addressed) and not is_meant
        if is_mixed and not is_given:
            is_telling &= clearest.is_pointed and register == "반말"
        cue = ("", None) if is_mixed or not clearest.is_telling else register_cue(text, clearest.quote)
        yield Line(span.start, span.end, *pair, level, turn.is_stated, is_telling, is_mixed, *cue)
