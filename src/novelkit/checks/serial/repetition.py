"""What wears thin across episodes.

A writer knows a habit after being told once. So a motif is reported when it first wears thin, again each time
its episodes double, and in the newest episode; and an episode has a few such findings at most.
"""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from novelkit.checks.serial.episodes import Episode, cited
from novelkit.checks.serial.motifs import Hook, unpack_phrases
from novelkit.checks.serial.rules import GESTURE, HOOK, PHRASE
from novelkit.core.finding import Flag
from novelkit.core.span import Span
from novelkit.korean.actions import PLAIN_GESTURES
from novelkit.rules.info import RuleInfo

_RECENT = 10
"""The episodes, this one included, that a reader still has in mind."""
_WORN_GESTURE = 4
_WORN_PHRASE = 3
_WORN_HOOK = 3
_MOST_OF_A_KIND = 2
_PLACES_NAMED = 3
_HEAVY_USES = 6
_PLAIN_USES = 20
_EPISODE_INDEX = attrgetter("episode.index")


class _Use(NamedTuple):
    episode: Episode
    start: int


class _Worn(NamedTuple):
    span: Span
    earlier: Sequence[_Use]
    """One use in each of the latest episodes before this."""
    episodes: int
    """How many have it so far."""


class RepetitionJudge:
    def __init__(self) -> None:
        self._episodes: Sequence[Episode] = ()
        self._gestures: dict[str, list[_Use]] = defaultdict(list)
        self._phrases: dict[bytes, tuple[int, ...]] = {}
        """The indexes of the episodes that have each, in order."""
        self._schedule: list[tuple[list[str], dict[str, int]]] = []
        """For the first episodes: the gestures to mention, and at what count each was last mentioned."""

    def update(
        self, episodes: Sequence[Episode], removed: Sequence[Episode], added: Sequence[Episode]
    ) -> None:
        # The newest episode is judged otherwise, and may no longer be the newest.
        newest = min(len(episodes), len(self._episodes)) - 1
        del self._schedule[max(0, min(newest, *(episode.index for episode in (*removed, *added)))) :]
        self._episodes = episodes
        for episode in removed:
            for gesture in episode.facts.motifs.gestures:
                del self._gestures[gesture][_count_before(self._gestures[gesture], episode.index)]
            for key in _phrase_starts(episode):
                if others := tuple(index for index in self._phrases.pop(key) if index != episode.index):
                    self._phrases[key] = others
        for episode in added:
            for gesture, places in episode.facts.motifs.gestures.items():
                insort(self._gestures[gesture], _Use(episode, places[0]), key=_EPISODE_INDEX)
            only = (episode.index,)
            for key in _phrase_starts(episode):
                self._phrases[key] = (
                    tuple(sorted(self._phrases[key] + only)) if key in self._phrases else only
                )

    def flags(self, episode: Episode) -> Iterator[Flag]:
        hooks = list(self._worn_hooks(episode))[:1]
        taken: list[Span] = []
        kinds = (HOOK, hooks), (PHRASE, self._worn_phrases(episode)), (GESTURE, self._worn_gestures(episode))
        for rule, candidates in kinds:
            room = _MOST_OF_A_KIND
            for worn in candidates:
                if room and not any(worn.span.overlaps(span) for span in taken):
                    room -= 1
                    taken.append(worn.span)
                    yield _flag(rule, worn)

    def _is_newest(self, episode: Episode) -> bool:
        return episode.index == len(self._episodes) - 1

    def _is_due(self, episode: Episode, count: int, threshold: int) -> bool:
        """Whether the `count`th episode with a motif is one in which to mention it."""
        times, rest = divmod(count, threshold)
        return times > 0 and (self._is_newest(episode) or (not rest and times.bit_count() == 1))

    def _gestures_due(self, index: int) -> list[str]:
        """The gestures to mention in an episode, the most worn first."""
        for episode in self._episodes[len(self._schedule) : index + 1]:
            told = self._schedule[-1][1] if self._schedule else {}
            wear = {gesture: self._wear(episode, gesture) for gesture in episode.facts.motifs.gestures}
            counts = {key: _count_before(self._gestures[key], episode.index) + 1 for key in wear if wear[key]}
            due = [key for key in counts if self._is_newest(episode) or counts[key] >= 2 * told.get(key, 0)]
            due = sorted(due, key=lambda key: (key in PLAIN_GESTURES, key in told, -wear[key]))[
                :_MOST_OF_A_KIND
            ]
            self._schedule.append((due, told | {key: counts[key] for key in due}))
        return self._schedule[index][0]

    def _recent_uses(self, episode: Episode, gesture: str) -> list[_Use]:
        uses = self._gestures[gesture]
        return uses[_count_before(uses, episode.index - _RECENT + 1) : _count_before(uses, episode.index)]

    def _wear(self, episode: Episode, gesture: str) -> int:
        """Its uses in the recent episodes if a reader would notice them, and otherwise 0."""
        episodes = [episode, *(use.episode for use in self._recent_uses(episode, gesture))]
        times = sum(len(own.facts.motifs.gestures[gesture]) for own in episodes) // 2
        is_worn = len(episodes) >= _WORN_GESTURE or (
            len(episodes) == _WORN_GESTURE - 1 and times >= _HEAVY_USES
        )
        return times if is_worn and (gesture not in PLAIN_GESTURES or times >= _PLAIN_USES) else 0

    def _worn_gestures(self, episode: Episode) -> Iterator[_Worn]:
        for gesture in self._gestures_due(episode.index):
            if (places := episode.facts.motifs.gestures.get(gesture)) and self._wear(episode, gesture):
                count = _count_before(self._gestures[gesture], episode.index) + 1
                yield _Worn(Span(*places[:2]), self._recent_uses(episode, gesture), count)

    def _worn_phrases(self, episode: Episode) -> list[_Worn]:
        """Overlapping fingerprints are one phrase, which counts as often as its commonest part."""
        due: dict[bytes, _Worn] = {}
        phrase_starts = cache(_phrase_starts)
        for key, start, length in unpack_phrases(episode.facts.motifs.phrases):
            if len(homes := self._phrases[key]) > 1 and key not in due:
                count = bisect_left(homes, episode.index)
                if self._is_due(episode, count + 1, _WORN_PHRASE):
                    latest = [self._episodes[index] for index in homes[max(0, count - _PLACES_NAMED) : count]]
                    earlier = [_Use(other, phrase_starts(other)[key]) for other in latest]
                    due[key] = _Worn(Span(start, start + length), earlier, count + 1)
        found: list[_Worn] = []
        for worn in sorted(due.values(), key=lambda worn: worn.span.start):
            if found and found[-1].span.overlaps(worn.span):
                previous = found.pop()
                span = Span(previous.span.start, max(previous.span.end, worn.span.end))
                worn = max(previous, worn, key=lambda part: part.episodes)._replace(span=span)
            found.append(worn)
        return sorted(found, key=lambda worn: (worn.span.start - worn.span.end) * worn.episodes)

    def _worn_hooks(self, episode: Episode) -> Iterator[_Worn]:
        recent = self._episodes[max(0, episode.index - _RECENT + 1) : episode.index]
        for hook in episode.facts.motifs.hooks:
            earlier = []
            for other in recent:
                alike = (_Use(other, own.start) for own in other.facts.motifs.hooks if _is_alike(hook, own))
                earlier += list(alike)[:1]
            # Among the recent episodes the count stops growing, which ends the reminders too.
            if self._is_due(episode, len(earlier) + 1, _WORN_HOOK):
                yield _Worn(Span(hook.start, hook.end), earlier, len(earlier) + 1)


def _phrase_starts(episode: Episode) -> dict[bytes, int]:
    return {key: start for key, start, _ in unpack_phrases(episode.facts.motifs.phrases)}


def _count_before(uses: Sequence[_Use], index: int) -> int:
    return bisect_left(uses, index, key=_EPISODE_INDEX)


def _is_alike(hook: Hook, other: Hook) -> bool:
    shared = len(set(hook.words) & set(other.words))
    shorter, longer = sorted((len(hook.words), len(other.words)))
    return (shared >= 3 and 2 * shared > shorter) or (shared == 2 and longer <= 3)


def _flag(rule: RuleInfo, worn: _Worn) -> Flag:
    named = tuple(use.episode.place(use.start) for use in worn.earlier[-_PLACES_NAMED:])
    places = ", ".join(map(cited, named))
    more = worn.episodes - 1 - len(named)
    rest = f" 외 {more}개 화" if more else ""
    return rule.flag(worn.span, f"{rule.message} {places}{rest}에도 있습니다.", related=named)
