"""Forms that look wrong and can be right: 살 에는 바람, 어의가 없다. The rules' own examples show them."""

import re
from collections.abc import Iterable

from novelkit.core.span import Span
from novelkit.rules.info import RuleInfo

_NEIGHBOUR = 12


class LookAlikes:
    def __init__(self, rules: Iterable[RuleInfo]) -> None:
        lines = (
            line for rule in rules for line in (*rule.valid, *(example.right for example in rule.invalid))
        )
        self._text = " | ".join(" ".join(re.findall(r"\w+", line)) for line in ("", *lines, ""))

    def shows(self, words: str) -> bool:
        return f" {words} " in self._text

    def shows_in_context(self, text: str, word: Span) -> bool:
        """Whether an example has the word with the one before it, or the one after."""
        before = re.findall(r"\w+", text[max(0, word.start - _NEIGHBOUR) : word.start].rpartition("\n")[2])
        after = re.findall(r"\w+", text[word.end : word.end + _NEIGHBOUR].partition("\n")[0])
        phrases = [f"{one} {word.of(text)}" for one in before[-1:]] + [
            f"{word.of(text)} {one}" for one in after[:1]
        ]
        return any(map(self.shows, phrases))
