"""`novelkit.analyze`."""

from collections.abc import Sequence
from dataclasses import replace

from novelkit.api.arguments import SettingsSource, settings_from
from novelkit.checks.serial.lines import Attribution
from novelkit.core.finding import Profile, Severity
from novelkit.core.result import Report
from novelkit.glossary.model import SpeechLevels
from novelkit.llm.protocol import Model
from novelkit.oracle.context import FileContext
from novelkit.oracle.oracle import Oracle
from novelkit.project.buffers import require_text
from novelkit.settings.guide import GuideArgument


def analyze(
    text: str,
    *,
    model: Model | None = None,
    profile: Profile | None = None,
    guide: GuideArgument | None = None,
    min_severity: Severity | None = None,
    select: Sequence[str] | None = None,
    ignore: Sequence[str] | None = None,
    names: Sequence[str] | None = None,
    max_directives: int | None = None,
    speech_levels: SpeechLevels | None = None,
    attributions: Sequence[Attribution] = (),
    settings: SettingsSource = None,
) -> Report:
    """Says what is wrong with a chapter, where, and what matters first.

    A `model` also reads it for sense. If it fails, the ModelError's `partial` is the Report so far.
    `settings` is the path of a novelkit.toml, or a mapping with its keys; the other arguments override it.
    `speech_levels` maps (speaker, listener) to a level; an attribution is (start, end, speaker, listener).
    """
    require_text(text)
    chosen = settings_from(
        settings,
        profile=profile,
        guide=guide,
        min_severity=min_severity,
        select=select,
        ignore=ignore,
        names=names,
        max_directives=max_directives,
    )
    oracle = Oracle(chosen, speech_levels).for_file(FileContext(attributions=tuple(attributions)))
    examination = oracle.examine(text)
    if model is None:
        return examination.report
    from novelkit.llm.session import Session
    from novelkit.surgeon.reading import read_for_sense

    session = Session(model, chosen.llm)
    reading = read_for_sense(examination, oracle, session)
    report = oracle.with_remarks(reading.remarks).examine(text).report
    return session.finish(replace(report, usage=session.meter.usage, stopped=reading.stopped))
