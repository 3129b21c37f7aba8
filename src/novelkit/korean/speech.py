"""What a sentence's ending says: its speech level and its tense."""

import re
from collections.abc import Sequence
from typing import Literal, get_args

from novelkit.korean.lexicon import any_of, word_list
from novelkit.korean.morphology import Token

SpeechLevel = Literal["하십시오", "해요", "하오", "하게", "해라", "해"]
Tense = Literal["past", "non-past"]

SPEECH_LEVELS: tuple[SpeechLevel, ...] = get_args(SpeechLevel)
POLITE_LEVELS: frozenset[SpeechLevel] = frozenset({"하십시오", "해요"})
"""존댓말. Speakers mix these two freely, as they do the two of 반말."""
CASUAL_LEVELS: frozenset[SpeechLevel] = frozenset({"해라", "해"})

# Matched against an ending's whole form; the first that fits decides.
_ENDINGS: tuple[tuple[SpeechLevel | None, str], ...] = (
    (
        "하십시오",
        r".*(?:[ㅂ습읍답랍납냡잡]니[다까]|소서|나이[다까])|ㅂ시[오요]|ㅂ쇼|올시다|슴[다까]|ㅂ죠|ㅂ지요",
    ),
    ("해요", r".*[요죠뇨]"),
    ("하오", r".*[오소]|구려|으?리[다까]|소이[다까]|[ㅂ읍]시다|[ㅂ습]디[다까]|외다"),
    ("하게", r"게나|[ㄹ을]세|[ㅁ음]세|세나?|로세|.*[다라]네|으이"),
    # These are as often said to oneself, or are dialect.
    (None, "으?나|[ㄴ은는던][가고]|[ㄹ을]꼬|[ㅁ음]|.*" + any_of(word_list("dialect.final-syllables"))),
    ("해라", r".*(?:다|냐|구나|으?렴|려무나|으?리라|으?랴|니라|더라)|[어으거너]?라|으?니|자|으?마"),
    (
        "해",
        r"[어아야지네군래대]|.*(?:지|잖아|거든|니까|군|구먼|구만|[다라자냐][고구니며]|[다라]면서|데|대|래)"
        r"|[ㄹ을][게께까걸]|[ㄴ은는]걸",
    ),
)
_ENDING = "|".join(f"({pattern})" for _, pattern in _ENDINGS)
# Before a comma, or for want of context, Kiwi tags a final ending as connective. These can hardly be one.
_FINAL_ANYWAY = re.compile(r".*(?:[ㅂ습]니[다까]|[요죠]|잖아|구나)|소|[ㄹ을]게|야")
_FINAL_AFTER_TENSE = frozenset({"어", "지", "네", "다", "냐", "나"})
_PREDICATES = frozenset({"VV", "VA", "VX", "VCP", "VCN", "XSV", "XSA"})
_PAUSES = frozenset({"SP", "SE", "SF", "SO"})
_PAST = frozenset({"었", "었었"})
_CARRIERS = frozenset({"것", "거", "터", "때문", "뿐", "따름", "모양", "셈"})
_LONGEST_AFTERTHOUGHT = 8


def speech_level(tokens: Sequence[Token]) -> SpeechLevel | None:
    """The level of one sentence. None for a fragment, a dialect, or an ending that several levels share."""
    index = ending_index(tokens)
    if index is None:
        return None
    ending = tokens[index]
    before = tokens[index - 1].form if index else ""
    if ending.form == "요" and ending.tag == "JX":
        # 그런 거요 is 하오체 as often as not.
        return None if before in ("거", "게") else "해요"
    if before in ("옵", "사옵"):
        return "하십시오"
    is_question = any(token.form.startswith("?") for token in tokens[index + 1 :])
    if ending.form in ("네", "나", "게", "ㄴ가", "은가", "는가") and any(t.form == "자네" for t in tokens):
        return "하게"
    if ending.form == "게":
        return None if is_question else "하게"
    match = re.fullmatch(_ENDING, ending.form)
    return _ENDINGS[match.lastindex - 1][0] if match and match.lastindex else None


def tense(tokens: Sequence[Token]) -> Tense | None:
    """The tense of one sentence's last predicate. None if there is none, or it wraps a past: 갔던 것이다."""
    index = ending_index(tokens)
    if index is None:
        return None
    while index and tokens[index].tag in ("JX", "IC"):
        index -= 1
    if tokens[index].tag not in ("EF", "EC"):
        return None
    is_recalled = tokens[index].form.startswith(("더", "던"))
    index -= 1
    while index >= 0 and tokens[index].tag == "EP":
        if tokens[index].form in _PAST:
            return "past"
        index -= 1
    if is_recalled or index < 0:
        return None
    is_carrier = tokens[index].tag == "VCP" and index > 0 and tokens[index - 1].form in _CARRIERS
    if is_carrier or tokens[index].tag == "VX":
        carried = tokens[max(0, index - 4) : index]
        if any(token.form in _PAST or token.form == "던" for token in carried):
            return None
    return "non-past"


def ending_index(tokens: Sequence[Token]) -> int | None:
    """Where the sentence's own ending is. A few words may trail it after a comma: 알았어, 형."""
    is_last_word = True
    for index in range(len(tokens) - 1, max(-1, len(tokens) - 2 - _LONGEST_AFTERTHOUGHT), -1):
        token = tokens[index]
        if token.tag[0] in "SWZ":
            continue
        if (is_last_word or tokens[index + 1].tag in _PAUSES) and _is_ending(tokens, index):
            return index
        if token.tag in _PREDICATES or token.tag in ("EF", "EC"):
            return None
        is_last_word = False
    return None


def _is_ending(tokens: Sequence[Token], index: int) -> bool:
    token = tokens[index]
    if token.tag in ("JX", "IC"):
        return token.form.endswith(("요", "뇨"))
    if token.tag == "EC":
        follows_tense = index > 0 and tokens[index - 1].tag == "EP" and token.form in _FINAL_AFTER_TENSE
        return follows_tense or _FINAL_ANYWAY.fullmatch(token.form) is not None
    return token.tag == "EF"
