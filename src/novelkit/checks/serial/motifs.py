"""What a reader may tire of over many episodes: gestures, turns of phrase and the closing hook."""

import re
import struct
from base64 import b64decode, b64encode
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from typing import NamedTuple

from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.document.words import whole_words
from novelkit.korean.actions import BODY, FIDGETS, PERCEIVING, PLAIN_GESTURES
from novelkit.korean.morphology import Token
from novelkit.korean.speech import POLITE_LEVELS, speech_level

# A phrase is this many content words in a row; a simile is remembered with one fewer.
_PHRASE_WORDS = 4
_LONGEST_PHRASE = 60
# Mean log probability of its content words: above this, it is how anybody would say the thing.
_COMMONPLACE = -5.0
_CONTENT = frozenset({"NNG", "VV", "VA", "XR", "MAG"})
_LIKE = frozenset({"처럼", "듯", "듯이", "같", "같이", "마치"})
_LIGHT = frozenset({"하", "있", "없", "되", "것", "때", "더", "다시", "좀", "안", "못", "같", "그렇"})
_FOOTER = re.compile(
    r"(?:[0-9]|다음) ?[화회편](?![가-힣])|[화회편]에서? 계속"
    r"|(?<![가-힣] )(?<![가-힣])(?:끝|계속|완)\W{0,9}$|[|※ⓒ©]"
)
_FINGERPRINT = struct.Struct("<5sIB")
_HOOK_SENTENCES = 2


class Hook(NamedTuple):
    """One of an episode's last sentences."""

    start: int
    end: int
    words: tuple[str, ...]


class Motifs(NamedTuple):
    gestures: dict[str, tuple[int, ...]]
    """By part and verb, as 입술+깨물: a start and an end for each use."""
    phrases: str
    """Packed, since there are hundreds; `unpack_phrases` reads them."""
    hooks: tuple[Hook, ...]


def read_motifs(document: Document, names: frozenset[int]) -> Motifs:
    """`names` are the offsets of the characters of names: who does a thing is no part of it."""
    gestures: dict[str, tuple[int, ...]] = {}
    phrases = bytearray()
    for tokens in _narration(document):
        for key, span in _gestures(tokens, document.text):
            gestures[key] = (*gestures.get(key, ())[:18], span.start, span.end)
        for fingerprint in _phrases(tokens, names, document.text):
            phrases += fingerprint
    return Motifs(gestures, b64encode(phrases).decode(), tuple(_hooks(document, names)))


def unpack_phrases(packed: str) -> Iterator[tuple[bytes, int, int]]:
    """The fingerprint, start and length of each phrase, in order."""
    return _FINGERPRINT.iter_unpack(b64decode(packed))


def _narration(document: Document) -> Iterator[list[Token]]:
    for sentence in document.sentences:
        if document.voices_in(sentence) == {"narration"}:
            yield document.tokens_in(sentence)


def _gestures(tokens: Sequence[Token], text: str) -> Iterator[tuple[str, Span]]:
    for index, token in enumerate(tokens):
        if token.form == "웃" and index and tokens[index - 1].tag == "MAG":
            yield f"{tokens[index - 1].form}+웃", whole_words(text, tokens[index - 1].start, token.end)
        elif token.tag in ("JKO", "JKS") and (action := _action(tokens[index : index + 7])):
            manner, verb, end = action
            # By the text, since Kiwi cuts 입꼬리 in two.
            span = whole_words(text, token.start, end)
            part = text[span.start : token.start]
            if part in BODY or verb in FIDGETS:
                key = f"{part}+{verb}"
                # 눈을 떴다 is a stage direction; 눈을 가늘게 떴다 is a mannerism.
                yield key + manner * (key in PLAIN_GESTURES), span


def _action(tokens: Sequence[Token]) -> tuple[str, str, int] | None:
    """The manner, verb and end of what is done to a noun. The tokens begin with its particle."""
    manner = ""
    for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if token.tag in ("VV", "XSV") or (token.tag in ("VA", "XSA") and after.form == "어"):
            verb = before.form + token.form if token.tag[0] == "X" else token.form
            return None if verb in _LIGHT or verb in PERCEIVING else (manner, verb, token.end)
        if token.tag[0] in "JS" or token.tag in ("EF", "ETM"):
            break
        if token.tag == "VA":
            manner = f"+{token.form}"
    return None


def _phrases(tokens: Sequence[Token], names: frozenset[int], text: str) -> Iterator[bytes]:
    words = [t for t in tokens if t.tag in _CONTENT and t.form not in _LIGHT and t.start not in names]
    likes = [token.start for token in tokens if token.form in _LIKE]
    for size in (_PHRASE_WORDS, _PHRASE_WORDS - 1) if likes else (_PHRASE_WORDS,):
        for first in range(len(words) - size + 1):
            run = words[first : first + size]
            start, end = run[0].start, run[-1].end
            if size < _PHRASE_WORDS and not any(start <= like <= end + 2 for like in likes[:9]):
                continue
            if end - start > _LONGEST_PHRASE or sum([word.score for word in run]) > _COMMONPLACE * size:
                continue
            # Nouns alone are a name for something, which ought to recur.
            if any(word.tag != "NNG" for word in run):
                span = whole_words(text, start, end)
                key = blake2b(" ".join([word.form for word in run]).encode(), digest_size=5).digest()
                yield _FINGERPRINT.pack(key, span.start, span.end - span.start)


def _hooks(document: Document, names: frozenset[int]) -> Iterator[Hook]:
    found = 0
    for sentence in reversed(document.sentences[-12:]):
        voices = document.voices_in(sentence)
        tokens = document.tokens_in(sentence)[:60]
        is_authors_note = voices == {"narration"} and speech_level(tokens) in POLITE_LEVELS
        if (
            "system" in voices
            or is_authors_note
            or _FOOTER.search(document.text, sentence.start, sentence.end)
        ):
            continue
        words = {
            token.form
            for token in tokens
            if (token.tag in _CONTENT or token.tag in ("VX", "VCN")) and token.start not in names
        }
        yield Hook(sentence.start, sentence.end, tuple(sorted(words - {"하", "있", "되"})))
        found += 1
        if found == _HOOK_SENTENCES:
            return
