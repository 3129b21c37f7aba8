"""Grammars as YAML."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from novelkit.core.errors import SettingsError
from novelkit.core.yaml_text import KeyPath, load_yaml
from novelkit.guide.grammar import Grammar, Proposal
from novelkit.guide.layers import flatten, nest
from novelkit.schema import validate


@dataclass(frozen=True, slots=True)
class Located:
    """A grammar's keys as a file has them, and the line of each."""

    path: Path
    data: dict[str, Any] = field(default_factory=dict)
    lines: dict[KeyPath, int] = field(default_factory=dict)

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
    data, lines = load_yaml(text, path, verbatim=True)
    if not isinstance(data, dict | None):
        raise SettingsError(f"{path}:{lines[()]}: expected keys such as 'version:' and 'rules:'")
    return Located(path, data or {}, lines)


def write_yaml(grammar: Grammar) -> str:
    """The keys that are set, in the schema's order."""
    record = {
        "schema": grammar.schema_version,
        "version": grammar.version,
        "domain": grammar.domain,
        "compliance": grammar.compliance,
        "extends": grammar.extends,
        **_rules_of(grammar),
        "proposed": [
            {"line": proposal.line, "item": proposal.item}
            | {key: value for key, value in _rules_of(proposal).items() if value}
            | {"violating": proposal.violating, "passing": proposal.passing}
            for proposal in grammar.proposed
        ],
        "metadata": dict(flatten(grammar.metadata)),
        "guidance": grammar.guidance,
    }
    written = {key: value for key, value in record.items() if value or key in ("compliance", "rules")}
    return yaml.safe_dump(_unshared(written), allow_unicode=True, sort_keys=False, width=1000)


def _rules_of(layer: Grammar | Proposal) -> dict[str, Any]:
    voices = {voice: nest(dict(flatten(rules))) for voice, rules in layer.voices.items()}
    return {"rules": nest(dict(flatten(layer.rules))), "voices": voices}


def _unshared(value: Any) -> Any:
    """PyYAML writes an anchor for an object that it meets twice."""
    if isinstance(value, Mapping):
        return {key: _unshared(item) for key, item in value.items()}
    return list(value) if isinstance(value, tuple) else value
