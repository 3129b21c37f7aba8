"""Every setting and its default. docs/settings.md explains them."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, PrivateAttr

from novelkit.core.finding import FindingType, Profile, Severity, at_least
from novelkit.core.result import Effort, Tier
from novelkit.schema import OneOrMore, Schema
from novelkit.settings.guide import GuideSource
from novelkit.settings.llm import LlmSettings
from novelkit.settings.style import StyleSettings

FailOn = Literal[Severity, "verdict", "never"]
Text = Annotated[str, Field(min_length=1)]


class RouteSettings(Schema):
    tier: Tier | None = None
    temperature: float | None = Field(default=None, ge=0, le=2)
    effort: Effort | None = None


class ExportSettings(Schema):
    blank_lines: int = Field(default=1, ge=0, le=5)
    scene_break: str = Field(default="◇ ◇ ◇", max_length=40, pattern=r"^[^\r\n]*$")
    title: bool = False


class Settings(Schema):
    version: Literal[1] = 1
    profile: Profile = "fiction"
    min_severity: Severity = "medium"
    fail_on: FailOn = "verdict"
    max_directives: int = Field(default=5, ge=0)
    style_floor: float | None = Field(default=None, ge=0, le=100)
    select: OneOrMore[Text] = ()
    ignore: OneOrMore[Text] = ()
    allow: OneOrMore[Text] = ()
    names: OneOrMore[Text] = ()
    glossary: Path | None = None
    guide: GuideSource | None = None
    rules: OneOrMore[Path] = ()
    expressions: OneOrMore[Path] = ()
    encoding: Text | None = None
    routes: dict[FindingType, RouteSettings] = {}
    llm: LlmSettings = Field(default_factory=LlmSettings)
    style: StyleSettings = Field(default_factory=StyleSettings)
    export: ExportSettings = Field(default_factory=ExportSettings)
    _origins: dict[str, str] = PrivateAttr(default_factory=dict)

    def origin_of(self, key: str) -> str:
        """Where a setting was given, for an error message."""
        return self._origins.get(key, "settings")

    @property
    def lowest_shown(self) -> Severity:
        """A finding that fails the run is always shown."""
        if self.fail_on == "verdict" or self.fail_on == "never" or at_least(self.fail_on, self.min_severity):
            return self.min_severity
        return self.fail_on
