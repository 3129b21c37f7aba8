"""The rules about broken drafts, and what their checks share."""

import re

from novelkit.core.edit import Edit
from novelkit.core.finding import DELETION, Fix, Flag
from novelkit.core.span import Span
from novelkit.korean.lexicon import word_list
from novelkit.rules.info import RuleInfo
from novelkit.rules.loader import python_rules

_BY_ID = python_rules("drafts")
REPLY = _BY_ID["leak/assistant"]
NOTE = _BY_ID["leak/planning-note"]
PLACEHOLDER = _BY_ID["draft/placeholder"]
STRAY_SCRIPT = _BY_ID["draft/stray-script"]
CUT_OFF = _BY_ID["draft/cut-off"]
DUPLICATE = _BY_ID["draft/duplicate"]
COPIED_EPISODE = _BY_ID["draft/copied-episode"]

_SPACE = re.compile(r"\s*")
_LINE_END = re.compile(r"[^\S\n]*\n?")
_LONGEST_GAP = 20


def cue(name: str) -> re.Pattern[str]:
    """Finds the entries of a word list at the start of a word."""
    entries = sorted(word_list(name), key=lambda entry: (-len(entry), entry))
    return re.compile(f"(?<![가-힣A-Za-z])(?:{'|'.join(entries)})", re.IGNORECASE)


def removal(rule: RuleInfo, text: str, span: Span, message: str = "") -> Flag:
    """A flag whose fix takes the span out, and leaves the wider of the gaps on its two sides."""
    lead = text[max(0, span.start - _LONGEST_GAP) : span.start]
    before = lead[len(lead.rstrip()) :]
    after, line_end = (
        match[0] if (match := gap.match(text, span.end)) else "" for gap in (_SPACE, _LINE_END)
    )
    start, end = span.start, span.end
    if not start or before.count("\n") >= after.count("\n"):
        end += len(after) if before or not start else 0
    elif "\n" in before:
        end += len(line_end)
    else:
        start -= len(before)
    return rule.flag(Span(start, end), message, (DELETION,), Fix("unsafe", (Edit(start, end, ""),)))
