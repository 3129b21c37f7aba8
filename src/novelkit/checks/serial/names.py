"""A rare near-twin of a frequent name."""

from bisect import bisect_right
from collections.abc import Iterator

from novelkit.checks.serial.census import Census
from novelkit.checks.serial.facts import EpisodeFacts, Usage
from novelkit.checks.serial.rules import MISSPELT
from novelkit.checks.serial.twins import Likeness, TwinIndex
from novelkit.checks.serial.words import possible_stems
from novelkit.core.edit import Edit
from novelkit.core.finding import Fix, Flag
from novelkit.core.span import Span
from novelkit.korean.dictionary import is_word
from novelkit.korean.hangul import final_consonant
from novelkit.korean.particles import agree
from novelkit.korean.people import PEOPLE, given_name
from novelkit.korean.terms import NAME_SUFFIXES

_ESTABLISHED = 3
_NEAR = 1000
# More uses in one episode, or more episodes, than this are a life of its own, unless it sounds the same.
_MOST_SLIPS = 2
# How many times the name must outnumber a twin that recurs.
_ODDS: dict[Likeness, int] = {"same sound": 3, "close": 6, "other initial": 12}


class NameJudge:
    def __init__(self, census: Census) -> None:
        self._census = census
        self._unused_given_names: dict[str, str] = {}
        names = [
            stem
            for stem, tally in census.nouns.items()
            if stem in census.people or ("coined" in tally.kinds and len(stem) > 2)
        ]
        self._weights = {name: uses for name in names if (uses := self._uses(name)) >= _ESTABLISHED}
        self._weights |= {name: max(self._uses(name), _ESTABLISHED) for name in census.glossary.words}
        # The given name stands alone sooner or later, though only the full name may have been used so far.
        self._unused_given_names = {
            given: name
            for name in sorted(self._weights)
            if (given := given_name(name)) and given not in self._weights
            if name in census.people or name in census.glossary.words
        }
        self._weights |= {given: self._weights[name] for given, name in self._unused_given_names.items()}
        self._index = TwinIndex(self._weights)
        self._twins: dict[str, dict[str, Likeness]] = {}

    def flags(self, facts: EpisodeFacts) -> Iterator[Flag]:
        for stem, usage in facts.nouns.items():
            if name := self.meant_by(stem, facts):
                is_listed = not self._census.glossary.words.isdisjoint(self._forms(name))
                evidence = "용어집에 있는" if is_listed else f"{self._uses(name)}번 나오는"
                message = f"{evidence} 이름 ‘{name}’의 오타로 보입니다."
                for start, tail in zip(usage.starts, usage.tails.split(" "), strict=True):
                    yield _renaming(start, stem, tail, name, message)

    def meant_by(self, stem: str, facts: EpisodeFacts) -> str:
        """The name that `stem` is a slip for in this episode, if any."""
        twins = self.twins(stem)
        usage = facts.nouns[stem]
        if not twins or self._is_its_own_word(stem, usage):
            return ""
        count = self._census.count(stem)
        for name, likeness in twins.items():
            is_rare = count == 1 or self._weights[name] >= _ODDS[likeness] * count
            if not is_rare or self._are_two(stem, name, facts) or not self._fits(stem, name, likeness, facts):
                continue
            if likeness == "same sound" or not self.are_distinct(stem, name):
                return name
        return ""

    def are_distinct(self, stem: str, name: str) -> bool:
        """Whether some episode shows them to be different people."""
        return any(self._are_two(stem, name, facts) for facts in self._census.homes[stem].values())

    def twins(self, stem: str) -> dict[str, Likeness]:
        """The established names that it could be a slip for, the commonest first."""
        if stem not in self._twins:
            self._twins[stem] = {} if stem in self._census.glossary.words else self._find_twins(stem)
        return self._twins[stem]

    def _find_twins(self, stem: str) -> dict[str, Likeness]:
        twins = self._index.twins(stem)
        count = self._census.count(stem)
        commoner = [name for name in twins if self._weights[name] > count and not _is_derived(stem, name)]
        return {name: twins[name] for name in sorted(commoner, key=lambda name: -self._weights[name])}

    def _are_two(self, stem: str, name: str, facts: EpisodeFacts) -> bool:
        """Whether the episode shows them to be different people."""
        census, usage = self._census, facts.nouns[stem]
        if usage.is_introduced:
            return True
        # Somebody else's given name, or a full name whose given name goes about alone.
        if any(full[:-2] + name not in self._weights for full in census.full_names.get(stem, ())):
            return True
        given = given_name(stem)
        if given and given != name[-2:] and census.count(given) * _ODDS["close"] > self._weights[name]:
            return census.count(given) > 1
        forms = self._forms(name)
        shared = (set(facts.nouns[form].sentences) for form in forms if form in facts.nouns)
        if any(not sentences.isdisjoint(usage.sentences) for sentences in shared):
            return True
        return any(line.is_stated and {line.speaker, line.listener} - forms == {stem} for line in facts.lines)

    def weight(self, name: str) -> int:
        """How often an established name is used, in any of its forms."""
        return self._weights[name]

    def _forms(self, name: str) -> set[str]:
        census = self._census
        person = census.person(self._unused_given_names.get(name, name))
        is_own = census.full_names.get(given_name(person), [person])[0] == person
        return {name, person, given_name(person) if is_own else ""} - {""}

    def _uses(self, name: str) -> int:
        census = self._census
        if not (name in census.full_names or name in census.glossary.people or given_name(name)):
            return census.count(name)
        return sum(map(self._census.count, self._forms(name)))

    def _is_its_own_word(self, stem: str, usage: Usage) -> bool:
        tally = self._census.nouns.get(stem)
        if (tally and tally.is_introduced) or stem in PEOPLE:
            return True
        is_person = usage.as_person or usage.as_name
        # The dictionary has a rare word for most pairs of syllables, so for those only Kiwi's word counts.
        if not is_person and (usage.kind == "common" or (len(stem) > 2 and is_word(stem))):
            return True
        # A name and its particle, cut in the wrong place; or a long name and a suffix.
        stems = {other for tail in usage.tails.split(" ") for other in possible_stems(stem + tail)}
        return any(other in self._weights for other in (*stems - {stem}, stem[:-1] if len(stem) > 4 else ""))

    def _fits(self, stem: str, name: str, likeness: Likeness, facts: EpisodeFacts) -> bool:
        """Whether it stands where the name could: a person with scenes of their own is somebody else."""
        usage = facts.nouns[stem]
        is_korean = len(name) == 2 or bool(given_name(name))
        # No writer gives two people long names that are so nearly the same.
        if not is_korean and (len(name) > 3 or likeness == "same sound"):
            return True
        starts = [at for form in self._forms(name) if form in facts.nouns for at in facts.nouns[form].starts]
        scenes = {bisect_right(facts.scene_starts, at) for at in starts}
        is_beside = all(bisect_right(facts.scene_starts, at) in scenes for at in usage.starts)
        tally = self._census.nouns.get(stem)
        recurrence = max(tally.peak, tally.episodes * is_korean) if tally else 0
        if max(len(usage.starts), recurrence) > _MOST_SLIPS:
            return likeness == "same sound" and is_beside and len(starts) >= len(usage.starts)
        if len(name) == 2 and usage.kind == "compound" and not (usage.tails.strip() or usage.as_name):
            return False
        is_near = likeness != "other initial" and any(abs(at - usage.starts[0]) < _NEAR for at in starts)
        if is_beside or (is_near and len(usage.starts) == 1 and not (tally and tally.count > 1)):
            return True
        if likeness == "same sound":
            return (
                len(name) > 2
                or bool(starts)
                or usage.kind in ("proper", "coined")
                or usage.as_person + usage.as_name > 0
            )
        return len(usage.starts) == 1 and len(name) > 2 and not (is_korean and likeness == "other initial")


def _is_derived(word: str, name: str) -> bool:
    """카르딘군 and 카르딘국 are two words made from one name."""
    return len(word) > 3 and word[:-1] == name[:-1] and {word[-1], name[-1]} <= NAME_SUFFIXES


def _renaming(start: int, stem: str, tail: str, name: str, message: str) -> Flag:
    """The particle is part of the finding only if it has to change too."""
    is_closed = bool(final_consonant(name))
    if tail in ("아", "야"):
        new_tail = "아" if is_closed else "야"
    elif tail[:1] == "이" and tail[1:2] in ("가", "는", "를", "의", "도", "와", "한") and not is_closed:
        new_tail = tail[1:]
    else:
        new_tail = agree(name, tail)
    old, new = (stem, name) if new_tail == tail else (stem + tail, name + new_tail)
    end = start + len(old)
    return MISSPELT.flag(Span(start, end), message, (new,), Fix("unsafe", (Edit(start, end, new),)))
