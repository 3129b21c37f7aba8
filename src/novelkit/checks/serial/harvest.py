"""A first glossary, from the facts of a serial.

Whatever it lists is protected from every fix, so a doubtful word is better left out.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

from novelkit.checks.serial.census import Census
from novelkit.checks.serial.episodes import Episode
from novelkit.checks.serial.facts import EpisodeFacts
from novelkit.checks.serial.honorifics import HonorificJudge
from novelkit.checks.serial.names import NameJudge
from novelkit.checks.serial.spacing import SpacingJudge
from novelkit.checks.serial.twins import respellings
from novelkit.glossary.model import Glossary
from novelkit.korean.dictionary import is_word
from novelkit.korean.people import PEOPLE, TITLES, given_name
from novelkit.korean.terms import (
    EVERYDAY,
    LONG_TERM_HEADS,
    PLACE_HEADS,
    PREFIXES,
    SHORT_PLACE_HEADS,
    SUFFIXES,
    TERM_HEADS,
    ends_with,
)

_FEWEST_USES = 2
_FEWEST_USES_IF_PLAIN = 3
# A twin that is this many times rarer than a name is listed only if it is clearly somebody else.
_SUSPICIOUS_ODDS = 3
_OWN_EPISODES = 3
_USES_A_SIGN = 25


@dataclass(frozen=True, slots=True)
class Harvest:
    glossary: Glossary
    suspects: dict[str, str]
    """Words that were left out as possible typos, and the name that each resembles."""


def harvest(
    episodes: Sequence[tuple[str, EpisodeFacts]],
    known: Glossary,
    misspelt: Callable[[Sequence[str]], Collection[str]],
) -> Harvest:
    """The facts are read without a glossary. `misspelt` picks the spelling errors out of some words."""
    facts = [own for _, own in episodes]
    census = Census(facts, known)
    suspects = _suspects(census)
    characters = _characters(census, suspects)
    names = {*characters, *(form for forms in characters.values() for form in forms)}
    spacing = SpacingJudge(census)
    tails = _tails(facts)
    words = [
        word
        for word in sorted((*_single_terms(census, tails, names), *_spaced_terms(census, names)))
        if not word.startswith(tuple(suspects)) and not spacing.usual_form(word)
    ]
    errors = misspelt([word for word in words if " " not in word])
    words = sorted((word for word in words if word not in errors), key=lambda word: -census.count(word))
    places = [word for word in words if _is_place(word, tails[word])]
    honorifics = HonorificJudge([Episode(index, *episode) for index, episode in enumerate(episodes)], census)
    people = names | known.people.keys()
    glossary = Glossary.model_construct(
        characters=characters,
        places=tuple(places),
        terms=tuple(word for word in words if word not in places),
        speech=tuple(rule for rule in honorifics.habits() if {rule.speaker, rule.listener} <= people),
    )
    return Harvest(glossary, suspects)


def _suspects(census: Census) -> dict[str, str]:
    judge = NameJudge(census)
    suspects = {}
    for stem in filter(judge.twins, census.nouns):
        own = census.homes[stem].values()
        name, likeness = next(iter(judge.twins(stem).items()))
        if meant := next(filter(None, (judge.meant_by(stem, facts) for facts in own)), ""):
            suspects[stem] = meant
        elif stem in census.people or "coined" in census.nouns[stem].kinds:
            is_rare = census.count(stem) * _SUSPICIOUS_ODDS <= judge.weight(name)
            signs = [census.nouns[stem].peak >= _FEWEST_USES_IF_PLAIN, len(own) >= _OWN_EPISODES]
            is_lively = all(signs) if likeness == "same sound" else any(signs)
            if is_rare and not is_lively and not judge.are_distinct(stem, name):
                suspects[stem] = name
    return suspects


def _characters(census: Census, suspects: Collection[str]) -> dict[str, tuple[str, ...]]:
    forms = defaultdict(list)
    for name in sorted(census.people & census.nouns.keys()):
        tally = census.nouns[name]
        is_ordinary = is_word(name) and not tally.as_person + tally.as_name
        if not (name in suspects or is_ordinary or _is_made_from(name, census)):
            forms[census.person(name)].append(name)
    counts = {name: sum(map(census.count, own)) for name, own in forms.items()}
    characters = {}
    for name in sorted(forms, key=lambda name: -counts[name]):
        tallies = [census.nouns[form] for form in forms[name]]
        as_name, as_person = (
            sum(tally.as_name for tally in tallies),
            sum(tally.as_person for tally in tallies),
        )
        if not is_word(name):
            is_sure = counts[name] >= _FEWEST_USES and (
                "coined" in tallies[0].kinds or as_name + as_person > 1
            )
        else:
            is_sure = as_name + as_person >= (3 if as_name or "proper" in tallies[0].kinds else 8)
        # A country is spoken to now and then; a person, all the time.
        if len(tallies) > 1 or (is_sure and (as_name + as_person) * _USES_A_SIGN >= counts[name]):
            characters[name] = tuple(form for form in forms[name] if form != name)
    return characters


def _is_made_from(word: str, census: Census) -> bool:
    """A name with a title or a particle stuck to it (세라공주), or a plain derivative (순찰자)."""
    for at in range(2, len(word)):
        rest = word[at:]
        is_plain = rest in PEOPLE or rest in TITLES or rest in EVERYDAY
        if is_plain and census.count(word[:at]) >= census.count(word):
            return True
    tally = census.nouns[word]
    if given_name(word) in census.full_names or tally.as_name:
        return False
    has_suffix = word[-1] in SUFFIXES and is_word(word[:-1]) and not given_name(word)
    return has_suffix or (word[0] in PREFIXES and is_word(word[1:]) and "compound" in tally.kinds)


def _tails(episodes: Sequence[EpisodeFacts]) -> dict[str, Counter[str]]:
    tails: dict[str, Counter[str]] = defaultdict(Counter)
    for facts in episodes:
        for stem, usage in facts.nouns.items():
            tails[stem].update(usage.tails.split())
    return tails


def _single_terms(census: Census, tails: dict[str, Counter[str]], names: Collection[str]) -> Iterator[str]:
    for stem, tally in census.nouns.items():
        if tally.count < _FEWEST_USES or stem in names or "common" in tally.kinds or is_word(stem):
            continue
        if _is_made_from(stem, census) or any(map(is_word, respellings(stem) if len(stem) < 4 else ())):
            continue
        has_head = ends_with(stem, TERM_HEADS)
        is_compound = any(is_word(stem[:at]) and is_word(stem[at:]) for at in range(2, len(stem) - 1))
        if "coined" in tally.kinds and not is_compound:
            # Sound effects and stray endings take no particles.
            is_noun = len(tails[stem]) >= 2 or (tails[stem] and (has_head or len(stem) > 3))
            is_term = (tally.is_cited and len(stem) > 2) or (
                is_noun and (tally.count >= _FEWEST_USES_IF_PLAIN or len(stem) > 3)
            )
        else:
            has_long_head = ends_with(stem[1:], LONG_TERM_HEADS)
            is_term = (
                len(stem) > 2 and tally.count >= _FEWEST_USES_IF_PLAIN and (tally.is_cited or has_long_head)
            )
        if is_term:
            yield stem


def _spaced_terms(census: Census, names: Collection[str]) -> Iterator[str]:
    phrases = {
        phrase: count
        for phrase, count in census.spaced.items()
        if count >= _FEWEST_USES_IF_PLAIN and " " in phrase and phrase.split()[0] not in EVERYDAY
    }
    # 달 기사단 is only the end of 붉은 달 기사단.
    within: Counter[str] = Counter()
    for phrase, count in phrases.items():
        for part in (phrase.partition(" ")[2], phrase.rpartition(" ")[0]):
            within[part] += count
    for phrase, count in phrases.items():
        first, *_, last = phrase.split()
        has_head = ends_with(last, LONG_TERM_HEADS) or last in SHORT_PLACE_HEADS
        if has_head and len(first) > 1 and first not in names and 2 * within[phrase] < count:
            yield phrase


def _is_place(word: str, tails: Counter[str]) -> bool:
    located = sum(count for tail, count in tails.items() if tail.startswith(("에서", "으로", "로", "까지")))
    located += sum(tails[tail] for tail in ("에", "에는", "에도"))
    if ends_with(word, TERM_HEADS):
        return ends_with(word, PLACE_HEADS)
    return located >= 2 and 3 * located >= tails.total()
