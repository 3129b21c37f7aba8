"""The constraint grammar. docs/publisher/guides.md explains every key."""

import math
import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from novelkit.rules.regexes import compiled
from novelkit.schema import OneOrMore, Schema

SCHEMA = 1
UNGROUPED_DIGITS = r"^\d+(\.\d+)?$"
GROUPED_DIGITS = r"^\d{1,3}(,\d{3})*(\.\d+)?$"

ProseVoice = Literal["narration", "dialogue", "thought"]
Register = Literal["formal", "informal", "technical", "deferential", "polite", "plain", "casual"]

_ATOM = r"(?:\\.|\[(?:\\.|[^\]\\])*+\]|[^\\()\[|*+?])"
_OPEN_REPEAT = r"(?:[+*]|\{\d*,\})"
# A repeated group that is one repeat and otherwise optional can split a text in countless ways.
_NESTED_REPEAT = (
    rf"(?<!\\)\((?:\?:)?(?:{_ATOM}[*?])*{_ATOM}{_OPEN_REPEAT}(?:{_ATOM}[*?])*\)+{_OPEN_REPEAT}(?!\+)"
)
_MOST_REPEATS = 100_000


def checked_pattern(pattern: str) -> str:
    """Raises ValueError for a pattern that is invalid or sure to run away."""
    if re.search(_NESTED_REPEAT, pattern):
        raise ValueError(f"the pattern {pattern!r} can run for ever; avoid a repeat inside a repeat")
    # The engine unrolls counted repeats when it compiles.
    counts = [(closer, int(count)) for closer, count in re.findall(r"(\)?)\{(\d+)", pattern)]
    groups = math.prod(count or 1 for closer, count in counts if closer)
    if groups * max((count for closer, count in counts if not closer), default=1) > _MOST_REPEATS:
        raise ValueError(f"the pattern {pattern!r} repeats too many times")
    compiled(pattern)
    return pattern


def _checked_text(text: str) -> str:
    if not text.strip():
        raise ValueError("is empty")
    return text.strip()


Text = Annotated[str, Field(max_length=200), AfterValidator(_checked_text)]
Pattern = Annotated[str, Field(min_length=1, max_length=500), AfterValidator(checked_pattern)]
Count = Annotated[int, Field(ge=1)]


class NumberFormat(Schema):
    pattern: Pattern | None = None
    unit_required: bool | None = None
    allowed_units: OneOrMore[Text] = ()


class Markers(Schema):
    exclamation: bool | None = None
    question: bool | None = None
    ellipsis: bool | None = None


class Tone(Schema):
    allowed: OneOrMore[Register] = ()
    markers: Markers = Markers()


class Structure(Schema):
    type: Literal["svo", "free"] | None = None
    max_sentence_length: Count | None = None
    bullet_max: int | None = Field(default=None, ge=0)


class Citation(Schema):
    mandatory: bool | None = None
    min_sources: int | None = Field(default=None, ge=0)
    format: Text | None = None
    per_paragraph: bool | None = None

    @field_validator("format")
    @classmethod
    def _has_fixed_start(cls, template: str | None) -> str | None:
        if template and template.startswith("{"):
            raise ValueError("must begin with fixed text, as [Source: {title}] does")
        return template


class Forbidden(Schema):
    ngrams: OneOrMore[Text] = ()
    names: OneOrMore[Text] = ()
    patterns: OneOrMore[Pattern] = ()
    preferred: dict[Text, OneOrMore[Text]] = {}


class Narrative(Schema):
    tense: Literal["past", "present"] | None = None
    point_of_view: Literal["first", "third"] | None = None


class Punctuation(Schema):
    quote_marks: Literal["double", "single", "corner"] | None = None
    quote_shape: Literal["curly", "straight"] | None = None
    ellipsis: Literal["…", "……", "...", "......", "⋯", "⋯⋯"] | None = None
    repeated_marks: bool | None = None
    dialogue_full_stop: bool | None = None
    ellipsis_full_stop: bool | None = None


