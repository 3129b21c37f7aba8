"""Grammars as YAML. Nothing in a file is ever constructed or run: it is read as strings, lists and maps."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from novelkit.core.errors import SettingsError
from novelkit.guide.grammar import Grammar
from novelkit.guide.layers import flatten, nest
from novelkit.schema import validate

Place = tuple[str | int, ...]

_PLAIN_TAGS = frozenset(f"tag:yaml.org,2002:{kind}" for kind in ("str", "seq", "map"))
_DEEPEST_NESTING = 10
# Aliases can make a few lines stand for millions of values.
_MOST_VALUES = 200_000


@dataclass(frozen=True, slots=True)
class Located:
    """A grammar's keys as a file has them, and the line of each."""

    path: Path
    data: dict[str, Any] = field(default_factory=dict)
    lines: dict[Place, int] = field(default_factory=dict)

    def origin(self, *place: str | int) -> str:
        while place and place not in self.lines:
            place = place[:-1]
        return f"{self.path}:{self.lines[place]}" if place else str(self.path)

    def grammar(self) -> Grammar:
        try:
            return Grammar.model_validate(self.data)
        except ValidationError as error:
            return validate(Grammar, self.data, self.origin(*error.errors()[0]["loc"]))


def read_yaml(text: str, path: Path) -> Located:
    """Scalars stay as typed, so that 1.10 isn't 1.1 and a banned `no` isn't False."""
    lines: dict[Place, int] = {}

    def error_at(node: yaml.Node, problem: str) -> SettingsError:
        return SettingsError(f"{path}:{node.start_mark.line + 1}: {problem}")

    def value_of(node: yaml.Node, place: Place) -> Any:
        lines.setdefault(place, node.start_mark.line + 1)
        if node.tag not in _PLAIN_TAGS:
            raise error_at(node, f"a grammar can't have the tag {node.tag}; quote text that begins with !")
        if len(place) > _DEEPEST_NESTING or len(lines) > _MOST_VALUES:
            raise error_at(node, "nested too deeply, or too large")
        if isinstance(node, yaml.SequenceNode):
            return [value_of(item, (*place, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.ScalarNode):
            return node.value
        mapping = {}
        for key, item in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise error_at(key, "a key must be plain text; quote text that has { or [")
            if (*place, key.value) in lines:
                raise error_at(key, f"the key '{key.value}' is given twice")
            lines[(*place, key.value)] = key.start_mark.line + 1
            if not (isinstance(item, yaml.ScalarNode) and not item.style and item.value in ("", "~", "null")):
                mapping[key.value] = value_of(item, (*place, key.value))
        return mapping

    try:
        root = yaml.compose(text, yaml.BaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line if mark else text.count("\n", 0, getattr(error, "position", 0))
        problem = getattr(error, "problem", None) or "unreadable character"
        raise SettingsError(f"{path}:{line + 1}: not valid YAML: {problem}") from None
    except RecursionError:
        raise SettingsError(f"{path}:1: nested too deeply") from None
    if root is None:
        return Located(path)
    if not isinstance(root, yaml.MappingNode):
        raise error_at(root, "expected keys such as 'version:' and 'rules:'")
    return Located(path, value_of(root, ()), lines)


def write_yaml(grammar: Grammar) -> str:
    """The keys that are set, in the schema's order."""
    record = {
        "schema": grammar.schema_version,
        "version": grammar.version,
        "domain": grammar.domain,
        "compliance": grammar.compliance,
        "extends": grammar.extends,
        "rules": nest(dict(flatten(grammar.rules))),
        "voices": {voice: nest(dict(flatten(rules))) for voice, rules in grammar.voices.items()},
        "guidance": grammar.guidance,
        "metadata": dict(flatten(grammar.metadata)),
    }
    written = {key: value for key, value in record.items() if value or key in ("compliance", "rules")}
    return yaml.safe_dump(_unshared(written), allow_unicode=True, sort_keys=False, width=1000)


def _unshared(value: Any) -> Any:
    """PyYAML writes an anchor for an object that it meets twice."""
    if isinstance(value, Mapping):
        return {key: _unshared(item) for key, item in value.items()}
    return list(value) if isinstance(value, tuple) else value
