"""Morphemes, from Kiwi. No other module imports it."""

import ctypes
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from novelkit.core.span import Span
from novelkit.korean.worker import Worker, WorkerLostError

# Kiwi's time grows faster than a line's length, and its offsets wrap on very long tokens.
_PIECE_LENGTH = 2000
_BATCH_SIZE = 2000


class Token(NamedTuple):
    """A morpheme. Tokens may overlap (했다 is 하 + 었 + 다) or be empty; slice the text for the surface."""

    form: str
    """Normalised, with ordinary jamo: ㄹ, ㄴ다, ㅂ니다."""
    tag: str
    """Kiwi's tag without its -I or -R."""
    start: int
    end: int
    unknown: bool
    """Not in Kiwi's dictionary."""
    score: float
    """Log probability, given what precedes it."""


class _Piece(NamedTuple):
    text: str
    names: tuple[tuple[int, int, str], ...]


_Analysis = list[tuple[str, str, int, int, bool, float]]


def _load_kiwi() -> Callable[[Sequence[_Piece]], list[_Analysis]]:
    from kiwipiepy import Kiwi

    kiwi = Kiwi(load_multi_dict=False)
    # Half of the start-up is put off until the first call.
    kiwi.tokenize("가")

    def run(pieces: Sequence[_Piece]) -> list[_Analysis]:
        # Names are pinned for this call only. Kiwi's own dictionary would carry one
        # manuscript's names into the next, and is rebuilt at every addition.
        names = {piece.text: list(piece.names) for piece in pieces}
        results = kiwi.tokenize(
            (piece.text for piece in pieces),
            match_options=0,
            compatible_jamo=True,
            pretokenized=names.__getitem__ if any(names.values()) else None,
        )
        intern = sys.intern
        return [
            [
                (intern(t.form), intern(t.tag.partition("-")[0]), t.start, t.end, t.oov, t.score)
                for t in tokens
            ]
            for tokens in results
        ]

    return run


class _Analyzer:
    def __init__(self) -> None:
        self._kiwi: Callable[[Sequence[_Piece]], list[_Analysis]] | None = None
        self._lock = threading.Lock()

    def analyze(self, pieces: Sequence[_Piece]) -> list[_Analysis]:
        with self._lock:
            if self._kiwi is not None:
                with suppress(WorkerLostError):
                    return self._kiwi(pieces)
            self._kiwi = _load_kiwi()
            return self._kiwi(pieces)

    def load_in_background(self) -> None:
        with self._lock, suppress(OSError):
            self._kiwi = self._kiwi or Worker(_load_kiwi)

    def restart_after_fork(self) -> None:
        if isinstance(self._kiwi, Worker):
            self._kiwi.disown()
        # Kiwi's threads don't survive a fork: using or freeing the parent's instance would hang.
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(self._kiwi))
        self._kiwi = None
        self._lock = threading.Lock()


_analyzer = _Analyzer()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_analyzer.restart_after_fork)


def load_in_background() -> None:
    """Runs Kiwi in a second process, so that it starts while this one reads the rules."""
    _analyzer.load_in_background()


def _cut(text: str, span: Span) -> Iterator[Span]:
    start = span.start
    while span.end - start > _PIECE_LENGTH:
        low, high = start + _PIECE_LENGTH // 2, start + _PIECE_LENGTH
        cut = text.rfind(". ", low, high) + 1 or text.rfind(" ", low, high) + 1 or high
        yield Span(start, cut)
        start = cut
    yield Span(start, span.end)


def tokenize(text: str, spans: Sequence[Span], names: Sequence[Span] = ()) -> list[list[Token]]:
    """The morphemes of each span of a cleaned text. Each of `names` stays one proper noun.

    Both lists are in order and free of overlaps.
    """
    cuts: list[tuple[int, int, _Piece]] = []
    upcoming = list(reversed(names))
    for index, span in enumerate(spans):
        for cut in _cut(text, span):
            inside = []
            while upcoming and upcoming[-1].end <= cut.end:
                name = upcoming.pop()
                if name.start >= cut.start:
                    inside.append((name.start - cut.start, name.end - cut.start, "NNP"))
            cuts.append((index, cut.start, _Piece(cut.of(text), tuple(inside))))

    tokens: list[list[Token]] = [[] for _ in spans]
    for first in range(0, len(cuts), _BATCH_SIZE):
        batch = cuts[first : first + _BATCH_SIZE]
        analyses = _analyzer.analyze([piece for _, _, piece in batch])
        for (index, offset, _), analysis in zip(batch, analyses, strict=True):
            tokens[index] += [
                Token(form, tag, start + offset, end + offset, unknown, score)
                for form, tag, start, end, unknown, score in analysis
            ]
    return tokens
