"""The speech level of each sentence of a spoken line, and how much it shows."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.korean.morphology import Token
from novelkit.korean.politeness import register_of
from novelkit.korean.speech import SpeechLevel, ending_index, speech_level

# Anyone may use these to nobody in particular, whatever they would say to the listener.
_MUSING = re.compile(
    r".*(?:구나|군|구먼|구만|네|[까걸데]|[다라]니|더라|[다라냐][고구]|리라|어야지|[ㄴ는은]지)"
)
_MUSING_IF_SHORT = ("다", "지", "ㄴ다", "는다")
_SECOND_PERSON = frozenset({"너", "너희", "네놈", "니"})


class Said(NamedTuple):
    span: Span
    quote: Span
    level: SpeechLevel
    is_telling: bool
    """It is surely said to somebody."""
    is_pointed: bool
    """It asks, or says 나 or 너. Anything else may be an aside in the middle of a polite speech."""


def read_levels(document: Document, quote: Span) -> Iterator[Said]:
    tokens = document.tokens_in(quote)
    stops = [index + 1 for index, token in enumerate(tokens) if token.tag == "SF"]
    for first, last in pairwise([0, *stops, len(tokens)]):
        sentence = tokens[first:last]
        if level := speech_level(sentence):
            words = [token for token in sentence if token.tag[0] != "S"]
            span = Span(words[0].start, max(token.end for token in words))
            is_pointed = any(t.form == "?" or (t.tag == "NP" and t.form in ("나", "너")) for t in sentence)
            yield Said(span, quote, level, _is_telling(sentence, level, span.of(document.text)), is_pointed)


def _is_telling(tokens: Sequence[Token], level: SpeechLevel, text: str) -> bool:
    ending = tokens[ending_index(tokens) or 0].form
    if register_of(level) != "반말":
        return ending != "ㅂ시다"
    if any(token.tag == "NP" and token.form in _SECOND_PERSON for token in tokens):
        return True
    is_short = text.count(" ") < 2
    is_cry = any("!" in token.form for token in tokens)
    return not (_MUSING.fullmatch(ending) or (is_short and (is_cry or ending in _MUSING_IF_SHORT)))
