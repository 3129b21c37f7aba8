"""The 나 of a first-person narrator."""

import re
from collections.abc import Sequence

from novelkit.korean.morphology import Token
from novelkit.korean.speech import POLITE_LEVELS, speech_level

# As a whole word: Kiwi also finds an 나 in 내선전화, and in the 나와 of coming out.
_NARRATOR = re.compile(
    r"(?<!\w)(?:난|내[가게]?|내게[는도서]|나(?:[는를도의만]|(?:에게|한테|로|조차|마저|보다|처럼)\w*+))(?!\w)"
)


def is_self(token: Token) -> bool:
    return token.tag == "NP" and token.form in ("나", "내", "저", "제")


def narrator_in(text: str, tokens: Sequence[Token]) -> Token | None:
    """An 나 outside reported speech. 제 and 저 also mean "his own", so only a polite 저는 counts."""
    if any(
        (token.tag == "EC" and token.form.endswith(("다고", "라고", "냐고", "자고"))) or token.tag == "JKQ"
        for token in tokens
    ):
        return None
    for token in tokens:
        if is_self(token) and _NARRATOR.match(text, token.start):
            return token
        is_humble = token.form == "저" and token.tag == "NP" and text.startswith("저는 ", token.start)
        if is_humble and speech_level(tokens) in POLITE_LEVELS:
            return token
    return None
