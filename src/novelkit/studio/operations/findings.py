"""Analysing a text, and the writer's answers to what was found."""

from novelkit.core.errors import InputError
from novelkit.core.result import Report
from novelkit.project import silencing
from novelkit.studio import payloads
from novelkit.studio.limits import require_within_limit
from novelkit.studio.payloads import Json, Payloads
from novelkit.studio.session import Session, one_at_a_time


def analyze(session: Session, episode: str, text: str) -> Json:
    analysis = Payloads(episode, text).analysis(_report(session, episode, text))
    return analysis | {"obstacle": session.file(episode).obstacle(text)}


def summarize(session: Session, episode: str) -> Json:
    """Of the saved file."""
    return payloads.summary(episode, _report(session, episode, None))


def safe_fixes(session: Session, episode: str, text: str) -> Json:
    require_within_limit(text)
    revision = session.file(episode).safe_fixes(text)
    return {
        "rows": list(Payloads(episode, text).preview(revision.edits, revision.applied)),
        "refused": payloads.refusals(revision),
    }


def explain(session: Session, episode: str, rule: str) -> Json:
    rules = session.project.workspace.configuration(session.file(episode).path.parent).oracle.rules
    if (info := rules.get(rule)) is None:
        raise InputError(f"unknown rule '{rule}'")
    examples = [(example.plain, example.right) for example in info.invalid[:1]]
    return {
        "source": info.source,
        "instruction": info.instruction,
        "examples": examples,
    }


@one_at_a_time
def dismiss(session: Session, episode: str, text: str, findings: list[str]) -> None:
    for finding in findings:
        session.project.dismiss(session.file(episode).path, finding, text)


@one_at_a_time
def restore(session: Session, episode: str, findings: list[str]) -> None:
    for finding in findings:
        silencing.restore(session.project, session.file(episode).path, finding)


@one_at_a_time
def allow(session: Session, episode: str, text: str, finding: str) -> Json:
    found = next((each for each in _report(session, episode, text).findings if each.id == finding), None)
    if found is None or not silencing.can_allow(found):
        raise InputError("그사이 글이 바뀌었습니다. 표시를 다시 눌러 주세요.")
    word = silencing.word_to_allow(found, text)
    silencing.allow_word(session.project, session.file(episode).path, word)
    return {"word": word}


def _report(session: Session, episode: str, text: str | None) -> Report:
    require_within_limit(text or "")
    file = session.file(episode)
    try:
        if text is None:
            return session.project.analyze(file.path, cancel=session.closing)
        return file.analyze(text, session.closing)
    finally:
        session.reading = None


OPERATIONS = (analyze, summarize, safe_fixes, explain, dismiss, restore, allow)
