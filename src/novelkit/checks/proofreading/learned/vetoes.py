"""Text that looks wrong to the tagger, but is the writer's choice."""

import re
from bisect import bisect_left
from functools import cached_property

from novelkit.checks.proofreading.learned.evidence import Evidence
from novelkit.document.model import Document
from novelkit.korean.dialect import DIALECT
from novelkit.korean.hangul import is_syllable, split_syllable

_RECURRENCES = 3
_DIALECT_REACH = 60

# Spacings that the meaning decides, which rules report where they can tell. _ is the gap, open or closed.
_EITHER_WAY = re.compile(
    "_(?:걸|걸요|바) "  # 갈걸, 갈 걸
    "| 안_[되된될됨됩돼됐]| 못_[되된될돼됐]|마지_[않못]"
    "|(?:도와|[려어아셔져래]다)_(?:[주준줄줘줬]|드[리린릴립려렸])"  # 데려다주다, 도와드리다
    "|[듯척체]_[하한할해했]"  # 들릴 듯 말 듯 하다
    "| [가-힣]_씨|_측|_(?:님|들)[가-힣]* |_[야요] "
    "|_(?:선|서든|마저|더라도|만[이은을]?|네[가는랑도]?|보고[서는]*) "  # 보고선, 보고 선
    "| (?:검은|붉은|푸른|하얀|이(?=_세계))_"  # 검은숲, 이세계: likely names
)


class Vetoes:
    def __init__(self, document: Document, attested: str) -> None:
        self._document = document
        self._attested = attested

    def forbid(self, evidence: Evidence) -> bool:
        if f" {evidence.wrong} " in self._attested:
            return True
        if evidence.edit.text == "":
            return _goes_either_way(evidence) or _joins_an_auxiliary(evidence) or self._is_dialect(evidence)
        if evidence.edit.text == " ":
            return _goes_either_way(evidence)
        return _is_a_sound(evidence) or self._is_dialect(evidence) or evidence.before.right.tag == "JKV"

    def _is_dialect(self, evidence: Evidence) -> bool:
        position = evidence.edit.start
        speech = self._document.segment_at(position)
        paragraph = self._document.paragraph_at(position) or speech
        start = max(speech.start, paragraph.start, position - _DIALECT_REACH)
        end = min(speech.end, paragraph.end, position + _DIALECT_REACH)
        return DIALECT.search(self._document.text, start, end) is not None


class RecurringNames:
    def __init__(self, document: Document) -> None:
        self._document = document

    @cached_property
    def _words(self) -> list[str]:
        return sorted(re.findall("[가-힣]+", self._document.text))

    def forbid(self, evidence: Evidence) -> bool:
        """The edit lies in a noun that the text keeps using, with more than one ending."""
        for stem in evidence.stems if evidence.edit.text else ():
            low = bisect_left(self._words, stem)
            high = bisect_left(self._words, stem + "\uffff", low)
            if high - low >= _RECURRENCES and self._words[low] != self._words[high - 1]:
                return evidence.before.right.tag in ("NNP", "NNG") or evidence.after.right.tag == "NNG"
        return False


def _goes_either_way(evidence: Evidence) -> bool:
    gap = evidence.edit.shifted(-evidence.span.start)
    return _EITHER_WAY.search(f" {evidence.wrong[: gap.start]}_{evidence.wrong[gap.end :]} ") is not None


def _joins_an_auxiliary(evidence: Evidence) -> bool:
    """받아 내다 may be spaced, and in `strict` a rule would space it again."""
    left, right = evidence.before.left, evidence.before.right
    return left.tag == "EC" and right.tag == "VX" and right.form not in ("지", "하")


def _is_a_sound(evidence: Evidence) -> bool:
    """A cry, a stammer, a sound word or a drawn-out vowel: 끄악, 타닥타닥, 싫어어."""
    word = evidence.wrong
    if len(word) == 1 or not all(map(is_syllable, word)) or re.search(r"(..?)\1", word):
        return True
    (_, vowel, final), (initial, last_vowel, _) = map(split_syllable, word[-2:])
    is_drawn_out = (
        not final and initial == "ㅇ" and vowel == last_vowel and evidence.edit.end >= evidence.span.end - 1
    )
    return is_drawn_out or evidence.before.right.tag == "IC"
