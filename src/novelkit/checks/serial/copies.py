"""An episode that repeats an earlier one, whole or in part."""

import struct
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from novelkit.checks.draft.duplicates import Sentence, find_copies, keyed_sentences
from novelkit.checks.draft.rules import COPIED_EPISODE
from novelkit.core.finding import Flag
from novelkit.core.span import Span
from novelkit.document.model import Document

if TYPE_CHECKING:
    from novelkit.checks.serial.episodes import Episode

_SENTENCE = struct.Struct("<III")
# A flashback may quote this much, and an opening may go over this much of the last episode's end.
_LONGEST_QUOTATION = 400
_LONGEST_RECAP = 800
_OPENING_SENTENCES = 5
_MOST_COMPARED = 3


def pack_sentences(document: Document) -> str:
    return b64encode(b"".join(_SENTENCE.pack(*sentence) for sentence in keyed_sentences(document))).decode()


class CopyJudge:
    def __init__(self) -> None:
        self._episodes: Sequence[Episode] = ()
        self._keys: dict[int, frozenset[int]] = {}
        """Of each episode's sentences, by its index."""

    def update(self, episodes: "Sequence[Episode]", added: "Sequence[Episode]") -> None:
        self._episodes = episodes
        for episode in added:
            self._keys[episode.index] = frozenset(sentence.key for sentence in _sentences(episode))

    def flags(self, episode: "Episode") -> Iterator[Flag]:
        own = self._keys[episode.index]
        shared = Counter({index: len(own & self._keys[index]) for index in range(episode.index)})
        for index, count in shared.most_common(_MOST_COMPARED):
            if count > 2 and (found := list(self._copied(episode, self._episodes[index]))):
                yield from found
                return

    def _copied(self, episode: "Episode", earlier: "Episode") -> Iterator[Flag]:
        sentences, originals = _sentences(episode), _sentences(earlier)
        places = {sentence.key: index for index, sentence in enumerate(originals)}
        length = sentences[-1].end - sentences[0].start
        for copy in find_copies(sentences, lambda index: places.get(sentences[index].key)):
            is_opening = copy.start <= sentences[:_OPENING_SENTENCES][-1].start
            is_recap = is_opening and earlier.index == episode.index - 1 and 2 * copy.length < length
            if copy.length > (_LONGEST_RECAP if is_recap else _LONGEST_QUOTATION):
                place = earlier.place(originals[copy.source].start)
                message = f"{COPIED_EPISODE.message} {place}부터의 글과 같습니다."
                yield COPIED_EPISODE.flag(Span(copy.start, copy.end), message)


def _sentences(episode: "Episode") -> list[Sentence]:
    return list(map(Sentence._make, _SENTENCE.iter_unpack(b64decode(episode.facts.sentences))))
