"""`novelkit.revise`."""

from collections.abc import Sequence
from dataclasses import replace

from novelkit.api.arguments import SettingsSource, settings_from
from novelkit.core.finding import Profile
from novelkit.core.result import Revision
from novelkit.llm.protocol import Model
from novelkit.llm.session import Session
from novelkit.oracle.oracle import Oracle
from novelkit.project.buffers import require_text
from novelkit.settings.guide import GuideArgument
from novelkit.surgeon.draft import Draft
from novelkit.surgeon.model_path import apply_model_fixes
from novelkit.surgeon.rule_path import apply_rule_fixes


def revise(
    text: str,
    *,
    model: Model | None = None,
    unsafe: bool = False,
    profile: Profile | None = None,
    guide: GuideArgument | None = None,
    select: Sequence[str] | None = None,
    ignore: Sequence[str] | None = None,
    names: Sequence[str] | None = None,
    settings: SettingsSource = None,
) -> Revision:
    """Applies the safe fixes, and with `unsafe` the likely ones, to what `analyze` reports.

    A `model` then repairs what is left. If it fails, the ModelError's `partial` is the Revision so far.
    """
    require_text(text)
    oracle = Oracle(
        settings_from(settings, profile=profile, guide=guide, select=select, ignore=ignore, names=names)
    )
    draft = apply_rule_fixes(Draft.of(text, oracle), unsafe=unsafe)
    if model is None:
        return draft.revision()
    session = Session(model, oracle.settings.llm)
    revision = apply_model_fixes(draft, session, unsafe=unsafe).revision()
    return session.finish(replace(revision, usage=session.meter.usage, stopped=session.meter.stopped))
