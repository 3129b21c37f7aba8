"""What checks report, and the words that they report it in."""

from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from novelkit.core.edit import Edit
from novelkit.core.span import Span

Voice = Literal["narration", "dialogue", "thought", "system", "markup"]
Severity = Literal["critical", "high", "medium", "low"]
Safety = Literal["safe", "unsafe"]
Scope = Literal["paragraph", "chapter", "serial"]
"""How much text a check must see, and so how much has to change before it runs again."""
Profile = Literal["strict", "fiction", "literary"]
FindingType = Literal[
    "proofreading",
    "name",
    "draft",
    "sense",
    "honorific",
    "continuity",
    "guideline",
    "banned-expression",
    "translationese",
    "filter-word",
    "rhythm",
    "repetition",
]

PROSE_VOICES: tuple[Voice, ...] = ("narration", "dialogue", "thought")
PROFILES: tuple[Profile, ...] = get_args(Profile)
FINDING_TYPES: tuple[FindingType, ...] = get_args(FindingType)
SEVERITY_RANK: dict[Severity, int] = {severity: rank for rank, severity in enumerate(get_args(Severity))}
STYLE_TYPES: frozenset[FindingType] = frozenset(
    {"banned-expression", "translationese", "filter-word", "rhythm", "repetition"}
)
DELETION = "[삭제]"


def at_least(severity: Severity, floor: Severity) -> bool:
    return SEVERITY_RANK[severity] <= SEVERITY_RANK[floor]


@dataclass(frozen=True, slots=True)
class Segment(Span):
    voice: Voice


@dataclass(frozen=True, slots=True)
class Fix:
    """Its edits are in order, and lie within the span of its finding."""

    safety: Safety
    edits: tuple[Edit, ...]


@dataclass(frozen=True, slots=True)
class Place:
    """A line of an episode. In a finding, `path` is relative to the folder of the finding's own file."""

    path: str
    line: int


@dataclass(frozen=True, slots=True)
class Overuse:
    """The habit of which a flag is one use."""

    rank: int
    text: str
    usual: float


@dataclass(frozen=True, slots=True)
class Flag(Span):
    """A check's raw result, with offsets into `Document.text`. The Oracle makes it a finding."""

    rule: str
    type: FindingType
    severity: Severity
    message: str
    suggestions: tuple[str, ...] = ()
    fix: Fix | None = None
    tolerated: bool = False
    """A habit that is still within its budget: it counts towards `style_score` and is no finding."""
    about_wording: bool = True
    """False if the fault is in the marks, length or form of the text, whatever its words."""
    expected_levels: tuple[str, ...] = ()
    """For a line in the wrong speech level, the levels that would be right."""
    related: tuple[Place, ...] = ()
    overuse: Overuse | None = None
    cause: str = ""
    """How the verdict names a fault that only the writer can mend: a clause that lacks its ending."""

    def shifted(self, by: int) -> "Flag":
        if not by:
            return self
        fix = self.fix and Fix(self.fix.safety, tuple(edit.shifted(by) for edit in self.fix.edits))
        return replace(self, start=self.start + by, end=self.end + by, fix=fix)


@dataclass(frozen=True, slots=True)
class Finding(Span):
    """One fault, with offsets into the text as it was given. Lines, columns and ordinals count from 1."""

    rule: str
    type: FindingType
    severity: Severity
    line: int
    column: int
    scene: int
    paragraph: int
    text: str
    voice: Voice
    message: str
    suggestions: tuple[str, ...]
    fix: Fix | None
    sentence: Span
    """The sentence around the finding; a very long one is cut."""
    id: str = ""
    """Unique in its report, and the same after an edit to another sentence."""
    related: tuple[Place, ...] = field(default=(), kw_only=True)
    """The places in the serial that the message cites."""
    expected_levels: tuple[str, ...] = field(default=(), repr=False, kw_only=True)
    """As on `Flag`. For judging a rewrite; reports leave it out."""
