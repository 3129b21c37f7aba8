"""존댓말 and 반말: the speech levels as writers group and name them, and the words that call for each."""

import re
from collections.abc import Sequence
from typing import Literal

from novelkit.core.span import Span
from novelkit.korean.lexicon import any_of, word_list
from novelkit.korean.morphology import Token
from novelkit.korean.speech import CASUAL_LEVELS, POLITE_LEVELS, SpeechLevel, ending_index

Register = Literal["존댓말", "하오", "반말"]
Manner = Literal[SpeechLevel, "존댓말", "반말"]
"""A speech level, or a register that holds several."""

_OTHER_SPELLINGS = {"존대": "존댓말", "존대말": "존댓말", "높임말": "존댓말", "합쇼": "하십시오"}
REMARK_ON_MANNER = re.compile(
    "반말|존댓말|존대|경어|높임말|하대|공대|말투|말씨|말을? ?(?:놓|놔|높|낮|편하게|편히)|말이 짧"
)

# Words that go with one register, whoever speaks. A call is set off from the rest of its sentence.
_SET_OFF = r"(?:(?<=[\"“「『])|(?<=[,.?!…] ))"
_EXALTED = any_of(word_list("people.exalted-titles"))
_DEFERENTIAL = re.compile(
    rf"{_SET_OFF}(?:(?:[가-힣]{{1,4}} )?([가-힣]{{2,4}}님|{_EXALTED})"
    r"(?:,|[.?!][\"”」』])|([네예]),)"
    r"|(?<![가-힣])(제가|저는|저도|저를|저한테|저희)(?![가-힣])"
)
_FAMILIAR = re.compile(rf"{_SET_OFF}(응|오냐)[,.]|(?<![가-힣])(너는|너도|너를|너한테|네가|넌)(?![가-힣])")

# Anyone may use these to nobody in particular, whatever they would say to the listener.
_MUSING = re.compile(
    r".*(?:구나|군|구먼|구만|네|[ㄹ을]까|[걸데]|[다라]니|더라|[다라냐][고구]|리라|어야지|[ㄴ는은]지)"
)
_MUSING_IF_SHORT = ("다", "지", "ㄴ다", "는다")
_SECOND_PERSON = frozenset({"너", "너희", "네놈", "니"})
_SHARING = frozenset({"같이", "함께", "우리", "주", "도와주"})


def register_of(manner: Manner) -> Register:
    return "존댓말" if manner in (*POLITE_LEVELS, "존댓말") else "하오" if manner == "하오" else "반말"


def manner_name(manner: Manner) -> str:
    """As a message says it: 해요체, 반말."""
    return manner if manner.endswith("말") else "반말" if manner in CASUAL_LEVELS else f"{manner}체"


def normalise_manner(written: str) -> str:
    """해요 for 해요체, 존댓말 for 높임말."""
    level = written.strip().removesuffix("체")
    return _OTHER_SPELLINGS.get(level, level)


def register_cue(text: str, quote: Span) -> tuple[str, Register | None]:
    """A word of the quotation that calls for one register, and that register."""
    if match := _DEFERENTIAL.search(text, quote.start, quote.end):
        return match[match.lastindex or 0], "존댓말"
    if match := _FAMILIAR.search(text, quote.start, quote.end):
        return match[match.lastindex or 0], "반말"
    return "", None


def is_addressed(tokens: Sequence[Token], level: SpeechLevel, text: str) -> bool:
    """Whether the sentence is surely said to somebody, so that its level shows how they are treated."""
    ending = tokens[ending_index(tokens) or 0].form
    if register_of(level) != "반말":
        return ending != "ㅂ시다"
    if any(token.tag == "NP" and token.form in _SECOND_PERSON for token in tokens):
        return True
    # 같이 갈까? and 도와줄까? are offers.
    if ending.endswith("까") and any(token.form in _SHARING for token in tokens):
        return True
    is_cry = _is_short(text) and any("!" in token.form for token in tokens)
    return not (is_cry or is_musing(tokens, text))


def is_musing(tokens: Sequence[Token], text: str) -> bool:
    ending = tokens[ending_index(tokens) or 0].form
    return bool(_MUSING.fullmatch(ending)) or (_is_short(text) and ending in _MUSING_IF_SHORT)


def _is_short(text: str) -> bool:
    return text.count(" ") < 2
