"""The findings that a model kept, or couldn't repair, so that no later run pays for them again."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from novelkit.core.finding import Finding
from novelkit.document.cleaning import clean
from novelkit.llm.session import Session
from novelkit.surgeon.outcome import Outcome


class Note(NamedTuple):
    is_kept: bool
    reason: str
    replayed_for: str
    """The digest of a text whose run must ask again, at no cost, to end where its preview did."""


class Declined:
    """A finding is known by its rule, its words and its sentence, so edits elsewhere don't bring it back."""

    def __init__(self, session: Session, text: str) -> None:
        self._memory = session.memory
        self._digest = _digest(text)
        # Another seed or another prompt is how a writer asks for new answers.
        self._asker = _digest(repr((session.settings.seed, sorted(session.prompts.items()))))

    def note(self, finding: Finding, source: str) -> Note | None:
        key = self._key(finding, source)
        note = self._memory.read(Note, *key) or self._memory.read(Note, *key, own=True)
        return None if note and note.replayed_for == self._digest and self._memory.replays else note

    def remember(self, outcomes: Sequence[Outcome]) -> None:
        is_replayed = any(outcome.status in ("landed", "unfinished") for outcome in outcomes)
        for outcome in outcomes:
            if outcome.status in ("kept", "declined"):
                is_kept = outcome.status == "kept"
                reason = outcome.reason if is_kept else outcome.refusals[-1].reason
                for finding in outcome.job.targets:
                    key = self._key(finding, outcome.job.chapter.document.cleaned.source)
                    note = Note(is_kept, reason, self._digest if is_replayed else "")
                    self._memory.write(note, *key, own=not is_kept)

    def _key(self, finding: Finding, source: str) -> tuple[str, ...]:
        return "declined", self._asker, *identity(finding, source)


def identity(finding: Finding, source: str) -> tuple[str, str, str]:
    return finding.rule, clean(finding.text), clean(finding.sentence.of(source))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
