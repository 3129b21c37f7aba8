"""Finding a guide's words in a chapter: whole, with any particle or ending, and never inside another word."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ahocorasick_rs import AhoCorasick

from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.document.words import starts_word, whole_words
from novelkit.korean.hangul import is_syllable
from novelkit.korean.morphology import Token, tokenize
from novelkit.korean.particles import noun_tail

_STEMS = ("VV", "VA", "VX", "VCP", "VCN", "XSV", "XSA", "EP")
_SAME_ENDING = {"을": "ㄹ", "은": "ㄴ", "음": "ㅁ", "았": "었", "였": "었", "으로": "로"}
_WITH_ANY_VERB = {
    "ㄹ": "할",
    "을": "할",
    "ㄴ": "한",
    "는": "하는",
    "고": "하고",
    "지": "하지",
    "게": "하게",
    "기": "하기",
    "었": "했",
    "았": "했",
}


@dataclass(frozen=True, slots=True)
class Occurrence(Span):
    entry: str
    """As the guide wrote it."""
    is_literal: bool


def is_affix(entry: str) -> bool:
    """~할 것이다 and -에 있어서 attach to the word before."""
    return re.match(r"[~\-] ?[(가-힣ㄱ-ㅎ]", entry) is not None


def spelling_of(entry: str) -> str:
    return entry[1:].lstrip().removeprefix("(으)") if is_affix(entry) else entry


class Wordings:
    def __init__(self, entries: Iterable[str]) -> None:
        self._entries = list(dict.fromkeys(entries))
        self._automaton = AhoCorasick([_folded(spelling_of(entry)) or entry for entry in self._entries])

    def find(self, document: Document) -> Iterator[Occurrence]:
        if not self._entries:
            return
        found = set()
        for index, start, end in self._automaton.find_matches_as_indexes(
            _folded(document.text), overlapping=True
        ):
            entry = self._entries[index]
            if len(set(entry)) == 1 and not is_syllable(entry[0]) and not entry.encode().isalnum():
                # ㅋㅋㅋㅋ and ~~~ are one use.
                if document.text[start - 1 : start] == entry[0]:
                    continue
                while document.text[end : end + 1] == entry[0]:
                    end += 1
            if (
                _opens(document, start, is_affix(entry))
                and _closes(document, start, end)
                and not _is_a_homograph(document, Span(start, end))
            ):
                found.add((entry, end))
                yield Occurrence(start, end, entry, True)
        for tokens in document.paragraph_tokens if self._predicates else ():
            for index, token in enumerate(tokens):
                for entry, keys in self._predicates.get(_key(token), ()):
                    run = tokens[index : index + len(keys)]
                    if list(map(_key, run)) == keys and (
                        is_affix(entry) or starts_word(document.text, token.start)
                    ):
                        end = whole_words(document.text, run[-1].end, run[-1].end).end
                        # 되었다 is 되었고 too, but not 됐다.
                        is_spelt_so = run[-1].tag != "EP" or document.text[run[-1].end - 1] == entry[-2]
                        if (
                            is_spelt_so
                            and (entry, end) not in found
                            and _is_inflected(tokens, index + len(keys))
                        ):
                            yield Occurrence(token.start, end, entry, False)

    @cached_property
    def _predicates(self) -> dict[tuple[str, str], list[tuple[str, list[tuple[str, str]]]]]:
        """The morphemes of each entry that ends in -다, less that ending, by the first of them."""
        predicates = defaultdict(list)
        for entry in self._entries:
            text = spelling_of(entry)
            if len(text) < 2 or not text.endswith("다"):
                continue
            if is_affix(entry):
                text = _WITH_ANY_VERB.get(text[0], text[0]) + text[1:]
            *stem, ending, _ = tokenize(text + ".", [Span(0, len(text) + 1)])[0]
            if is_affix(entry) and len(stem) > 1 and stem[0].form == "하":
                del stem[0]
            if stem and stem[-1].tag in _STEMS and ending.form == "다":
                predicates[_key(stem[0])].append((entry, list(map(_key, stem))))
            if " " not in text and list(map(_key, stem)) != [(text[:-1], "V")]:
                # Out of context, Kiwi may misread a dictionary form: 느끼다 as 느끼하다.
                predicates[text[:-1], "V"].append((entry, [(text[:-1], "V")]))
        return predicates


def _folded(text: str) -> str:
    """In lower case, at the same offsets."""
    return text.replace("İ", "I").lower()


def _key(token: Token) -> tuple[str, str]:
    return _SAME_ENDING.get(token.form, token.form), "V" if token.tag in _STEMS[:-1] else token.tag[0]


def _is_inflected(tokens: Sequence[Token], index: int) -> bool:
    return index < len(tokens) and tokens[index].tag[0] == "E"


def _is_a_homograph(document: Document, span: Span) -> bool:
    """The adverb 되게 isn't in 안 가도 되게, where a verb happens to be spelt the same."""
    tokens = document.tokens_in(span)
    if len(tokens) != 2 or tokens[0].tag[0] != "V" or tokens[1].tag not in ("EC", "ETM"):
        return False
    phrase = f"{span.of(document.text)} 좋다."
    first = tokenize(phrase, [Span(0, len(phrase))])[0][0]
    return first.end == span.end - span.start and first.tag in ("MAG", "NNG", "NNP")


def _opens(document: Document, start: int, is_attached: bool) -> bool:
    text = document.text
    if starts_word(text, start) or not text[start].isalnum() or "ㄱ" <= text[start] <= "ㅣ":
        return True
    if not is_attached:
        return False
    starts = (start, start - 1) if text[start - 1] == "으" else (start,)
    return any(token.start in starts for token in document.tokens_in(whole_words(text, start, start)))


def _closes(document: Document, start: int, end: int) -> bool:
    text = document.text
    last, following = text[end - 1], text[end : end + 1]
    if not last.isalnum() or not following.isalnum() or "ㄱ" <= last <= "ㅣ":
        return True
    if not is_syllable(following):
        return is_syllable(last)
    word = whole_words(text, end, end)
    tokens = [token for token in document.tokens_in(word) if token.end > end]
    tail = noun_tail(text, end)
    if not tokens or not is_syllable(last):
        return tail is not None
    first = tokens[0]
    if first.start >= end or first.tag[0] in "JE":
        if first.tag[0] in "JE" or first.tag == "VCP" or (first.tag == "XSN" and first.form in ("들", "님")):
            return True
        return tail is not None and end - start > 1 and not first.tag.startswith(("XS", "V"))
    # Kiwi's morpheme runs past the guide's word. 절대로 is 절대 with a particle, but 정도 isn't 정.
    return tail is not None and (
        end - start > 2 or (end - start > 1 and (first.tag in ("MAG", "IC") or first.unknown))
    )
