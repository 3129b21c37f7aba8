"""Words that were never meant to be read: placeholders, and words in another script."""

import re
from collections.abc import Iterator

from novelkit.checks.draft.rules import PLACEHOLDER, STRAY_SCRIPT, cue
from novelkit.core.finding import Flag
from novelkit.core.span import Span, SpanSet
from novelkit.document.model import Document

_SLOT = cue("drafts.slots").pattern
_PLACEHOLDER = re.compile(
    rf"""
    \$?\{{\{{?[ ]?(?:[가-힣]{{1,4}}[ _])?(?:{_SLOT})[\w ]{{0,12}}\}}\}}?
  | (?<!\{{)\{{[A-Za-z]\w{{1,30}}\}}(?=[가-힣])
  | [\[<〈](?:(?:{_SLOT})[ _]?)?
    (?:이름|성명|지명|name|(?:주인공|여주|남주|인물|캐릭터|도시|장소|마을|왕국|문파)[ _]?[명A-Z1-9])[\]>〉]
  | [\[<](?:주인공|여주|남주|여주인공|남주인공|날짜|숫자|금액|
    (?:무공|기술|스킬|가문|회사|국가|길드)[ ]?(?:명|이름))[\]>]
  | <[가-힣]{{2,4}}(?<![운생혁사숙문소수광여망])명>(?=[가-힣])
  | (?<![A-Za-z])(?:lorem[ ]ipsum|(?-i:TODO|TBD|[A-Z]+_NAME))(?![A-Za-z])
    """,
    re.VERBOSE | re.IGNORECASE,
)
_HAN = "\u3400-\u9fff\uf900-\ufaff"
_KANA = "\u3041-\u3096\u30a1-\u30fa"
# Cyrillic, Hebrew, Arabic, the scripts of India, and Thai.
_OTHERS = "\u0400-\u04ff\u05d0-\u05ea\u0620-\u065f\u0900-\u0dff\u0e01-\u0e4e"
_FOREIGN = re.compile(
    rf"[{_HAN}{_KANA}{_OTHERS}][{_HAN}{_KANA}{_OTHERS}ー]*+(?:[ ,、，][{_HAN}{_KANA}{_OTHERS}ー]++)*+"
    r"|(?<=[가-힣.,] )[A-Za-z][a-z]{2,}(?:ly|ing|ed|[st]ion|ness|ment|ful|ous|ive|[ae]nce|ever|hile|how)"
    r"(?= ?[가-힣]|, [가-힣])"
    r"|(?<=[가-힣] )[a-z]{5,}(?=[하한했해])"
    r"|(?<![a-z])[a-z]{0,6}[\u1ea1-\u1ef9đơư][a-z]*"
)
_ONLY_HAN = re.compile(f"[{_HAN} ,]+")
_BRACKETED = re.compile(r"[(（\[〔【<〈《「『][^()（）\[\]\n]{1,80}?[)）\]〕】>〉》」』]")
_HANGUL = re.compile("[가-힣]")
_SCRIPT_CUE = cue("drafts.script-cues")
_CUE_REACH = 60
# A text with more of them mixes scripts on purpose.
_MOST_STRAYS = 4


def find_placeholders(document: Document) -> Iterator[Flag]:
    return (flag.shifted(shift) for shift, flag in document.per_paragraph(_placeholders, _placeholders))


def find_stray_words(document: Document) -> list[Flag]:
    found = [flag.shifted(shift) for shift, flag in document.per_paragraph(_stray_words, _stray_words)]
    words = [flag.of(document.text) for flag in found]
    # A word that comes back is one of the story's terms.
    once = [
        flag for flag, word in zip(found, words, strict=True) if len(found) < 50 and words.count(word) < 3
    ]
    return once if len(once) <= _MOST_STRAYS else []


def _placeholders(excerpt: Document) -> Iterator[Flag]:
    for match in _PLACEHOLDER.finditer(excerpt.text):
        paragraph = excerpt.paragraph_at(match.start())
        # A status window has [이름] for a label.
        if paragraph and (match[0][0] in "{$" or excerpt.segment_at(match.start()).voice != "system"):
            is_label = match.start() == paragraph.start and not _HANGUL.match(excerpt.text, match.end())
            if not (is_label and match[0][0] in "[<" and " " not in match[0]):
                yield PLACEHOLDER.flag(Span(*match.span()))


def _stray_words(excerpt: Document) -> Iterator[Flag]:
    text = excerpt.text
    matches = list(_FOREIGN.finditer(text))
    cited = (
        [*excerpt.layout.mentions, *(Span(*m.span()) for m in _BRACKETED.finditer(text))] if matches else []
    )
    glossed = SpanSet(cited)
    for match in matches:
        span, segment = Span(*match.span()), excerpt.segment_at(match.start())
        paragraph = excerpt.paragraph_at(span.start)
        if not paragraph or segment.voice in ("system", "markup") or glossed.overlaps(span):
            continue
        low = max(paragraph.start, span.start - _CUE_REACH)
        high = min(paragraph.end, span.end + _CUE_REACH)
        # A whole line in another language is a quotation, or a foreigner's speech.
        is_among_korean = _HANGUL.search(text, max(low, segment.start), min(high, segment.end))
        if is_among_korean and not _SCRIPT_CUE.search(text, low, high) and _is_stray(match, segment.voice):
            yield STRAY_SCRIPT.flag(span)


def _is_stray(match: re.Match[str], voice: str) -> bool:
    word, text = match[0], match.string
    before, after = text[match.start() - 1], text[match.end() : match.end() + 2]
    if after.startswith(("(", "（")):
        return False
    if word.isascii():
        return voice == "narration" and (word.islower() or word.endswith(("ly", "ever", "hile", "how")))
    if not _ONLY_HAN.fullmatch(word):
        return len(word) > 1
    if not all(character.encode("cp949", "ignore") for character in word):
        return True
    # 내공內功 and 내공, 內功 are glosses; 大 자로 and 故 김 씨 are Korean.
    is_gloss = before.isalpha() or (before == " " and text[match.start() - 2] in ",—:" and after[:1] in ".,")
    return not is_gloss and (len(word) > 1 or after.startswith(("했", "하")))
