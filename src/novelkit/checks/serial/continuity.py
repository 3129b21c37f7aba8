"""Breaks between episodes that show without a model: the narrating person, and the lead's name."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from novelkit.checks.serial.census import Census
from novelkit.checks.serial.episodes import Episode, cited
from novelkit.checks.serial.rules import LEAD, PERSON
from novelkit.core.finding import Flag
from novelkit.core.span import Span
from novelkit.korean.people import given_name

_REACH = 10
"""The episodes on either side that show the serial's habit."""
_HABIT = 3
_PERSONS = {"first": "1인칭", "third": "3인칭"}


class ContinuityJudge:
    def __init__(self, episodes: Sequence[Episode], census: Census) -> None:
        self._episodes, self._census = episodes, census

    def flags(self, episode: Episode) -> Iterator[Flag]:
        nearby = self._episodes[max(0, episode.index - _REACH) : episode.index + _REACH + 1]
        story = [other for other in nearby if not other.is_aside]
        if episode not in story[1:]:
            return
        at = story.index(episode)
        before, after = story[:at], story[at + 1 :]
        follows = episode.number - before[-1].number <= episode.index - before[-1].index
        # Unless they are numbered in a row, two files may be two stories.
        if (len(before) == 1 and not (follows and episode.is_numbered)) or self._is_anthology(story):
            return
        yield from self._changed_person(before, episode, after)
        if follows:
            yield from self._changed_lead(before[-_HABIT:], episode, after)

    def _changed_person(
        self, before: Sequence[Episode], episode: Episode, after: Sequence[Episode]
    ) -> Iterator[Flag]:
        telling = episode.facts.telling
        habit = [other for other in before if other.facts.telling.person]
        later = [person for other in after if (person := other.facts.telling.person)]
        usual, *others = {other.facts.telling.person for other in habit} or {None}
        if others or {usual, telling.person} != _PERSONS.keys() or "mixed" in later:
            return
        turns = [len(list(run)) for _, run in groupby([telling.person, *later])]
        is_back = len(turns) > 1
        alternates = len(turns) > 2 or (is_back and 2 * turns[0] >= len(habit) + turns[1])
        if alternates or self._is_interlude(habit, episode, is_lasting=turns[0] > 1 and not is_back):
            return
        place = habit[-1].place(habit[-1].facts.telling.sign[0])
        change = f"{cited(place)}은 {_PERSONS[str(usual)]}인데 이 화는 {_PERSONS[str(telling.person)]}입니다."
        yield PERSON.flag(Span(*telling.sign), f"{PERSON.message} {change}", related=(place,))

    def _is_interlude(self, habit: Sequence[Episode], episode: Episode, *, is_lasting: bool) -> bool:
        """Whether another person tells, or is followed by, an episode whose narrating person differs."""
        own, known = self._leads(episode), [name for other in habit for name in self._leads(other)]
        if episode.facts.telling.person == "first":
            # A lead who has become the narrator is no longer narrated.
            heroes = [leads[0] for other in habit if (leads := self._leads(other))]
            is_another = bool(heroes) and max(heroes, key=heroes.count) in own
        else:
            is_another = bool(own) and all(name in known for name in own)
        cast = {name for other in habit for name in self._cast(other)}
        is_elsewhere = bool(cast and own) and not any(self._names(episode, name) for name in cast)
        is_called = any(self._names(other, name) for other in habit for name in own)
        return is_another or (is_elsewhere and not is_called and not is_lasting and len(habit) > 1)

    def _changed_lead(
        self, habit: Sequence[Episode], episode: Episode, after: Sequence[Episode]
    ) -> Iterator[Flag]:
        previous = habit[-1]
        if episode.facts.telling.person != previous.facts.telling.person:
            return
        leads = self._leads(episode)
        new = [name for name in leads if self._is_new(name, episode, previous)]
        if not (new and self._leads(previous)):
            return
        # A first-person episode has no say: its hero is 나.
        alike = [other for other in habit if other.facts.telling.person == previous.facts.telling.person]
        gone = [
            name
            for name in self._leads(previous)
            if all(name in self._cast(other) for other in alike)
            and not any(self._names(other, name) for other in (episode, *after))
        ]
        is_hero = previous.facts.telling.person == "third" and self._leads(previous)[0] in gone
        is_fixture = len(alike) > 1 and any(
            all(name in self._leads(other) for other in alike) for name in gone
        )
        stays = any(self._names(episode, name) for other in habit for name in self._cast(other))
        lasts = bool(after) and any(name in self._leads(after[0]) for name in new)
        # Companions come and go, and an episode among strangers may be an interlude.
        if not (is_hero or is_fixture) or not (stays or lasts or len(alike) == 1):
            return
        successors = [name for name in leads if name not in self._leads(previous)]
        place = previous.place(self._cast(previous)[gone[0]].start)
        change = f"{cited(place)}의 {_listed(gone)} 대신 {_listed(successors)}만 나옵니다."
        yield LEAD.flag(self._cast(episode)[new[0]], f"{LEAD.message} {change}", related=(place,))

    def _is_anthology(self, story: Sequence[Episode]) -> bool:
        """Hardly anybody goes on from one episode to the next."""
        links = [
            any(self._names(following, name) for name in self._cast(one))
            for one, following in pairwise(story)
            if self._cast(one) or self._cast(following)
        ]
        return links.count(False) >= _HABIT and 2 * sum(links) < len(links)

    def _cast(self, episode: Episode) -> dict[str, Span]:
        roles = reversed(episode.facts.telling.roles.items())
        return {self._census.person(name): Span(role.start, role.end) for name, role in roles}

    def _leads(self, episode: Episode) -> list[str]:
        return list(dict.fromkeys(map(self._census.person, episode.facts.telling.leads)))

    def _forms(self, name: str) -> set[str]:
        return {name, given_name(name), *self._census.glossary.characters.get(name, ())} - {""}

    def _names(self, episode: Episode, name: str) -> bool:
        """Also with a title stuck to it, as in 세라공주."""
        forms = tuple(self._forms(name))
        return any(stem.startswith(forms) or stem.endswith(forms) for stem in episode.facts.nouns)

    def _is_new(self, name: str, episode: Episode, previous: Episode) -> bool:
        """It has never acted, and the episode before doesn't lead up to it."""
        homes = {
            at for form in self._forms(name) for at in self._census.homes.get(form, ()) if at < episode.index
        }
        return not (
            self._names(previous, name) or any(name in self._cast(self._episodes[at]) for at in homes)
        )


def _listed(names: Sequence[str]) -> str:
    return ", ".join(f"‘{name}’" for name in names)
