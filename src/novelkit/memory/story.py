"""An episode's text as a model reads it, and the places of quotes in it."""

import hashlib
import re
from dataclasses import dataclass

from novelkit.core.edit import Edit, apply_edits
from novelkit.core.span import Span
from novelkit.document.cleaning import clean
from novelkit.document.model import Document

LONGEST_QUOTE = 400


@dataclass(frozen=True, slots=True)
class Story:
    text: str
    """`Document.text`, with blanks for what no reader sees. A status window may be a code block."""
    digest: str
    """Of the words, so that another encoding or spacing is no change."""

    @classmethod
    def of(cls, document: Document) -> "Story":
        markup = document.marked_layout.markup
        hidden = (document.cleaned.plain_span(span) for span in markup if span.kind == "hidden")
        blanks = (Edit(at.start, at.end, re.sub(".", " ", at.of(document.text))) for at in hidden)
        text = apply_edits(document.text, blanks)
        return cls(text, hashlib.sha256(tidy(text).encode()).hexdigest()[:12])

    def find(self, quote: str) -> Span | None:
        """Models and people copy the letters of a quote better than its spaces and marks."""
        letters = letters_of(quote)
        if not letters or len(quote) > LONGEST_QUOTE:
            return None
        if (start := self.text.find(quote)) >= 0:
            return Span(start, start + len(quote))
        match = re.search(r"[\W_]*+".join(letters), self.text)
        return Span(*match.span()) if match else None

    def line_at(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def parts(self, limit: int) -> list[str]:
        """Cut between lines where it is too long for one request."""
        parts: list[list[str]] = []
        room = 0
        for line in filter(None, map(tidy, self.text.split("\n"))):
            for piece in (line[at : at + limit] for at in range(0, len(line), limit)):
                if len(piece) > room:
                    parts.append([])
                    room = limit
                parts[-1].append(piece)
                room -= len(piece) + 1
        return ["\n".join(lines) for lines in parts]


NO_STORY = Story("", "")


def tidy(text: str) -> str:
    return " ".join(clean(text).split())


def letters_of(text: str) -> str:
    return "".join(filter(str.isalnum, text))
