"""How a word sounds, roughly. Nearly every misspelling sounds like the word that was meant."""

import re

from novelkit.korean.hangul import is_syllable, split_syllable

_VOWELS = str.maketrans("ㅐㅒㅖㅙㅞㅚㅢ", "ㅔㅔㅔㅚㅚㅚㅣ")
_PLAIN = str.maketrans("ㄲㄸㅃㅆㅉ", "ㄱㄷㅂㅅㅈ")
_CLUSTERS = dict(
    zip(
        "ㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ",
        ("ㄱㅅ", "ㄴㅈ", "ㄴㅎ", "ㄹㄱ", "ㄹㅁ", "ㄹㅂ", "ㄹㅅ", "ㄹㅌ", "ㄹㅍ", "ㄹㅎ", "ㅂㅅ"),
        strict=True,
    )
)
_CONSONANT = "(?=[ㄱ-ㅎ]|$)"
# Applied in order, to jamo without the silent ㅇ.
_CHANGES = (
    ("(?<=[ㅈㅊ])ㅕ", "ㅓ"),
    ("(?<=ㅅ)ㅝ", "ㅓ"),
    ("ㄷㅣ", "ㅈㅣ"),
    ("ㅌㅣ", "ㅊㅣ"),
    ("ㄱㅎ", "ㅋ"),
    ("ㅂㅎ", "ㅍ"),
    ("ㅈㅎ", "ㅊ"),
    ("(?<=.)ㅎ", ""),
    (f"(?<=[ㄱㄴㄹㅂ])[ㅅㅈㅌㅂ]{_CONSONANT}", ""),
    (f"ㄹ(?=[ㄱㅁ]{_CONSONANT})", ""),
    ("[ㄷㅅㅈㅊㅌ](?=[ㄴㅁ])", "ㄴ"),
    ("[ㄷㅅㅈㅊㅌ](?=[ㄱ-ㅎ])", ""),
    ("[ㅅㅈㅊㅌ]$", "ㄷ"),
    (f"ㅋ{_CONSONANT}", "ㄱ"),
    (f"ㅍ{_CONSONANT}", "ㅂ"),
    ("ㅂ(?=[ㄴㅁ])", "ㅁ"),
    ("ㄱ(?=[ㄴㅁ])", "ㅇ"),
    ("ㄴㄹ|ㄹㄴ", "ㄹㄹ"),
    (r"([ㄱ-ㅎ])\1", r"\1"),
)


def jamo(text: str) -> str:
    """갔어 gives ㄱㅏㅆㅓ: without the silent ㅇ, so that a consonant carried over is no change."""
    letters = []
    for character in text:
        if is_syllable(character):
            initial, vowel, final = split_syllable(character)
            letters.append(initial.replace("ㅇ", "") + vowel + _CLUSTERS.get(final, final))
        else:
            letters.append(character)
    return "".join(letters)


def sound(text: str) -> str:
    letters = jamo(re.sub("(?<=.)의$", "에", text)).translate(_VOWELS).translate(_PLAIN)
    for pattern, replacement in _CHANGES:
        letters = re.sub(pattern, replacement, letters)
    return letters


def consonants(text: str) -> str:
    return re.sub("[ㅏ-ㅣ]", "-", sound(text))
