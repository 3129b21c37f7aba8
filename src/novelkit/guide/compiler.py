"""Markdown to grammar. The result depends on nothing but the guide's text and its file's name."""

from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from novelkit.core.errors import SettingsError
from novelkit.core.finding import PROSE_VOICES, Voice
from novelkit.core.yaml_text import KeyPath
from novelkit.guide.grammar import checked_pattern
from novelkit.guide.layers import ADDITIVE, Flat, nest
from novelkit.guide.markdown import SENTENCE, Item, read_items
from novelkit.guide.reading.context import Context
from novelkit.guide.reading.exceptions import exempt_episodes, stops_the_rule, topic_of, topics_in
from novelkit.guide.reading.passages import read_passage
from novelkit.guide.reading.reader import Meaning, read_item
from novelkit.guide.reading.setting import Setting
from novelkit.guide.reading.tokens import Token
from novelkit.guide.reading.vocabulary import pattern, says
from novelkit.guide.registers import without
from novelkit.guide.yaml_text import Located

_LONGEST_BULLET = 1000
_LOOKAHEAD = 12


@dataclass(frozen=True, slots=True)
class Reading:
    """What was understood of one bullet, row or paragraph."""

    line: int
    text: str
    settings: tuple[Setting, ...]
    is_guidance: bool
    """Some or all of it can't be checked."""
    contradicts: int | None = None
    """The line of an earlier bullet, which stands."""
    unknown: tuple[str, ...] = ()
    """The words that kept it from being a rule."""
    wordings: tuple[str, ...] = ()
    """Bullets on the same topic that would be rules."""
    excepted_by: int | None = None
    """The line of an exception that no check can see, which stops the rule."""


@dataclass(frozen=True, slots=True)
class Compilation:
    located: Located
    readings: tuple[Reading, ...]


def compile_guide(header: Located, markdown: str) -> Compilation:
    provisos: set[int] = set()
    readings = tuple(
        _consistent(_unexcepted(list(_readings(list(read_items(markdown)), provisos)), provisos))
    )
    flats: dict[Voice | None, Flat] = defaultdict(dict)
    lines = dict(header.lines)
    for reading in readings:
        for setting in reading.settings:
            for voice in setting.voices or (None,):
                place: KeyPath = (*(("voices", voice) if voice else ("rules",)), *setting.key.split("."))
                _add(flats[voice], setting, place, reading.line, Located(header.path, lines=lines))
    general = dict(flats[None])
    for voice, flat in flats.items():
        _settle_tone(flat, general if voice == "narration" else {})
    data = header.data | {
        "rules": nest(flats[None]),
        "voices": {voice: nest(flats[voice]) for voice in PROSE_VOICES if flats.get(voice)},
        "guidance": [reading.text for reading in readings if reading.is_guidance],
    }
    return Compilation(Located(header.path, data, lines), readings)


def _readings(items: Sequence[Item], proviso_lines: set[int]) -> Iterator[Reading]:
    """Adds to `proviso_lines` those that it reads with the rule before."""
    contexts: dict[int, Context] = {}
    parents = {id(item.parent) for item in items}
    title = next((item for item in items if item.kind == "heading"), None)
    for index, item in enumerate(items):
        context = contexts.get(id(item.parent), Context())
        meaning = Meaning() if item.kind == "heading" else _read(item, context)
        if id(item) in parents:
            contexts[id(item)] = _context_under(item, context, is_title=item is title and item.level == 1)
        if meaning.settings and (provisos := list(_provisos(item, items[index + 1 : index + _LOOKAHEAD]))):
            text = ". ".join(other.text.rstrip(".") for other in (item, *provisos))
            meaning = _read(replace(item, text=text), context)
            proviso_lines.update(other.line for other in provisos)
        if any(setting.key.startswith("citation.") for setting in meaning.settings):
            # After a bullet about sources, 단락당 최소 3개 counts them.
            contexts[id(item.parent)] = replace(context, subject=(Token("source"),))
        is_label = item.kind == "heading" or (id(item) in parents and _is_label(item))
        if meaning.settings:
            yield Reading(item.line, item.written, meaning.settings, meaning.is_partial)
        elif not is_label and item.written:
            text = _standing_alone(item, context)
            yield Reading(item.line, text, (), True, unknown=meaning.unknown, wordings=meaning.wordings)


def _is_label(item: Item) -> bool:
    return item.kind == "heading" or item.text.endswith((":", "：")) or not SENTENCE.search(item.text)


def _read(item: Item, context: Context) -> Meaning:
    if len(item.text) > _LONGEST_BULLET or (item.kind == "code" and not context.is_word_list):
        return Meaning()
    if item.kind == "term_row":
        return read_item(item.text, replace(context, is_about_terms=True))
    return read_passage(item.text, context)


def _context_under(item: Item, context: Context, *, is_title: bool) -> Context:
    if len(item.text) > _LONGEST_BULLET:
        return replace(context, is_conditional=item.kind != "prose" or context.is_conditional)
    inner = context.under(item.text)
    if is_title:
        return inner if inner.stance else Context()
    is_lead_in = pattern("headings", "lead_in").search(item.text) is not None
    if _is_label(item) or inner.is_word_list or (is_lead_in and inner.is_about_terms):
        return inner
    if item.kind == "prose":
        # A greeting or a note before a list changes nothing.
        return replace(inner, is_general=context.is_general, voices=context.voices) if is_lead_in else context
    # What stands under a sentence shows or qualifies it.
    return replace(context, is_conditional=True)


