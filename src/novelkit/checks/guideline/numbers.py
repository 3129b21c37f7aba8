"""How numbers are written, and their units."""

import re
from collections.abc import Iterator

from novelkit.checks.guideline.catalog import violation
from novelkit.checks.guideline.citations import cited_spans
from novelkit.core.edit import Edit
from novelkit.core.errors import SettingsError
from novelkit.core.finding import Fix, Flag
from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.document.words import word_set
from novelkit.guide.grammar import GROUPED_DIGITS, UNGROUPED_DIGITS, NumberFormat
from novelkit.guide.loading import Guide
from novelkit.korean.particles import noun_tail
from novelkit.korean.units import MEASURES
from novelkit.rules.regexes import matches_whole

# Dates, times, versions, codes and the numbers of list items or notes are no quantities.
_NUMBER = re.compile(
    r"(?P<code>[A-Za-z#][A-Za-z.\-]?\d[\d.,\-]*+|\d++(?:[-:/]\d++)++|\d++"
    r"(?:\.\d++){2,}|\d{4}\. ?\d\d?\. ?\d\d?|^ *+\d{1,3}[.)] |\[\d{1,3}\]"
    r"|(?<!\w)(?:제|표|그림|부록) ?\d++)|\d++(?:,\d++)*+(?:\.\d++)?",
    re.MULTILINE,
)
_UNIT = re.compile(
    r"(?: ?[~∼–] ?[\d,.]{1,20})?(?:[만억조천백여]+(?: ?[\d,]{1,9}[만억천]*)*+)?(?P<gap> ?)"
    r"(?P<unit>[A-Za-z°µμ]{1,20}(?:/[a-z]{1,3}|[²³23])?|[%℃℉°㎀-㏟]|[가-힣]{1,20})"
)
_COUNTERS = re.compile(
    "[개명원년월일시분초살세권장번회층배도건곳쪽주달점대]|마리|자루|달러|가지|사람|단계|포인트"
)
_NOT_UNITS = word_set("a an and are as at but by for from in is of on or than that the to was were with")
_LABELS = ("년", "호", "번", "학번")


def number_flags(document: Document, guide: Guide) -> Iterator[Flag]:
    formats = {
        voice: rules.number_format
        for voice, rules in guide.rules.items()
        if rules.number_format != NumberFormat()
    }
    if not formats:
        return
    citations = cited_spans(document, guide)
    for match in _NUMBER.finditer(document.text):
        span = Span(*match.span())
        wanted = formats.get(document.segment_at(span.start).voice)
        if wanted and not match["code"] and not citations.overlaps(span):
            try:
                yield from _flags(document.text, span, wanted)
            except SettingsError as error:
                raise SettingsError(f"{guide.origin_of(wanted.pattern or '')}: {error}") from None


def _flags(text: str, span: Span, wanted: NumberFormat) -> Iterator[Flag]:
    digits = span.of(text)
    unit = _unit_after(text, span.end, wanted.allowed_units)
    name = unit.of(text) if unit else ""
    if (
        wanted.pattern
        and not matches_whole(wanted.pattern, digits)
        and not (name.startswith(_LABELS) and len(digits) <= 4 and digits.isdigit())
    ):
        whole, point, fraction = digits.partition(".")
        respelt = f"{int(whole):,}{point}{fraction}" if re.fullmatch(r"[1-9]\d{3,20}", whole) else ""
        if wanted.pattern == UNGROUPED_DIGITS and matches_whole(GROUPED_DIGITS, digits):
            respelt = digits.replace(",", "")
        if respelt and matches_whole(wanted.pattern, respelt):
            # Without a unit it may be a year or a code.
            fix = Fix(
                "safe" if unit and not name.startswith(_LABELS) else "unsafe",
                (Edit(span.start, span.end, respelt),),
            )
            yield violation("number_format.pattern", span, "", (respelt,), fix)
        else:
            yield violation("number_format.pattern", span, wanted.pattern)
    if unit is None:
        if wanted.unit_required and text[span.start - 1 : span.start] not in tuple("$₩€£¥"):
            yield violation("number_format.unit_required", span)
    elif wanted.allowed_units and name not in wanted.allowed_units:
        is_glued_latin = name.isascii() and unit.start == span.end and name not in ("st", "nd", "rd", "th")
        if name.lower() in MEASURES or is_glued_latin:
            yield violation("number_format.allowed_units", unit, ", ".join(wanted.allowed_units))


def _unit_after(text: str, position: int, allowed: tuple[str, ...]) -> Span | None:
    match = _UNIT.match(text, position)
    if match is None:
        return None
    word, start = match["unit"], match.start("unit")
    if not "가" <= word[0] <= "힣":
        return None if word.lower() in _NOT_UNITS and word not in allowed else Span(start, match.end())
    for length in range(len(word), 0, -1):
        name = word[:length]
        if (name in allowed or name in MEASURES or _COUNTERS.fullmatch(name)) and noun_tail(
            text, start + length
        ) is not None:
            return Span(start, start + length)
    # Whatever else is joined to the number counts it, unless it is a particle.
    is_counter = noun_tail(text, start) is None and (
        not match["gap"] or (_COUNTERS.match(word) and word[1:2] in "월간째씩가")
    )
    return Span(start, match.end()) if is_counter else None
