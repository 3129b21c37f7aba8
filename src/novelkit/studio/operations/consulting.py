"""The only operations that send text anywhere."""

from novelkit.studio.limits import require_within_limit
from novelkit.studio.payloads import Json, Payloads, refusals
from novelkit.studio.session import Session


def rewrite(session: Session, episode: str, text: str, directive: str) -> Json:
    require_within_limit(text)
    revision = session.consultation().rewrite(session.file(episode), text, directive)
    return {
        "text": revision.text,
        "edits": Payloads(episode, text).edits(revision.edits),
        "messages": list(dict.fromkeys(change.message for change in revision.applied)),
        "refused": refusals(revision),
        "stopped": revision.stopped,
        "calls": session.consultation().calls,
    }


def read_for_sense(session: Session, episode: str, text: str) -> Json:
    require_within_limit(text)
    path = session.file(episode).path
    stopped = session.consultation().read(path, text)
    return {"found": len(session.project.remarks[path]), "stopped": stopped}


def update_bible(session: Session, episode: str) -> Json:
    session.require_folder()
    done = session.consultation().update_bible(session.file(episode).path)
    return {"found": done.facts, "stopped": next(iter(done.unread.values()), None)}


OPERATIONS = (rewrite, read_for_sense, update_bible)
