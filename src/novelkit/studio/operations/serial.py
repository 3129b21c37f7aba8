"""What spans the episodes: the glossary, the story's facts, and where a word is used."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import Field, PositiveInt

from novelkit.core.errors import InputError
from novelkit.document.cleaning import clean
from novelkit.glossary.model import SpeechRule, Term
from novelkit.glossary.saving import GlossaryFile
from novelkit.korean.politeness import Manner
from novelkit.memory import bible
from novelkit.memory.chronicle import Fact, current
from novelkit.project.batch import Batch
from novelkit.project.initialization import initialize
from novelkit.project.memory import Memory
from novelkit.project.snapshot import Snapshot
from novelkit.studio.payloads import Json
from novelkit.studio.session import Session, one_at_a_time

_MOST_LINES_SHOWN = 3
_CONTEXT = 20


def glossary(session: Session, episode: str) -> Json:
    own = _glossary(session, episode).read()
    return {
        "characters": list(own.characters.items()),
        "places": own.places,
        "terms": own.terms,
        "speech": [rule.model_dump() for rule in own.speech],
        "levels": get_args(Manner),
    }


@one_at_a_time
def set_word(
    session: Session, episode: str, key: Literal["places", "terms"], word: Term, listed: bool
) -> None:
    _glossary(session, episode).set_word(key, word, listed)


@one_at_a_time
def set_character(session: Session, episode: str, name: Term, forms: list[Term], old_name: str) -> None:
    _glossary(session, episode).set_character(name, forms, old_name)


@one_at_a_time
def remove_character(session: Session, episode: str, name: str) -> None:
    _glossary(session, episode).remove_character(name)


@one_at_a_time
def set_speech(session: Session, episode: str, rule: SpeechRule, listed: bool) -> None:
    _glossary(session, episode).set_speech(rule, listed)


@one_at_a_time
def learn_names(session: Session) -> Json:
    """As `novelkit init` does."""
    session.require_folder()
    project = session.project
    batch = Batch(
        project, [session.file(name).path for name in session.names() if session.file(name).version]
    )
    done = initialize(batch, project.folder, None)
    return {"added": len(done.added.words) + len(done.added.speech) if done else 0}


def search(session: Session, words: Annotated[str, Field(min_length=1, max_length=200)]) -> list[Json]:
    """In the saved files."""
    wanted, found = clean(words), []
    for name in session.names() if wanted else ():
        with suppress(InputError):
            text = clean(session.file(name).open().text)
            if count := text.count(wanted):
                lines = [
                    (n, line.partition(wanted))
                    for n, line in enumerate(text.split("\n"), 1)
                    if wanted in line
                ]
                shown = [
                    {"line": number, "lead": lead[-_CONTEXT:], "trail": trail[:_CONTEXT]}
                    for number, (lead, _, trail) in lines[:_MOST_LINES_SHOWN]
                ]
                found.append({"episode": name, "count": count, "lines": shown})
    return found


def facts(session: Session, episode: str) -> list[Json]:
    """By subject, each in the story's order."""
    memory, folder = _memory(session, episode), session.project.folder
    found = memory.chronicle.facts()
    standing = set(current(found))

    def place(fact: Fact) -> Json:
        name = Path(os.path.relpath(memory.paths[fact.position], folder)).as_posix()
        return {"episode": name, "line": fact.line}

    return [
        {
            "subject": fact.subject,
            "attribute": fact.attribute,
            "value": fact.value,
            "quote": fact.quote,
            "byWriter": fact.by_writer,
            "isCurrent": fact in standing,
            "place": place(fact) if fact.line else None,
        }
        for fact in sorted(found, key=lambda fact: fact.subject)
    ]


def passage(session: Session, episode: str, cited: str, line: PositiveInt) -> str:
    """What a finding of `episode` cites: a line of a saved episode, or a fact in the bible."""
    if Path(cited).name == bible.FILE_NAME:
        found = _memory(session, episode).chronicle.facts()
        return next((fact.evidence for fact in found if fact.bible_line == line), "")
    return "".join(clean(session.file(cited).open().text).split("\n")[line - 1 : line])


def _memory(session: Session, episode: str) -> Memory:
    session.require_folder()
    return Snapshot(session.project.workspace, session.closing).memory(session.file(episode).path)


def _glossary(session: Session, episode: str) -> GlossaryFile:
    return GlossaryFile(session.file(episode).path.parent, session.project.folder)


OPERATIONS = (
    glossary,
    set_word,
    set_character,
    remove_character,
    set_speech,
    learn_names,
    search,
    facts,
    passage,
)
