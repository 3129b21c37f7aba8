"""What a clause is about: the things that a grammar has a key for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from novelkit.core.span import Span
from novelkit.guide.reading.terms import MASK, SOURCE_TEMPLATE, Masker, Term

TopicKind = Literal[
    "term", "regex", "rule", "example", "template",
    "marker", "sign", "script", "dots", "repeat",
    "tone", "tense", "point_of_view", "quote_marks", "quote_shape", "order", "inversion",
    "grouping", "unit", "source",
]  # fmt: skip

CHOICES: tuple[TopicKind, ...] = (
    "tone",
    "tense",
    "point_of_view",
    "quote_marks",
    "quote_shape",
    "order",
    "grouping",
)
"""To name one of these is to ask for it."""
MARKS: tuple[TopicKind, ...] = ("marker", "sign", "script", "dots", "repeat")
FORMATS: tuple[TopicKind, ...] = ("unit", "source", "template", "grouping")
QUOTED: tuple[TopicKind, ...] = ("term", "regex", "rule")
SCRIPTS = {"emoji": r"[\p{Emoji_Presentation}❤]+", "hanja": r"\p{Han}+", "latin": "[A-Za-z]+"}

_DOTS = r"…+|⋯+|\.{6}|\.{3}"
_QUOTES = r"(?:[- ](?:double |single )?(?:quot(?:e|ation) ?marks?|quotes?))"
_MARK = r"(?: (?:mark|point)s?)?"
_STYLE = r" ?(?:체|형|말투|어미)"
# The first that fits a stretch of text takes it.
_TOPICS: tuple[tuple[TopicKind, str, str], ...] = (
    ("repeat", "", r"[!?]{2,}|interrobangs?"),
    ("marker", "exclamation", rf"느낌표|감탄 ?부호|exclamations?{_MARK}|(?<!\S)!"),
    ("marker", "question", r"물음표|의문 ?부호|question(?:s? marks?|(?= (?:and|or) exclamation))|(?<!\S)\?"),
    ("marker", "ellipsis", r"말 ?줄임표|줄임표|생략 ?부호|ellips[ie]s"),
    ("dots", "", rf"(?<![A-Za-z가-힣.])(?:{_DOTS})"),
    ("dots", "...", r"(?:마침표|온점) ?(?:세|3) ?개|three (?:periods|full stops)"),
    ("dots", "……", r"(?:가운뎃?)?점 ?(?:여섯|6) ?개|여섯 점|six dots"),
    ("sign", "—", r"줄표|(?:[엠긴] ?)?대시|em[- ]?dash(?:es)?|dash(?:es)?|^—(?=[은는 ])|(?<=allow )—"),
    ("sign", ";", r"세미콜론|쌍반점|semi-?colons?"),
    ("sign", "~", r"물결(?:표| ?표시| ?기호)|tildes?"),
    ("script", "emoji", r"이모지|이모티콘|그림 ?문자|emojis?|emoticons?"),
    ("script", "hanja", r"한자(?!어| ?병기)|hanja|chinese characters"),
    ("script", "latin", r"로마자|알파벳|영문자|latin (?:letters|script|alphabet)"),
    ("tone", "informal", r"비 ?격식[체적]?|구어체|informal(?:ly)?|casual|colloquial|conversational"),
    ("tone", "formal", r"격식(?:체|적| 있는|[을에] (?:갖춘|맞는))?|문어체|공식적|formal(?:ly)?"),
    ("tone", "technical", r"기술(?:적| ?문서체?)|technical(?! (?:terms?|jargon|words?))"),
    ("tone", "deferential", rf"합쇼체?|하십시오체|[-~]?(?:[합습입ㅂ]니다|다나까){_STYLE}|hapsyo(?:-?che)?"),
    ("tone", "polite", rf"[-~]?(?:해요|[어아]요|(?<![가-힣])요){_STYLE}|haeyo(?:-?che)?"),
    ("tone", "plain", rf"해라체|평어체?|평서체|(?<![가-힣])[-~]?한?다{_STYLE}|plain (?:style|form)"),
    ("tone", "casual", r"(?<![가-힣])해체"),
    ("tone", "반말", r"반말체?|banmal"),
    ("tone", "존댓말", r"존[댓대]말|존대|경어체?|높임말|polite|jondaen?t?mal"),
    ("tense", "past", r"(?<!대)과거 ?(?:형|시제)|past[- ]tense|simple past"),
    ("tense", "present", r"현재 ?(?:형|시제)|present[- ]tense"),
    ("point_of_view", "first", r"[1일] ?인칭|(?:first|1st)[- ]person"),
    ("point_of_view", "third", r"[3삼] ?인칭|전지적 ?작가|(?:third|3rd)[- ]person"),
    (
        "quote_shape",
        "curly",
        rf"(?:둥근|굽은|곡선형?|스마트) ?(?:따옴표|(?=큰|작은))|(?<=따옴표[는:] )둥근"
        rf"|(?:curly|smart|typographic)(?:(?= double| single)|{_QUOTES}?)",
    ),
    (
        "quote_shape",
        "straight",
        rf"(?:곧은|직선형?|일자형?|수직) ?(?:따옴표|(?=큰|작은))|(?<=따옴표[는:] )곧은"
        rf"|(?:straight|dumb)(?:(?= double| single)|{_QUOTES}| ones)",
    ),
    ("quote_marks", "double", rf"(?:큰|쌍|겹) ?따옴표|double{_QUOTES}"),
    ("quote_marks", "single", rf"(?:작은|홑) ?따옴표|single{_QUOTES}"),
    ("quote_marks", "corner", r"[홑겹]?낫표|corner brackets?"),
    (
        "order",
        "free",
        r"자유(?:로운)? ?어순|어순[은이:]? ?자유|free (?:word )?order|word order(?: is|:) free",
    ),
    (
        "order",
        "svo",
        r"s-?v-?o|s-?o-?v|주어\W+(?:목적어\W+)?(?:서술어|동사)(?:\W+목적어)?|(?:기본|정상|표준) ?어순"
        r"|서술어[는가를] (?:\w+ ){0,2}?(?:끝|마지막|뒤)에|subject\W+(?:verb\W+object|object\W+verb)"
        r"|(?:canonical|standard) (?:word )?order|(?:predicate|verb) (?:\w+ ){0,2}last",
    ),
    ("inversion", "", r"도치[문법]?|inversions?|inverted"),
    (
        "grouping",
        "",
        r"(?:(?:3|세) ?자리|(?:천|1,?000) ?(?:단위|자리))(?:\w*+ ){0,2}(?:쉼표|콤마|반점|구분(?: ?기호|자)?)"
        r"|(?:(?:천|1,?000|네 자리) 이상의?|큰) (?:숫자|수)에?는 (?:쉼표|콤마)"
        r"|(?:numbers|figures) (?:above|over) (?:999|1,?000) (?:takes?|needs?|gets?) (?:a comma|commas)"
        r"|자릿점|자릿수 (?:구분 )?(?:쉼표|콤마)|commas in (?:large |big )?(?:numbers|figures)"
        r"|(?:comma[- ])?(?:as (?:a |the )?)?thousands?[- ]separators?|commas? "
        r"(?:\w+ ){0,3}(?:thousands?|(?:three|3) digits)"
        r"|(?:group|separate) (?:digits|thousands) (?:\w+ ){0,3}commas?",
    ),
    ("unit", "", r"(?<![장면단화차천절] )단위(?!로 [끊나])|units?"),
    (
        "source",
        "",
        r"출처|인용(?![문구부]| ?부호)|참고 ?문헌|cit(?:e[ds]?|ations?)|sourc(?:es?|ed)|references?",
    ),
)
_BARE_TENSES = (("past", r"과거|past(?! perfect)"), ("present", r"현재(?! ?진행)|present"))
_ENDINGS = {"deferential": r"[합습입ㅂ]니다", "polite": r"해요|[어아]?요", "plain": "다"}
_EMPTY_QUOTES: dict[str, tuple[tuple[TopicKind, str], ...]] = {
    "“": (("quote_marks", "double"), ("quote_shape", "curly")),
    '"': (("quote_marks", "double"),),
    "‘": (("quote_marks", "single"),),
    "'": (("quote_marks", "single"),),
    "「": (("quote_marks", "corner"),),
}
_RULE_ID = r"[a-z]+(?:-[a-z]+)*(?:/[a-z0-9-]+)+|(?P<family>[a-z]+(?:-[a-z]+)*)"


@dataclass(frozen=True, slots=True)
class Topic(Span):
    kind: TopicKind
    value: str


def find_topics(text: str, masker: Masker, surroundings: str) -> list[Topic]:
    """In order. `surroundings` is the whole bullet and its headings, which settle what a bare word means."""
    table = list(_TOPICS)
    if re.search(r"시제|tense", surroundings):
        table += [("tense", value, pattern) for value, pattern in _BARE_TENSES]
    found = [
        Topic(mask.start(), mask.end(), kind, value)
        for mask in re.finditer(MASK, text)
        for kind, value in _meanings(masker.term_at(mask[0]), surroundings)
    ]
    for kind, value, pattern in table:
        for match in re.finditer(rf"(?<![a-z])(?:{pattern})(?![a-z])", text):
            topic = Topic(*match.span(), kind, value or match[0])
            if not any(topic.overlaps(other) for other in found):
                found.append(topic)
    return sorted(found, key=lambda topic: topic.start)


def _meanings(term: Term, surroundings: str) -> Iterator[tuple[TopicKind, str]]:
    text = term.text
    rule = re.fullmatch(_RULE_ID, text) if term.opener == "`" else None
    about_tone = re.search(
        r"어미|문체|말투|어조|종결|끝[내낸냅맺나]|[\ue000-\uf8ff] ?체|ending|tone", surroundings
    )
    tone = next(
        (tone for tone, ending in _ENDINGS.items() if re.fullmatch(f"[-~]?(?:{ending})체?", text)), None
    )
    says_regex = re.search(r"패턴|정규|regex|regular expr|pattern", surroundings)
    if not text:
        yield from _EMPTY_QUOTES.get(term.opener, ())
    elif re.search(SOURCE_TEMPLATE, text) or "{title}" in text:
        yield "template", text
    elif term.is_regex or (says_regex and term.opener == "`" and re.search(r"[\[(|*+?]", text)):
        yield "regex", text
    elif re.fullmatch(_DOTS, text):
        yield "dots", text
    elif rule and (not rule["family"] or "-" in text or re.search("규칙|검사|rule|check", surroundings)):
        yield "rule", text
    elif tone and about_tone:
        yield "tone", tone
    elif term.is_sentence:
        yield "example", text
    else:
        named = (
            (kind, value)
            for kind, value, pattern in _TOPICS
            if (kind in CHOICES and not text.isascii() and len(text) > 2)
            or (kind == "marker" and len(text) == 1)
            if re.fullmatch(f"(?:{pattern})(?: ?시점)?", text)
        )
        yield next(named, ("term", text))
