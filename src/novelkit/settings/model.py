"""Every setting and its default. The fields' docstrings become docs/settings.md."""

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
    """Which of `llm.models` is asked."""
    temperature: float | None = Field(default=None, ge=0, le=2)
    """Sent only to a model that accepts it."""
    effort: Effort | None = None
    """How long the model may think."""


class ExportSettings(Schema):
    blank_lines: int = Field(default=1, ge=0, le=5)
    """Blank lines between paragraphs."""
    scene_break: str = Field(default="◇ ◇ ◇", max_length=40, pattern=r"^[^\r\n]*$")
    """The mark that replaces every kind of scene break."""
    title: bool = False
    """Keep the heading that opens the episode. Otherwise it is only printed, beside the length."""


class Settings(Schema):
    version: Literal[1] = 1
    """The version of this format."""
    profile: Profile = "fiction"
    """How strictly to read."""
    min_severity: Severity = "medium"
    """Findings below it are neither shown nor repaired."""
    fail_on: FailOn = "verdict"
    """What makes `analyze` exit with 1: the verdict REVISE, or a finding this severe."""
    max_directives: int = Field(default=5, ge=0)
    """Directives in a report, and in one pass of a model; 0 for all."""
    style_floor: float | None = Field(default=None, ge=0, le=100)
    """A lower `style_score` makes the verdict REVISE. Default: the profile's floor."""
    select: OneOrMore[Text] = ()
    """Only these rule ids, families (`spacing`) or types (`proofreading`). Default: all."""
    ignore: OneOrMore[Text] = ()
    """Rule ids, families or types to turn off. It wins over `select`."""
    allow: OneOrMore[Text] = ()
    """Words and phrases that are never flagged."""
    names: OneOrMore[Text] = ()
    """Names and invented terms. Each is read as one noun, with any particle, and is never changed."""
    glossary: Path | None = None
    """The glossary file, which `novelkit init` writes."""
    guide: GuideSource | None = None
    """A style guide: a Markdown or YAML file, or a pack's name."""
    rules: OneOrMore[Path] = ()
    """YAML files of your own rules."""
    expressions: OneOrMore[Path] = ()
    """JSON files of your own banned expressions."""
    encoding: Text | None = None
    """The manuscripts' encoding. Default: detected."""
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
