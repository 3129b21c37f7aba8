"""`novelkit.revise` and `novelkit.patch`."""

from collections.abc import Sequence
from dataclasses import replace

from novelkit.api.arguments import SettingsSource, settings_from
from novelkit.core.finding import Profile, Severity
from novelkit.core.result import Revision
from novelkit.llm.protocol import Model
from novelkit.llm.session import Session
from novelkit.oracle.oracle import Oracle
from novelkit.project.buffers import require_text
from novelkit.settings.guide import GuideArgument
from novelkit.surgeon.draft import Draft
from novelkit.surgeon.model_path import Surgery
from novelkit.surgeon.patching import apply_patch
from novelkit.surgeon.reading import remembered_remarks
from novelkit.surgeon.rule_path import apply_rule_fixes


def revise(
    text: str,
    *,
    model: Model | None = None,
    unsafe: bool = False,
    profile: Profile | None = None,
    guide: GuideArgument | None = None,
    min_severity: Severity | None = None,
    select: Sequence[str] | None = None,
    ignore: Sequence[str] | None = None,
    names: Sequence[str] | None = None,
    max_directives: int | None = None,
    settings: SettingsSource = None,
) -> Revision:
    """Applies the safe fixes, and with `unsafe` the likely ones, to what `analyze` reports.

    A `model` then repairs what is left. If it fails, the ModelError's `partial` is the Revision so far.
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
    if model is None:
        return apply_rule_fixes(Draft.of(text, Oracle(chosen)), unsafe=unsafe).revision()
    session = Session(model, chosen.llm)
    oracle = Oracle(chosen).with_remarks(remembered_remarks(text, session))
    draft = apply_rule_fixes(Draft.of(text, oracle), unsafe=unsafe)
    revision = Surgery(draft, session, unsafe=unsafe).run().revision()
    return session.finish(replace(revision, usage=session.meter.usage))


def patch(
    text: str,
    before: str,
    after: str,
    *,
    model: Model | None = None,
    line: int | None = None,
    profile: Profile | None = None,
    guide: GuideArgument | None = None,
    names: Sequence[str] | None = None,
    settings: SettingsSource = None,
) -> Revision:
    """Replaces the paragraph `before` with your own `after`, if that keeps the invariants.

    A `model` must also find it faithful and better. Otherwise the text stays, and `refused` says why.
    An empty `after` deletes. `line` tells identical paragraphs apart.
    """
    for argument in (text, before, after):
        require_text(argument)
    oracle = Oracle(settings_from(settings, profile=profile, guide=guide, names=names))
    if model is None:
        return apply_patch(Draft.of(text, oracle), before, after, None, line).revision()
    session = Session(model, oracle.settings.llm)
    draft = Draft.of(text, oracle.with_remarks(remembered_remarks(text, session)))
    revision = apply_patch(draft, before, after, session, line).revision()
    return session.finish(replace(revision, usage=session.meter.usage))
