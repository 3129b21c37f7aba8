"""Markdown to grammar. The result depends on nothing but the guide's text and its file's name."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from novelkit.core.errors import SettingsError
from novelkit.core.finding import PROSE_VOICES, Voice
from novelkit.core.yaml_text import KeyPath
from novelkit.guide.grammar import checked_pattern
from novelkit.guide.layers import COLLECTED, Flat, nest
from novelkit.guide.markdown import Item, read_items
from novelkit.guide.reading.bullet import Meaning, read_bullet
from novelkit.guide.reading.context import Context
from novelkit.guide.reading.meaning import Setting
from novelkit.guide.registers import without
from novelkit.guide.yaml_text import Located

_LONGEST_BULLET = 1000
_LISTS = COLLECTED | {"number_format.allowed_units", "tone.allowed", "tone.banned", "tone.tolerated"}
_LEAD_IN = r"[:：]$|다음|아래|following|these|below"
_SENTENCE = r"[.!?]$|[다요것기]$|금지|(?: \S+){4}"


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


@dataclass(frozen=True, slots=True)
class Compilation:
    located: Located
    readings: tuple[Reading, ...]


def compile_guide(header: Located, markdown: str) -> Compilation:
    readings = tuple(_consistent(_readings(list(read_items(markdown)))))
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


def _readings(items: Sequence[Item]) -> Iterator[Reading]:
    contexts: dict[int, Context] = {}
    parents = {id(item.parent) for item in items}
    citing: set[int] = set()
    for item in items:
        context = contexts.get(id(item.parent), Context())
        # After a bullet about sources, 단락당 최소 3개 counts them.
        if id(item.parent) in citing:
            context = replace(context, words=f"{context.words}\n출처")
            citing.clear()
        if item.text and len(item.text) <= _LONGEST_BULLET and (item.kind != "code" or context.stance):
            text = f"`{item.text}`" if item.kind == "code" else item.text
            meaning = read_bullet(text, context, is_heading=item.kind == "heading")
        else:
            meaning = Meaning((), False, context)
        contexts[id(item)] = meaning.context
        if any(setting.key.startswith("citation.") for setting in meaning.settings):
            citing.add(id(item.parent))
        is_label = id(item) in parents and (
            re.search(_LEAD_IN, item.text) or not re.search(_SENTENCE, item.text)
        )
        if meaning.settings:
            yield Reading(item.line, item.written, meaning.settings, not meaning.is_whole)
        elif item.kind != "heading" and not is_label and item.written:
            yield Reading(item.line, _standing_alone(item, context), (), True)


def _consistent(readings: Iterable[Reading]) -> Iterator[Reading]:
    first: dict[tuple[str, tuple[Voice, ...]], tuple[Setting, int]] = {}
    for reading in readings:
        for setting in reading.settings:
            if setting.key not in _LISTS and not isinstance(setting.value, tuple):
                earlier, line = first.setdefault((setting.key, setting.voices), (setting, reading.line))
                if earlier != setting:
                    kept = tuple(other for other in reading.settings if other != setting)
                    reading = replace(reading, settings=kept, is_guidance=True, contradicts=line)
        yield reading


def _standing_alone(item: Item, context: Context) -> str:
    """Without its heading, 설명조의 대사 would read as a wish."""
    parent = item.parent
    if parent and (parent.kind != "heading" or context.stance or context.scope or context.is_conditional):
        above = parent.parent
        lead = _standing_alone(parent, context) if above and above.parent and context.stance else parent.text
        return f"{lead.rstrip(':： ')} › {item.written}"
    return item.written


def _add(flat: Flat, setting: Setting, place: KeyPath, line: int, file: Located) -> None:
    key, value = setting.key, setting.value
    if key in ("forbidden.patterns", "number_format.pattern"):
        try:
            checked_pattern(str(value))
        except ValueError as error:
            raise SettingsError(f"{file.path}:{line}: {error}") from None
    if isinstance(value, tuple):
        if key == "forbidden.preferred" and value[0] == value[1]:
            raise SettingsError(f"{file.path}:{line}: '{value[0]}' is to be replaced by itself")
        flat.setdefault(key, {}).setdefault(value[0], []).append(value[1])
    elif key in _LISTS:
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
