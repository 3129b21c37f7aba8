"""Offsets in UTF-16 code units, which browsers and editors count in."""

import re
from bisect import bisect_left

_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


class Utf16Offsets:
    def __init__(self, text: str) -> None:
        self._pairs = [match.start() for match in _ASTRAL.finditer(text)]
        self._pair_units = [offset + index for index, offset in enumerate(self._pairs)]

    def to_units(self, offset: int) -> int:
        return offset + bisect_left(self._pairs, offset)

    def to_code_points(self, units: int) -> int:
        """An offset inside a surrogate pair gives the pair's start."""
        return units - bisect_left(self._pair_units, units)
