"""A bullet cut into clauses, each of which says one thing of its topics."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from novelkit.core.span import Span
from novelkit.document.words import word_set
from novelkit.guide.reading.idioms import in_plain_words
from novelkit.guide.reading.polarity import COMPOUND_CUES, CUE_WORDS, english_cues
from novelkit.guide.reading.scopes import Scope, find_scope
from novelkit.guide.reading.terms import MASK, Masker
from novelkit.guide.reading.topics import Topic, find_topics
from novelkit.korean.morphology import Token, tokenize

_ASIDE = r" ?[(（]([^()（）]*)[)）]"
_JOINING_ENDINGS = word_set(
    "고 고요 며 으며 되 지만 나 으나 는데 은데 ㄴ데 니 으니 니까 으니까 므로 으므로 어서 라서"
)
_CUTS = (
    r"(?P<stop>(?<=[^\s.!?])[.!?](?: |$)|(?<=[.…])\. |; | [-–—|] )|"
    r"(?P<colon> ?[:：=] ?)|(?P<comma>,(?! (?:but|so) ) ?| [/·] )"
    r"|(?P<instead> ?(?:대신에?|말고|아니라|아니고|아닌(?! 곳| 부분| 문장)"
    r"|보다는?(?! [길짧많적]))(?: |$))|(?P<arrow> ?→ ?)"
    r"|(?P<so> so )|(?P<but> (?:but|while|whereas|because|since|though|although) |"
    r"(?<=때문에| 위해|위해서|위하여) )|(?P<and> and )|"
    r"(?P<against> (?=instead of|rather than|not |never |without |with no |avoiding ))"
    r"|(?P<next>(?<=금지|허용|가능|불가) (?![및등여시]))"
)


@dataclass(slots=True)
class Clause:
    text: str
    tokens: list[Token]
    topics: list[Topic]
    scope: Scope | None
    scope_words: list[Span]
    opened_by: str
    """The kind of cut before it; `aside` for a parenthesis."""
    closed_by: str
    is_question: bool = False
    asides: list["Clause"] = field(default_factory=list)

    @property
    def is_a_reason(self) -> bool:
        return self.closed_by == "so" or self.text.endswith(("니", "니까", "므로"))


def split_clauses(text: str, masker: Masker, surroundings: str, opened_by: str = "stop") -> list[Clause]:
    text = in_plain_words(text)
    asides: list[tuple[int, str]] = []
    while aside := re.search(_ASIDE, text):
        text = text[: aside.start()] + text[aside.end() :]
        asides.append((aside.start(), aside[1]))
    whole = _clause(text, masker, surroundings, opened_by, "stop")
    clauses = []
    start = 0
    for cut, kind in [*_cuts(whole), (Span(len(text), len(text)), "stop")]:
        clause = _clause(text[start : cut.start].strip(" ,"), masker, surroundings, opened_by, kind)
        clause.is_question = cut.of(text).startswith("?") and not re.search(
            "주|줄|could you|would you", clause.text
        )
        while asides and asides[0][0] <= cut.start:
            clause.asides += split_clauses(asides.pop(0)[1], masker, surroundings, "aside")
        if clause.text or clause.asides:
            clauses.append(clause)
        start, opened_by = cut.end, kind
    return clauses


def _clause(text: str, masker: Masker, surroundings: str, opened_by: str, closed_by: str) -> Clause:
    topics = find_topics(text, masker, surroundings)
    blanked = text
    for topic in topics:
        blanked = blanked[: topic.start] + "○" * (topic.end - topic.start) + blanked[topic.end :]
    scope, scope_words = find_scope(blanked)
    # Kiwi reads a particle rightly only after a syllable that can take it.
    readable = re.sub(MASK, "책", re.sub(f"{MASK}(?=[는를가와로나라랑])", "표", text))
    pinned = {(topic.start, topic.end) for topic in topics if " " not in topic.of(text)}
    pinned |= {match.span() for match in re.finditer(COMPOUND_CUES, blanked)}
    pinned |= {match.span() for match in re.finditer("(?<=[한매각] )화(?=가)|전지적", blanked)}
    tokens = tokenize(readable, [Span(0, len(text))], [Span(*span) for span in sorted(pinned)])[0]
    return Clause(text, tokens, topics, scope, scope_words, opened_by, closed_by)


def _cuts(whole: Clause) -> Iterator[tuple[Span, str]]:
    text, tokens = whole.text, whole.tokens
    candidates = [(Span(*match.span()), match.lastgroup or "") for match in re.finditer(_CUTS, text)]
    for token, following in pairwise(tokens):
        if (
            token.tag == "EC"
            and token.form in _JOINING_ENDINGS
            and following.tag not in ("VX", "JX")
            and following.form not in ("말", "있", "싶")
        ):
            candidates.append((Span(token.end, token.end), "ending"))
    candidates.sort(key=lambda candidate: candidate[0].start)
    start, last = 0, ""
    for cut, kind in candidates:
        is_inside = any(
            span.start < cut.start < span.end or cut.overlaps(span)
            for span in (*whole.topics, *whole.scope_words)
        )
        if cut.start < start or is_inside or re.fullmatch(r"\d,\d", text[cut.start - 1 : cut.start + 2]):
            continue
        if kind := _kind_of_cut(whole, Span(start, cut.start), cut, kind, last):
            yield cut, kind
            start, last = cut.end, kind


def _kind_of_cut(whole: Clause, left: Span, cut: Span, kind: str, last: str) -> str:
    """Empty where the clause goes on."""
    before = left.of(whole.text)
    after = re.split(r"[.;] ", whole.text[cut.end :])[0]
    named = [topic for topic in whole.topics if left.overlaps(topic)]
    coming = [topic for topic in whole.topics if cut.end <= topic.start < cut.end + len(after)]
    own = [
        t
        for t in whole.tokens
        if left.start <= t.start < left.end and not any(n.start <= t.start < n.end for n in named)
    ]
    said = " ".join(token.form for token in own if token.tag == "SL")
    has_verdict = bool(english_cues(said)) or any(t.form in CUE_WORDS or t.tag == "EF" for t in own)
    has_figure = re.search(r"\d(?![\d,]* ?(?:인칭|자리|st|rd))|이[하상내]", before) is not None
    is_scoped = any(left.overlaps(span) for span in whole.scope_words)
    match kind:
        case "instead":
            if re.search(r"(?:허용하|금지하|금하|않)는$", before):
                return "but"
            # 과거형이 아닌 것은 금지 is one thought, with two negations.
            if "아닌" in cut.of(whole.text) and not coming:
                return ""
            return "" if re.search(r"지[는도]? ?$|(?:금지어?|허용|필수|것)[은이가]$", before) else kind
        case "arrow":
            return "instead" if named and coming else ""
        case "colon":
            is_example = re.search(r"(?:^| )(?:예|예시|예문|ex|examples?)$", before)
            return (
                kind
                if is_example
                or (has_verdict and not re.fullmatch(r"\D{0,12}(?:최[대소]|제한|limit)\D{0,12}", before))
                else ""
            )
        case "comma":
            if last == "instead":
                return (
                    kind
                    if re.search("→|대신|말고", after)
                    or has_verdict
                    or not coming
                    or coming[0].kind != "term"
                    else ""
                )
            is_list = bool(named and coming) and named[-1].end == left.end and coming[0].start == cut.end
            if is_list and named[-1].kind == coming[0].kind:
                return ""
            if re.match("n?or ", after) or re.search("면$|^(?:if|when) ", before):
                return ""
            has_subject = re.search(r"[은는] |: ", before) is not None
            is_choice = bool(named) and named[-1].kind in ("tense", "point_of_view", "order")
            return (
                kind
                if has_verdict
                or has_figure
                or is_choice
                or (named and (is_scoped or has_subject))
                or re.match("not |never ", after)
                else ""
            )
        case "and":
            is_range = re.search(r"between [\d,]+(?: \w+)?$|between \w+$", before)
            is_second_rule = (
                english_cues(after)
                or (is_scoped and find_scope(after)[0])
                or (has_figure and re.search(r"\d", after))
            )
            return (
                kind
                if not is_range
                and (has_verdict or has_figure or is_scoped)
                and (named or has_figure)
                and is_second_rule
                else ""
            )
        case "against":
            return kind if (named and coming) or after.startswith(("instead", "rather")) else ""
        case "next":
            return kind if named and coming else ""
    return kind
