"""Reading files of rules."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator

from novelkit.core.errors import SettingsError
from novelkit.core.finding import Profile
from novelkit.core.resources import DATA
from novelkit.core.yaml_text import load_yaml
from novelkit.document.cleaning import clean
from novelkit.files.reading import read_text
from novelkit.korean.lexicon import any_of, word_list
from novelkit.rules.info import RuleInfo
from novelkit.rules.schema import BaseRule, PythonRule, Rule, Word
from novelkit.schema import Schema, validate

_Rule = TypeVar("_Rule", bound=BaseRule)
_LIST_IN_REGEX = re.compile(r"\{@([\w-]+)\}")
_PROSE_KEYS = frozenset(
    {"id", "message", "source", "instruction", "invalid", "valid", "suggestions", "words"}
)


def _from_lexicon(listed: Any) -> Any:
    """A name such as @people.titles, in place of the words, stands for that list of data/lexicon."""
    if not (isinstance(listed, str) and listed.startswith("@")):
        return listed
    try:
        return sorted(word_list(listed[1:]))
    except KeyError:
        raise ValueError(f"the lexicon has no list named '{listed[1:]}'") from None


class _RuleFile(Schema):
    version: Literal[1]
    lists: dict[str, Annotated[tuple[Word, ...], BeforeValidator(_from_lexicon)]] = {}
    defaults: dict[str, Any] = {}
    rules: tuple[dict[str, Any], ...]


def load_rules(path: Path, *, trusted: bool = False) -> list[Rule]:
    rules = _load(Rule, path, trusted)
    for rule in rules:
        if not (rule.invalid and rule.valid):
            raise SettingsError(
                f"{path}: rule {rule.id}: give at least one 'invalid' and one 'valid' example"
            )
    return rules


@cache
def bundled_rules(family: str) -> tuple[Rule, ...]:
    """The rules in data/rules/FAMILY."""
    paths = sorted((DATA / "rules" / family).rglob("*.yaml"))
    return tuple(rule for path in paths for rule in load_rules(path, trusted=True))


@cache
def python_rules(name: str, profile: Profile = "fiction") -> Mapping[str, RuleInfo]:
    """The rules in data/rules/python/NAME.yaml, by id."""
    rules = _load(PythonRule, DATA / "rules" / "python" / f"{name}.yaml", trusted=True)
    return {rule.id: rule.info(profile) for rule in rules}


def _load(model: type[_Rule], path: Path, trusted: bool) -> list[_Rule]:
    data, _ = load_yaml(path.read_text(encoding="utf-8") if trusted else clean(read_text(path)), path)
    if isinstance(data, list):
        data = {"version": 1, "rules": data}
    file = validate(_RuleFile, data, str(path))

    rules: dict[str, _Rule] = {}
    for number, written in enumerate(file.rules, 1):
        origin = f"{path}: rule {written.get('id', number)}"
        fields = {
            key: value if key in _PROSE_KEYS else _with_lists(value, file.lists, origin)
            for key, value in (file.defaults | written).items()
        }
        rule = validate(model, fields, origin, trusted=trusted)
        if rules.setdefault(rule.id, rule) is not rule:
            raise SettingsError(f"{origin}: this id is used twice")
    return list(rules.values())


def _with_lists(value: Any, lists: Mapping[str, tuple[str, ...]], origin: str) -> Any:
    """Puts the named list in place of "@name", and its alternation in place of {@name} in a regex."""

    def named(name: str) -> tuple[str, ...]:
        if name not in lists:
            raise SettingsError(f"{origin}: no list is named '{name}'")
        return lists[name]

    if isinstance(value, str):
        if re.fullmatch(r"@[\w-]+", value):
            return named(value[1:])
        return _LIST_IN_REGEX.sub(lambda match: any_of(named(match[1])), value)
    if isinstance(value, dict):
        return {key: _with_lists(item, lists, origin) for key, item in value.items()}
    if isinstance(value, list):
        items = [_with_lists(item, lists, origin) for item in value]
        return [part for item in items for part in (item if isinstance(item, tuple) else [item])]
    return value
