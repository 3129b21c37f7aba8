"""What the Oracle and the Surgeon return. Offsets are into the text as it was given."""

from dataclasses import dataclass, field
from typing import Literal

from novelkit.core.edit import Edit
from novelkit.core.finding import Finding, FindingType, Segment, Severity
from novelkit.core.span import Span

Verdict = Literal["PASS", "REVISE"]
Tier = Literal["haiku", "sonnet", "opus"]
Effort = Literal["low", "medium", "high", "xhigh", "max"]


@dataclass(frozen=True, slots=True)
class Route:
    tier: Tier
    temperature: float
    effort: Effort


@dataclass(frozen=True, slots=True)
class Directive(Span):
    """The findings of one type in one paragraph, as a task. The span is the paragraph's."""

    id: str
    type: FindingType
    priority: int
    severity: Severity
    scene: int
    paragraph: int
    line: int
    issue: str
    instruction: str
    current_text: str
    route: Route
    findings: tuple[Finding, ...]


@dataclass(frozen=True, slots=True)
class BannedExpressions:
    count: int
    critical_count: int
    categories: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ScorePart:
    """One reason why `style_score` is not 100."""

    name: str
    label: str
    points_lost: float
    lines: tuple[int, ...]
    """Where it occurs, also within its budget."""


@dataclass(frozen=True, slots=True)
class Assessment:
    characters: int
    """Of the text that `export` writes: spaces count, and line ends don't."""
    characters_without_spaces: int
    scenes: int
    paragraphs: int
    dialogue_share: float
    style_verdict: Verdict
    """On the prose alone, whatever its spelling, its guide and the traces of a draft."""
    style_score: float
    style_floor: float
    style_parts: tuple[ScorePart, ...]
    banned_expressions: BannedExpressions


@dataclass(frozen=True, slots=True)
class Habit:
    """A word or phrase that the episode overuses."""

    text: str
    count: int
    usual: float
    """How often a text of this length has it."""
    spans: tuple[Span, ...]


@dataclass(frozen=True, slots=True)
class Report:
    verdict: Verdict
    reason: str
    """Why the verdict is REVISE, in one Korean sentence; empty for PASS."""
    reasons: tuple[str, ...]
    """The same, a sentence for each cause."""
    assessment: Assessment
    habits: tuple[Habit, ...]
    """The worst first."""
    segments: tuple[Segment, ...]
    findings: tuple[Finding, ...]
    hidden_findings: int
    """How many more lie below the minimum severity."""
    directives: tuple[Directive, ...]
    dismissed_findings: int = 0
    """How many more the baseline silences."""
    usage: "tuple[Usage, ...]" = field(default=(), repr=False, compare=False, kw_only=True)
    stopped: str | None = field(default=None, repr=False, kw_only=True)
    """Why a model's reading is incomplete, if it is."""


@dataclass(frozen=True, slots=True)
class Change:
    """A repair that was made."""

    rules: tuple[str, ...]
    by: Literal["rule", "model"]
    line: int
    before: str
    after: str
    message: str


@dataclass(frozen=True, slots=True)
class Refusal:
    """A repair that was proposed and not made."""

    rules: tuple[str, ...]
    by: Literal["rule", "model"]
    line: int
    before: str
    after: str
    reason: str


@dataclass(frozen=True, slots=True)
class Usage:
    """The calls to one model with one setting. `temperature` and `effort` are None if they weren't sent."""

    model: str
    temperature: float | None
    effort: Effort | None
    calls: int
    reused_replies: int
    input_tokens: int
    output_tokens: int
    cache_read_tokens: int
    cache_write_tokens: int
    batched: bool = False
    """Sent through Message Batches, at half the price."""


@dataclass(frozen=True, slots=True)
class Revision:
    text: str
    edits: tuple[Edit, ...]
    """Everything that changed, as edits to the original text, in order."""
    applied: tuple[Change, ...]
    refused: tuple[Refusal, ...]
    before: Report
    after: Report
    """The report on `text`."""
    usage: tuple[Usage, ...] = ()
    stopped: str | None = None
    """Why the model's work ended; None if it left no directive."""
    kept: tuple[Refusal, ...] = ()
    """What the model read and found best as it is."""

    @property
    def remaining(self) -> tuple[Finding, ...]:
        return self.after.findings
