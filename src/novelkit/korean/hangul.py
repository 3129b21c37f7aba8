"""Hangul syllables, and the particles whose shape depends on them."""

import re

INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
FINALS = ("", *"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")
_FIRST_SYLLABLE = ord("가")

# What may follow a noun inside its word: the plural, particles, and the copula with its endings.
_PARTICLE = (
    "에게|에서|한테|께서|으로|부터|까지|조차|마저|처럼|보다|밖에|만큼|대로|마다|커녕|하고|이랑|이나|이야"
    "|[이가을를은는의에께와과로도만뿐랑나야아요서써엔론]"
)
_COPULA = (
    "(?:이[다었에야니냐라란래랬고며면지자죠네군구든던기거잖오요어여겠므긴신시십세셨]|입니|였|예요|라[고는서면도니며]|거든"
    "|인[가데지걸]|일[까지텐테])[가-힣]{0,6}|[다인일임란라래냐니네지죠며면고든]|든지|다[가고는니만]|니까|네요|지만"
)
_NOUN_TAIL = re.compile(f"(?:님?들|님)?(?:{_PARTICLE}){{0,3}}(?:{_COPULA})?(?![가-힣])")

# After a final consonant, and after a vowel. Longer shapes come first.
_AFTER_CONSONANT_AND_VOWEL = (
    ("이었", "였"),
    ("이에요", "예요"),
    ("이라", "라"),
    ("이란", "란"),
    ("이랑", "랑"),
    ("이나", "나"),
    ("이야", "야"),
    ("으로", "로"),
    ("으론", "론"),
    ("은", "는"),
    ("을", "를"),
    ("과", "와"),
    ("이", "가"),
)


def is_syllable(character: str) -> bool:
    return "가" <= character <= "힣"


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


def noun_tail(text: str, position: int) -> str | None:
    """The rest of the word from `position`, if it is only what a noun can carry (에게서, 이었다, or nothing).

    This reads the surface, so it also serves for names and misspellings that Kiwi can't analyse.
    """
    match = _NOUN_TAIL.match(text, position)
    return match.group() if match else None


def agree(noun: str, tail: str) -> str:
    """`tail` with its first particle in the shape that `noun` calls for: 검 and 를 give 을."""
    final = final_consonant(noun)
    if final is None:
        return tail
    for after_consonant, after_vowel in _AFTER_CONSONANT_AND_VOWEL:
        takes_vowel_shape = not final or (final == "ㄹ" and after_consonant.startswith("으"))
        for shape in (after_consonant, after_vowel):
            # A longer word that begins with 이 is the copula, which may follow a vowel too.
            if tail == shape or (after_consonant != "이" and tail.startswith(shape)):
                return (after_vowel if takes_vowel_shape else after_consonant) + tail[len(shape) :]
    if final and re.match("[다냐니네지죠며면고든]|거든", tail):
        return "이" + tail
    return tail
