"""A writer's lasting answers to a finding, and taking them back. The command line obeys them too."""

from pathlib import Path

from novelkit.core.finding import Finding
from novelkit.core.span import Span
from novelkit.document.cleaning import clean
from novelkit.document.words import Terms, whole_words
from novelkit.oracle.dismissal import finding_id
from novelkit.oracle.selection import known_selectors, require_known
from novelkit.project.project import Project
from novelkit.settings.baseline import Dismissal, remove_dismissals
from novelkit.settings.loading import FILE_NAME, settings_file_for
from novelkit.settings.saving import editing_settings, set_listed
from novelkit.surgeon.offers import likely_term

_LONGEST_ALLOWED = 30


def settings_file(project: Project, path: Path) -> Path:
    """The one that governs the episode, or else where one belongs."""
    return settings_file_for(project.locate(path).parent, project.folder) or project.folder / FILE_NAME


def can_allow(finding: Finding) -> bool:
    """Whether the finding is about a word or a short phrase."""
    is_wording = finding.type not in ("rhythm", "honorific", "continuity") and any(
        map(str.isalpha, finding.text)
    )
    return is_wording and len(finding.text) <= _LONGEST_ALLOWED and "\n" not in finding.text


def word_to_allow(finding: Finding, text: str) -> str:
    """The finding's words, less their particles unless the fault lies in those."""
    span = whole_words(text, finding.start, finding.end)
    words = span.of(text)
    stem = Span(span.start, span.start + len(term := likely_term(words)))
    faults: tuple[Span, ...] = finding.fix.edits if finding.fix else ()
    is_enough = any(map(stem.overlaps, faults)) or stem.end >= finding.end
    return term if is_enough and any(Terms([term]).find(clean(words))) else clean(words).strip()


def allow_word(project: Project, path: Path, word: str, *, is_allowed: bool = True) -> None:
    with editing_settings(settings_file(project, path)) as document:
        set_listed(document, "allow", word, is_allowed)


def ignore_rule(project: Project, path: Path, rule: str, *, is_ignored: bool = True) -> None:
    if is_ignored:
        rules = project.workspace.configuration(project.locate(path).parent).oracle.rules
        require_known([rule], known_selectors(rules.values()), "ignore")
    with editing_settings(settings_file(project, path)) as document:
        set_listed(document, "ignore", rule, is_ignored)


def dismissals(project: Project, path: Path) -> dict[str, Dismissal]:
    """What `Project.dismiss` has silenced in the episode, by finding id."""
    return {finding_id(each): each for each in project.workspace.dismissed(project.locate(path))}


def restore(project: Project, path: Path, finding: str) -> None:
    remove_dismissals(project.locate(path), lambda dismissal: finding_id(dismissal) == finding)
