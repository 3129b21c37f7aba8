"""Splits a paragraph into sentences by its punctuation and its quotations."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from novelkit.core.span import Span, SpanSet
from novelkit.document.quotes import PARTICLE, QUOTATIVE, is_punctuated

_STOP = re.compile(r"(?P<stop>[.?!…。？！]++(?:[ ]++[.?!]++(?![^\s\"”'’」』]))*+)[~\"”'’」』)\]*_]*+")
_ASIDE = re.compile(r"\([^()\n]{1,200}+\)")
_ABBREVIATION = re.compile(r"(?<![A-Za-z])(?:[A-Z]|Mrs?|Ms|Dr|St|Jr|No|L[vV]|lv|vs|Vol|Prof|[a-z]\.[a-z])$")
_ORDINAL = re.compile(r"[-*_ ]*+[0-9]{1,4}")
_REPORTING = re.compile(r"[ ]*+이?라[고는며](?![가-힣])")
_WORD = re.compile(r"\w")
_NOT_SPACE = re.compile(r"\S")
_LEAD_IN = re.compile(r"[-–—―*_\s]*+")
_CLOSING_EMPHASIS = re.compile(r"[*_]*+")
_OPENERS = "\"“'‘「『"
# The finals ㄴ, ㅄ and ㅆ, as in 간다, 없다 and 갔다.
_PREDICATE_FINALS = (4, 18, 20)


class SentenceSplitter:
    def __init__(self, story: str, utterances: Sequence[Span], mentions: Sequence[Span]) -> None:
        self._story = story
        self._utterances = utterances
        self._utterance_ends = [utterance.end for utterance in utterances]
        self._unbroken = SpanSet([*mentions, *(Span(*match.span()) for match in _ASIDE.finditer(story))])

    def split(self, line: Span) -> tuple[Span, ...]:
        sentences = []
        start = line.start
        for cut in [*self._cuts(line), line.end]:
            if first := _NOT_SPACE.search(self._story, start, cut):
                sentences.append(Span(first.start(), start + len(self._story[start:cut].rstrip())))
            start = cut
        return tuple(sentences)

    def _cuts(self, line: Span) -> Iterator[int]:
        story = self._story
        position = line.start
        is_between_sentences = True
        for quotation in self._quotations(line):
            for cut in self._stops(position, quotation.start, line):
                position, is_between_sentences = cut, True
                yield cut
            lead_in = _LEAD_IN.fullmatch(story, min(position, quotation.start), quotation.start)
            opens_sentence = is_between_sentences and lead_in is not None
            is_between_sentences = False
            emphasis = _CLOSING_EMPHASIS.match(story, quotation.end, line.end)
            position = emphasis.end() if emphasis else quotation.end
            if opens_sentence and not self._is_tied(position, line):
                yield from self._stops(quotation.start, quotation.end, quotation)
                following = _NOT_SPACE.search(story, position, line.end)
                if following and (is_punctuated(story, quotation) or following[0] in _OPENERS):
                    is_between_sentences = True
                    yield position
        yield from self._stops(position, line.end, line)

    def _quotations(self, line: Span) -> Iterator[Span]:
        """The parts of utterances that lie on this line."""
        for index in range(bisect_right(self._utterance_ends, line.start), len(self._utterances)):
            utterance = self._utterances[index]
            if utterance.start >= line.end:
                return
            yield Span(max(utterance.start, line.start), min(utterance.end, line.end))

    def _is_tied(self, offset: int, line: Span) -> bool:
        """Whether the sentence goes on after a quotation that ends here."""
        return self._story.startswith((",", "."), offset, line.end) or any(
            pattern.match(self._story, offset, line.end) for pattern in (QUOTATIVE, PARTICLE)
        )

    def _stops(self, start: int, end: int, within: Span) -> Iterator[int]:
        """Sentence ends between two offsets that have words before them, and more to come `within`."""
        word = _WORD.search(self._story, start, end)
        has_words = start > within.start and self._story[start : start + 1] in (".", "?", "!")
        for match in _STOP.finditer(self._story, start, end):
            if not has_words and (word is None or word.start() > match.start()):
                continue
            if not self._ends_sentence(match, start, within):
                continue
            if word is None or word.start() < match.end():
                word = _WORD.search(self._story, match.end(), end)
            if word is None and end == within.end:
                return
            has_words = False
            start = match.end()
            yield start

    def _ends_sentence(self, match: re.Match[str], sentence_start: int, within: Span) -> bool:
        story, stop = self._story, match["stop"]
        start, end = match.span()
        if end >= within.end or self._unbroken.overlaps(Span(end, end)):
            return False
        is_spaced = story[end].isspace()
        if self._unbroken.overlaps(Span(start, start)) and story[end - 1] != ")":
            return False
        # After a plain full stop, 하고 or 하는 is as likely to start a sentence.
        if (_REPORTING if stop == "." else QUOTATIVE).match(story, end, within.end):
            return False
        if not is_spaced:
            is_joined = story[end] in _OPENERS or (
                "가" <= story[end] <= "힣" and not self._is_tied(end, within)
            )
            return is_joined and stop in (".", "?", "!") and self._follows_predicate(start)
        if stop == ".":
            is_date = story[start - 1].isdigit() and story[end + 1 : end + 2].isdigit()
            is_ordinal = start - sentence_start < 10 and _ORDINAL.fullmatch(story, sentence_start, start)
            return not (is_date or is_ordinal or _ABBREVIATION.search(story, max(0, start - 4), start))
        is_ellipsis = not stop.strip(".") or not stop.strip("…")
        return not is_ellipsis or self._follows_predicate(start)

    def _follows_predicate(self, offset: int) -> bool:
        if offset < 2:
            return False
        stem, ending = self._story[offset - 2], self._story[offset - 1]
        if ending == "다" and "가" <= stem <= "힣":
            return stem in "니이" or (ord(stem) - ord("가")) % 28 in _PREDICATE_FINALS
        return ending == "죠" or (ending == "요" and stem in "어아에예세해네까지데래나군")
