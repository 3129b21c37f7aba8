"""Rules as flat keys, and how one set lies over another: a voice over the whole, a guide over its base."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from pydantic import BaseModel

from novelkit.core.finding import PROSE_VOICES, Voice
from novelkit.guide.grammar import Grammar, Proposal

Flat = dict[str, Any]
"""By dotted key: `tone.markers.question`."""

CHECKED_VOICES: tuple[Voice, ...] = (*PROSE_VOICES, "system")
COLLECTED = frozenset(
    {
        "forbidden.ngrams",
        "forbidden.names",
        "forbidden.patterns",
        "allow.text",
        "allow.rules",
        "allow.episodes",
    }
)
"""Lists that add up. Any other value replaces the one beneath it."""
MAPPINGS = frozenset({"forbidden.preferred", "budget.per_episode"})
ADDITIVE = (
    COLLECTED | MAPPINGS | {"number_format.allowed_units", "tone.allowed", "tone.banned", "tone.tolerated"}
)
"""Keys to which each item of one guide adds."""

# Unless a rule names its voice, characters speak as they like, and status windows aren't prose.
_NARRATION_ONLY = ("tone.allowed", "structure.type", "narrative.", "citation.")
_SYSTEM_TOO = ("forbidden.", "number_format.", "allow.")


def flatten(model: BaseModel, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """The keys that are set."""
    for name, value in model:
        if isinstance(value, BaseModel):
            yield from flatten(value, f"{prefix}{name}.")
        elif value not in (None, (), {}):
            yield prefix + name, value


def nest(flat: Mapping[str, Any]) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    for key, value in flat.items():
        *parents, name = key.split(".")
        node = tree
        for parent in parents:
            node = node.setdefault(parent, {})
        node[name] = value
    return tree


def reach_of(key: str) -> tuple[Voice, ...]:
    """The voices that a key under `rules` holds in."""
    if key.startswith(_NARRATION_ONLY):
        return ("narration",)
    if key in ("punctuation.quote_marks", "punctuation.dialogue_full_stop"):
        return ("dialogue",)
    return CHECKED_VOICES if key.startswith(_SYSTEM_TOO) else PROSE_VOICES


def resolve(grammars: Iterable[Grammar]) -> dict[Voice, Flat]:
    """What holds in each voice. A later grammar overrides an earlier."""
    resolved: dict[Voice, Flat] = {voice: {} for voice in CHECKED_VOICES}
    for grammar in grammars:
        # What the guide itself says lies over what a model proposed.
        layers: list[Grammar | Proposal] = [*grammar.proposed, grammar]
        for layer in layers:
            general = dict(flatten(layer.rules))
            for voice, flat in resolved.items():
                _lay_over(flat, {key: value for key, value in general.items() if voice in reach_of(key)})
            for voice, rules in layer.voices.items():
                _lay_over(resolved[voice], dict(flatten(rules)))
    return resolved


def _lay_over(base: Flat, top: Flat) -> None:
    _remove(base, "allow.text", {*top.get("forbidden.ngrams", ()), *top.get("forbidden.preferred", ())})
    for key, value in top.items():
        if key in COLLECTED:
            value = tuple(dict.fromkeys((*base.get(key, ()), *value)))
        elif isinstance(value, dict):
            value = base.get(key, {}) | value
        base[key] = value
    for key in ("forbidden.ngrams", "forbidden.names", "forbidden.preferred"):
        _remove(base, key, set(top.get("allow.text", ())))
    # A new limit also ends an inherited one that it contradicts.
    for key in top:
        if key.endswith((".min", ".max")):
            low, high = key[:-3] + "min", key[:-3] + "max"
            if low in base and high in base and base[low] > base[high]:
                del base[high if key == low else low]


def _remove(flat: Flat, key: str, words: set[str]) -> None:
    items = flat.pop(key, ())
    if kept := tuple(item for item in items if item not in words):
        flat[key] = {item: items[item] for item in kept} if isinstance(items, dict) else kept