def _provisos(item: Item, following: Sequence[Item]) -> Iterator[Item]:
    """The items under this one, and a `단, …` right after it, that may limit it."""
    for index, other in enumerate(following):
        is_next = index == 0 and other.kind != "heading" and pattern("macros", "proviso").match(other.text)
        is_child = other.parent is item and item.kind == "bullet"
        if is_next or (is_child and says("qualified", other.text)):
            yield other


def _unexcepted(readings: Sequence[Reading], provisos: Container[int]) -> Iterator[Reading]:
    """An exception in an item of its own stops the rules on its topic or, if it names none, the last one.

    `provisos` are the lines that were read with their rule.
    """
    by_topic: dict[str, list[Reading]] = defaultdict(list)
    for reading in readings:
        if _is_exception(reading, "stated_exception"):
            for topic in topics_in(reading.text):
                by_topic[topic].append(reading)
    bare = {at: reading for at, reading in enumerate(readings) if _is_exception(reading, "bare_exception")}
    for index, reading in enumerate(readings):
        later = (at for at in range(index + 1, index + _LOOKAHEAD) if at in bare)
        beside = [bare[at] for at in later if at == index + 1 or says("several_rules", bare[at].text)]
        stops = {
            setting: other.line
            for setting in reading.settings
            for other in (*by_topic[topic_of(setting)][:_LOOKAHEAD], *beside)
            if other.line not in provisos and stops_the_rule(other.text, setting)
        }
        kept = [setting for setting in reading.settings if setting not in stops]
        if any(setting.key.startswith("length.episode") for setting in kept):
            others = (reading, *by_topic["length.episode"][:_LOOKAHEAD], *beside)
            kept += exempt_episodes(other.text for other in others)
        line = min(stops.values(), default=None)
        yield replace(
            reading, settings=tuple(kept), is_guidance=reading.is_guidance or bool(stops), excepted_by=line
        )


def _is_exception(reading: Reading, macro: str) -> bool:
    return not reading.settings and len(reading.text) <= _LONGEST_BULLET and says(macro, reading.text)


def _consistent(readings: Iterable[Reading]) -> Iterator[Reading]:
    first: dict[Hashable, tuple[Setting, int]] = {}
    for reading in readings:
        for setting in reading.settings:
            if setting.key not in ADDITIVE or setting.key == "budget.per_episode":
                entry = setting.value[0] if isinstance(setting.value, tuple) else None
                earlier, line = first.setdefault(
                    (setting.key, entry, setting.voices), (setting, reading.line)
                )
                if earlier != setting:
                    kept = tuple(other for other in reading.settings if other != setting)
                    reading = replace(reading, settings=kept, is_guidance=True, contradicts=line)
        yield reading


def _standing_alone(item: Item, context: Context) -> str:
    """Without its heading, 설명조의 대사 would read as a wish."""
    parent = item.parent
    is_plain = not (context.stance or context.voices or context.is_conditional) and context.is_general
    if parent and (
        not is_plain or (parent.kind != "heading" and (parent.kind == "bullet" or _is_label(parent)))
    ):
        return f"{parent.text.rstrip(':： ')} › {item.written}"
    return item.written


def _add(flat: Flat, setting: Setting, place: KeyPath, line: int, file: Located) -> None:
    key, value = setting.key, setting.value
    if key in ("forbidden.patterns", "number_format.pattern"):
        try:
            checked_pattern(str(value))
        except ValueError as error:
            raise SettingsError(f"{file.path}:{line}: {error}") from None
    if isinstance(value, tuple) and key == "budget.per_episode":
        flat.setdefault(key, {})[value[0]] = value[1]
    elif isinstance(value, tuple):
        if value[0] == value[1]:
            raise SettingsError(f"{file.path}:{line}: '{value[0]}' is to be replaced by itself")
        flat.setdefault(key, {}).setdefault(value[0], []).append(value[1])
    elif key in ADDITIVE:
        if value not in flat.setdefault(key, []):
            file.lines[(*place, len(flat[key]))] = line
            flat[key].append(value)
    else:
        flat[key] = value
    for depth in range(1, len(place) + 1):
        file.lines.setdefault(place[:depth], line)


def _settle_tone(flat: Flat, general: Flat) -> None:
    """A tone that is merely tolerated widens what is asked for, and restricts nothing by itself."""
    if not flat.keys() & {"tone.allowed", "tone.banned", "tone.tolerated"}:
        return
    tones: dict[str, Any] = {
        key: flat.pop(f"tone.{key}", general.get(f"tone.{key}", []))
        for key in ("allowed", "banned", "tolerated")
    }
    if tones["allowed"] or tones["banned"]:
        wanted = [*tones["allowed"], *tones["tolerated"]] if tones["allowed"] else []
        flat["tone.allowed"] = list(without(wanted, tones["banned"]))
