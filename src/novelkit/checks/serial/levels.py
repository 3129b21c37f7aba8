"""The speech level of each sentence of a spoken line, and how much it shows."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.korean.politeness import is_addressed, is_musing
from novelkit.korean.speech import SpeechLevel, speech_level


class Said(NamedTuple):
    span: Span
    quote: Span
    level: SpeechLevel
    is_telling: bool
    """It is surely said to somebody."""
    is_musing: bool
    """Its ending would do for talking to oneself."""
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
            text = span.of(document.text)
            is_telling = is_addressed(sentence, level, text)
            yield Said(span, quote, level, is_telling, is_musing(sentence, text), is_pointed)
