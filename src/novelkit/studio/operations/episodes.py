"""Listing, opening and saving episodes, and keeping what is not saved yet."""

from pathlib import Path

from pydantic import Base64Bytes

from novelkit.core.errors import WriteError
from novelkit.files.formats import is_office
from novelkit.files.reading import parse_manuscript
from novelkit.files.unsaved import Unsaved, UnsavedId
from novelkit.project.buffers import with_line_feeds
from novelkit.report.labels import SEVERITIES, TYPES
from novelkit.studio.limits import require_within_limit
from novelkit.studio.payloads import Json
from novelkit.studio.session import Session


def about(session: Session) -> Json:
    return {
        "mode": session.mode,
        "title": session.project.folder.name,
        "key": session.unsaved.key,
        "llm": session.llm,
        "types": TYPES,
        "severities": SEVERITIES,
    }


def episodes(session: Session) -> list[Json]:
    unsaved = {each.episode for each in session.unsaved.all()}
    return [
        {"name": name, "version": session.file(name).version, "hasUnsaved": name in unsaved}
        for name in session.names()
    ]


def status(session: Session, episode: str) -> Json:
    return {
        "version": session.file(episode).version,
        "unsaved": [{"id": e.id, "time": e.time} for e in session.unsaved.all() if e.episode == episode],
        "reading": session.reading,
    }


def read(session: Session, episode: str) -> Json:
    opened = session.file(episode).open()
    require_within_limit(opened.text)
    unsaved = [each for each in session.unsaved.all() if each.episode == episode]
    for each in unsaved:
        if each.text == opened.text:
            session.unsaved.forget(each.id, each.time)
    return {
        "text": opened.text,
        "version": opened.version,
        "readOnly": opened.read_only,
        "isOffice": is_office(episode),
        "unsaved": [dict(each) for each in unsaved if each.text != opened.text],
    }


def save(session: Session, episode: str, text: str, version: str, as_utf8: bool = False) -> Json:
    if session.is_pasting:
        raise WriteError("a pasted text has no file")
    return {"version": session.file(episode).save(text, version, as_utf8=as_utf8)}


def obstacle(session: Session, episode: str, text: str) -> str | None:
    return session.file(episode).obstacle(text)


def keep(session: Session, unsaved: Unsaved) -> None:
    session.unsaved.keep(unsaved)


def forget(session: Session, id: UnsavedId, time: int) -> None:
    session.unsaved.forget(id, time)


def export(session: Session, episode: str, text: str) -> Json:
    require_within_limit(text)
    return {"text": session.project.export(session.file(episode).path, text).text}


def decode(session: Session, name: str, data: Base64Bytes) -> Json:
    """The text of a file that was dropped on the page."""
    text = with_line_feeds(parse_manuscript(data, Path(name)).text)
    require_within_limit(text)
    return {"text": text}


OPERATIONS = (about, episodes, status, read, save, obstacle, keep, forget, export, decode)
