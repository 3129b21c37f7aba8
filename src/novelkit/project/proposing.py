"""A model proposes rules for a guide's guidance. Only those that pass their own examples are kept."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from novelkit.checks.guideline.validator import GuideCheck
from novelkit.core.errors import SettingsError
from novelkit.document.model import Document
from novelkit.guide.compiler import Reading
from novelkit.guide.grammar import Grammar, Proposal
from novelkit.guide.layers import COLLECTED, MAPPINGS, flatten, nest
from novelkit.guide.loading import load_guide
from novelkit.guide.yaml_text import read_yaml
from novelkit.llm.answers import Answer, BadReplyError
from novelkit.llm.protocol import ModelError
from novelkit.llm.questions import Question
from novelkit.llm.session import Session
from novelkit.oracle.routing import route_for
from novelkit.schema import validate
from novelkit.settings.model import Settings

_ITEMS_A_QUESTION = 20
_REPLY_CHARACTERS_AN_ITEM = 300
_MOST_ENTRIES = 30


class ProposedRule(Answer):
    line: int
    grammar: str
    violating: str
    passing: str


class ProposedRules(Answer):
    proposals: list[ProposedRule]


@dataclass(frozen=True, slots=True)
class Outcome:
    kept: tuple[Proposal, ...]
    dropped: tuple[tuple[int, str], ...]
    """A line of the guide, and why nothing, or not all, that was proposed for it is kept."""


class _UnfitError(Exception):
    """Its message is the reason, in Korean."""


def propose_rules(
    grammar: Grammar, readings: Sequence[Reading], settings: Settings, session: Session
) -> Outcome:
    """If the model fails or a limit is reached, the session's meter says so, and the rest is not asked."""
    items = [
        (reading.line, reading.text)
        for reading in readings
        if reading.is_guidance and not reading.contradicts and not reading.excepted_by
    ]
    batches = [dict(items[at : at + _ITEMS_A_QUESTION]) for at in range(0, len(items), _ITEMS_A_QUESTION)]

    def ask(batch: dict[int, str]) -> list[ProposedRule] | str:
        blocks = {"items": "\n".join(f"{line}: {text}" for line, text in batch.items())}
        route, size = route_for("sense", settings), _REPLY_CHARACTERS_AN_ITEM * len(batch)
        try:
            with suppress(ModelError):
                question = Question("guide", ProposedRules, route, session.prompts["guide"], blocks, size)
                return session.answer(question).proposals
        except BadReplyError as error:
            return str(error)
        return []

    kept: list[Proposal] = []
    dropped: list[tuple[int, str]] = []
    for batch, answer in zip(batches, session.map(ask, batches), strict=True):
        if isinstance(answer, str):
            dropped += ((line, answer) for line in batch)
            continue
        for proposed in (proposed for proposed in answer if proposed.line in batch):
            try:
                kept.append(_proven(proposed, batch[proposed.line], [grammar, *kept]))
            except _UnfitError as error:
                dropped.append((proposed.line, str(error)))
            except SettingsError as error:
                dropped.append((proposed.line, f"규칙의 형식에 맞지 않습니다({error})."))
    return Outcome(tuple(kept), tuple(dropped))


def _proven(proposed: ProposedRule, item: str, standing: Sequence[Grammar | Proposal]) -> Proposal:
    keys = read_yaml(proposed.grammar, Path("grammar")).data
    about = {
        "line": proposed.line,
        "item": item,
        "violating": proposed.violating,
        "passing": proposed.passing,
    }
    proposal = validate(Proposal, keys | about, "grammar")
    entries = list(_entries(proposal))
    if not 0 < len(entries) <= _MOST_ENTRIES or not proposal.passing.strip():
        raise _UnfitError("규칙이나 지킨 예가 비었거나, 규칙이 너무 많습니다.")
    settled = {_subject(key, value) for layer in standing for _, key, value in _entries(layer)}
    for _, key, value in entries:
        if _subject(key, value) in settled:
            raise _UnfitError(f"이미 정해진 규칙입니다({key}).")
        if key == "forbidden.preferred" and any(
            new not in item or new in value for news in value.values() for new in news
        ):
            raise _UnfitError("가이드가 정하지 않은 말로 바꿉니다.")
    for voice, key, value in entries:
        alone = {"voices": {voice: nest({key: value})}} if voice else {"rules": nest({key: value})}
        if not _is_violated(alone, proposal.violating):
            raise _UnfitError(f"어긴 예에서 걸리지 않습니다({key}).")
    if _is_violated(keys, proposal.passing):
        raise _UnfitError("지킨 예에서도 걸립니다.")
    return proposal


def _entries(layer: Grammar | Proposal) -> Iterator[tuple[str | None, str, Any]]:
    """Each key with its voice, and each entry of a list by itself, so that none goes untested."""
    for voice, rules in [(None, layer.rules), *layer.voices.items()]:
        for key, value in flatten(rules):
            if key in MAPPINGS:
                yield from ((voice, key, {word: value[word]}) for word in value)
            elif key in COLLECTED:
                yield from ((voice, key, (entry,)) for entry in value)
            else:
                yield voice, key, value


def _subject(key: str, value: Any) -> str:
    """A word is settled by any list that has it, and anything else by its key."""
    return str(next(iter(value))) if key in MAPPINGS | COLLECTED else key


def _is_violated(grammar: dict[str, Any], text: str) -> bool:
    return any(GuideCheck(load_guide(grammar)).find(Document(text)))
