"""From what a bullet says of a topic to the grammar's keys."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from novelkit.core.finding import PROSE_VOICES, Voice
from novelkit.guide.grammar import GROUPED_DIGITS
from novelkit.guide.layers import reach_of
from novelkit.guide.reading.polarity import Stance
from novelkit.guide.reading.scopes import Scope
from novelkit.guide.reading.topics import MARKS, SCRIPTS, Topic

Value = str | int | bool | tuple[str, str]

_OTHER = {
    "past": "present",
    "present": "past",
    "first": "third",
    "third": "first",
    "curly": "straight",
    "straight": "curly",
}
_TONES = {"반말": ("plain", "casual"), "존댓말": ("deferential", "polite")}
_FAMILIES = {
    "tense": "narrative",
    "point_of_view": "narrative",
    "quote_shape": "punctuation",
    "quote_marks": "punctuation",
}


@dataclass(frozen=True, slots=True)
class Setting:
    """A key's value, or an item of its list. `tone.banned` and `tone.tolerated` end in `tone.allowed`."""

    key: str
    value: Value
    voices: tuple[Voice, ...] = ()
    """Empty for wherever the key reaches."""


def settings_for(topic: Topic, stance: Stance, scope: Scope | None) -> Iterator[Setting]:
    is_permission = topic.kind != "dots" and (
        stance == "allow" or (stance == "want" and topic.kind in (*MARKS, "term", "inversion"))
    )
    if is_permission and scope and scope.mode in ("only", "except"):
        # 대화에서만 쓴다 is a ban on the rest.
        stance, scope = "ban", Scope(scope.voices, "except" if scope.mode == "only" else "in")
    if scope and scope.mode == "also" and stance == "allow" and len(scope.voices) == 1:
        scope = Scope(scope.voices, "in")
    for key, value in _keys(topic, stance):
        yield scoped(key, value, scope)


def scoped(key: str, value: Value, scope: Scope | None) -> Setting:
    reach = set(reach_of("tone.allowed" if key in ("tone.banned", "tone.tolerated") else key)) - {"system"}
    if scope is None or key.startswith(("length.episode", "structure.bullet_max", "citation.")):
        return Setting(key, value)
    voices = set(scope.voices)
    if scope.mode == "except":
        voices = (reach - voices) or set(scope.others)
    elif scope.mode == "also":
        voices |= reach
    return Setting(
        key, value, () if voices == reach else tuple(voice for voice in PROSE_VOICES if voice in voices)
    )


def _keys(topic: Topic, stance: Stance) -> Sequence[tuple[str, Value]]:
    value = topic.value
    match topic.kind, stance:
        case "marker", "ban" | "allow" | "want":
            return [(f"tone.markers.{value}", stance != "ban")]
        case "repeat", "ban" | "allow":
            return [("punctuation.repeated_marks", stance != "ban")]
        case "term" | "sign" | "dots", "ban":
            return [("forbidden.ngrams", value)]
        case ("term" | "sign" | "dots", "allow") | ("sign", "want"):
            return [("allow.text", value)]
        case "dots", "want" if len(value) in (1, 2, 3, 6) and value not in ("………", "⋯⋯⋯"):
            return [("punctuation.ellipsis", value)]
        case "regex" | "script", "ban":
            return [("forbidden.patterns", SCRIPTS[value] if topic.kind == "script" else value)]
        case "rule", "allow":
            return [("allow.rules", value)]
        case "tone", "ban":
            return [
                ("tone.banned", tone)
                for tone in (("casual",) if value == "반말" else _TONES.get(value, (value,)))
            ]
        case "tone", "want" | "allow":
            return [
                ("tone.allowed" if stance == "want" else "tone.tolerated", tone)
                for tone in _TONES.get(value, (value,))
            ]
        case kind, "want" if kind in _FAMILIES:
            return [(f"{_FAMILIES[kind]}.{kind}", value)]
        case kind, "ban" if value in _OTHER and kind in _FAMILIES:
            return [(f"{_FAMILIES[kind]}.{kind}", _OTHER[value])]
        case "quote_marks", "ban" if value == "corner":
            return [("forbidden.patterns", "[「『]")]
        case "order", "want":
            return [("structure.type", value)]
        case "inversion", "ban" | "allow":
            return [("structure.type", "svo" if stance == "ban" else "free")]
        case "grouping", "want":
            return [("number_format.pattern", GROUPED_DIGITS)]
        case "source", "want" | "optional":
            return [("citation.mandatory", stance == "want")]
        case "unit", "want" | "optional":
            return [("number_format.unit_required", stance == "want")]
        case "template", "want":
            return [("citation.format", _template(value))]
    return []


def _template(shown: str) -> str:
    """[Source: Title] shows a format by example."""
    return shown if "{" in shown else re.sub(r"(?<=:)( ?)[^\])>]*", r"\1{title}", shown, count=1)
