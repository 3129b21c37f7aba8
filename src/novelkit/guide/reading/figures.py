"""Settings that carry a figure or a list: lengths, sources, units."""

import re
from collections.abc import Sequence

from novelkit.guide.reading.clauses import Clause
from novelkit.guide.reading.conditions import rest_of
from novelkit.guide.reading.idioms import WITH_SPACES, WITHOUT_SPACES, mark_spaces
from novelkit.guide.reading.meaning import Setting, scoped
from novelkit.guide.reading.polarity import Stance
from novelkit.guide.reading.quantities import Limit, subjects_in
from novelkit.guide.reading.scopes import Scope
from novelkit.guide.reading.terms import MASK, Masker
from novelkit.korean.units import MEASURES

_PER_PARAGRAPH = r"(?:문단|단락)(?:당|마다|별|에)|(?:각|매|모든) (?:문단|단락)|(?:per|each|every) paragraph"
_REQUIRED = (
    r"명[시기]|필수|반드시|항상|꼭|붙|생략|없|빠|빼|누락|밝[히힌힙혀]|함께|병기|단위(?:[를는도]| ?표기)"
    rf"(?! ?(?:[○a-z]|{MASK}))|require|must|include|always|omit|without|need|specif|state|carr|have|mandatory"
    r"|따[라른릅]|attach|append|accompan"
)


def limit_settings(
    clause: Clause, limits: Sequence[Limit], scope: Scope | None, surroundings: str
) -> list[Setting]:
    rest = clause.text
    for limit in limits:
        if limit.unit == "sentences":
            rest = (
                rest[: limit.start]
                + re.sub("문장|sentence", " ", limit.of(rest)).ljust(limit.end - limit.start)
                + rest[limit.end :]
            )
    signs = re.findall(f"[{WITH_SPACES}{WITHOUT_SPACES}]", clause.text + mark_spaces(surroundings))
    has_spaces = signs[:1] != [WITHOUT_SPACES]
    # What is measured may be named here, in the rest of the bullet, or in a heading.
    places = [subjects_in(text) for text in (rest, *surroundings.split("\n"))]
    settings = []
    for limit in limits:
        fitting = {"": ("sources", "bullets"), "sentences": ("paragraph", "episode")}.get(
            limit.unit, ("sentence", "paragraph", "episode")
        )
        named = next(
            (found for place in places if (found := [name for name in place if name in fitting])), []
        )
        if not named or (
            clause.topics
            and not {topic.kind for topic in clause.topics}
            <= {"source", "template", "tone", "tense", "point_of_view"}
        ):
            continue
        subject = "sources" if "sources" in named else named[0]
        unit = "characters_without_spaces" if limit.unit == "characters" and not has_spaces else limit.unit
        key = f"length.{subject}.{unit}.{limit.bound}"
        if subject == "sources" and limit.bound == "min":
            settings.append(Setting("citation.min_sources", limit.number))
            if re.search(_PER_PARAGRAPH, clause.text):
                settings.append(Setting("citation.per_paragraph", True))
        elif subject == "bullets" and limit.bound == "max":
            settings.append(Setting("structure.bullet_max", limit.number))
        elif limit.unit and (named is places[0] or named[0] in places[0] or len(named) == 1):
            key = "structure.max_sentence_length" if key == "length.sentence.words.max" else key
            settings.append(scoped(key, limit.number, scope))
    return settings


def citation_settings(clause: Clause, stance: Stance | None, surroundings: str) -> list[Setting]:
    rest = rest_of(clause)
    is_of_format = re.search(
        r"형식|양식|형태|꼴|포맷|스타일|각주|미주|format|style|footnote|신뢰|reliable", rest
    )
    is_order = stance is None and (clause.text.startswith("cite") or re.search(_PER_PARAGRAPH, rest))
    if stance == "optional":
        return [Setting("citation.mandatory", False)]
    if (
        is_of_format and not re.search("반드시|필수|모든|명시|밝[히힌힙혀]|must|every|all|always", rest)
    ) or not (stance == "want" or is_order):
        return []
    per_paragraph = [Setting("citation.per_paragraph", True)] if re.search(_PER_PARAGRAPH, rest) else []
    return [Setting("citation.mandatory", True), *per_paragraph]


def number_settings(
    clauses: Sequence[Clause], stance: Stance | None, masker: Masker, surroundings: str
) -> list[Setting]:
    """What a bullet about numbers says of their pattern and their units."""
    clauses = [part for clause in clauses for part in (clause, *clause.asides)]
    if stance in ("ban", "unknown") or not re.search(r"숫자|수치|단위|number|numer|unit", surroundings):
        return []
    if patterns := [topic.value for clause in clauses for topic in clause.topics if topic.kind == "regex"]:
        return [Setting("number_format.pattern", patterns[0])]
    if stance == "optional":
        return [Setting("number_format.unit_required", False)]
    text = " ".join(clause.text for clause in clauses)
    if re.search(
        r"사이|띄[어운웁]|붙여 ?[쓴쓰씁]|space between|[소대]문자|(?<!생략 )"
        r"(?<!누락 )금지|\bnot? (?:use )?[a-z]{1,3}\b",
        text,
    ):
        return []
    # The bullet was read in lower case, and mL isn't ML.
    shown = re.sub(MASK, lambda mask: f" {masker.term_at(mask[0]).text} ", masker.masked.replace("e.g.", ""))
    # In 마일은 환산한다. 허용 단위: km, only the second sentence lists what is allowed.
    shown = re.sub(r"^.*\. (?=.*(?:단위|[Uu]nits?) ?:)", "", shown)
    words = re.findall(
        r"(?<![A-Za-z가-힣'’])"
        r"(?:[A-Za-z°µμ]+(?:/[hs]\b|[²³23])?|[%℃℉㎀-㏟]|[가-힣]+?"
        r"(?=(?:[만을를와과]|으?로)?\b))",
        shown,
    )
    listed = re.search(r"(?:단위|units?)\W*[:(] ?(\w+(?:, ?[\w%]+)+)", shown)
    quoted = [term.text for term in masker.terms]
    units = [
        word
        for word in words
        if word in MEASURES
        or word.lower() in MEASURES
        or word in quoted
        or (listed and word in re.split(", ?", listed[1]))
    ]
    settings = [Setting("number_format.allowed_units", unit) for unit in units]
    if (
        stance == "want"
        and re.search(_REQUIRED, text)
        and (not units or re.search(_REQUIRED.replace("must|", ""), text))
    ):
        settings.insert(0, Setting("number_format.unit_required", True))
    return settings
