"""The copy of a text that checks read, and the way back from its offsets to the original's."""

import re
import unicodedata
from array import array
from bisect import bisect_right

from novelkit.core.edit import Edit
from novelkit.core.span import Span

_INVISIBLE = "\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff"
_DECOMPOSED = "[\u1100-\u1112][\u1161-\u1175][\u11a8-\u11c2]?"
_RESIZED = re.compile(f"(?P<invisible>[{_INVISIBLE}]+)|(?P<crlf>\r\n)|{_DECOMPOSED}|[A-Za-z][\u0300-\u036f]")
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u2800\u3000\u3164]")
_LINE_END = re.compile("\r\n?|\n")
_ODD_LINE_END = re.compile("[\r\u0085\u2028\u2029]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_SYLLABLE = re.compile(f"(?P<decomposed>{_DECOMPOSED})|[가-힣]")
_EMOJI = "[\u2600-\u2bff\ufe0f\U0001f000-\U0001faff]"
_EMOJI_JOINER = re.compile(f"(?<={_EMOJI})\u200d(?={_EMOJI})")
_FORM_WINDOW = 12


class CleanText:
    """`text` is `source` with Hangul composed, LF line ends, plain spaces and no invisible characters."""

    def __init__(self, source: str) -> None:
        self.source = source
        # From each of these offsets on, the two texts run in step until the next.
        self._clean_offsets = array("q", [0])
        self._source_offsets = array("q", [0])
        self._invisible_before: dict[int, int] = {}
        text = _RESIZED.sub(self._resize, source)
        self.text = _SURROGATE.sub("\ufffd", _ODD_LINE_END.sub("\n", _ODD_SPACE.sub(" ", text)))

    def _resize(self, match: re.Match[str]) -> str:
        start = self._clean_offsets[-1] + match.start() - self._source_offsets[-1]
        if match["invisible"]:
            self._invisible_before[start] = len(match[0])
            clean = ""
        else:
            clean = "\n" if match["crlf"] else unicodedata.normalize("NFC", match[0])
        self._clean_offsets.append(start + len(clean))
        self._source_offsets.append(match.end())
        return clean

    def source_offset(self, offset: int) -> int:
        """Where the character at `offset` begins in the source."""
        index = bisect_right(self._clean_offsets, offset) - 1
        return self._source_offsets[index] + offset - self._clean_offsets[index]

    def emoji_joiners(self) -> list[int]:
        """Where `text` lacks a U+200D that made one emoji of two."""
        matches = _EMOJI_JOINER.finditer(self.source) if "\u200d" in self.source else ()
        return [self._clean_offsets[bisect_right(self._source_offsets, match.end()) - 1] for match in matches]

    def source_span(self, span: Span) -> Span:
        """Invisible characters at either edge stay outside."""
        start = self.source_offset(span.start)
        end = self.source_offset(span.end) - self._invisible_before.get(span.end, 0)
        return Span(start, max(start, end))

    def source_edit(self, edit: Edit) -> Edit:
        """The same edit to the source, decomposed if the Hangul there is, and with the source's line ends."""
        span = self.source_span(edit)
        nearest = _SYLLABLE.search(self.source, span.start, span.end + _FORM_WINDOW) or _SYLLABLE.search(
            self.source, max(0, span.start - _FORM_WINDOW), span.start
        )
        decomposed = nearest is not None and nearest["decomposed"] is not None
        text = unicodedata.normalize("NFD", edit.text) if decomposed else edit.text
        if "\n" in text and (line_end := _LINE_END.search(self.source)):
            text = text.replace("\n", line_end[0])
        return Edit(span.start, span.end, text)


def clean(text: str) -> str:
    return CleanText(text).text
