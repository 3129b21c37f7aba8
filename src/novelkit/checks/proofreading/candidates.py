"""A possible correction, and the passage in which it is sought."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from novelkit.checks.proofreading.tagger.features import TAGS
from novelkit.checks.proofreading.tagger.suspicions import Suspicions, suspect
from novelkit.checks.proofreading.words import Word, words_in
from novelkit.core.edit import Edit, apply_edits
from novelkit.core.span import Span
from novelkit.korean.dictionary import Dictionary
from novelkit.korean.morphology import Token

# Marks after a word, in groups that say the same about it: a cry or a sound word is often followed by ! or ~.
_MARKS = {
    mark: group
    for group, marks in enumerate([" ", ".", ",", "?", "…", "!", "~—-", "”\"’'"])
    for mark in marks
}


@dataclass(frozen=True)
class Passage:
    """Paragraphs that are read together. Each is judged by itself."""

    text: str
    paragraphs: Sequence[Span]
    tokens: Sequence[Sequence[Token]]
    dictionary: Dictionary

    @cached_property
    def suspicions(self) -> Suspicions:
        return suspect(self.text, self.paragraphs, self.tokens)

    @cached_property
    def lines(self) -> list[list[Word]]:
        return [list(words_in(self.text, *line)) for line in zip(self.paragraphs, self.tokens, strict=True)]

    def mark_after(self, word: Word) -> int:
        return _MARKS.get(self.text[word.end : word.end + 1], len(_MARKS))


class Candidate(NamedTuple):
    edit: Edit
    words: Span
    """The whole words that the edit touches."""
    paragraph: Span
    family: str = ""
    """Of the slip; for a gap, whether a dictionary word reaches over it."""
    suspicion: float = 0
    """The tagger's log odds that the text is wrong here."""
    usage: int = 0
    """How much more often edited prose has the result than what is written, as a `Dictionary.frequency`."""
    features: Sequence[float] = ()
    """What is known without reading the result."""

    def wrong(self, text: str) -> str:
        return self.words.of(text)

    def right(self, text: str) -> str:
        return apply_edits(self.words.of(text), [self.edit.shifted(-self.words.start)])


def tag_number(token: Token) -> int:
    """Tags of a kind have neighbouring numbers."""
    return TAGS.get(token.tag, 0)
