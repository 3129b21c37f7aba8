"""A chapter as a run of spoken lines and narrated sentences."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from novelkit.checks.serial.levels import Said, read_levels
from novelkit.checks.serial.words import Noun
from novelkit.core.span import Span
from novelkit.document.layout import Paragraph
from novelkit.document.model import Document
from novelkit.korean.actions import ASIDES, HUMAN_VERBS, SILENCES, SPEECH_VERBS
from novelkit.korean.morphology import Token
from novelkit.korean.negation import NEGATING_ADVERBS, NEGATING_AUXILIARIES

_VERB_TAGS = frozenset({"VV", "VA", "XSV", "XSA", "VCP", "VCN"})
_UNSPOKEN = NEGATING_ADVERBS | NEGATING_AUXILIARIES | {"싶", "려", "려고"}
_LETTER = re.compile("[가-힣]")
_QUOTATIVE = re.compile(r"(?:이?라고|하고|하며|하면서|하니|하는|하자|이렇게|그렇게 말)")
_NEW_VOICE = re.compile(
    "그러자|그 ?때|그 ?말에|그제서?야|이번에는|이번엔|그러고는|그러더니|이윽고|잠시 [후뒤]"
)


@dataclass(slots=True)
class Sentence:
    """The narrated part of a sentence. `cast.py` fills in who is in it."""

    span: Span
    paragraph: Paragraph
    nouns: list[Noun]
    verb: str = ""
    """The last, if it is a verb of speech."""
    is_human: bool = False
    """Its last verb is something that people do."""
    is_silent: bool = False
    """Its subject doesn't speak: 대답하지 않았다."""
    is_aside: bool = False
    is_quotative: bool = False
    """It goes on from a line before it: 하고 물었다."""
    is_new_voice: bool = False
    """It turns away from the line before it: 그러자."""
    subject: str = ""
    is_crowded: bool = False
    """It has another subject too."""
    addressee: str = ""
    heard: str = ""
    """Whose words it reacts to: 도윤의 말에."""
    present: set[str] = field(default_factory=set)


@dataclass(slots=True)
class Quote:
    span: Span
    paragraph: Paragraph
    nouns: list[Noun]
    is_question: bool
    said: list[Said]
    host: Sentence | None = None
    """The sentence that it stands inside: “가자.” 하고 말했다."""
    called: str = ""


Beat = Sentence | Quote


def read_beats(document: Document, nouns: Sequence[Noun]) -> Iterator[Beat]:
    text, segments = document.text, document.segments
    starts = [noun.start for noun in nouns]

    def nouns_in(start: int, end: int) -> list[Noun]:
        return list(nouns[bisect_left(starts, start) : bisect_left(starts, end)])

    index = 0
    last_quote = -1
    for paragraph in document.paragraphs:
        for span in paragraph.sentences:
            while segments[index].end <= span.start:
                index += 1
            narrated: Sentence | None = None
            quotes = []
            for position in range(index, len(segments)):
                segment = segments[position]
                if segment.start >= span.end:
                    break
                start, end = max(segment.start, span.start), min(segment.end, span.end)
                if segment.voice == "dialogue" and position > last_quote:
                    last_quote = position
                    is_question = text.find("?", segment.start, segment.end) >= 0
                    own, said = nouns_in(segment.start, segment.end), list(read_levels(document, segment))
                    quotes.append(Quote(segment, paragraph, own, is_question, said))
                elif segment.voice == "narration" and _LETTER.search(text, start, end):
                    narrated = narrated or Sentence(span, paragraph, [])
                    narrated.nouns += nouns_in(start, end)
            if narrated:
                _read_speech(narrated, document)
            for quote in quotes:
                quote.host = narrated
            yield from quotes or filter(None, [narrated])


def sentences_of(beats: Sequence[Beat]) -> list[Sentence]:
    sentences = (beat if isinstance(beat, Sentence) else beat.host for beat in beats)
    return list({id(sentence): sentence for sentence in sentences if sentence}.values())


def _read_speech(sentence: Sentence, document: Document) -> None:
    text = document.text
    sentence.is_quotative = _QUOTATIVE.match(text, sentence.span.start) is not None
    sentence.is_new_voice = _NEW_VOICE.match(text, sentence.span.start) is not None
    tokens = document.tokens_in(sentence.span)
    index = next((i for i in range(len(tokens) - 1, -1, -1) if tokens[i].tag in _VERB_TAGS), None)
    if index is None or document.segment_at(tokens[index].start).voice != "narration":
        return
    verb = _verb(tokens, index, text)
    sentence.is_human = verb in SPEECH_VERBS or verb.rpartition("+")[2] in HUMAN_VERBS
    stems = {noun.stem for noun in sentence.nouns}
    if verb in SPEECH_VERBS:
        sentence.is_silent = any(token.form in _UNSPOKEN for token in tokens[max(0, index - 2) :])
        sentence.verb = "" if sentence.is_silent else verb
    else:
        sentence.is_silent = verb in SILENCES or (verb == "없" and bool(stems & {"말", "대답"}))
    sentence.is_aside = verb in ASIDES or not stems.isdisjoint(ASIDES)


def _verb(tokens: Sequence[Token], index: int, text: str) -> str:
    """With its object, unless it is a verb of speech by itself: 입+열."""
    token = tokens[index]
    if token.tag == "XSV":
        return tokens[index - 1].form + token.form
    if token.form in ("묻", "물"):
        # Kiwi confuses asking with biting, which takes an object, and with staining (묻었다).
        is_asking = text.startswith(("물었", "물어", "묻는"), token.start) and tokens[index - 1].tag != "JKO"
        return "묻" if is_asking else ""
    objects = [tokens[i - 1].form for i in range(max(1, index - 3), index) if tokens[i].tag == "JKO"]
    if token.form in SPEECH_VERBS or not objects:
        return token.form
    return objects[-1] + "하" if token.form == "하" else f"{objects[-1]}+{token.form}"
