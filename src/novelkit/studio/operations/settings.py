"""The settings that the page can change."""

from typing import Literal

from novelkit.project import silencing
from novelkit.settings.saving import editing_settings
from novelkit.studio.payloads import Json
from novelkit.studio.session import Session, one_at_a_time


def settings(session: Session, episode: str) -> Json:
    project, path = session.project, session.file(episode).path
    configuration = project.workspace.configuration(path.parent)
    own, rules = configuration.settings, configuration.oracle.rules
    return {
        "profile": own.profile,
        "minSeverity": own.min_severity,
        "allowed": own.allow,
        "ignored": [{"rule": id, "message": rules[id].message if id in rules else ""} for id in own.ignore],
        "dismissed": [
            {"id": id, "text": each.text, "sentence": each.sentence}
            for id, each in silencing.dismissals(project, path).items()
        ],
    }


@one_at_a_time
def set_option(session: Session, episode: str, key: Literal["profile", "min_severity"], value: str) -> None:
    with editing_settings(silencing.settings_file(session.project, session.file(episode).path)) as document:
        document[key] = value


@one_at_a_time
def set_allowed(session: Session, episode: str, word: str, listed: bool) -> None:
    silencing.allow_word(session.project, session.file(episode).path, word, is_allowed=listed)


@one_at_a_time
def set_ignored(session: Session, episode: str, rule: str, listed: bool) -> None:
    silencing.ignore_rule(session.project, session.file(episode).path, rule, is_ignored=listed)


OPERATIONS = (settings, set_option, set_allowed, set_ignored)
