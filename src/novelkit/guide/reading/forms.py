"""From a clause's words to settings, by the forms in data/guide/forms.yaml."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from novelkit.guide.reading.setting import Setting, UnreadError
from novelkit.guide.reading.tokens import Token, has
from novelkit.guide.reading.vocabulary import read_data


def apply_forms(tokens: Sequence[Token], stance: str | None, *, has_voice: bool) -> list[Setting]:
    """Every token must belong to a form that has this stance."""
    left = list(tokens)
    settings: list[Setting] = []
    for form in read_data("forms"):
        if not _has_needs(left, form):
            continue
        names = [*form["needs"].replace("|", " ").split(), *form.get("may", "").split()]
        # 들여쓰기를 통일한다 picks no way; 과거형 통일 does.
        names += ["uniform"] if form.get("named") else []
        rest = [token for token in left if not has([token], *names)]
        values = form.get(stance or ("use" if form.get("named") else ""))
        # Two topics are a list in 과거형, 3인칭으로, but 1인칭은 현재형으로 says one of the other.
        is_entangled = (rest or settings) and (not form.get("listed") or has(left[:-1], "+topic"))
        if values is None or is_entangled or (form.get("voiced") and not has_voice):
            raise UnreadError
        settings += [Setting(key, value) for key, listed in values.items() for value in _values(listed, left)]
        left = rest
    if left or not tokens:
        raise UnreadError
    return settings


def names_a_voice(tokens: Sequence[Token]) -> bool:
    """Whether the voice is part of the topic, as in 대사 끝의 마침표, and so no scope."""
    form = next((form for form in read_data("forms") if _has_needs(tokens, form)), None)
    return form is not None and "voice" in form["needs"]


def nearest_wordings(tokens: Sequence[Token]) -> tuple[str, ...]:
    """Bullets that compile and are about the same thing."""
    fitting = (form["wordings"] for form in read_data("wordings") if _has_needs(tokens, form))
    templates: Sequence[str] = next(fitting, ())
    # The first token of each kind fills its place; of a range, the upper end does.
    values = {token.kind: re.sub(r"^\d+-(?=\d+$)", "", token.value) for token in reversed(tokens)}
    return tuple(re.sub(r"\$([a-z]+)", lambda name: values[name[1]], one) for one in templates)


def _has_needs(tokens: Sequence[Token], form: dict[str, Any]) -> bool:
    return all(has(tokens, *need.split("|")) for need in form["needs"].split())


def _values(written: Any, tokens: Sequence[Token]) -> Iterator[Any]:
    if isinstance(written, str) and written.startswith("$"):
        yield from dict.fromkeys(token.value for token in tokens if token.kind == written[1:])
    else:
        yield from written if isinstance(written, list) else [written]
