"""A sentence in the present tense that strays into narration in the past."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from novelkit.checks.style.narration import Sentence, narrated_sentences
from novelkit.core.finding import Flag, Profile, Scope
from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.document.words import whole_words
from novelkit.korean.events import is_event
from novelkit.korean.lexicon import word_list
from novelkit.korean.morphology import Token
from novelkit.korean.people import KIN
from novelkit.korean.speech import tense
from novelkit.rules.loader import python_rules

_Tense = Literal["past", "present", "timeless"]

_SEQUENCING = word_list("narration.sequencing")
_HERE_AND_NOW = word_list("narration.here-and-now")
_PRONOUNS = frozenset({"그", "그녀", "나", "우리"})
# This many sentences on each side are looked at.
_REACH = 3
_FEWEST_PAST = 3
# A chapter with more present-tense actions than this share mixes the tenses on purpose.
_MIXED_SHARE = 0.04
_FEWEST_IF_MIXED = 3


class _Told(NamedTuple):
    """A sentence that has a tense. The span is its last word."""

    start: int
    end: int
    tense: _Tense
    """`present` is for an action; a state or a general remark in the present tense is `timeless`."""
    is_one_occasion: bool
    topic: str
    """The noun that it marks with 은 or 는, if any."""


class TenseCheck:
    scope: Scope = "chapter"

    def __init__(self, profile: Profile) -> None:
        self.rules = tuple(python_rules("tense", profile).values())

    def find(self, document: Document) -> Iterator[Flag]:
        told = list(document.per_paragraph(_read, _read))
        present = [index for index, (_, one) in enumerate(told) if one.tense == "present"]
        if len(present) > max(_FEWEST_IF_MIXED, _MIXED_SHARE * len(told)):
            return
        for index in present:
            shift, one = told[index]
            near = [other for _, other in told[max(0, index - _REACH) : index + _REACH + 1]]
            past = [other for other in near if other.tense == "past"]
            # 경비병은 may be any guard, unless the story has just been following one.
            is_followed = bool(one.topic) and any(other.topic == one.topic for other in past)
            # Beside another sentence in the present, it is part of a thought or an aside.
            beside = [other.tense for _, other in told[max(0, index - 1) : index + 2]]
            is_alone = "timeless" not in beside and sum(other.tense == "present" for other in near) == 1
            if is_alone and len(past) >= _FEWEST_PAST and (one.is_one_occasion or is_followed):
                yield self.rules[0].flag(Span(one.start + shift, one.end + shift))


def _read(excerpt: Document) -> Iterator[_Told]:
    for sentence in filter(None, narrated_sentences(excerpt)):
        tokens = sentence.tokens
        word = whole_words(excerpt.text, tokens[-1].start, tokens[-1].end)
        marks = (
            at for at in range(1, len(tokens)) if tokens[at].form in ("은", "는") and tokens[at].tag == "JX"
        )
        topic = next((tokens[at - 1] for at in marks), None)
        if when := tense(tokens):
            kind: _Tense = "past" if when == "past" else "present" if _is_action(sentence) else "timeless"
            is_one_occasion = kind == "present" and _is_one_occasion(tokens, topic)
            yield _Told(word.start, word.end, kind, is_one_occasion, topic.form if topic else "")


def _is_action(sentence: Sentence) -> bool:
    tokens = sentence.tokens
    if not (sentence.has_full_stop and tokens[-1].form in ("다", "ㄴ다", "는다")):
        return False
    if any(token.form in _HERE_AND_NOW for token in tokens):
        return False
    # 보고 있다 and 돌아가지 않는다 are judged by their main verbs.
    is_auxiliary = len(tokens) > 3 and (tokens[-3].form, tokens[-2].form) in (("고", "있"), ("지", "않"))
    return is_event(tokens, len(tokens) - (3 if is_auxiliary else 1))


def _is_one_occasion(tokens: Sequence[Token], topic: Token | None) -> bool:
    """A general truth has a kind of thing, or a place, for its topic. An event has a person, or no topic."""
    if any(token.form in _SEQUENCING for token in tokens):
        return True
    if topic:
        return topic.tag == "NNP" or topic.form in KIN or (topic.tag == "NP" and topic.form in _PRONOUNS)
    # With no subject and one verb, it is likely a resolve: 여기서 끝낸다.
    has_subject = any(token.tag == "JKS" for token in tokens)
    return len(tokens) > 5 and (has_subject or any(token.tag == "EC" for token in tokens[:-3]))
