"""What the segmenter finds in a cleaned text, before any morphology."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from novelkit.core.finding import Segment
from novelkit.core.span import Span


@dataclass(frozen=True, slots=True)
class Paragraph(Span):
    """One line of the story, without its indent, trailing spaces and line end.

    Blank lines and lines of pure markup are no paragraphs; `system` lines are.
    """

    number: int
    """Counts from 1 through the whole chapter."""
    scene: int
    sentences: tuple[Span, ...]


@dataclass(frozen=True, slots=True)
class QuoteFault(Span):
    """The span is the offending mark; for a mismatched pair, the one that should change."""

    kind: Literal["unclosed", "unopened", "mismatched", "doubled"]
    expected: str = ""
    """For a mismatched pair, the mark that belongs here."""


MarkupKind = Literal["hidden", "divider", "tag", "block_tag", "element", "code_block", "code", "literal"]


@dataclass(frozen=True, slots=True)
class MarkupSpan(Span):
    kind: MarkupKind
    """`hidden` is what no reader sees; `literal` is a link's target, an address or the like."""


class Emphasis(NamedTuple):
    """A pair of marks. Bold is two pairs of single asterisks."""

    opener: Span
    closer: Span


class Inline(NamedTuple):
    literals: tuple[Span, ...]
    """What stands in a sentence but is no prose: a link's target, an address, a tag."""
    images: tuple[Span, ...]
    emphasis: tuple[Emphasis, ...]
    definitions: tuple[Span, ...] = ()
    """The lines that define a link's label."""


@dataclass(frozen=True, slots=True)
class Layout:
    segments: tuple[Segment, ...]
    """They cover the text exactly, in order, and none is empty."""
    paragraphs: tuple[Paragraph, ...]
    mentions: tuple[Span, ...]
    """Words that are cited and not said, marks included: '순수'라는, 『바다의 책』, [파이어볼]을."""
    comments: tuple[Span, ...]
    """HTML comments outside code, which may hold `novelkit: off`."""
    quote_faults: tuple[QuoteFault, ...]
    emphasis: tuple[Emphasis, ...] = ()
    markup: tuple[MarkupSpan, ...] = ()
