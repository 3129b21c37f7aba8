"""Judging one episode by all the others."""

from collections.abc import Iterator, Sequence

from novelkit.checks.serial.census import Census
from novelkit.checks.serial.episodes import Episode
from novelkit.checks.serial.facts import EpisodeFacts
from novelkit.checks.serial.honorifics import HonorificJudge
from novelkit.checks.serial.names import NameJudge
from novelkit.checks.serial.repetition import RepetitionJudge
from novelkit.checks.serial.spacing import SpacingJudge
from novelkit.core.finding import Flag
from novelkit.glossary.model import Glossary


class Serial:
    """Labelled episodes in reading order. A lone text is a serial of one, and its label may be empty."""

    def __init__(self, episodes: Sequence[tuple[str, EpisodeFacts]], glossary: Glossary) -> None:
        self._episodes = [Episode(index, label, facts) for index, (label, facts) in enumerate(episodes)]
        census = Census((facts for _, facts in episodes), glossary)
        self._names = NameJudge((facts for _, facts in episodes), census)
        self._spacing = SpacingJudge(census)
        self._honorifics = HonorificJudge(self._episodes, census)
        self._repetition = RepetitionJudge(self._episodes)

    def flags(self, index: int, facts: EpisodeFacts | None = None) -> Iterator[Flag]:
        """`facts` stands in for the episode's own while it is being revised."""
        counted = self._episodes[index]
        episode = Episode(index, counted.label, facts) if facts else counted
        yield from self._names.flags(episode.facts, counted.facts)
        yield from self._spacing.flags(episode.facts)
        yield from self._honorifics.flags(episode)
        yield from self._repetition.flags(episode)
