"""Sources: whether they are given, how many, and in what form."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from novelkit.checks.guideline.catalog import violation
from novelkit.core.edit import Edit
from novelkit.core.finding import Fix, Flag
from novelkit.core.span import Span, SpanSet
from novelkit.document.model import Document
from novelkit.guide.grammar import Citation
from novelkit.guide.loading import Guide

_ANY_FORM = re.compile(r"[\[(](?:source|출처) ?[:：] ?(?P<title>[^\[\]()\n]{1,200})[\])]", re.IGNORECASE)


def cited_spans(document: Document, guide: Guide) -> SpanSet:
    patterns = {_ANY_FORM, *(_pattern(rules.citation) for rules in guide.rules.values())}
    return SpanSet(Span(*match.span()) for pattern in patterns for match in pattern.finditer(document.text))


def without_citations(text: str) -> str:
    return _ANY_FORM.sub("", text).strip()


def citation_flags(document: Document, guide: Guide) -> Iterator[Flag]:
    for voice, rules in guide.rules.items():
        wanted = rules.citation
        if wanted == Citation():
            continue
        cited = cited_spans(document, guide)
        given = [Span(*match.span()) for match in _pattern(wanted).finditer(document.text)]
        yield from _misformatted(document, wanted, SpanSet(given))
        claims = [
            paragraph
            for paragraph in document.paragraphs
            if not cited.covers(paragraph)
            and any(voice in document.voices_in(sentence) for sentence in paragraph.sentences)
        ]
        starts = [span.start for span in given]
        if not wanted.per_paragraph:
            yield from _shortage(wanted, claims[-1], len(given)) if claims else ()
            continue
        # A line of sources after a paragraph belongs to it.
        ends = [*(bisect_left(starts, claim.start) for claim in claims[1:]), len(starts)]
        for claim, end in zip(claims, ends, strict=False):
            yield from _shortage(wanted, claim, end - bisect_left(starts, claim.start))


def _pattern(wanted: Citation) -> re.Pattern[str]:
    if wanted.format is None:
        return _ANY_FORM
    first, *rest = re.split(r"\{\w*\}", wanted.format)
    # A field can't hold the mark that ends it, so matching never backtracks.
    fields = (rf"(?=\S)[^\n{re.escape(fixed[:1])}]{{1,200}}+{re.escape(fixed)}" for fixed in rest)
    return re.compile(re.escape(first) + "".join(fields))


def _shortage(wanted: Citation, where: Span, count: int) -> Iterator[Flag]:
    least = 1 if wanted.min_sources is None else max(wanted.min_sources, bool(wanted.mandatory))
    if count >= least:
        return
    if count:
        yield violation("citation.min_sources", where, f"{count}개, 최소 {least}개")
    elif wanted.mandatory:
        yield violation("citation.mandatory", where, wanted.format or "")
    elif wanted.mandatory is None and (wanted.per_paragraph or wanted.min_sources):
        yield violation("citation.per_paragraph" if wanted.per_paragraph else "citation.min_sources", where)


def _misformatted(document: Document, wanted: Citation, given: SpanSet) -> Iterator[Flag]:
    if wanted.format is None:
        return
    for match in _ANY_FORM.finditer(document.text):
        span = Span(*match.span())
        if not given.overlaps(span) and document.segment_at(span.start).voice != "markup":
            right, fields = re.subn(r"\{\w*\}", match["title"].strip().replace("\\", r"\\"), wanted.format)
            fix = Fix("safe", (Edit(span.start, span.end, right),)) if fields == 1 else None
            yield violation("citation.format", span, wanted.format, (right,) if fix else (), fix)
