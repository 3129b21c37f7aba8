"""Names that no glossary lists and that look like errors: 이정도, 세달, 선률.

The text itself shows them: somewhere the word takes a title, is spoken to, or acts as only a person can.
"""

import re
from functools import cached_property

from novelkit.core.edit import Edit
from novelkit.document.model import Document
from novelkit.document.words import whole_words
from novelkit.korean.lexicon import any_of, word_list
from novelkit.korean.particles import DATIVE, noun_tail

_NAME = r"(?<!\w)([가-힣]{2,4}?)"
_TITLE = any_of(word_list("people.titles-needing-name"))
_TITLED = rf"{_NAME} {_TITLE}(?:[이가은는을를의도과와]|{DATIVE}|께서)?(?!\w)"
_ADDRESSED = rf"{_NAME}이?(?:에게|한테|께서|라는 (?:이름|별명|별호))"
_ACTS = (
    "말했|물었|답했|대답했|웃었|울었|앉았|일어섰|돌아섰|돌아보았|바라보았|외쳤|소리쳤|중얼거렸"
    "|속삭였|말이 없었|고개를|한숨을|입을 [열다]|눈을 [떴감]|[검칼창]을 [뽑들거겨휘]"
)
# Up to two words may come between, but no other subject.
_ACTING = rf"{_NAME}(?:이?[가는]|[이은]) (?:[가-힣]{{1,8}}(?<![이가은는서고며자면]) ){{0,2}}(?:{_ACTS})"
_COMMON = tuple(word_list("people.non-name-endings"))


class UnlistedNames:
    def __init__(self, document: Document) -> None:
        self._document = document

    @cached_property
    def _names(self) -> frozenset[str]:
        text = self._document.text
        names = {match[1] for match in re.finditer(_TITLED, text)}
        names.update(match[1] for match in re.finditer(_ADDRESSED, text))
        for match in re.finditer(_ACTING, text):
            # Neither 먹은 nor 봤을때는 is a subject.
            tokens = self._document.tokens_in(whole_words(text, match.start(), match.start()))
            if tokens and tokens[0].tag[0] != "J" and all(token.tag[0] != "E" for token in tokens):
                names.add(match[1])
        return frozenset(name for name in names if not name.endswith(_COMMON))

    def would_change(self, edit: Edit) -> bool:
        """Whether the edit respells or splits such a name, or joins it to the word before."""
        text = self._document.text
        is_join = not edit.text and edit.of(text).isspace()
        start = edit.end if is_join else whole_words(text, edit.start, edit.start).start
        if edit.end == start and not is_join:
            return False
        return any(
            edit.start < end and noun_tail(text, end) is not None and text[start:end] in self._names
            for end in range(start + 2, start + 5)
        )
