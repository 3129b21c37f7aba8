"""Which earlier facts an episode is checked against. They have a fixed room, however long the serial is."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache

from novelkit.checks.serial.telling import Telling
from novelkit.document.words import Terms
from novelkit.glossary.model import Glossary
from novelkit.korean.people import given_name
from novelkit.memory.chronicle import Fact, current
from novelkit.memory.story import letters_of

MOST_CHARACTERS = 7000
NAMING = ("이름", "별칭")
BASIC = (*NAMING, "생사", "나이", "성별", "신분", "눈 색", "머리 색")
"""As prompts/facts.md has them. An episode can contradict these without sharing a word with them."""

_MOST_SUPERSEDED = 2
_RECENT_EPISODES = 3
_LEADS_OF_AN_EPISODE = 3
# A subject that is named only in part, as 단검 for 흑철 단검, counts this much.
_PART_OF_A_NAME = 0.2
_SEPARATORS = re.compile(r"[,/·]|\(.*")


def recall(
    facts: Sequence[Fact], text: str, glossary: Glossary, room: int, unnamed: Collection[str] = ()
) -> list[Fact]:
    """The facts about who and what `text` mentions, and about the `unnamed`, in the story's order."""
    weights = mentions(facts, text, glossary)
    weights |= dict.fromkeys(unnamed, max(weights.values(), default=1.0))
    about = [fact for fact in facts if fact.subject in weights]
    likeness = _likeness(about, text)
    standing = set(current(about))
    # An old value matters if the episode goes back to it, or if it was one of several all along.
    superseded: Counter[tuple[str, str]] = Counter()
    by_subject: dict[str, list[Fact]] = defaultdict(list)
    for fact in sorted(about, key=lambda fact: (not is_basic(fact), -likeness[fact], -fact.position)):
        if fact not in standing:
            superseded[fact.key] += 1
            if superseded[fact.key] > _MOST_SUPERSEDED or not _shares_value(fact, text):
                continue
        by_subject[fact.subject].append(fact)
    chosen = set()
    for fact in in_turns(by_subject, weights):
        if (size := len(fact_line(fact)) + 1) <= room:
            chosen.add(fact)
            room -= size
    return [fact for fact in about if fact in chosen]


def unnamed_subjects(
    facts: Sequence[Fact], text: str, telling: Telling, before: Sequence[Telling]
) -> list[str]:
    """Who may be in an episode without their names: a first-person narrator, or a lead under a new name."""

    def busiest(among: Iterable[Fact], count: int) -> list[str]:
        return [subject for subject, _ in Counter(fact.subject for fact in among).most_common(count)]

    found = busiest(facts, 1) if telling.person in ("first", "mixed") else []
    if before and any(all(lead not in other.roles for other in before) for lead in telling.leads):
        is_gone = any((given_name(lead) or lead) not in text for lead in before[-1].leads)
        if is_gone or {before[-1].person, telling.person} == {"first", "third"}:
            for position in sorted({fact.position for fact in facts})[-_RECENT_EPISODES:]:
                found += busiest((fact for fact in facts if fact.position == position), _LEADS_OF_AN_EPISODE)
    return found


def in_turns(by_subject: Mapping[str, Sequence[Fact]], weights: Mapping[str, float]) -> list[Fact]:
    """Everybody's first facts come before anybody's last; a weightier subject gets more turns."""
    turns = {
        fact: (rank + 1) / math.sqrt(weights[subject])
        for subject, facts in by_subject.items()
        for rank, fact in enumerate(facts)
    }
    return sorted(turns, key=lambda fact: (turns[fact], -fact.position))


def is_basic(fact: Fact) -> bool:
    return fact.by_writer or fact.attribute in BASIC


def fact_line(fact: Fact) -> str:
    when = "작가" if fact.position < 0 else f"{fact.position + 1}" + ", 작가" * fact.by_writer
    return f"[{when}] {fact.subject} | {fact.attribute} | {fact.value} | {fact.evidence}"


def mentions(facts: Sequence[Fact], text: str, glossary: Glossary) -> dict[str, float]:
    """How often `text` names each subject that it names at all."""
    forms = {fact.subject: {fact.subject, *glossary.characters.get(fact.subject, ())} for fact in facts}
    for fact in facts:
        if fact.attribute.startswith(NAMING):
            forms[fact.subject].update(filter(None, map(str.strip, _SEPARATORS.split(fact.value))))
    # One syllable is a name only where it is a word.
    syllables = Terms(form for own in forms.values() for form in own if len(form) == 1)
    words = Counter(span.of(text) for span in syllables.find(text))
    weights = {}
    for subject, own in forms.items():
        whole = {*own, *map(given_name, own)} - {""}
        parts = {word for form in own for word in _SEPARATORS.sub(" ", form).split() if word[-1] != "의"}
        weight = sum(text.count(form) if len(form) > 1 else words[form] for form in whole) or (
            _PART_OF_A_NAME * sum(min(3, text.count(part)) for part in parts if len(part) > 1)
        )
        if weight:
            weights[subject] = weight
    return weights


def _likeness(facts: Sequence[Fact], text: str) -> dict[Fact, float]:
    """By the bits of words that a fact shares with the text, the rarer the more. Its quote counts apart."""
    sides = {fact: (_bits(f"{fact.attribute} {fact.value}"), _bits(fact.quote)) for fact in facts}
    spread = Counter(bit for stated, quoted in sides.values() for bit in stated | quoted)
    present = _bits(text)

    def shared(bits: frozenset[str]) -> float:
        rarity = math.fsum(math.log(len(facts) / spread[bit]) for bit in bits & present)
        return rarity / math.sqrt(len(bits) + 1)

    return {fact: shared(stated) + shared(quoted) / 2 for fact, (stated, quoted) in sides.items()}


def _shares_value(fact: Fact, text: str) -> bool:
    return any(len(word) > 1 and word in text for word in map(letters_of, fact.value.split()))


@lru_cache(maxsize=16384)
def _bits(text: str) -> frozenset[str]:
    """Pairs of letters, and the nouns of one syllable that pairs would miss: 형 in 형이."""
    return frozenset(re.findall(r"(?=(\w\w))", text) + re.findall(r"\b(\w)\w?\b", text))
