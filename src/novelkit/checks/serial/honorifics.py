"""A line in another speech level than its speaker always uses to its listener."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from novelkit.checks.serial.cast import NARRATOR
from novelkit.checks.serial.census import Census
from novelkit.checks.serial.episodes import Episode, cited
from novelkit.checks.serial.lines import Line
from novelkit.checks.serial.rules import DECLARED, SLIP
from novelkit.core.finding import Flag
from novelkit.core.span import Span
from novelkit.glossary.model import SpeechRule
from novelkit.korean.particles import agree, with_particle
from novelkit.korean.people import KIN
from novelkit.korean.politeness import Manner, Register, manner_name, register_of
from novelkit.korean.speech import SPEECH_LEVELS, SpeechLevel

# A habit is judged on this many of the pair's lines either side, and needs this many in all.
_REACH = 8
_HABIT = 3
# `init` proposes a pair after this many lines.
_PROPOSED = 4

_Pair = tuple[str, str]
_KNOWN_ANYWAY = KIN | {NARRATOR}


class _Heard(NamedTuple):
    episode: Episode
    line: Line

    @property
    def register(self) -> Register:
        return register_of(self.line.level)


class HonorificJudge:
    def __init__(self, episodes: Sequence[Episode], census: Census) -> None:
        self._census = census
        self._person = cache(census.person)
        self._episodes = episodes
        self._lines: dict[Episode, dict[_Pair, list[Line]]] = {}
        self._cue_counts: dict[tuple[str, bool], int] = {}
        # Lines are sorted into pairs only for the episodes that a judgement reaches.
        self._homes: dict[_Pair, dict[int, None]] = defaultdict(dict)
        for episode in episodes:
            for speaker, listener in episode.speaking_pairs:
                self._homes[self._person(speaker), self._person(listener)][episode.index] = None
        self._declared: dict[_Pair, list[SpeechRule]] = defaultdict(list)
        for rule in sorted(census.glossary.speech, key=lambda rule: rule.since):
            self._declared[census.person(rule.speaker), census.person(rule.listener)].append(rule)

    def _by_pair(self, episode: Episode) -> dict[_Pair, list[Line]]:
        if episode in self._lines:
            return self._lines[episode]
        pairs = self._lines[episode] = defaultdict(list)
        for line in episode.facts.lines:
            speaker, listener = self._person(line.speaker), self._person(line.listener)
            if speaker != listener:
                pairs[speaker, listener].append(line)
        return pairs

    def _heard(self, pair: _Pair, indexes: Iterable[int], step: int = 1) -> Iterator[_Heard]:
        """The pair's lines in these episodes, backwards if `step` is -1."""
        if all(name in self._census.people or name in _KNOWN_ANYWAY for name in pair):
            for episode in map(self._episodes.__getitem__, indexes):
                yield from (_Heard(episode, line) for line in self._by_pair(episode).get(pair, [])[::step])

    def _cue_count(self, cue: tuple[str, bool]) -> int:
        if cue not in self._cue_counts:
            self._cue_counts[cue] = sum(episode.cues[cue] for episode in self._episodes)
        return self._cue_counts[cue]

    def flags(self, episode: Episode) -> Iterator[Flag]:
        found: dict[int, Flag] = {}
        settled: set[int] = set()
        pairs = self._by_pair(episode)
        for pair in pairs:
            rules = [rule for rule in self._declared.get(pair, ()) if rule.since <= episode.number]
            if declared := [rule for rule in rules if not rule.learned]:
                yield from _against_rule(pair, pairs[pair], declared[-1])
                settled.update(line.start for line in pairs[pair])
            else:
                for own in self._against_habit(pair, pairs[pair], episode, rules[-1] if rules else None):
                    found.setdefault(own.start, own)
        for own in self._against_cues(episode):
            found.setdefault(own.start, own)
        yield from (own for own in found.values() if own.start not in settled)

    def habits(self) -> Iterator[SpeechRule]:
        """How each pair has spoken of late, where that is beyond doubt."""
        for (speaker, listener), homes in self._homes.items():
            heard = self._heard((speaker, listener), homes)
            sure = [one for one in heard if not one.line.is_mixed]
            registers = Counter(one.register for one in sure[-2 * _REACH :])
            if not registers or (habit := registers.most_common(1)[0])[1] < _PROPOSED:
                continue
            if habit[1] < 0.85 * registers.total():
                continue
            # It dates from the last time that they spoke otherwise twice running.
            changes = [
                at
                for at in range(2, len(sure))
                if habit[0] not in (sure[at - 1].register, sure[at - 2].register)
            ]
            since = sure[changes[-1]].episode.number + 1 if changes else 0
            fields = {"speaker": speaker, "listener": listener, "level": habit[0], "from": since}
            yield SpeechRule.model_validate(fields | {"learned": True})

    def _against_cues(self, episode: Episode) -> Iterator[Flag]:
        """A line that disagrees with itself (사부님, 밥 먹어), unless that is the serial's way."""
        for line in episode.facts.lines:
            if line.cue and line.cue_register and not line.keeps_cue:
                kept, broken = self._cue_count((line.cue, True)), self._cue_count((line.cue, False))
                if kept >= 2 * broken - 1:
                    message = (
                        f"‘{line.cue}’{agree(line.cue, '이')} 든 대사는 다른 곳에서 {line.cue_register}인데 "
                        f"여기만 {manner_name(line.level)}입니다."
                    )
                    yield SLIP.flag(
                        Span(line.start, line.end), message, expected_levels=_levels_meant(line.cue_register)
                    )

    def _against_habit(
        self, pair: _Pair, lines: Sequence[Line], episode: Episode, learned: SpeechRule | None
    ) -> Iterator[Flag]:
        homes = list(self._homes.get(pair, ()))
        first, last = bisect_left(homes, episode.index), bisect_left(homes, episode.index + 1)
        earlier = list(islice(self._heard(pair, reversed(homes[:first]), -1), _REACH))[::-1]
        later = list(islice(self._heard(pair, homes[last:]), _REACH))
        run = [*earlier, *(_Heard(episode, line) for line in lines), *later]
        # The glossary stands in for the episodes that are not being read.
        registers = [register_of(learned.level[0])] * _HABIT if learned and not earlier else []
        offset = len(registers)
        registers += (one.register for one in run)
        for at, line in enumerate(lines, offset + len(earlier)):
            if not line.is_telling or (at and registers[at - 1] == registers[at]):
                continue
            habit = _broken_habit(registers[max(0, at - _REACH) : at], *registers[at : at + 1 + _REACH])
            if habit:
                previous = run[at - offset - 1]
                related = (previous.episode.place(previous.line.start),) if at > offset else ()
                source = f"{cited(related[0])} 등" if related else "용어집"
                message = (
                    f"{_addressing(pair)} 줄곧 {with_particle(manner_name(habit), '을')} "
                    f"쓰는데({source}) 여기만 {manner_name(line.level)}입니다."
                )
                yield SLIP.flag(
                    Span(line.start, line.end), message, expected_levels=_levels_meant(habit), related=related
                )


