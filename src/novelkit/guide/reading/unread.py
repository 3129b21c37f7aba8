"""Words that no reader knows, and whether they stand where they could change a clause's meaning.

A modifier, a manner and a reason can't: 정중한 격식체, 간결하게, 읽기 어려우므로.
Another subject, object or verb can: 악당은 “고맙다”를, “그러나” 뒤 쉼표, nobody said to avoid.
"""

import re
from itertools import pairwise

from novelkit.core.span import Span
from novelkit.document.words import word_set
from novelkit.guide.reading.clauses import Clause
from novelkit.guide.reading.conditions import rest_of, strange_english, strange_nouns, telling_verbs
from novelkit.guide.reading.polarity import CUE_WORDS, english_cues
from novelkit.guide.reading.quantities import quantities_in, subjects_in
from novelkit.korean.morphology import Token
from novelkit.korean.negation import NEGATING_PREDICATES

KIND_OF_WORD = r"[가-힣]*(?:[어사말투체]|표현|이름|호칭|욕설?)"
_NAMING = (
    rf"(?:같이|처럼) (?:\w+ ){{0,2}}?{KIND_OF_WORD}"
    r"|(?:같은|등의?|따위의?|류의|이?라는|이?란) (?:\w+ ){0,2}?\w+?"
    r"(?:[은는을를] |(?<!정)도 |$| (?=금지|사용|불가))"
)
_REASONS = word_set("니 으니 니까 으니까 므로 으므로 어서 라 라서 도록 어도 더라도 게 려면")
# Too loose to show that a clause holds everywhere, but they can't change what it asks for.
_HARMLESS = word_set(
    "정말 제발 얼마 이외 외 이번 기획 말씀 당 체 뜻 일 까닭 초과 어절 자리 점 직역 안되 유료 개 싹 새"
    " 영구 완전 전면 즉시 일괄 전부 무조건 엄격 금물"
    " let if run try ensure make sure remember note important please multiple has place goes inside printed"
    " altogether whatsoever outright sight tolerated encouraged recommended expected"
)
_HEDGES = word_set("hardly barely scarcely rarely formerly previously supposedly possibly allegedly")
_LINKS = r"\b(?:of|to|for|from|by|with|without|on|about|against|but|than|around|near|following|that)\b|:"


def has_unread_words(clause: Clause) -> bool:
    quantities = quantities_in(clause)
    rest = rest_of(clause, (*quantities, *telling_verbs(clause)))
    first = min(span.start for span in (*clause.topics, *quantities, Span(len(rest), len(rest))))
    # A quantity's own words say which way it goes, so only what it is said of can be wrong.
    end = len(rest) if clause.topics else first
    predicates = (
        token
        for token in clause.tokens
        if token.tag in ("VV", "VA", "XR") and not rest.startswith("○", token.start)
        if token.form not in CUE_WORDS and token.form not in NEGATING_PREDICATES
    )
    unread = set(strange_english(clause, quantities)) - _HARMLESS
    return any(
        word[0] in unread
        and _matters_in_english(word, first)
        and (clause.topics or not _is_a_limits_verb(word))
        for word in re.compile("[a-z]+").finditer(rest, 0, end)
    ) or any(
        token.start < end and token.form not in _HARMLESS and _matters_in_korean(token, clause, first)
        for token in (*strange_nouns(clause, quantities), *predicates)
    )


def is_an_aside(token: Token, clause: Clause) -> bool:
    """Part of a reason or a manner, or of a name for the terms: “매우” 같은 강조 부사."""
    if any(match.start() <= token.start < match.end() for match in re.finditer(_NAMING, clause.text)):
        return True
    for ending, following in pairwise([*clause.tokens, token]):
        is_last_of_its_verb = ending.form == "도록" or (
            following.tag != "VX" and ending.form not in ("지", "어")
        )
        if ending.start >= token.start and ending.tag in ("EC", "EF") and is_last_of_its_verb:
            return ending.form in _REASONS and not any(
                token.start < topic.start < ending.start for topic in clause.topics
            )
    return False


def _matters_in_korean(token: Token, clause: Clause, first: int) -> bool:
    if is_an_aside(token, clause) or re.match(r"\w*(?:히|적으로) ", clause.text[token.start :]):
        return False
    if token.start < first:
        # Before the topic, only the head of a phrase counts, and then a particle follows it.
        return token.tag[0] == "N" and bool(
            re.match("[들이]?(?:[은는이가]|에[게서]?[는도]?| 중) ", clause.text[token.end :])
        )
    return not re.match(r"(?:\w+ )?(?:문제로|이유로|때문에|상) ", clause.text[token.start :])


def _is_a_limits_verb(word: re.Match[str]) -> bool:
    """It opens an order, or leads from what is measured to the figure: one that runs past 30 words."""
    before = word.string[: word.start()]
    if word[0] in ("up", "down") or word.string.startswith(" ○", word.end()):
        return not re.fullmatch(_LINKS, word[0])
    if before in ("", "we "):
        return not re.search("(?:ed|ing|[^s]s)$", word[0])
    subject = re.search(r"(\w+)(?: (?:that|which|here|should|must|may|can|not|never|ever))+ $", before)
    return bool(subject and subjects_in(subject[1]) and not re.fullmatch(_LINKS, word[0]))


def _matters_in_english(word: re.Match[str], first: int) -> bool:
    if word[0].endswith("ly"):
        return word[0] in _HEDGES
    text = word.string
    if word.start() > first:
        return True
    before, after = text[: word.start()], text[word.end() : first]
    is_subject = english_cues(after) or (
        not english_cues(before) and re.search(r"\b(?:is|are|will)\b", after)
    )
    is_verb = word[0].endswith("ing") or re.search(r"(?:not|n.t|never) $", before)
    # Any other word before the topic describes it, unless a link stands between: synonyms of “말했다”.
    return bool(is_subject or is_verb or re.search(_LINKS, word[0] + after))
