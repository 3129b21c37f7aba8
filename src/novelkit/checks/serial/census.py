"""How often, and in what roles, a serial uses each name and term."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from novelkit.checks.serial.facts import EpisodeFacts
from novelkit.checks.serial.words import NounKind
from novelkit.glossary.model import Glossary
from novelkit.korean.people import PEOPLE, ROLE_ENDINGS, UNNAMED, given_name
from novelkit.korean.terms import ends_with


@dataclass(slots=True)
class Tally:
    count: int = 0
    episodes: int = 0
    peak: int = 0
    """The most uses in one episode."""
    as_person: int = 0
    as_name: int = 0
    kinds: frozenset[NounKind] = frozenset()
    is_introduced: bool = False
    is_cited: bool = False


class Census:
    def __init__(self, episodes: Iterable[EpisodeFacts], glossary: Glossary) -> None:
        self.glossary = glossary
        self.nouns: dict[str, Tally] = defaultdict(Tally)
        self.spaced: Counter[str] = Counter()
        for facts in episodes:
            for stem, usage in facts.nouns.items():
                tally = self.nouns[stem]
                tally.count += len(usage.starts)
                tally.episodes += 1
                tally.peak = max(tally.peak, len(usage.starts))
                tally.is_cited |= usage.is_cited
                tally.as_person += usage.as_person
                tally.as_name += usage.as_name
                tally.is_introduced |= usage.is_introduced
                if usage.kind not in tally.kinds:
                    tally.kinds |= {usage.kind}
            for phrase, starts in facts.spaced.items():
                self.spaced[phrase] += len(starts)
        self.nouns = dict(self.nouns)
        self.full_names = self._full_names()
        """By given name, the commonest first."""
        self.people = frozenset(self._people())

    def count(self, word: str) -> int:
        tally = self.nouns.get(word)
        return max(tally.count if tally else 0, self.spaced[word])

    def person(self, name: str) -> str:
        """One name for all of a character's forms."""
        known = self.glossary.people
        given = given_name(name)
        if name in known or (given in known and self.full_names.get(given, [name])[0] == name):
            return known.get(name) or known[given]
        full = self.full_names.get(name, [])
        if len(full) == 1 or (full and self.count(full[0]) >= 4 * self.count(full[1])):
            return known.get(full[0], full[0])
        return name

    def _full_names(self) -> dict[str, list[str]]:
        names = defaultdict(list)
        for stem, tally in self.nouns.items():
            if (given := given_name(stem)) and tally.kinds != {"common"} and given in self.nouns:
                is_person = self.nouns[given].as_person + self.nouns[given].as_name + tally.as_person
                if (is_person or tally.kinds & {"proper", "coined"}) and given not in PEOPLE:
                    names[given].append(stem)
        return {given: sorted(full, key=lambda name: -self.count(name)) for given, full in names.items()}

    def _people(self) -> Iterator[str]:
        yield from self.glossary.people.keys() - PEOPLE
        for stem, tally in self.nouns.items():
            if stem in PEOPLE or stem in UNNAMED or not tally.as_person + tally.as_name:
                continue
            is_role = stem[-1] in ROLE_ENDINGS or ends_with(stem, PEOPLE)
            if stem in self.full_names or tally.kinds & {"proper", "coined"}:
                yield stem
                yield from self.full_names.get(stem, ())
            elif not is_role and (tally.as_name or tally.as_person >= 3):
                yield stem
            if given_name(stem) in self.full_names:
                yield given_name(stem)
