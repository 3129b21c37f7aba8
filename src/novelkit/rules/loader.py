"""Reading files of rules."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

from novelkit.core.errors import SettingsError
from novelkit.core.resources import DATA
from novelkit.document.cleaning import clean
from novelkit.files.reading import read_text
from novelkit.rules.schema import Rule, Word
from novelkit.schema import Schema, validate

_YAML_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_LIST_IN_REGEX = re.compile(r"\{@([\w-]+)\}")
_PROSE_KEYS = frozenset(
    {"id", "message", "source", "instruction", "invalid", "valid", "suggestions", "words"}
)
_DEEPEST_NESTING = 8


class _RuleFile(Schema):
    version: Literal[1]
    lists: dict[str, tuple[Word, ...]] = {}
    defaults: dict[str, Any] = {}
    rules: tuple[dict[str, Any], ...]


def load_rules(path: Path, *, trusted: bool = False) -> list[Rule]:
    source = path.read_text(encoding="utf-8") if trusted else clean(read_text(path))
    try:
        data = yaml.load(source, _YAML_LOADER)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or "unreadable character"
        raise SettingsError(f"{path}:{mark.line + 1 if mark else 1}: not valid YAML: {problem}") from None
    if isinstance(data, list):
        data = {"version": 1, "rules": data}
    file = validate(_RuleFile, data, str(path))

    rules: dict[str, Rule] = {}
    for number, written in enumerate(file.rules, 1):
        origin = f"{path}: rule {written.get('id', number)}"
        fields = {
            key: value if key in _PROSE_KEYS else _with_lists(value, file.lists, origin)
            for key, value in (file.defaults | written).items()
        }
        rule = validate(Rule, fields, origin, trusted=trusted)
        if not (rule.invalid and rule.valid):
            raise SettingsError(f"{origin}: give at least one 'invalid' and one 'valid' example")
        if rules.setdefault(rule.id, rule) is not rule:
            raise SettingsError(f"{origin}: this id is used twice")
    return list(rules.values())


@cache
def bundled_rules(family: str) -> tuple[Rule, ...]:
    """The rules in data/rules/FAMILY."""
    paths = sorted((DATA / "rules" / family).rglob("*.yaml"))
    return tuple(rule for path in paths for rule in load_rules(path, trusted=True))


def _with_lists(value: Any, lists: Mapping[str, tuple[str, ...]], origin: str, depth: int = 0) -> Any:
    """Puts the named list in place of "@name", and its alternation in place of {@name} in a regex."""

    def named(name: str) -> tuple[str, ...]:
        if name not in lists:
            raise SettingsError(f"{origin}: no list is named '{name}'")
        return lists[name]

    def alternation(match: re.Match[str]) -> str:
        return "(?:" + "|".join(map(re.escape, sorted(named(match[1]), key=len, reverse=True))) + ")"

    if depth > _DEEPEST_NESTING:
        raise SettingsError(f"{origin}: nested too deeply")
    if isinstance(value, str):
        return named(value[1:]) if re.fullmatch(r"@[\w-]+", value) else _LIST_IN_REGEX.sub(alternation, value)
    if isinstance(value, dict):
        return {key: _with_lists(item, lists, origin, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        items = [_with_lists(item, lists, origin, depth + 1) for item in value]
        return [part for item in items for part in (item if isinstance(item, tuple) else [item])]
    return value
