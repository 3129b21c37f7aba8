"""An item that is no rule as a whole, read part by part: rules among reasons, examples and other remarks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from novelkit.guide.reading.context import Context
from novelkit.guide.reading.exceptions import limits_its_item, topic_of
from novelkit.guide.reading.reader import Meaning, read_item
from novelkit.guide.reading.setting import Setting
from novelkit.guide.reading.vocabulary import pattern, says

_MOST_PARTS = 16
# A rule about the forms of words, and the kind of setting that is its example when they share an item.
_SHOWN_BY = {"spelling.auxiliary_verbs": "forbidden."} | dict.fromkeys(
    ("narrative.tense", "narrative.point_of_view", "tone.allowed"), "forbidden.preferred"
)


class _Passage(NamedTuple):
    text: str
    context: Context

    def then(self, part: str) -> "_Passage":
        is_same_sentence = part.startswith("(") or says("subordinate", self.text)
        return _Passage(f"{self.text}{' ' if is_same_sentence else '. '}{part}", self.context)


def read_passage(text: str, context: Context) -> Meaning:
    meaning = _read_parts(text, context)
    examples = _examples(meaning.settings)
    rules = (s for s in meaning.settings if not (s.key.startswith("forbidden.") and topic_of(s) in examples))
    return replace(meaning, settings=tuple(rules))


def _examples(settings: Sequence[Setting]) -> set[str]:
    """Words that only show a rule of their item: ‘달렸다’ → ‘달린다’ beside a tense."""
    shown_by = tuple(_SHOWN_BY[setting.key] for setting in settings if setting.key in _SHOWN_BY)
    return {topic_of(setting) for setting in settings if setting.key.startswith(shown_by)}


def _read_parts(text: str, context: Context) -> Meaning:
    whole, parts = read_item(text, context), list(_parts(text))
    if whole.settings or not 1 < len(parts) <= _MOST_PARTS:
        return whole
    earlier: list[Setting] = []
    latest: tuple[Setting, ...] = ()
    # The words just before this part, as a rule or as none.
    rule: _Passage | None = None
    unread: _Passage | None = None
    has_remark = False
    for part in parts:
        if rule and (joined := _rules_in(rule.then(part))):
            rule, latest = rule.then(part), joined
            continue
        # ‘황태자비’를 써 주세요. ‘태자비’는 안 써요.
        passage = unread.then(part) if unread and _rules_in(unread.then(part)) else _Passage(part, context)
        found = _rules_in(passage)
        # After advice or a rule that wasn't understood, “A” 대신 “B” is as likely its example.
        may_illustrate = (
            has_remark and passage.text == part and any(s.key == "forbidden.preferred" for s in found)
        )
        if may_illustrate or _is_scope_unclear(found, latest):
            found = ()
        if not found or says("exception", part):
            remark = unread.then(part).text if unread and part.startswith("(") else part
            earlier = [setting for setting in earlier if not limits_its_item(remark, setting)]
            if any(limits_its_item(remark, setting) for setting in latest):
                latest = found = ()
        if found:
            earlier += latest
            rule, latest, unread = passage, found, None
        else:
            rule, unread, context, has_remark = None, passage, context.after(part), True
    settings = tuple(dict.fromkeys([*earlier, *latest]))
    return Meaning(settings, is_partial=True) if settings else whole


def _rules_in(passage: _Passage) -> tuple[Setting, ...]:
    meaning = read_item(*passage)
    is_main_clause = not says("subordinate", passage.text) and not passage.text.startswith("(")
    return meaning.settings if meaning.is_stated and is_main_clause else ()


def _parts(text: str) -> Iterator[str]:
    start = 0
    for match in pattern("macros", "part_end").finditer(text):
        if match["end"] is not None and start < match.end() < len(text):
            yield text[start : match.end()].rstrip(". ")
            start = match.end()
    yield text[start:]


def _is_scope_unclear(found: tuple[Setting, ...], before: tuple[Setting, ...]) -> bool:
    """After a rule for one voice, the next may be for that voice too."""
    is_scoped = any(setting.voices and setting.key != "punctuation.quote_marks" for setting in before)
    return is_scoped and not all(setting.voices or setting.key.startswith("layout.") for setting in found)
