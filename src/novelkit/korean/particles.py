"""What may follow a noun inside its word (its tail): the plural, particles, and the copula."""

import re
from functools import lru_cache

from novelkit.korean.hangul import final_consonant
from novelkit.korean.lexicon import any_of, word_list

DATIVE = any_of(word_list("particles.dative"))
_AUXILIARY = any_of(word_list("particles.auxiliary"))
_PARTICLE = any_of(word_list("particles.all"))
_COPULA = (
    "(?:이[다었에야니냐라란래랬고며면지자죠네군구든던기거잖오요어여겠므긴신시십세셨]|입니|였|예요|라[고는서면도니며]|거든"
    "|인[가데지걸]|일[까지텐테])[가-힣]{0,6}|[다인일임란라래냐니네지죠며면고든]|든지|다[가고는니만]|니까|네요|지만"
)
_NOUN_TAIL = re.compile(f"(?:님?들|님)?{_PARTICLE}{{0,3}}(?:{_COPULA})?(?![가-힣])")

# Narrower patterns, for where the end of the noun is in doubt or the tail is to be changed.
COMMON_TAIL = (
    f"(?:님?들|님|씨)?(?:[이가을를은는의도만아야]|(?:{DATIVE}|에)(?:서|로)?[는도만의]?|[와과][는도의]?|이?랑"
    f"|으?로(?:부터|서)?[는도의]?|{_AUXILIARY}[은는도]?|이?라[고는면]|이?란|이?다|이었다|였다|입니다|이에요|예요|이야)?"
)
CASE_TAIL = "[은는을를의가이과와]|(?:에게|한테|에서|으로).*"
"""Enough to show where an unknown noun ends."""
TWO_SHAPED_TAIL = (
    "[을를은는이가]|[과와][는도의]?|으?로(?:[는도의만]|[서써][는도의]?|부터)?|예요"
    "|였(?:[다어지고던죠나군네]|어요|다[고는면]|는[데지]|으[나며면니]|지만|습니다|을까|기에)"
)
"""It begins with a particle of two shapes, or with the copula's shape after a vowel."""
RESHAPABLE_TAIL = (
    "들.*|[이가은는을를와과]|[와과][는도의]|으?로[는도서써의]?|으?로부터|이?랑|이?나|이었.+|였.+|이?다"
    f"|이?라[고는면도]|입니다|이에요|예요|(?:[에의도만]|{DATIVE}|{_AUXILIARY}|밖에|마다).*"
)
"""`agree` is certain of these. 야 may be a call or the copula, and the two change differently."""
TAIL_AFTER_QUOTE = (
    f"(?:[은는이가을를의와과도만로란나랑야고며]|(?:에|으?로|이?라)[가-힣]{{0,3}}|{_AUXILIARY}|같[은이]"
    "|[와과만][의는도은이을]|이[나란랑며다야]|이?[었였][가-힣]{1,3}|[인일]|다|입니다)(?![가-힣])"
)

# After a person's name, by the part that the person plays.
SUBJECT_TAIL = re.compile("(?:님|씨|이)?(?:[은는이가도]|께서[는도]?)")
DATIVE_TAIL = re.compile(f"(?:님|씨|이)?{DATIVE}")
COMPANION_TAIL = re.compile("(?:님|씨|이)?[을를과와랑]")
OWNER_TAIL = re.compile("(?:님|씨|이)?의?")
CALL_TAIL = re.compile("(?:님|씨)?[아야]?")
FAMILIAR_TAILS = ("이가", "이는", "이를", "이한테", "이에게")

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


def noun_tail(text: str, position: int) -> str | None:
    """The rest of the word from `position`, if it is only what a noun can carry (에게서, 이었다, or nothing).

    This reads the surface, so it also serves for names and misspellings that Kiwi can't analyse.
    """
    match = _NOUN_TAIL.match(text, position)
    return match.group() if match else None


@lru_cache(maxsize=8192)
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


def with_particle(word: str, particle: str) -> str:
    return word + agree(word, particle)
