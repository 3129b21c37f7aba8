"""Offsets as the protocol's positions. pygls's own lines also end at U+2028, where an editor's don't."""

import re
from bisect import bisect_right
from functools import cache
from itertools import accumulate

from lsprotocol.types import Position, Range
from pygls.workspace import PositionCodec

from novelkit.core.span import Span


class Positions:
    def __init__(self, text: str, codec: PositionCodec) -> None:
        breaks = list(re.finditer(r"\r\n?|\n", text))
        self._starts = [0, *(each.end() for each in breaks)]
        ends = [*(each.start() for each in breaks), len(text)]

        @cache
        def columns(line: int) -> list[int]:
            characters = text[self._starts[line] : ends[line]]
            return list(accumulate(map(codec.client_num_units, characters), initial=0))

        self._columns = columns

    def range(self, span: Span) -> Range:
        return Range(self.position(span.start), self.position(span.end))

    def position(self, offset: int) -> Position:
        line = bisect_right(self._starts, offset) - 1
        columns = self._columns(line)
        return Position(line, columns[min(offset - self._starts[line], len(columns) - 1)])
