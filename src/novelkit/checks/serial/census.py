"""How often, and in what roles, a serial uses each name and term."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from novelkit.checks.serial.facts import EpisodeFacts, Usage
from novelkit.checks.serial.words import NounKind
from novelkit.glossary.model import Glossary
from novelkit.korean.people import PEOPLE, ROLE_ENDINGS, UNNAMED, given_name
from novelkit.korean.terms import ends_with


@dataclass(frozen=True, slots=True)
class Tally:
    count: int
    episodes: int
    peak: int
    """The most uses in one episode."""
    as_person: int
    as_name: int
    kinds: frozenset[NounKind]
    is_introduced: bool
    is_cited: bool

    @classmethod
    def of(cls, usages: Iterable[Usage]) -> "Tally":
        kinds, starts, _, _, as_person, as_name, is_introduced, is_cited = zip(*usages, strict=True)
        counts = list(map(len, starts))
        roles = sum(as_person), sum(as_name)
        return cls(
            sum(counts), len(counts), max(counts), *roles, frozenset(kinds), any(is_introduced), any(is_cited)
        )


class Census:
    def __init__(self, episodes: Iterable[EpisodeFacts], glossary: Glossary) -> None:
        self.glossary = glossary
        self.nouns: dict[str, Tally] = {}
        self.spaced: Counter[str] = Counter()
        self.homes: dict[str, dict[int, EpisodeFacts]] = defaultdict(dict)
        """The episodes that use each noun, by index."""
        self.spacings: dict[str, set[str]] = defaultdict(set)
        """By their letters, the runs of nouns that have been seen."""
        self._given_names: dict[str, str] = {}
        self.update({}, dict(enumerate(episodes)))

    def update(self, removed: Mapping[int, EpisodeFacts], added: Mapping[int, EpisodeFacts]) -> None:
        for index, facts in removed.items():
            for stem in facts.nouns:
                del self.homes[stem][index]
            self.spaced.subtract({phrase: len(starts) for phrase, starts in facts.spaced.items()})
        for index, facts in added.items():
            for stem in facts.nouns:
                self.homes[stem][index] = facts
            for phrase, starts in facts.spaced.items():
                self.spaced[phrase] += len(starts)
                self.spacings[phrase.replace(" ", "")].add(phrase)
        before, after = _counted(removed), _counted(added)
        for stem in dict.fromkeys(key[0] for key in (*before, *after) if (key in before) != (key in after)):
            if homes := self.homes[stem]:
                self.nouns[stem] = Tally.of([facts.nouns[stem] for facts in homes.values()])
                if given := given_name(stem):
                    self._given_names[stem] = given
            else:
                del self.nouns[stem], self.homes[stem]
                self._given_names.pop(stem, None)
        self.full_names = self._full_names()
        """By given name, the commonest first."""
        self.people = frozenset(self._people())

    def count(self, word: str) -> int:
        tally = self.nouns.get(word)
        return max(tally.count if tally else 0, self.spaced.get(word, 0))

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
        for stem, given in self._given_names.items():
            if given in self.nouns and (tally := self.nouns[stem]).kinds != {"common"}:
                is_person = self.nouns[given].as_person + self.nouns[given].as_name + tally.as_person
                if (is_person or tally.kinds & {"proper", "coined"}) and given not in PEOPLE:
                    names[given].append(stem)
        return {
            given: sorted(sorted(full), key=lambda name: -self.count(name)) for given, full in names.items()
        }

    def _people(self) -> Iterator[str]:
        yield from self.glossary.people.keys() - PEOPLE
        for stem, tally in self.nouns.items():
            if not tally.as_person + tally.as_name or stem in PEOPLE or stem in UNNAMED:
                continue
            is_role = stem[-1] in ROLE_ENDINGS or ends_with(stem, PEOPLE)
            if stem in self.full_names or tally.kinds & {"proper", "coined"}:
                yield stem
                yield from self.full_names.get(stem, ())
            elif not is_role and (tally.as_name or tally.as_person >= 3):
                yield stem
            if given_name(stem) in self.full_names:
                yield given_name(stem)


def _counted(episodes: Mapping[int, EpisodeFacts]) -> dict[tuple[str, int, Tally], None]:
    """What each episode adds to the tally of each noun."""
    return {
        (stem, index, Tally.of([usage])): None
        for index, facts in episodes.items()
        for stem, usage in facts.nouns.items()
    }