class Spelling(Schema):
    auxiliary_verbs: Literal["joined", "spaced"] | None = None
    double_passives: bool | None = None


class Layout(Schema):
    dialogue_on_own_line: bool | None = None
    scene_break: Text | None = None
    indent: bool | None = None
    blank_lines: int | None = Field(default=None, ge=0, le=9)
    max_blank_lines: int | None = Field(default=None, ge=0)


class Budget(Schema):
    per_episode: dict[Text, Annotated[int, Field(ge=0)]] = {}


class Range(Schema):
    min: Count | None = None
    max: Count | None = None

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        if self.min and self.max and self.min > self.max:
            raise ValueError(f"min ({self.min}) is above max ({self.max})")
        return self


class SentenceSize(Schema):
    characters: Range = Range()
    characters_without_spaces: Range = Range()
    words: Range = Range()


class Size(SentenceSize):
    sentences: Range = Range()


class Length(Schema):
    sentence: SentenceSize = SentenceSize()
    paragraph: Size = Size()
    episode: Size = Size()


class Allow(Schema):
    text: OneOrMore[Text] = ()
    rules: OneOrMore[Text] = ()
    episodes: OneOrMore[Text] = ()


class Rules(Schema):
    number_format: NumberFormat = NumberFormat()
    tone: Tone = Tone()
    structure: Structure = Structure()
    citation: Citation = Citation()
    forbidden: Forbidden = Forbidden()
    narrative: Narrative = Narrative()
    punctuation: Punctuation = Punctuation()
    spelling: Spelling = Spelling()
    layout: Layout = Layout()
    length: Length = Length()
    budget: Budget = Budget()
    allow: Allow = Allow()


def _checked_for_one_voice(rules: Rules) -> Rules:
    is_for_episodes = rules.length.episode != Size() or rules.allow.episodes
    if rules.structure.bullet_max is not None or is_for_episodes or rules.layout != Layout():
        raise ValueError(
            "structure.bullet_max, length.episode, allow.episodes and layout "
            "hold for a whole chapter, not a voice"
        )
    return rules


Voices = dict[ProseVoice, Annotated[Rules, AfterValidator(_checked_for_one_voice)]]


class Proposal(Schema):
    """Rules that a model proposed for an item of guidance. They hold like any other."""

    line: Count
    item: str = ""
    rules: Rules = Rules()
    voices: Voices = {}
    violating: str = Field(max_length=20_000)
    passing: str = Field(max_length=20_000)


class Metadata(Schema):
    source: str | None = None
    author: str | None = None
    created_at: str | None = None


class Grammar(Schema):
    schema_version: int = Field(default=SCHEMA, alias="schema", ge=1)
    version: str = "1.0.0"
    domain: str = "general"
    compliance: OneOrMore[Text] = ()
    extends: OneOrMore[str] = ()
    rules: Rules = Rules()
    voices: Voices = {}
    proposed: tuple[Proposal, ...] = ()
    guidance: OneOrMore[str] = ()
    """What the guide says that no rule can check. It goes to a model as advice."""
    metadata: Metadata = Metadata()

    @field_validator("schema_version")
    @classmethod
    def _is_known(cls, schema: int) -> int:
        if schema > SCHEMA:
            raise ValueError(f"format {schema} is newer than this novelkit reads ({SCHEMA}); upgrade it")
        return schema

    @field_validator("version")
    @classmethod
    def _is_numbered(cls, version: str) -> str:
        if not re.fullmatch(r"[vV]?\d{1,9}(\.\d{1,9}){0,3}([-+][\w.+-]+)?", version):
            raise ValueError(f"write it as numbers, such as 1.2.0, not {version!r}")
        return version.lstrip("vV")

    @property
    def release(self) -> tuple[int, ...]:
        """The version as numbers that compare: 1.10 is after 1.9, and the same as 1.10.0."""
        numbers = re.split("[-+]", self.version)[0].split(".")
        return tuple(map(int, [*numbers, 0, 0, 0][:4]))
