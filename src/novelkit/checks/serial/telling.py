"""How an episode is told: in which person and tense, and about whom."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from novelkit.checks.serial.words import Noun
from novelkit.checks.style.narration import Sentence, narration_stretches
from novelkit.document.model import Document
from novelkit.korean.lexicon import word_list
from novelkit.korean.narrator import narrator_in
from novelkit.korean.particles import SUBJECT_TAIL
from novelkit.korean.people import PEOPLE, TITLES, UNNAMED
from novelkit.korean.speech import tense

Person = Literal["first", "third", "mixed"]
"""`mixed`: some scenes are in one person and some in the other."""

ASIDE = re.compile(
    rf"(?<![a-z가-힣])(?:{'|'.join(word_list('narration.asides'))})(?![a-z가-힣])", re.IGNORECASE
)
_TITLE_LINE = re.compile(
    r"^(?:title:|#|[<\[(〈《【―—-]|제? ?\d).{0,60}$|^.{1,20}(?<![.?!”\"])$", re.MULTILINE
)
_TITLE_REACH = 1000
_FEWEST_SIGNS = 3
# Of the narrated sentences, the share with an 나. Unquoted thoughts put a few into any third person.
_LEAST_IN_FIRST = 0.08
_MOST_IN_THIRD = 0.04
_LONG_SCENE = 15
_LEAD_SHARE = 0.4


class Role(NamedTuple):
    acts: int
    """How often the narration has this person for a subject."""
    start: int
    end: int
    """Of the name, at the first such place."""


class Telling(NamedTuple):
    person: Person | None
    """None if the narration doesn't show it."""
    sign: tuple[int, int]
    """The first sentence that shows the person."""
    tense: Literal["past", "present"] | None
    is_aside: bool
    """Its title calls it an interlude, a side story or the like."""
    roles: dict[str, Role]
    """By name, the busiest first."""

    @property
    def leads(self) -> list[str]:
        most = max((role.acts for role in self.roles.values()), default=0)
        return [
            name for name, role in self.roles.items() if role.acts >= max(_FEWEST_SIGNS, _LEAD_SHARE * most)
        ]


def read_telling(document: Document, nouns: Sequence[Noun], people: Mapping[str, str]) -> Telling:
    """`people` gives one name for all the forms that the episode has of each person."""
    narration = [sentence for stretch in narration_stretches(document) for sentence in stretch]
    tenses = [tense(sentence.tokens) for sentence in narration]
    counts = Counter(tenses)
    is_past = 2 * counts["past"] >= counts["non-past"]
    # In a story told in the past, a sentence in the present may be a character's thought.
    told = [one for one, when in zip(narration, tenses, strict=True) if (when == "past" if is_past else when)]
    subjects = [
        noun
        for noun in nouns
        if (noun.stem in people or noun.stem in UNNAMED or noun.stem in PEOPLE)
        and SUBJECT_TAIL.fullmatch(noun.tail)
        and document.segment_at(noun.start).voice == "narration"
    ]
    peopled = {document.sentences[document.sentence_index(noun.start)].start for noun in subjects}
    selves = {sentence.start for sentence in told if narrator_in(document.text, sentence.tokens)}
    scenes: dict[int, list[Sentence]] = defaultdict(list)
    for sentence in told:
        scenes[document.paragraphs[sentence.paragraph - 1].scene].append(sentence)
    in_scenes = {_person(scene, selves, peopled) for scene in scenes.values() if len(scene) >= _LONG_SCENE}
    person = "mixed" if {"first", "third"} <= in_scenes else _person(told, selves, peopled)
    signs = selves if person == "first" else peopled
    opening = document.text[: document.paragraphs[0].end][:_TITLE_REACH] if document.paragraphs else ""
    return Telling(
        person=person,
        sign=next(((one.start, one.end) for one in told if one.start in signs), (0, 0)),
        tense=None if len(told) < _FEWEST_SIGNS else "past" if is_past else "present",
        is_aside=any(map(ASIDE.search, _TITLE_LINE.findall(opening))),
        roles=_roles(subjects, people),
    )


def _person(told: Sequence[Sentence], selves: set[int], peopled: set[int]) -> Person | None:
    first = sum(sentence.start in selves for sentence in told)
    if first >= max(_FEWEST_SIGNS, _LEAST_IN_FIRST * len(told)):
        return "first"
    third = sum(sentence.start in peopled for sentence in told)
    return "third" if first <= _MOST_IN_THIRD * len(told) and third >= _FEWEST_SIGNS else None


def _roles(subjects: Sequence[Noun], people: Mapping[str, str]) -> dict[str, Role]:
    uses: dict[str, list[Noun]] = defaultdict(list)
    for noun in subjects:
        if not (noun.stem in PEOPLE or noun.stem in TITLES or noun.stem in UNNAMED or "들" in noun.tail):
            uses[people[noun.stem]].append(noun)
    return {
        name: Role(len(own), own[0].start, own[0].start + len(own[0].stem))
        for name, own in sorted(uses.items(), key=lambda item: -len(item[1]))
    }
