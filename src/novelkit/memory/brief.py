"""A page for whoever drafts the next episode."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from novelkit.checks.serial.census import Census
from novelkit.checks.serial.episodes import Episode
from novelkit.checks.serial.harvest import harvest
from novelkit.core.errors import InputError
from novelkit.core.result import Report
from novelkit.glossary.model import Glossary, SpeechRule
from novelkit.guide.loading import Guide
from novelkit.guide.summary import rule_lines
from novelkit.memory.chronicle import Fact, current
from novelkit.memory.recall import in_turns, is_basic, mentions
from novelkit.memory.story import tidy

FEWEST_CHARACTERS = 500
RECENT_EPISODES = 10
_LONGEST_LINE = 200
_LONGEST_PHRASE = 60
_MOST_TERMS = 15
_MOST_WORN = 25
_WORN_TYPES = ("repetition", "banned-expression")
_PERSONS = {"first": "1인칭", "third": "3인칭", "mixed": "1인칭과 3인칭 교차"}
_TENSES = {"past": "과거형", "present": "현재형"}
_OMITTED = "- (분량 때문에 {:,}개를 뺐습니다.)"


@dataclass(frozen=True, slots=True)
class Material:
    episodes: Sequence[Episode]
    reports: Sequence[Report]
    """Of the recent episodes."""
    recent_text: str
    facts: Sequence[Fact]
    glossary: Glossary
    guide: Guide | None


class _Section(NamedTuple):
    title: str
    share: int
    """Of the room, against the other sections' shares."""
    lines: Sequence[str]
    """The most needed first."""
    order: Mapping[str, int] | None = None
    """In which those that fit are shown, if not as they are."""


def write_brief(material: Material, most_characters: int) -> str:
    if most_characters < FEWEST_CHARACTERS:
        raise InputError(f"a brief needs at least {FEWEST_CHARACTERS} characters, not {most_characters}")
    numbers = [episode.number for episode in material.episodes if not episode.is_aside]
    number = max(numbers, default=0) + 1
    title = f"# {number}화를 쓰기 전에\n"
    sections = [
        _Section("서술", 4, list(_telling(material))),
        _Section("가이드", 3, list(rule_lines(material.guide)) if material.guide else []),
        _Section("인물과 말투", 3, list(_cast(material, number))),
        _standing_facts(material),
        _Section("닳은 표현 (피하거나 아껴 쓰세요)", 2, _worn(material.reports)),
    ]
    return title + _fitted([section for section in sections if section.lines], most_characters - len(title))


def _telling(material: Material) -> Iterator[str]:
    story = [episode for episode in material.episodes if not episode.is_aside][-RECENT_EPISODES:]
    tellings = [episode.facts.telling for episode in reversed(story)]
    persons = Counter(telling.person for telling in tellings if telling.person)
    if len(persons) > 1:
        counts = ", ".join(f"{_PERSONS[person]} {count}개 화" for person, count in persons.items())
        yield f"시점: 바로 앞은 {_PERSONS[next(iter(persons))]} (최근에는 {counts})"
    elif persons:
        yield f"시점: {_PERSONS[next(iter(persons))]}"
    for tense, _ in Counter(telling.tense for telling in tellings if telling.tense).most_common(1):
        yield f"시제: {_TENSES[tense]}"
    if lengths := sorted(report.assessment.characters for report in material.reports):
        yield f"최근 화의 분량: 공백 포함 {lengths[len(lengths) // 2]:,}자 안팎"