def _broken_habit(before: Sequence[Register], own: Register, *after: Register) -> Register | None:
    """A change that lasts is the story's own. So is the way that two people first speak."""
    if not before or own == "하오":
        return None
    habit = before[-1]
    if habit == own or {*before[-2:], *after[:2]} != {habit}:
        return None
    era = [*_until_change(before[::-1], habit), *_until_change(after, habit)]
    strays = len(era) - era.count(habit)
    return habit if len(era) >= _HABIT and strays <= len(era) // _REACH else None


def _until_change(registers: Sequence[Register], habit: Register) -> Sequence[Register]:
    """Up to where another register takes over for good."""
    kept = max((at + 1 for at, register in enumerate(registers) if register == habit), default=0)
    return registers[:kept] if len(registers) - kept >= 2 else registers


def _against_rule(pair: _Pair, lines: Sequence[Line], rule: SpeechRule) -> Iterator[Flag]:
    for line in lines:
        if line.is_telling and line.level not in _levels_meant(*rule.level):
            since = f"{rule.since}화부터 " if rule.since else ""
            levels = " 또는 ".join(map(manner_name, rule.level))
            message = (
                f"{_addressing(pair)} {since}{with_particle(levels, '을')} "
                f"쓰기로 되어 있는데 여기는 {manner_name(line.level)}입니다."
            )
            yield DECLARED.flag(
                Span(line.start, line.end), message, expected_levels=_levels_meant(*rule.level)
            )


@cache
def _levels_meant(*manners: Manner) -> tuple[SpeechLevel, ...]:
    """Nobody keeps 해 from 해라, and whoever says 해요 also says 고맙습니다."""
    registers = {register_of(manner) for manner in manners if manner != "하십시오"}
    return tuple(level for level in SPEECH_LEVELS if level in manners or register_of(level) in registers)


def _addressing(pair: _Pair) -> str:
    speaker, listener = ("화자" if name == NARRATOR else name for name in pair)
    return f"{with_particle(speaker, '은')} {listener}에게"
