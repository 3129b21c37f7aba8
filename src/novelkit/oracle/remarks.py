"""What a model noticed in a text. A remark is tied to its quote, so it outlasts edits elsewhere."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from novelkit.core.finding import Flag, Place
from novelkit.core.span import Span
from novelkit.document.cleaning import clean
from novelkit.document.model import Document
from novelkit.rules.info import RuleInfo


@dataclass(frozen=True, slots=True)
class Remark:
    rule: str
    quote: str
    """As in `Document.text`. Its first place is the remark's."""
    occurrences: int
    """Once the text has another number of them, the remark no longer applies."""
    message: str
    suggestion: str = ""
    related: tuple[Place, ...] = ()


def remark_on(
    document: Document,
    rule: str,
    quote: str,
    message: str,
    suggestion: str = "",
    related: tuple[Place, ...] = (),
) -> Remark | None:
    """None unless the quote is in the text, with or without its marks of emphasis."""
    quote, suggestion = clean(quote).strip(), " ".join(clean(suggestion).split())
    if quote not in document.text and (start := document.cleaned.marked.text.find(quote)) >= 0:
        quote = document.cleaned.plain_span(Span(start, start + len(quote))).of(document.text)
    if not any(map(str.isalnum, quote)) or quote not in document.text:
        return None
    suggestion = "" if suggestion == quote else suggestion
    return Remark(rule, quote, document.text.count(quote), message, suggestion, related)


def flags_of(remarks: Iterable[Remark], document: Document, rules: Mapping[str, RuleInfo]) -> Iterator[Flag]:
    """They have no fix: nobody has checked what the model suggests."""
    text = document.text
    for remark in remarks:
        quote, suggestion = remark.quote, remark.suggestion
        start = text.find(quote)
        # A missing word may have been added beside the quote.
        is_mended = quote in suggestion and text.startswith(
            suggestion, max(0, start - suggestion.find(quote))
        )
        if text.count(quote) == remark.occurrences and not is_mended:
            span, suggestions = Span(start, start + len(quote)), (suggestion,) if suggestion else ()
            yield rules[remark.rule].flag(span, remark.message, suggestions, related=remark.related)