def _cast(material: Material, number: int) -> Iterator[str]:
    """The glossary's, and what `init` would add to it; those of the recent episodes first."""
    known, text = material.glossary, material.recent_text
    found = harvest([(one.label, one.facts) for one in material.episodes], known, lambda words: ()).glossary
    characters = {name: forms for name, forms in found.characters.items() if name not in known.people}
    characters |= known.characters
    census = Census((episode.facts for episode in material.episodes[-RECENT_EPISODES:]), known)
    for episode in material.episodes[-RECENT_EPISODES:]:
        for lead in map(census.person, episode.facts.telling.leads[:1]):
            characters.setdefault(lead, ())
    rules: dict[tuple[str, str], SpeechRule] = {}
    for rule in (*found.speech, *sorted(known.speech, key=lambda rule: rule.since)):
        if rule.since <= number:
            rules[
                known.people.get(rule.speaker, rule.speaker), known.people.get(rule.listener, rule.listener)
            ] = rule
    for speaker, _ in rules:
        characters.setdefault(speaker, ())
    for name in sorted(characters, key=lambda name: -sum(map(text.count, {name, *characters[name]}))):
        levels = [f"{to}에게 {'/'.join(rule.level)}" for (by, to), rule in rules.items() if by == name]
        forms = f" ({', '.join(characters[name])})" if characters[name] else ""
        yield name + forms + f": {', '.join(levels)}" * bool(levels)
    if terms := sorted({*known.places, *known.terms}, key=lambda term: (-text.count(term), term)):
        yield f"용어의 표기: {', '.join(terms[:_MOST_TERMS])}"


def _standing_facts(material: Material) -> _Section:
    facts = [fact for fact in current(material.facts) if fact.value != fact.subject]
    by_subject: dict[str, list[Fact]] = defaultdict(list)
    for fact in sorted(facts, key=lambda fact: (not is_basic(fact), -fact.position)):
        by_subject[fact.subject].append(fact)
    named = mentions(facts, material.recent_text, material.glossary)
    ranked = in_turns(by_subject, {subject: 1 + named.get(subject, 0) for subject in by_subject})
    lines = {f"{fact.subject} · {fact.attribute}: {fact.value}": fact for fact in ranked}
    subjects = {subject: at for at, subject in enumerate(dict.fromkeys(fact.subject for fact in ranked))}
    return _Section("설정", 8, list(lines), {line: subjects[fact.subject] for line, fact in lines.items()})


def _worn(reports: Sequence[Report]) -> list[str]:
    """What is worn across episodes comes first, then what the most episodes were told of."""
    episodes: Counter[str] = Counter()
    across = set()
    for report in reversed(reports):
        worn = [finding for finding in report.findings if finding.type in _WORN_TYPES]
        across |= {tidy(finding.text) for finding in worn if finding.related}
        texts = [*(habit.text for habit in report.habits), *(finding.text for finding in worn)]
        episodes.update(dict.fromkeys(map(tidy, texts), 1))
    ranked = sorted(episodes, key=lambda text: (text not in across, -episodes[text]))
    return [text for text in ranked if len(text) <= _LONGEST_PHRASE][:_MOST_WORN]


def _fitted(sections: Sequence[_Section], room: int) -> str:
    """The sections take lines in turn, each by its share, so what one doesn't need goes to the others."""
    headings = [f"\n## {section.title}\n\n" for section in sections]
    room -= sum(map(len, headings)) + sum(len(_OMITTED.format(len(one.lines))) + 1 for one in sections)
    turns = []
    for index, section in enumerate(sections):
        used = 0
        for line in section.lines:
            used += len(_item(line))
            turns.append((used / section.share, index, line))
    kept: list[list[str]] = [[] for _ in sections]
    for _, index, line in sorted(turns):
        if len(_item(line)) <= room:
            kept[index].append(line)
            room -= len(_item(line))
    page = ""
    for section, heading, lines in zip(sections, headings, kept, strict=True):
        shown = sorted(lines, key=section.order.__getitem__) if section.order else lines
        omitted = len(section.lines) - len(lines)
        page += heading + "".join(map(_item, shown)) + f"{_OMITTED.format(omitted)}\n" * bool(omitted)
    return page


def _item(line: str) -> str:
    line = tidy(line)
    return f"- {line[: _LONGEST_LINE - 1]}…\n" if len(line) > _LONGEST_LINE else f"- {line}\n"
