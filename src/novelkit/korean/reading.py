"""How the end of a number or of Latin letters is read aloud, which decides the particle after it."""

import re

_SINO_DIGITS = "영일이삼사오육칠팔구"
_ENGLISH_ENDS = dict(zip(map(str, range(11)), "로원투리포브스븐트인텐", strict=True))
# By the number of zeros at the end.
_POWERS = " 십백천만만만만억억억억조조조조"
_LETTER_ENDS = {"L": "엘", "M": "엠", "N": "엔", "R": "알르"}
_UNIT_ENDS = {"%": "트", "m": "터", "km": "터", "cm": "터", "mm": "터", "ml": "터", "g": "램", "kg": "램로"}
_VOWEL, _EITHER = "아", "아알악"

_NUMBER = re.compile(r"(?<![\d/:])(\d+(?:,\d{3})*)(\.\d+)?$")
_LETTERS = re.compile(r"(\d?)([A-Za-z]+|%)$")
# Roman numerals, and marks that stand for a hidden name.
_NOT_LETTERS = re.compile("[IVX]+|[OoXx]+")
_SAYABLE = re.compile("(?!V+IP$).*[AEIOU](?:[A-Z]|NG|CK|PP|[KLMNP]E)")
_WORD_ENDS = (
    (re.compile(".*l"), "알"),
    (re.compile(".*(?:[mn]|ng)"), "안"),
    (re.compile(".*(?:[bcdgkpqt]|[^aeiou]e|ue)"), _EITHER),
)


def last_syllables(text: str) -> str:
    """A syllable for each way to read the end of `text`, the usual way first; none if there is no telling.

    Only the final consonant of each is true: 30 gives 십, and HP gives a syllable that ends in a vowel.
    """
    if number := _NUMBER.search(text):
        return _of_number(number[1].replace(",", ""), number[2])
    letters = _LETTERS.search(text)
    if letters is None or _NOT_LETTERS.fullmatch(letters[2]):
        return ""
    word = letters[2]
    if word == "%" or (letters[1] and (len(word) == 1 or not word.isupper())):
        return _UNIT_ENDS.get(word, "")
    if word.isupper() or len(word) == 1:
        spelt = _LETTER_ENDS.get(word[-1].upper(), _VOWEL)
        return spelt + _of_word(word.lower()) if _SAYABLE.fullmatch(word) else spelt
    return _of_word(word.lower())


def in_english(text: str) -> str:
    """The same for a small number at the end of `text` that is read in English, as in 시즌 3 and MP3."""
    number = _NUMBER.search(text)
    return _ENGLISH_ENDS.get(number[0], "") if number else ""


def _of_number(whole: str, fraction: str | None) -> str:
    zeros = len(whole) - len(whole.rstrip("0"))
    if fraction or zeros in (0, len(whole)):
        return _SINO_DIGITS[int((fraction or whole)[-1])]
    return _POWERS[zeros : zeros + 1]


def _of_word(word: str) -> str:
    return next((ends for pattern, ends in _WORD_ENDS if pattern.fullmatch(word)), _VOWEL)
