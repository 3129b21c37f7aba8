"""How often people hit each rule: as measured on fiction at large, or on the writer's own chapters."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from novelkit.checks.style.tally import REGISTERS, Register, Tally
from novelkit.core.errors import InputError, SettingsError
from novelkit.core.resources import DATA
from novelkit.files.reading import read_text
from novelkit.rules.info import RuleInfo
from novelkit.schema import Schema, validate
from novelkit.settings.model import Settings

RATE_UNIT = 10_000
# Fiction at large counts as this many characters of the writer's own, so that a small sample can't mislead.
_PRIOR_CHARACTERS = 2000
_VERSION = 1

Measured = Mapping[str, Mapping[Register, Mapping[str, float]]]
"""By rule, register and kind of fiction: hits in `RATE_UNIT` characters. Absent means none."""
Rates = Mapping[tuple[str, Register], float]
"""Hits a character."""
_Counts = dict[Register, Annotated[int, Field(ge=0, le=10**12)]]


class Calibration(Schema):
    """The file that `novelkit calibrate` writes."""

    version: Literal[1]
    characters: _Counts
    hits: dict[str, _Counts]


def calibration_of(tally: Tally, rule_ids: Iterable[str]) -> Calibration:
    return Calibration(
        version=1,
        characters={register: tally.characters[register] for register in REGISTERS},
        hits={rule: {r: tally.hits[rule, r] for r in REGISTERS} for rule in sorted(rule_ids)},
    )


def load_calibration(path: Path) -> Calibration:
    try:
        data = json.loads(read_text(path))
    except InputError as error:
        raise SettingsError(f"{error} (style.calibration; `novelkit calibrate` writes it)") from None
    except (ValueError, RecursionError):
        raise SettingsError(f"{path}: not a file that `novelkit calibrate` wrote") from None
    if isinstance(data, dict) and isinstance(version := data.get("version"), int) and version > _VERSION:
        raise SettingsError(f"{path}: version {version} is from a newer novelkit; this one reads {_VERSION}")
    return validate(Calibration, data, str(path))


@cache
def measured_rates() -> Measured:
    rates: Measured = json.loads((DATA / "style" / "rates.json").read_bytes())["rules"]
    return rates


def human_rates(measured: Measured) -> Rates:
    """Of classic and modern fiction, whichever does it more."""
    return {
        (rule, register): max(kinds.get("classic", 0), kinds.get("modern", 0)) / RATE_UNIT
        for rule, registers in measured.items()
        for register, kinds in registers.items()
    }


def usual_rates(settings: Settings) -> Rates:
    rates = dict(human_rates(measured_rates()))
    if settings.style.calibration:
        own = load_calibration(settings.style.calibration)
        for rule, counts in own.hits.items():
            for register, count in counts.items():
                prior = rates.get((rule, register), 0) * _PRIOR_CHARACTERS
                rates[rule, register] = (count + prior) / (
                    own.characters.get(register, 0) + _PRIOR_CHARACTERS
                )
    return rates


def with_rates(rule: RuleInfo, settings: Settings) -> RuleInfo:
    """The rule, with what was measured of it among its details."""
    usual = usual_rates(settings)
    details = []
    for register, kinds in measured_rates().get(rule.id, {}).items():
        figures = [f"{kind} {rate:g}" for kind, rate in kinds.items()]
        if settings.style.calibration:
            figures.append(f"yours {usual[rule.id, register] * RATE_UNIT:.1f}")
        details.append(("rate", f"{', '.join(figures)} (in {RATE_UNIT:,} characters of {register})"))
    return replace(rule, details=(*rule.details, *details))
