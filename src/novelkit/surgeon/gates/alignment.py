"""Which word of the reply answers to which word of the original."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from functools import cached_property

from rapidfuzz.distance import Indel

from novelkit.core.span import Span
from novelkit.document.words import whole_words
from novelkit.korean.particles import noun_tail
from novelkit.surgeon.gates.meanings import are_akin, are_opposites, are_synonyms
from novelkit.surgeon.gates.passage import Passage
from novelkit.surgeon.gates.words import Word

_WORD = re.compile(r"[^\W_]{1,48}")
# What makes a noun, an adverb or a passive of a stem.
_DERIVING = re.compile("(?:음|움|감|심|함|이|히|리|기|들|스럽|롭|거리|하|되|지|워지|워하)$")


class Alignment:
    def __init__(self, before: Passage, after: Passage) -> None:
        self._before, self._after = before, after
        self.pairs: dict[Word, Word] = {}
        """From the original's words to the reply's, moved or not."""
        self.origins: dict[Word, Word] = {}
        self.lost, self.gained = list(before.words), list(after.words)
        self._pair_in_order(lambda word: f"{word.stem} {word.role}")
        self._pair_in_order(lambda word: word.stem)
        self._pair_each(lambda old, new: old.stem == new.stem)
        self._drop_misreadings()
        unpaired = self.lost
        self._pair_each(self._are_forms_of_one)
        self.reworded = [word for word in unpaired if word in self.pairs]
        """Paired with a synonym or another form."""

    def sources(self, sentence: int) -> list[int]:
        """The original's sentences that one of the reply's was made from, by its words or else its place."""
        words = [word for word in self._after.words if word.sentence == sentence]
        found = [self.origins[word].sentence for word in words if word in self.origins]
        if found:
            return found
        text = self._after.sentences[sentence].of(self._after.text)
        if same := [n for n, span in enumerate(self._before.sentences) if span.of(self._before.text) == text]:
            return same
        gap = self.gap(self._after.sentences[sentence].start)
        return [number for number in self.emptied if self._before.sentences[number].overlaps(gap)]

    @cached_property
    def emptied(self) -> list[int]:
        """The original's sentences of which no word is left."""
        kept = {word.sentence for word in self.pairs}
        return [number for number in range(len(self._before.sentences)) if number not in kept]

    @cached_property
    def deleted(self) -> set[int]:
        """Those of them in whose place nothing stands."""
        return set(self.emptied).difference(*map(self.sources, range(len(self._after.sentences))))

    def gap(self, position: int) -> Span:
        """The part of the original between the kept words that stand around a position of the reply."""
        left = [
            self.origins[word] for word in self._after.words if word in self.origins and word.start < position
        ]
        right = [self.origins[w] for w in self._after.words if w in self.origins and w.start >= position]
        start = left[-1].start if left else 0
        end = right[0].end if right else len(self._before.text)
        return Span(start, end) if start < end else Span(right[0].start, left[-1].end)

    def _pair_in_order(self, key: Callable[[Word], str]) -> None:
        old, new = self.lost, self.gained
        for block in Indel.opcodes(list(map(key, old)), list(map(key, new))).as_matching_blocks():
            self.pairs.update(
                zip(old[block.a : block.a + block.size], new[block.b : block.b + block.size], strict=True)
            )
        self._take_out_pairs()

    def _pair_each(self, matches: Callable[[Word, Word], bool]) -> None:
        for old in self.lost:
            if new := next((word for word in self.gained if matches(old, word)), None):
                self.pairs[old] = new
                self.gained.remove(new)
        self._take_out_pairs()

    def _take_out_pairs(self) -> None:
        self.origins = {new: old for old, new in self.pairs.items()}
        self.lost = [word for word in self.lost if word not in self.pairs]
        self.gained = [word for word in self.gained if word not in self.origins]

    def _drop_misreadings(self) -> None:
        """Kiwi may cut a word it doesn't know differently when its particle or its neighbours change."""
        texts = self._before.text, self._after.text
        old, new = (
            {w: _typed(text, w) for w in words}
            for text, words in zip(texts, (self.lost, self.gained), strict=True)
        )
        self._pair_each(lambda first, second: old[first] == new[second])
        had, has = (Counter(map(_without_particles, _WORD.findall(text))) for text in texts)
        self.lost = [word for word in self.lost if not 0 < had[old[word]] == has[old[word]]]
        self.gained = [word for word in self.gained if not 0 < has[new[word]] == had[new[word]]]

    def _are_forms_of_one(self, old: Word, new: Word) -> bool:
        """두려움 and 두렵다, 열다 and 열리다, 들어가다 and 들어서다."""
        if {old.kind, new.kind} & {"name", "pronoun", "number"} or are_opposites(old.stem, new.stem):
            return False
        if not self.gap(new.start).overlaps(self._before.sentences[old.sentence]):
            return False
        if old.kind == new.kind == "predicate":
            # 불태우다 and 태우다, 끌어당기다 and 당기다.
            shorter, longer = sorted((old.stem, new.stem), key=len)
            if (
                are_akin(shorter, longer)
                or (len(shorter) > 1 and longer.endswith(shorter))
                or longer == "내" + shorter
            ):
                return True
        if old.kind == new.kind == "noun":
            return _bare(old.stem) == _bare(new.stem)
        if old.kind == new.kind == "predicate" and old.stem[0] == new.stem[0] and self._has_agent(old):
            # 부서지다 and 부수다: a passive made active is seldom regular.
            return True
        return are_synonyms(old.stem, new.stem) or not _roots(old.stem).isdisjoint(_roots(new.stem))

    def _has_agent(self, word: Word) -> bool:
        return any(other.role == "by" and other.sentence == word.sentence for other in self._before.words)


def _bare(noun: str) -> str:
    return re.sub("(?<=.)(?:들|소리|감|심|매|판)$", "", noun)


def _roots(stem: str) -> set[str]:
    without_final_m = unicodedata.normalize("NFD", stem).removesuffix("\u11b7")
    return {stem, _DERIVING.sub("", stem), unicodedata.normalize("NFC", without_final_m)} - {""}


def _typed(text: str, word: Word) -> str:
    return _without_particles(whole_words(text, word.start, word.end).of(text))


def _without_particles(text: str) -> str:
    return next((text[:cut] for cut in range(2, len(text)) if noun_tail(text, cut) == text[cut:]), text)
