"""Telling speech that is spelt as it sounds on purpose: dialect, baby talk, slurring and chat."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache

from novelkit.checks.proofreading.respelling import entry_of
from novelkit.core.resources import DATA
from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.korean.dictionary import Dictionary, load_dictionary
from novelkit.korean.keystrokes import to_keys

FILE = DATA / "corrector" / "accent.json"
VERSION = 1
_WORD = re.compile(r"([가-힣ㄱ-ㅣ]{1,12})([^\w\s]?)")
_ENDING_LENGTHS = range(2, 8)
_LINE = re.compile(r"\S.*")
# A cry or a short answer says too little by itself.
_SENTENCE = re.compile(r"(?=\S).{0,6}[^.?!]*[.?!]*")
_CHAT = re.compile(r"^[└↳┗ㄴ] ?\w+ ?:")
_NARRATED = re.compile(r"(?<![니더])다\.$")
# The log odds from which a sentence counts as accented.
_IN_SPEECH, _UNQUOTED = 0.7, 1


def signs_of(sentence: str, dictionary: Dictionary) -> Iterator[str]:
    """An accent shows most at the ends of words, and most of all in words that edited prose never has."""
    for word, mark in _WORD.findall(sentence):
        keys = to_keys(word)
        entry = entry_of(keys, dictionary)
        standing = "+" if entry.frequency > 3 else "-" if entry.exists else "?"
        yield from (standing, f"{keys}{'?' * (mark == '?')}", f"{standing}{to_keys(word[:2])}~")
        if standing != "+":
            yield from (f"{standing}~{keys[-length:]}" for length in _ENDING_LENGTHS if length < len(keys))
            yield from (f"~{word[index : index + 2]}~" for index in range(len(word) - 1))
            yield from word
        if mark:
            yield from (f"~{keys[-length:]}{'?' if mark == '?' else '.'}" for length in _ENDING_LENGTHS)


def accent_odds(sentence: str, dictionary: Dictionary, weights: Mapping[str, float]) -> float:
    """Log odds. The empty sign is the bias."""
    return sum(weights.get(sign, 0) for sign in sorted({"", *signs_of(sentence, dictionary)}))


def accented_spans(document: Document, *, quoted_only: bool) -> Iterator[Span]:
    """A speech has one speaker, so one accented sentence marks all of it. Narration goes by the sentence."""
    dictionary, weights = load_dictionary(), load_weights()
    for segment in document.segments:
        is_quoted = segment.voice in ("dialogue", "thought")
        if not (is_quoted or (segment.voice == "narration" and not quoted_only)):
            continue
        for line in _LINE.finditer(document.text, segment.start, segment.end):
            sentences = list(_SENTENCE.finditer(document.text, *line.span()))
            if _CHAT.search(line[0]) and not quoted_only:
                yield Span(*line.span())
            elif is_quoted:
                parts = [line, *sentences] if len(sentences) > 1 else sentences
                if any(accent_odds(part[0], dictionary, weights) >= _IN_SPEECH for part in parts):
                    yield Span(*line.span())
            else:
                spoken = (sentence for sentence in sentences if not _NARRATED.search(sentence[0]))
                yield from (
                    Span(*one.span())
                    for one in spoken
                    if accent_odds(one[0], dictionary, weights) >= _UNQUOTED
                )


@cache
def load_weights() -> Mapping[str, float]:
    weights: dict[str, float] = json.loads(FILE.read_bytes())["weights"]
    return weights
