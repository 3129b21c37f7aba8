"""Whether a sentence tells an event, and so has to keep the tense of the story."""

from collections.abc import Sequence

from novelkit.korean.lexicon import word_list
from novelkit.korean.morphology import Token

_TIMELESS = word_list("narration.timeless-verbs")
_OUT_OF_SEQUENCE = word_list("narration.out-of-sequence")


def is_event(tokens: Sequence[Token], ending: int) -> bool:
    """Whether the sentence tells what someone does, as against what is so."""
    if any(token.form in _OUT_OF_SEQUENCE or token.form in ("겠", "었었") for token in tokens):
        return False
    index = ending - 1
    while index > 0 and tokens[index].tag == "EP":
        index -= 1
    # 열어 버린다 is as much an event as 연다.
    if (
        index > 1
        and tokens[index].tag == "VX"
        and tokens[index - 1].form == "어"
        and tokens[index].form != "있"
    ):
        index -= 2
    verb = tokens[index]
    stem = tokens[index - 1] if verb.tag == "XSV" and index else verb
    # 잔을 든다 and 이름을 부른다 are acts; 생각이 든다 and 마나라고 부른다 are not.
    is_act = stem.form in ("들", "부르") and tokens[index - 1].tag == "JKO"
    return verb.tag in ("VV", "XSV") and (is_act or stem.form not in _TIMELESS)
