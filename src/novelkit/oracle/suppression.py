"""`<!-- novelkit: off RULE -->` and `<!-- novelkit: on -->` in a manuscript."""

import re
from bisect import bisect_right
from collections.abc import Collection

from novelkit.core.errors import InputError, SettingsError
from novelkit.document.model import Document
from novelkit.oracle.selection import require_known, selectors_of

_COMMAND = re.compile(r"<!--\s*novelkit\s*:(.*)-->", re.DOTALL | re.IGNORECASE)


class Suppressions:
    def __init__(self, document: Document, known: Collection[str]) -> None:
        self._positions: list[int] = []
        self._states: list[dict[str, tuple[int, bool]]] = [{}]
        for comment in document.layout.comments:
            if not (command := _COMMAND.fullmatch(comment.of(document.text))):
                continue
            switch, *selectors = command[1].replace(",", " ").split() or [""]
            try:
                if switch.lower() not in ("off", "on"):
                    raise SettingsError("novelkit comment: write 'off' or 'on' after 'novelkit:'")
                require_known(selectors, known, "novelkit comment")
            except SettingsError as error:
                line = document.text.count("\n", 0, comment.start) + 1
                raise InputError(f"line {line}: {error}") from None
            self._positions.append(comment.end)
            switched = dict.fromkeys(selectors or ["all"], (comment.end, switch.lower() == "off"))
            self._states.append(self._states[-1] | switched)

    def silences(self, rule_id: str, rule_type: str, position: int) -> bool:
        """The latest comment that names the rule decides."""
        state = self._states[bisect_right(self._positions, position)]
        if not state:
            return False
        return max(state.get(selector, (0, False)) for selector in selectors_of(rule_id, rule_type))[1]
