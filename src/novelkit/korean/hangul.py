"""Hangul syllables and their letters."""

INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
FINALS = ("", *"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")
_FIRST_SYLLABLE = ord("가")


def is_syllable(character: str) -> bool:
    return "가" <= character <= "힣"


def has_usual_syllables(word: str) -> bool:
    """Whether all are among the 2,350 of KS X 1001, which spell nearly every word and take two bytes."""
    return len(word.encode("euc-kr", "replace")) == 2 * len(word)


def split_syllable(syllable: str) -> tuple[str, str, str]:
    """각 gives ㄱ, ㅏ, ㄱ. The final is empty for an open syllable."""
    rest, final = divmod(ord(syllable) - _FIRST_SYLLABLE, len(FINALS))
    initial, vowel = divmod(rest, len(VOWELS))
    return INITIALS[initial], VOWELS[vowel], FINALS[final]


def join_syllable(initial: str, vowel: str, final: str = "") -> str:
    index = (INITIALS.index(initial) * len(VOWELS) + VOWELS.index(vowel)) * len(FINALS)
    return chr(_FIRST_SYLLABLE + index + FINALS.index(final))


def final_consonant(word: str) -> str | None:
    """The word's last 받침: empty if it has none, and None if the word doesn't end in a syllable."""
    return split_syllable(word[-1])[2] if word and is_syllable(word[-1]) else None
