"""`novelkit.correct`."""

from collections.abc import Iterable, Sequence
from functools import partial

from novelkit.api.arguments import SettingsSource, settings_from
from novelkit.core.finding import Profile
from novelkit.correction.sentences import correct_items, proofreader
from novelkit.llm.protocol import Model
from novelkit.llm.session import Session
from novelkit.project.buffers import require_text
from novelkit.surgeon.model_path import proofread_items


def correct(
    sentences: Iterable[str],
    *,
    model: Model | None = None,
    unsafe: bool = False,
    profile: Profile | None = None,
    ignore: Sequence[str] | None = None,
    names: Sequence[str] | None = None,
    settings: SettingsSource = None,
) -> list[str]:
    """Proofreads each sentence by itself. One that can't be corrected safely comes back as it was.

    A `model` then proofreads them too. If it fails, the ModelError's `partial` is the list so far.
    """
    if isinstance(sentences, str):
        raise TypeError("expected a list of sentences, not one str; pass [text]")
    items = list(sentences)
    for item in items:
        require_text(item)
    oracle = proofreader(settings_from(settings, profile=profile, ignore=ignore, names=names))
    if model is None:
        return correct_items(items, oracle, unsafe=unsafe)
    session = Session(model, oracle.settings.llm)
    panel = partial(proofread_items, session=session)
    return session.finish(correct_items(items, oracle, unsafe=unsafe, panel=panel))
