"""Reading YAML, for rules, grammars and front matter. Only scalars, lists and maps are ever built."""

from pathlib import Path
from typing import Any

import yaml
from yaml.constructor import SafeConstructor

from novelkit.core.errors import SettingsError

KeyPath = tuple[str | int, ...]

_FAST_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_PLAIN_TAGS = frozenset(f"tag:yaml.org,2002:{kind}" for kind in ("str", "seq", "map"))
_DEEPEST_NESTING = 12
# Aliases can make a few lines stand for millions of values.
_MOST_VALUES = 200_000


def load_yaml(
    text: str, path: Path, *, verbatim: bool = False, most_values: int = _MOST_VALUES
) -> tuple[Any, dict[KeyPath, int]]:
    """The data, and the line of each key and item.

    With `verbatim`, scalars stay as typed, so that 1.10 isn't 1.1 and a banned `no` isn't False;
    a key without a value is left out, and one that is given twice is an error.
    """
    lines: dict[KeyPath, int] = {}
    constructor = SafeConstructor()
    values = 0

    def error_at(node: yaml.Node, problem: str) -> SettingsError:
        return SettingsError(f"{path}:{node.start_mark.line + 1}: {problem}")

    def value_of(node: yaml.Node, place: KeyPath) -> Any:
        nonlocal values
        values += 1
        lines.setdefault(place, node.start_mark.line + 1)
        if len(place) > _DEEPEST_NESTING or values > most_values:
            raise error_at(node, "nested too deeply, or too large")
        if node.tag not in _PLAIN_TAGS:
            if verbatim or not isinstance(node, yaml.ScalarNode):
                raise error_at(node, f"the tag {node.tag} isn't allowed; quote text that begins with !")
            try:
                return constructor.construct_object(node)
            except (ValueError, KeyError):
                raise error_at(node, f"can't read {node.value}; quote it if it is text") from None
        if isinstance(node, yaml.SequenceNode):
            return [value_of(item, (*place, index)) for index, item in enumerate(node.value)]
        if not isinstance(node, yaml.MappingNode):
            return node.value
        constructor.flatten_mapping(node)
        mapping = {}
        for key, item in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise error_at(key, "a key must be plain text; quote text that has { or [")
            if verbatim and (*place, key.value) in lines:
                raise error_at(key, f"the key '{key.value}' is given twice")
            lines[(*place, key.value)] = key.start_mark.line + 1
            if not (verbatim and _is_empty(item)):
                mapping[key.value] = value_of(item, (*place, key.value))
        return mapping

    try:
        root = yaml.compose(text, yaml.BaseLoader if verbatim else _FAST_LOADER)
        return (None if root is None else value_of(root, ())), lines
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = (
            mark.line if mark else text.count("\n", 0, max(0, text.find(chr(getattr(error, "character", 0)))))
        )
        problem = getattr(error, "problem", None) or "unreadable character"
        raise SettingsError(f"{path}:{line + 1}: not valid YAML: {problem}") from None
    except RecursionError:
        raise SettingsError(f"{path}:1: nested too deeply") from None


def _is_empty(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value in ("", "~", "null")
