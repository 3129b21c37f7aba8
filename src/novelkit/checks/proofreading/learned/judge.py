"""Deciding which of the tagger's proposals to report, and how surely."""

import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

from novelkit.checks.proofreading.learned.evidence import USUAL_DOUBT, Evidence, examine
from novelkit.checks.proofreading.learned.kinds import kind_of
from novelkit.checks.proofreading.learned.proposals import Floors, Proposal, propose
from novelkit.checks.proofreading.learned.vetoes import Vetoes
from novelkit.checks.proofreading.learned.vocabulary import FREQUENCY
from novelkit.checks.proofreading.learned.weights import MODEL, load_model
from novelkit.core.finding import PROSE_VOICES, Safety
from novelkit.core.span import SpanSet
from novelkit.document.model import Document
from novelkit.document.words import is_run_on, whole_words

_NEVER = float("inf")
_FLOORS, _STRICT_FLOORS = Floors(gap=1.5, syllable=0.5), Floors(gap=-1, syllable=-2)
_PLACES_AT_A_TIME = 500


@dataclass(frozen=True, slots=True)
class ErrorKind:
    message: str
    safe: float = _NEVER
    unsafe: float = _NEVER
    advice: float = _NEVER
    strict: float = _NEVER
    spoken: float = 0


@dataclass(frozen=True, slots=True)
class Ruling:
    evidence: Evidence
    kind: str
    confidence: float
    safety: Safety | None
    """None for advice."""

    @property
    def start(self) -> int:
        return self.evidence.span.start

    @property
    def message(self) -> str:
        return _kinds()[self.kind].message.replace("{right}", self.evidence.right)


@cache
def _kinds() -> dict[str, ErrorKind]:
    kinds = tomllib.loads(MODEL.with_name("kinds.toml").read_text(encoding="utf-8"))
    return {name: ErrorKind(**fields) for name, fields in kinds["kinds"].items()}


def rulings(document: Document, taken: SpanSet, attested: str, *, strict: bool) -> Iterator[Ruling]:
    """Words that overlap `taken` are left to the rules that flagged them.

    So are those in `attested`, a text of words between spaces that are known to be right somewhere.
    """
    vetoes = Vetoes(document, attested)
    for evidence, confidence in _best_of_each(document, _open_places(document, taken, strict)):
        name = kind_of(evidence)
        kind = _kinds()[name]
        if document.segment_at(evidence.edit.start).voice != "narration":
            confidence -= kind.spoken
        grades: dict[Safety | None, float] = {
            "safe": kind.safe,
            "unsafe": kind.strict if strict else kind.unsafe,
            None: kind.advice,
        }
        earned = [grade for grade, threshold in grades.items() if confidence >= threshold]
        if earned and not vetoes.forbid(evidence):
            yield Ruling(evidence, name, confidence, earned[0])


def _open_places(document: Document, taken: SpanSet, strict: bool) -> Iterator[Sequence[Proposal]]:
    for rivals in propose(document, _STRICT_FLOORS if strict else _FLOORS):
        words = whole_words(document.text, rivals[0].edit.start, rivals[0].edit.end)
        # There every gap is suspect, and a second opinion on each would take minutes.
        if is_run_on(words):
            continue
        if not taken.overlaps(words) and document.voices_in(words).issubset(PROSE_VOICES):
            yield rivals


def _best_of_each(
    document: Document, places: Iterator[Sequence[Proposal]]
) -> Iterator[tuple[Evidence, float]]:
    while batch := list(islice(places, _PLACES_AT_A_TIME)):
        examined = examine(document, [proposal for rivals in batch for proposal in rivals])
        for rivals in batch:
            best = max(islice(examined, len(rivals)), key=_confidence)
            yield best, _confidence(best)


def _confidence(evidence: Evidence) -> float:
    """The tagger's odds, raised if it likes the result, and Kiwi's vote."""
    confidence = evidence.odds + (USUAL_DOUBT - evidence.doubt) / 4
    if not evidence.edit.text.strip():
        # Kiwi charges nothing for a missing space and a flat fee for an extra one: only dissent counts.
        confidence += 0.3 * min(evidence.gain, 0)
        # 실수, 살수: the closed form is a word too. The dictionary is full of rare ones, so this is no veto.
        return confidence - 4 * (evidence.edit.text == " " and evidence.is_in_headword)
    lexicon, _ = load_model()
    is_known = lexicon.entries(evidence.right)[0] & FREQUENCY
    confidence += 0.2 * min(evidence.gain, 20) + 0.4 * min(evidence.gain - 5, 0)
    return confidence - (0 if is_known else 2) - 3 * evidence.after.unknown
