"""Judging one episode by all the others."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from threading import Lock

from novelkit.checks.serial.census import Census
from novelkit.checks.serial.continuity import ContinuityJudge
from novelkit.checks.serial.copies import CopyJudge
from novelkit.checks.serial.episodes import Episode
from novelkit.checks.serial.facts import EpisodeFacts
from novelkit.checks.serial.honorifics import HonorificJudge
from novelkit.checks.serial.names import NameJudge
from novelkit.checks.serial.repetition import RepetitionJudge
from novelkit.checks.serial.rules import HABIT, OWN_NOUN
from novelkit.checks.serial.spacing import SpacingJudge
from novelkit.checks.style.habits import EARLIER_EPISODES, habit_flags
from novelkit.core.finding import Flag
from novelkit.glossary.model import Glossary

LabelledFacts = tuple[str, EpisodeFacts]
_ESTABLISHED_USES = 4


class SerialCheck:
    """Keeps its counts between calls, and recounts only the episodes that changed. Safe from threads."""

    def __init__(self, glossary: Glossary) -> None:
        self._glossary = glossary
        self._lock = Lock()
        self._reset()

    def find(self, episodes: Sequence[LabelledFacts], index: int) -> list[Flag]:
        """`episodes` are in reading order. A lone text is a serial of one, and its label may be empty."""
        with self._lock:
            try:
                self._update(episodes)
            except BaseException:
                # Ctrl-C may leave the counts half changed.
                self._reset()
                raise
            episode = self._episodes[index]
            earlier = self._episodes[max(0, index - EARLIER_EPISODES) : index]
            return [
                *self._names.flags(episode.facts),
                *self._spacing.flags(episode.facts),
                *self._established(episode.facts),
                *ContinuityJudge(self._episodes, self._census).flags(episode),
                *self._honorifics.flags(episode),
                *self._repetition.flags(episode),
                *self._copies.flags(episode),
                *habit_flags(HABIT, episode.facts.phrases, [other.facts.phrases for other in earlier]),
            ]

    def _established(self, facts: EpisodeFacts) -> Iterator[Flag]:
        """The serial's own nouns, as flags that are no findings. The proofreader's guesses yield to them."""
        for stem, usage in facts.nouns.items():
            tally = self._census.nouns[stem]
            # An episode that uses one often shows it to be a name by itself.
            if tally.count >= _ESTABLISHED_USES > len(usage.starts):
                for start in usage.starts:
                    yield Flag(start, start + len(stem), OWN_NOUN, "proofreading", "low", "", tolerated=True)

    def _reset(self) -> None:
        self._episodes: list[Episode] = []
        self._census = Census((), self._glossary)
        self._repetition = RepetitionJudge()
        self._copies = CopyJudge()

    def _update(self, episodes: Sequence[LabelledFacts]) -> None:
        current: list[Episode] = []
        removed: list[Episode] = []
        added: list[Episode] = []
        for index, (old, new) in enumerate(zip_longest(self._episodes, episodes)):
            if old and new and old.facts is new[1] and old.label == new[0]:
                current.append(old)
                continue
            if old:
                removed.append(old)
            if new:
                added.append(Episode(index, *new))
                current.append(added[-1])
        if removed or added:
            self._episodes = current
            self._census.update(*({one.index: one.facts for one in group} for group in (removed, added)))
            self._repetition.update(current, removed, added)
            self._copies.update(current, added)
            self._names = NameJudge(self._census)
            self._spacing = SpacingJudge(self._census)
            self._honorifics = HonorificJudge(current, self._census)
