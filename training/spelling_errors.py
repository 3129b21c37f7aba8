"""Syllables misspelt by ear, by confusion and by a slip of the finger. One syllable stays one syllable."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from novelkit.korean.hangul import FINALS, INITIALS, VOWELS, is_syllable, join_syllable, split_syllable
from training.passage import Cell

# A misspelling of a syllable and the one after it, with a very careless writer's rate.
_Slip = tuple[str, float]

_VOWELS = {
    "ㅐ": {"ㅔ": 0.035}, "ㅔ": {"ㅐ": 0.02, "ㅖ": 0.002}, "ㅒ": {"ㅖ": 0.15, "ㅐ": 0.1},
    "ㅖ": {"ㅔ": 0.06, "ㅒ": 0.02}, "ㅚ": {"ㅙ": 0.04, "ㅞ": 0.005}, "ㅙ": {"ㅚ": 0.15, "ㅞ": 0.02},
    "ㅞ": {"ㅙ": 0.2, "ㅚ": 0.05}, "ㅢ": {"ㅣ": 0.02}, "ㅟ": {"ㅣ": 0.01}, "ㅘ": {"ㅏ": 0.006},
    "ㅝ": {"ㅓ": 0.01, "ㅗ": 0.004}, "ㅗ": {"ㅜ": 0.003, "ㅓ": 0.002}, "ㅜ": {"ㅗ": 0.002, "ㅡ": 0.002},
    "ㅓ": {"ㅗ": 0.002, "ㅕ": 0.001, "ㅏ": 0.002}, "ㅡ": {"ㅜ": 0.002, "ㅣ": 0.001},
    "ㅕ": {"ㅓ": 0.005, "ㅛ": 0.002}, "ㅏ": {"ㅓ": 0.001}, "ㅣ": {"ㅡ": 0.001, "ㅢ": 0.0005},
}  # fmt: skip
_FINALS = {
    "ㅆ": {"ㅅ": 0.025, "": 0.002},
    "ㅅ": {"ㅆ": 0.012, "": 0.012, "ㄷ": 0.004, "ㅈ": 0.005, "ㅊ": 0.003, "ㅎ": 0.004}, "ㄶ": {"ㄴ": 0.1},
    "ㅀ": {"ㄹ": 0.1}, "ㅄ": {"ㅂ": 0.03}, "ㄵ": {"ㄴ": 0.08}, "ㄺ": {"ㄱ": 0.06, "ㄹ": 0.06},
    "ㄻ": {"ㅁ": 0.1}, "ㄼ": {"ㄹ": 0.08, "ㅂ": 0.05}, "ㄳ": {"ㄱ": 0.1}, "ㄾ": {"ㄹ": 0.1, "ㅀ": 0.1},
    "ㄲ": {"ㄱ": 0.07}, "ㅋ": {"ㄱ": 0.2}, "ㅍ": {"ㅂ": 0.04}, "ㅈ": {"ㅅ": 0.03, "ㅊ": 0.01},
    "ㅊ": {"ㅅ": 0.04, "ㅈ": 0.04, "ㅌ": 0.02}, "ㅌ": {"ㅅ": 0.02, "ㄷ": 0.01, "ㅊ": 0.01},
    "ㄷ": {"ㅅ": 0.03, "ㅌ": 0.01}, "ㅎ": {"": 0.04, "ㅅ": 0.02}, "ㄴ": {"ㅇ": 0.0007, "ㄶ": 0.0005},
    "ㅇ": {"ㄴ": 0.001}, "ㅂ": {"ㅍ": 0.003}, "ㄱ": {"ㄲ": 0.001}, "": {"ㅅ": 0.0004},
}  # fmt: skip
_SYLLABLES = {
    "의": {"에": 0.07}, "에": {"의": 0.004}, "요": {"여": 0.07, "오": 0.004}, "예": {"에": 0.2},
    "오": {"요": 0.004}, "히": {"이": 0.04}, "이": {"히": 0.001}, "든": {"던": 0.03}, "던": {"든": 0.02},
    "써": {"서": 0.05}, "서": {"써": 0.002}, "안": {"않": 0.02}, "죠": {"져": 0.1, "조": 0.04},
    "쳐": {"처": 0.06}, "처": {"쳐": 0.03}, "져": {"저": 0.04}, "쪄": {"쩌": 0.1}, "려": {"러": 0.01},
    "러": {"려": 0.01}, "률": {"율": 0.1}, "율": {"률": 0.1}, "을": {"를": 0.002}, "를": {"을": 0.003},
    "는": {"은": 0.002}, "은": {"는": 0.002}, "고": {"구": 0.012}, "도": {"두": 0.008},
    "로": {"루": 0.004}, "같": {"갔": 0.01, "갖": 0.005}, "갔": {"같": 0.01}, "습": {"읍": 0.005},
    "띠": {"띄": 0.2}, "띄": {"띠": 0.1, "뛰": 0.05}, "채": {"체": 0.05}, "째": {"쨰": 0.02},
    "때": {"떄": 0.01},
}  # fmt: skip
_TENSE = dict(zip("ㄱㄷㅂㅅㅈ", "ㄲㄸㅃㅆㅉ", strict=True))
_LAX = {tense: lax for lax, tense in _TENSE.items()}
_ASPIRATED = dict(zip("ㄱㄷㅂㅈㅅㅊㅌ", "ㅋㅌㅍㅊㅌㅌㅌ", strict=True))
_CLUSTERS = dict(
    zip(
        "ㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ",
        ["ㄱㅅ", "ㄴㅈ", "ㄴㅎ", "ㄹㄱ", "ㄹㅁ", "ㄹㅂ", "ㄹㅅ", "ㄹㅌ", "ㄹㅍ", "ㄹㅎ", "ㅂㅅ"],
        strict=True,
    )
)
_NASAL = {
    final: nasal
    for finals, nasal in (("ㄱㄲㄺ", "ㅇ"), ("ㅂㅍㅄ", "ㅁ"), ("ㄷㅅㅆㅈㅊㅌㅎ", "ㄴ"))
    for final in finals
}
_KEYBOARD = ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ")
_KEY_RATE = 0.0003


def misspell(cells: Sequence[Cell], carelessness: float, random: Random) -> None:
    for index, cell in enumerate(cells):
        if cell.typed != cell.right or not is_syllable(cell.right) or cell.last in ("NAME", "NNP", "IC"):
            continue
        joined = index + 1 < len(cells) and not cell.spaced and is_syllable(cells[index + 1].right)
        roll = random.random() / carelessness
        for wrong, rate in _slips(cell.right, cells[index + 1].right if joined else ""):
            roll -= rate
            if roll < 0:
                for target, syllable in zip(cells[index:], wrong, strict=False):
                    target.typed = syllable
                break


@cache
def _slips(syllable: str, following: str) -> list[_Slip]:
    if following:
        return [*_sounded(syllable, following), *_slips(syllable, "")]
    initial, vowel, final = split_syllable(syllable)
    slips = list(_SYLLABLES.get(syllable, {}).items())
    slips += [(join_syllable(initial, other, final), rate) for other, rate in _VOWELS.get(vowel, {}).items()]
    slips += [(join_syllable(initial, vowel, other), rate) for other, rate in _FINALS.get(final, {}).items()]
    if initial in _LAX:
        slips.append((join_syllable(_LAX[initial], vowel, final), 0.015))
    if initial in _TENSE:
        slips.append((join_syllable(_TENSE[initial], vowel, final), 0.001))
    keyed = [join_syllable(key, vowel, final) for key in _neighbours(initial) if key in INITIALS]
    keyed += [join_syllable(initial, key, final) for key in _neighbours(vowel) if key in VOWELS]
    keyed += [join_syllable(initial, vowel, key) for key in _neighbours(final) if key in FINALS]
    keyed += [
        join_syllable(initial, vowel, key) for key in ("", "", "", "ㄴ", "ㄹ") if bool(key) != bool(final)
    ]
    return slips + [(wrong, _KEY_RATE) for wrong in keyed]


def _neighbours(key: str) -> str:
    return "".join(
        row[max(0, row.index(key) - 1) : row.index(key) + 2].replace(key, "")
        for row in _KEYBOARD
        if key and key in row
    )


def _sounded(syllable: str, following: str) -> Iterator[_Slip]:
    """Two syllables written as they are said, or over-corrected the other way."""
    (initial, vowel, final), (onset, next_vowel, next_final) = (
        split_syllable(syllable),
        split_syllable(following),
    )

    def pair(new_final: str, new_onset: str) -> str:
        return join_syllable(initial, vowel, new_final) + join_syllable(new_onset, next_vowel, next_final)

    stays, moves = _CLUSTERS.get(final, ("", final))
    if onset == "ㅇ" and final not in ("", "ㅇ"):
        if moves == "ㅎ":
            yield pair("", stays or "ㅇ"), 0.08
        elif moves in "ㄷㅌ" and next_vowel in "ㅣㅕ":
            yield pair(stays, "ㅈ" if moves == "ㄷ" else "ㅊ"), 0.1
        else:
            yield pair(stays, moves), 0.04 if stays else 0.012
    if onset in _TENSE and (final in _NASAL or final == "ㄹ"):
        yield pair(final, _TENSE[onset]), 0.06 if final == "ㄹ" and onset == "ㄱ" else 0.008
    if moves == "ㅎ" and onset in "ㄱㄷㅈ":
        yield pair(stays, _ASPIRATED[onset]), 0.05
    if onset == "ㅎ" and moves in _ASPIRATED:
        yield pair(stays, _ASPIRATED[moves]), 0.025
    if onset == "ㅎ" and final in ("ㄴ", "ㄹ", "ㅁ"):
        yield pair("", final), 0.008
    if onset in "ㄴㅁ" and final in _NASAL:
        yield pair(_NASAL[final], onset), 0.015
    if {final, onset} == {"ㄴ", "ㄹ"}:
        yield pair("ㄹ", "ㄹ"), 0.04
    if onset == "ㄹ" and final in ("ㅇ", "ㅁ", "ㄱ", "ㅂ"):
        yield pair(final, "ㄴ"), 0.03
    if not final and onset == "ㄹ":
        yield pair("ㄹ", "ㄹ"), 0.04 if following == "려" else 0.003
    if not final and onset != "ㅇ" and onset in FINALS and next_vowel in "ㅣㅓㅏㅡ":
        yield pair(onset, "ㅇ"), 0.002
