"""Reading files of banned expressions, each of which becomes a rule."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, field_validator

from novelkit.core.errors import SettingsError
from novelkit.core.finding import DELETION, PROSE_VOICES, Severity
from novelkit.core.resources import DATA
from novelkit.document.cleaning import clean
from novelkit.files.reading import read_text
from novelkit.rules.info import Repair
from novelkit.rules.schema import Matching, Rule, Word
from novelkit.schema import Schema, validate


class _Expression(Matching):
    pattern: Word
    replacements: tuple[str, ...] = ()
    context: Literal["narration", "dialogue", "any"] = "any"
    is_regex: bool = Field(False, alias="isRegex")
    regex_pattern: str | None = Field(None, alias="regexPattern")
    note: str = ""
    id: str | None = None


class _Category(Schema):
    description: str = ""
    severity: Severity
    repair: Repair = Repair()
    expressions: tuple[_Expression, ...]


class _ExpressionFile(Schema):
    version: str | int | float
    categories: dict[Word, _Category]
    metadata: dict[str, Any] = {}

    @field_validator("version")
    @classmethod
    def _is_known(cls, version: str | int | float) -> str | int | float:
        if str(version).partition(".")[0] not in ("0", "1"):
            raise ValueError(f"this novelkit reads version 1, not {version}")
        return version


def load_expressions(path: Path, *, trusted: bool = False) -> list[Rule]:
    try:
        data = json.loads(path.read_bytes() if trusted else clean(read_text(path)))
    except json.JSONDecodeError as error:
        raise SettingsError(f"{path}:{error.lineno}: not valid JSON: {error.msg}") from None
    except RecursionError:
        raise SettingsError(f"{path}: nested too deeply") from None
    rules: dict[str, Rule] = {}
    for name, category in validate(_ExpressionFile, data, str(path), trusted=trusted).categories.items():
        for expression in category.expressions:
            fields = _as_rule(name, category, expression)
            while fields["id"] in rules:
                fields["id"] += "+"
            origin = f"{path}: expression '{expression.pattern}'"
            rules[fields["id"]] = validate(Rule, fields, origin, trusted=trusted)
    return list(rules.values())


@cache
def bundled_expressions() -> tuple[Rule, ...]:
    return tuple(load_expressions(DATA / "banned_expressions.json", trusted=True))


def _as_rule(name: str, category: _Category, expression: _Expression) -> dict[str, Any]:
    fields: dict[str, Any] = {key: getattr(expression, key) for key in Matching.model_fields}
    if expression.is_regex or expression.regex_pattern:
        fields["regex"] = expression.regex_pattern or expression.pattern
    elif not expression.match:
        # Dictionaries write a leading ~ or - for "after another word".
        literal = expression.pattern.lstrip("~-") or expression.pattern
        spliced = next(filter(None, expression.replacements), "") if expression.fix else None
        fields["words"] = {literal: spliced}
        fields["boundary"] = expression.boundary or "morpheme"
    suggestions = [replacement for replacement in expression.replacements if replacement]
    if "" in expression.replacements or not (suggestions or expression.instruction):
        suggestions.append(DELETION)
    return fields | {
        "id": f"{_slug(name)}/{_slug(expression.id or expression.pattern)}",
        "type": "banned-expression",
        "severity": category.severity,
        "repair": (expression if "repair" in expression.model_fields_set else category).repair,
        "scope": PROSE_VOICES if expression.context == "any" else expression.context,
        "message": expression.note or category.description or "쓰지 않기로 한 표현입니다.",
        "suggestions": suggestions,
    }


def _slug(name: str) -> str:
    return re.sub(r"[\s/,]+", "-", name).strip("-") or "_"
