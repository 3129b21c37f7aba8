"""A rule as it is written. docs/contributor/writing-rules.md explains each key."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Discriminator, Field, Tag, ValidationInfo, model_validator

from novelkit.core.finding import PROFILES, PROSE_VOICES, FindingType, Profile, Safety, Severity, Voice
from novelkit.korean.conjugation import spell_out
from novelkit.rules.info import CLOSE_MARK, OPEN_MARK, Budget, Example, Repair, RuleInfo
from novelkit.rules.regexes import compiled
from novelkit.schema import OneOrMore, Schema

PLACEHOLDER = re.compile(r"\{(\w+)\}")
TAGS = frozenset(
    "NNG NNP NNB NR NP VV VA VX VCP VCN MM MAG MAJ IC JKS JKC JKG JKO JKB JKV JKQ JX JC EP EF EC ETN ETM "  # noqa: SIM905
    "XPN XSN XSV XSA XSM XR SF SP SS SSO SSC SE SO SW SL SH SN SB UN Z_CODA Z_SIOT".split()
)


def _expand_tags(tags: tuple[str, ...]) -> tuple[str, ...]:
    expanded: list[str] = []
    for tag in tags:
        found = [known for known in TAGS if (known.startswith(tag[:-1]) if tag[-1:] == "*" else known == tag)]
        if not found:
            raise ValueError(f"unknown tag '{tag}'")
        expanded += found
    return tuple(sorted(expanded))


def _valid_regex(pattern: str, info: ValidationInfo) -> str:
    # Compiling is slow, so the rules that ship, which tests compile, wait until they are needed.
    if not (info.context and info.context.get("trusted")):
        compiled(pattern)
    return pattern


Word = Annotated[str, Field(min_length=1)]
Tags = Annotated[OneOrMore[str], AfterValidator(_expand_tags)]
Regex = Annotated[Word, AfterValidator(_valid_regex)]
Boundary = Literal["noun", "start", "word", "morpheme", "anywhere"]
_GAP = {"not_tag": ("EF", "SF", "SP", "SE", "SSO", "SSC"), "optional": True, "repeat": 6}


class Step(Schema):
    """One morpheme of a sequence. Every condition that is given must hold."""

    tag: Tags = ()
    not_tag: Tags = ()
    form: OneOrMore[Word] = ()
    not_form: OneOrMore[Word] = ()
    text: Regex | None = None
    word: Regex | None = None
    not_word: Regex | None = None
    word_prefix: OneOrMore[Word] = ()
    spaced: bool | None = None
    unknown: bool | None = None
    optional: bool = False
    repeat: int = Field(1, ge=1, le=12)
    context: bool = False
    name: str | None = Field(None, alias="as")

    @model_validator(mode="before")
    @classmethod
    def _from_shorthand(cls, value: Any) -> Any:
        if value == "...":
            return _GAP
        if isinstance(value, str) and (value in TAGS or re.fullmatch(r"[A-Z]+\*", value)):
            return {"tag": value}
        return {"form": value} if isinstance(value, str | list | tuple) else value


def _has_required_step(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    if all(step.optional or step.context for step in steps):
        raise ValueError("a sequence needs a step that is neither optional nor context")
    return steps


Steps = Annotated[tuple[Step, ...], Field(max_length=24), AfterValidator(_has_required_step)]


def _kind_of_condition(value: Any) -> str:
    return "regex" if isinstance(value, str) else "steps"


Condition = Annotated[
    Annotated[Regex, Tag("regex")] | Annotated[Steps, Tag("steps")], Discriminator(_kind_of_condition)
]


class FixSpec(Schema):
    safety: Safety
    unsafe_in: OneOrMore[Voice | Profile] = ()
    unless: tuple[Condition, ...] = ()
    space_before: OneOrMore[str] = ()
    join_before: OneOrMore[str] = ()
    replace: dict[str, str] = {}
    otherwise: dict[str, str] = {}
    swap: dict[Word, str] = {}
    within: str = "match"


class Density(Schema):
    count: int = Field(ge=2)
    sentences: int = Field(ge=1)


class _Explained(Schema):
    """The keys that every rule and banned expression has, other than its pattern."""

    profiles: OneOrMore[Profile] = PROFILES
    severity_in: dict[Profile, Severity] = {}
    repair: Repair = Repair()
    source: str = ""
    instruction: str = ""
    invalid: tuple[tuple[str, str], ...] = ()
    valid: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _examples_are_marked(self) -> Self:
        for wrong, _ in self.invalid:
            if not re.fullmatch(
                f"[^{OPEN_MARK}]*{OPEN_MARK}[^{OPEN_MARK}]+{CLOSE_MARK}[^{OPEN_MARK}]*", wrong
            ):
                raise ValueError(f"mark the one fault in '{wrong}' with {OPEN_MARK} and {CLOSE_MARK}")
        return self


class Matching(_Explained):
    """The keys that pattern rules and banned expressions share."""

    match: Steps | None = None
    boundary: Boundary | None = None
    span: Literal["word", "exact"] | None = None
    unless: tuple[Condition, ...] = ()
    requires: tuple[Condition, ...] = ()
    dense: Density | None = None
    fix: FixSpec | None = None


class BaseRule(_Explained):
    id: Word
    type: FindingType = "proofreading"
    severity: Severity = "high"
    message: Word
    budget: Budget | None = None

    def severity_for(self, profile: Profile) -> Severity:
        return self.severity_in.get(profile, self.severity)

    def _info(self, profile: Profile, details: Iterable[tuple[str, str]], **more: Any) -> RuleInfo:
        return RuleInfo(
            id=self.id,
            type=self.type,
            severity=self.severity_for(profile),
            message=self.message.replace("{wrong}", "…").replace("{right}", "…"),
            source=self.source,
            instruction=self.instruction,
            invalid=tuple(Example(*pair) for pair in self.invalid),
            valid=self.valid,
            active=profile in self.profiles,
            details=tuple(details),
            repair=self.repair,
            budget=self.budget,
            **more,
        )


class PythonRule(BaseRule):
    """A rule without a pattern: a check finds its faults."""

    details: dict[str, str] = {}
    about_wording: bool = True
    enabled_by: str = ""

    def info(self, profile: Profile) -> RuleInfo:
        return self._info(
            profile, self.details.items(), about_wording=self.about_wording, enabled_by=self.enabled_by
        )


class Rule(Matching, BaseRule):
    id: Annotated[str, Field(pattern=r"^[^\s/,]+/[^\s,]+$")]
    scope: OneOrMore[Literal["narration", "dialogue", "thought"]] = PROSE_VOICES  # type: ignore[assignment]
    suggestions: OneOrMore[str] = ()
    phrases: tuple[Steps, ...] = ()
    regex: Regex | None = None
    words: dict[Word, str | None] = {}

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if [bool(self.match), bool(self.phrases), bool(self.regex), bool(self.words)].count(True) != 1:
            raise ValueError("give exactly one of 'match', 'phrases', 'regex' and 'words'")
        if fix := self.fix:
            if not (self.words or fix.space_before or fix.join_before or fix.replace or fix.swap):
                raise ValueError("the fix needs 'space_before', 'join_before', 'replace' or 'swap'")
            known = {"match", *(step.name for steps in self.sequences for step in steps)}
            known.update(re.findall(r"\(\?P?<(\w+)>", self.regex or ""))
            used = [fix.within, *fix.space_before, *fix.join_before, *fix.replace, *fix.otherwise]
            for name in used + PLACEHOLDER.findall(
                " ".join([*fix.replace.values(), *fix.otherwise.values()])
            ):
                if name not in known:
                    raise ValueError(f"the fix uses '{name}', but no step or group has that name")
        return self

    @cached_property
    def table(self) -> dict[str, str | None]:
        """`words`, with each stem spelt out."""
        return spell_out(self.words)

    @property
    def sequences(self) -> tuple[Steps, ...]:
        return (self.match,) if self.match else self.phrases

    def info(self, profile: Profile) -> RuleInfo:
        details = [("scope", ", ".join(self.scope)), ("fix", self.fix.safety if self.fix else "none")]
        if self.profiles != PROFILES:
            details.append(("profiles", ", ".join(self.profiles)))
        if self.words:
            listed = (f"{wrong} → {right}" if right else wrong for wrong, right in self.words.items())
            details.append(("words", ", ".join(listed)))
        return self._info(profile, details)
