"""Sentences as the rules about their shape read them."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.korean.morphology import Token

_MARKS = frozenset({"SF", "SP", "SS", "SSO", "SSC", "SE", "SO", "SW"})
_SHORTEST_SCENE = 5
_SHORT_NOUNS = frozenset("피빛불비눈밤물칼검숨꿈길재땀돈")


@dataclass(frozen=True, slots=True)
class Sentence(Span):
    paragraph: int
    words: list[str]
    """Without the closing punctuation."""
    tokens: list[Token]
    """Without punctuation; never empty."""
    has_full_stop: bool
    is_closing: bool
    """In the last paragraph of a scene of some length."""

    @property
    def is_sound(self) -> bool:
        """쿵. 똑똑."""
        (first, *others) = self.words
        is_one_sound = len(set(first)) == 1 and first not in _SHORT_NOUNS
        return not others and (is_one_sound or self.tokens[-1].tag == "IC")

    @property
    def is_fragment(self) -> bool:
        """Set down as a sentence, but with no closing ending."""
        last = self.tokens[-1]
        is_closed = last.tag in ("EF", "IC") or last.form.endswith(("다", "요"))
        return self.has_full_stop and not is_closed and not self.is_sound and self.words[-1][-1:] >= "가"

    @property
    def is_copular(self) -> bool:
        """Says what something is: 분노였다."""
        stem = next((token for token in reversed(self.tokens) if token.tag[0] != "E"), None)
        return stem is not None and stem.tag == "VCP"


def narrated_sentences(document: Document) -> Iterator[Sentence | None]:
    """For each sentence in turn; None if it has speech or no words."""
    scenes = (list(group) for _, group in groupby(document.paragraphs, lambda paragraph: paragraph.scene))
    closing = {group[-1].number for group in scenes if len(group) >= _SHORTEST_SCENE}
    for paragraph, tokens in zip(document.paragraphs, document.paragraph_tokens, strict=True):
        starts = [token.start for token in tokens]
        for span in paragraph.sentences:
            inside = tokens[bisect_left(starts, span.start) : bisect_left(starts, span.end)]
            content = [token for token in inside if token.tag not in _MARKS]
            if content and document.voices_in(span) == {"narration"}:
                text = span.of(document.text)
                words = text.rstrip(".?!… ").split() or [text]
                has_full_stop = text.endswith(".") and not text.endswith(("..", "…."))
                is_closing = paragraph.number in closing
                yield Sentence(
                    span.start, span.end, paragraph.number, words, content, has_full_stop, is_closing
                )
            else:
                yield None


def narration_stretches(document: Document) -> Iterator[list[Sentence]]:
    """Sentences of narration with no speech or scene break between them, however they are laid out."""
    scenes = [paragraph.scene for paragraph in document.paragraphs]
    for scene, stretch in groupby(narrated_sentences(document), lambda s: s and scenes[s.paragraph - 1]):
        if scene:
            yield list(filter(None, stretch))
