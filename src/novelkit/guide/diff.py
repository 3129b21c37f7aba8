"""What changed between two versions of a guide, and whether the new version's number admits it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from novelkit.core.finding import Voice
from novelkit.guide.layers import COLLECTED, MAPPINGS, flatten, reach_of
from novelkit.guide.loading import Guide

ChangeKind = Literal["added", "removed", "changed"]

# Values that ask nothing of a text.
_LAX = {
    "tone.markers.exclamation": True,
    "tone.markers.question": True,
    "tone.markers.ellipsis": True,
    "punctuation.repeated_marks": True,
    "number_format.unit_required": False,
    "citation.mandatory": False,
    "structure.type": "free",
    "spelling.double_passives": True,
    "layout.dialogue_on_own_line": False,
}
_NO_RULES = ("allow.", "domain", "compliance", "guidance")


@dataclass(frozen=True, slots=True)
class Difference:
    key: str
    old: Any
    new: Any
    voices: tuple[Voice, ...] = ()
    """Empty if it concerns every voice that the key reaches."""

    @property
    def kind(self) -> ChangeKind:
        return "added" if self.old is None else "removed" if self.new is None else "changed"

    @property
    def removes_rule(self) -> bool:
        return (
            not self.key.startswith(_NO_RULES)
            and self.old is not None
            and (self.new is None or self.new == _LAX.get(self.key))
        )


def differences(old: Guide, new: Guide) -> list[Difference]:
    """Compares what holds after `extends`, so moving a rule into a base changes nothing."""
    voices: dict[tuple[str, Any, Any], list[Voice]] = defaultdict(list)
    for voice in old.rules:
        for change in _changes(dict(flatten(old.rules[voice])), dict(flatten(new.rules[voice]))):
            voices[change].append(voice)
    about_old, about_new = (
        {"domain": guide.grammar.domain, "compliance": guide.grammar.compliance, "guidance": guide.guidance}
        for guide in (old, new)
    )
    return [
        *(
            Difference(key, before, after, () if tuple(where) == reach_of(key) else tuple(where))
            for (key, before, after), where in voices.items()
        ),
        *(Difference(*change) for change in _changes(about_old, about_new)),
    ]


def objection(old: Guide, new: Guide) -> Literal["version fell", "rule removed"] | None:
    if new.grammar.release < old.grammar.release:
        return "version fell"
    is_major = new.grammar.release[0] > old.grammar.release[0]
    if not is_major and any(difference.removes_rule for difference in differences(old, new)):
        return "rule removed"
    return None


def _changes(old: dict[str, Any], new: dict[str, Any]) -> Iterator[tuple[str, Any, Any]]:
    for key in old | new:
        before, after = old.get(key), new.get(key)
        if key in COLLECTED | MAPPINGS or key in ("compliance", "guidance"):
            was, now = _items(before), _items(after)
            for item in was | now:
                if was.get(item) != now.get(item):
                    yield key, was.get(item), now.get(item)
        elif isinstance(before, tuple) and isinstance(after, tuple):
            if set(before) != set(after):
                yield key, before, after
        elif before != after:
            yield key, before, after


def _items(value: Any) -> dict[str, str]:
    if isinstance(value, dict):
        return {
            word: f"{word} ≤ {to}" if isinstance(to, int) else f"{word} → {', '.join(to)}"
            for word, to in value.items()
        }
    return {item: item for item in value or ()}
