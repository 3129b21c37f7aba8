"""Hangul as the keys that type it on the standard keyboard: 있다 is `dlTek`.

Most slips are one key, wherever the syllables then break: 이싿 is `dlTke`.
"""

import re
import unicodedata
from functools import cache, lru_cache

from novelkit.korean.hangul import FINALS, INITIALS, VOWELS, join_syllable

ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
VOWEL_KEYS = "yuiophjklbnmOP"

_KEYS = dict(zip("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", "".join(ROWS), strict=True))
_KEYS |= zip("ㅃㅉㄸㄲㅆㅒㅖ", "QWERTOP", strict=True)
_KEYS |= zip("ㅘㅙㅚㅝㅞㅟㅢ", ["hk", "ho", "hl", "nj", "np", "nl", "ml"], strict=True)
_KEYS |= zip("ㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ", re.findall("..", "rtswsgfrfafqftfxfvfgqt"), strict=True)
_LETTERS = {keys: letter for letter, keys in _KEYS.items()}
# Each kind of letter, and where Unicode's decomposed forms of it begin.
_PARTS = ((INITIALS, 0x1100), (VOWELS, 0x1161), (FINALS[1:], 0x11A8))
_TO_KEYS = {ord(letter): keys for letter, keys in _KEYS.items()} | {
    code: _KEYS[letter] for letters, first in _PARTS for code, letter in enumerate(letters, first)
}
_INITIAL, _VOWEL, _FINAL = (
    "|".join(sorted((_KEYS[letter] for letter in letters), key=len, reverse=True)) for letters, _ in _PARTS
)
_SYLLABLE = re.compile(f"({_INITIAL})({_VOWEL})({_FINAL}|)(?![{VOWEL_KEYS}])")
_SYLLABLES = re.compile(f"(?:{_SYLLABLE.pattern})+")


@lru_cache(1 << 16)
def to_keys(text: str) -> str:
    return unicodedata.normalize("NFD", text).translate(_TO_KEYS)


def types_syllables(keys: str) -> bool:
    """Whether no key is left over."""
    return _SYLLABLES.fullmatch(keys) is not None


def from_keys(keys: str) -> str | None:
    return "".join(map(_syllable, _SYLLABLE.findall(keys))) if types_syllables(keys) else None


@cache
def _syllable(parts: tuple[str, str, str]) -> str:
    return join_syllable(*(_LETTERS.get(part, "") for part in parts))
