"""Spoken lines with their speaker, listener and speech level."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from novelkit.checks.serial.levels import Said
from novelkit.checks.serial.tags import SURE, TAGGED, Block
from novelkit.core.errors import InputError
from novelkit.document.cleaning import clean
from novelkit.document.model import Document
from novelkit.korean.politeness import REMARK_ON_MANNER, Register, register_cue, register_of
from novelkit.korean.speech import SPEECH_LEVELS, SpeechLevel

Attribution = tuple[int, int, str, str]
"""From a pipeline: the start and end of some dialogue in its text, the speaker and the listener."""

GIVEN = TAGGED + 1

# The writer knows: the story remarks on how someone speaks.
_REMARK_REACH = 250


class Line(NamedTuple):
    """What one turn says in one register."""

    start: int
    end: int
    speaker: str
    listener: str
    level: SpeechLevel
    sureness: int
    """Of the speaker."""
    listener_sureness: int
    is_between_two: bool
    """The two are beyond doubt, though perhaps not which of them speaks."""
    is_telling: bool
    """It is surely said to somebody, and nothing near suggests that its level is meant."""
    is_mixed: bool
    """The turn has another register too."""
    cue: str
    """A word of its own that asks for one register: 사부님, 제가, 응."""
    cue_register: Register | None

    @property
    def is_sure(self) -> bool:
        return self.sureness >= SURE and self.listener_sureness >= SURE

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
                known = replace(
                    turn, speaker=speaker, listener=listener, sureness=GIVEN, listener_sureness=GIVEN
                )
                yield from _lines(document.text, known, quote.said, is_meant=False)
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


def _lines(text: str, turn: Block, said: Sequence[Said], *, is_meant: bool) -> Iterator[Line]:
    registers: dict[Register, list[Said]] = {}
    for sentence in said:
        registers.setdefault(register_of(sentence.level), []).append(sentence)
    is_mixed = len(registers) > 1
    for register, sentences in registers.items():
        clearest = max(sentences, key=lambda sentence: (sentence.is_telling, sentence.is_pointed))
        level = min((sentence.level for sentence in sentences), key=SPEECH_LEVELS.index)
        span = clearest.span if is_mixed else clearest.quote
        is_telling = clearest.is_telling and not is_meant
        if is_mixed and turn.sureness < GIVEN:
            is_telling &= turn.sureness == TAGGED and clearest.is_pointed and register == "반말"
        yield Line(
            span.start,
            span.end,
            turn.speaker,
            turn.listener,
            level,
            turn.sureness,
            turn.listener_sureness,
            turn.is_between_two,
            is_telling,
            is_mixed,
            *(("", None) if is_mixed else register_cue(text, clearest.quote)),
        )
