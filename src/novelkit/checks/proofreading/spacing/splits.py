"""Two words that were written as one. Each judge gives the safety of opening a seam, or None."""

import re

from novelkit.checks.proofreading.spacing.seams import AUXILIARIES, NOUN_TAGS, Seam
from novelkit.core.finding import Safety
from novelkit.korean.dictionary import is_word, pair_safety
from novelkit.korean.lexicon import word_list
from novelkit.korean.negation import NEGATING_ADVERBS

_DETERMINERS = word_list("spacing.determiners")
_NOT_DETERMINED = ("몇 일", "몇 칠", "어느 새")
_LIKELY_DETERMINERS = word_list("spacing.likely-determiners")
_COINED_WITH = {
    "위": word_list("spacing.coined-with-wi"),
    "안": word_list("spacing.coined-with-an"),
    "정도": word_list("spacing.coined-with-jeongdo"),
}
_GENERAL_NOUNS = word_list("spacing.general-nouns")
_PLACE_NOUNS = word_list("spacing.place-nouns")
_PLACE_HOMOGRAPHS = word_list("spacing.place-homographs")
_TITLES = word_list("people.titles-spaced-from-name")
_EPITHETS = word_list("spacing.epithets")
_CLEAR_PARTICLES = word_list("particles.ending-a-word")
_PHRASE_VERBS = word_list("spacing.phrase-verbs")
_POSTPOSITIONS = word_list("spacing.postpositions")
_LIKE_A_PARTICLE = re.compile("[가와나대해써는란든]$|[서선게]|다가?[는도]?$|라[면도고]|나[마는]|든[지가]")
_CLAUSE_ENDINGS = word_list("spacing.clause-endings")
_LIKE_COMPOUNDS = word_list("spacing.compounds-with-gatda")


def _is_compound(seam: Seam) -> bool:
    """Whether a headword starts at the word's start and reaches over the seam."""
    right = seam.right
    if right.tag in ("VV", "VA", "VX") and is_word(f"{seam.left}{right.form}다"):
        return True
    shortest = len(right.form) if right.tag in NOUN_TAGS else 1
    return any(is_word(seam.left + seam.rest[:length]) for length in range(shortest, len(seam.rest) + 1))


def _is_known(seam: Seam) -> bool:
    return not (seam.right.unknown or any(token.unknown for token in seam.left_tokens))


def determiner_and_noun(seam: Seam) -> Safety | None:
    """무슨일, 아무말, 그런생각."""
    if (
        seam.left_tag not in ("MM", "ETM", "NP", "NR", "JKG")
        or seam.right.tag not in ("NNG", "NNB")
        or seam.right.unknown
    ):
        return None
    if seam.left in _DETERMINERS:
        # 그런걸, 그런데 and 그런지 are endings; 몇일 is a misspelling, not two words.
        is_other = seam.rest[0] in "게걸건" or seam.right.form in ("데", "지") or seam.pair in _NOT_DETERMINED
        return None if is_other or _is_compound(seam) else "safe"
    is_clear = (
        seam.left in _LIKELY_DETERMINERS
        and (len(seam.right.form) > 1 or seam.right.form in "집편팀형")
        and seam.ends_with_noun
    )
    return "unsafe" if is_clear and not _is_compound(seam) else None


def modifier_and_noun(seam: Seam) -> Safety | None:
    """갈곳, 끝난후, 무서운기세."""
    noun = seam.right
    if seam.left_tag != "ETM" or not (
        noun.tag == "NNG" or (noun.tag == "NNB" and noun.form in _GENERAL_NOUNS)
    ):
        return None
    if not _is_known(seam) or _is_compound(seam):
        return None
    if noun.form in _GENERAL_NOUNS and seam.ends_with_noun:
        return "safe" if len(seam.left) > 1 or seam.left in "할갈될볼올쓸" else "unsafe"
    is_short = len(seam.left) == 1 or (len(noun.form) == 1 and noun.form not in "집길돈힘법손눈해면뜻꼴")
    is_clear = not is_short and seam.left_tokens[0].form not in _EPITHETS
    return "unsafe" if is_clear and seam.ends_with_noun else None


def noun_and_place(seam: Seam) -> Safety | None:
    """동굴밖으로, 어둠속에서."""
    place = seam.right
    if place.form not in _PLACE_NOUNS or place.tag not in ("NNG", "NNB") or not seam.ends_with_noun:
        return None
    if seam.left_tag not in ("NNG", "NNP", "NP", "XSN") or _is_compound(seam):
        return None
    is_particle = seam.rest.startswith(("밖에", "밖엔")) and not seam.rest.startswith("밖에서")
    is_located = seam.rest[len(place.form) :].startswith(("에", "엔", "으로", "로"))
    is_plan_or_committee = (place.form == "안" and not is_located) or (
        place.form in ("안", "위") and is_word(seam.left + "하다")
    )
    if is_particle or is_plan_or_committee or seam.left in _COINED_WITH.get(place.form, ()):
        return None
    if len(seam.left) == 1 or not _is_known(seam):
        return "unsafe" if is_located or place.form not in _PLACE_HOMOGRAPHS else None
    is_clear = place.form not in _PLACE_HOMOGRAPHS or (is_located and seam.left_tag != "NNP")
    return "safe" if is_clear else "unsafe"


def noun_and_gatda(seam: Seam) -> Safety | None:
    """바보같은. 같이 is a particle, and stays attached."""
    if seam.right.form != "같" or seam.rest.startswith("같이") or seam.left_tag not in (*NOUN_TAGS, "XSN"):
        return None
    if seam.left in _LIKE_COMPOUNDS or seam.left_tokens[-1].form in ("것", "거") or _is_compound(seam):
        return None
    return "safe"


def particle_and_word(seam: Seam) -> Safety | None:
    """집에갈, 화가났다."""
    word, particle = seam.right, seam.left_tokens[-1]
    if seam.left_tag[0] != "J" or word.tag not in ("VV", "VA", "NNG") or len(seam.left_tokens) < 2:
        return None
    if particle.end == particle.start or not _is_known(seam) or _is_compound(seam):
        return None
    if word.form in _POSTPOSITIONS:
        return "safe"
    if _LIKE_A_PARTICLE.match(seam.rest) or seam.left_tokens[0].tag == "NNP" or seam.left == "들이":
        return None
    if word.tag == "NNG":
        return "unsafe" if len(word.form) > 1 and particle.form in _CLEAR_PARTICLES else None
    if particle.form in _CLEAR_PARTICLES or (particle.form in ("이", "가") and len(seam.rest) > 1):
        return "safe"
    # What is left includes Kiwi's guesses at old words and misspellings: 우찔하다, 애처로왔다.
    is_guess = (word.form == "하" and particle.form != "만") or seam.rest[0] in "와왔"
    return None if is_guess or (len(seam.left) == 1 and seam.left != "뭘") else "unsafe"


def ending_and_verb(seam: Seam) -> Safety | None:
    """타고가면, 보러갈."""
    if seam.left_tag != "EC" or seam.right.tag not in ("VV", "VA") or not _is_known(seam):
        return None
    if seam.left_tokens[-1].form not in _CLAUSE_ENDINGS or seam.right.form in ("하", "되"):
        return None
    if seam.rest[0] in "서선는도나자차" or seam.rest in ("사는", "파는") or _is_compound(seam):
        return None
    return "safe" if pair_safety(seam.pair, join=False) == "safe" else "unsafe"


def usual_phrase(seam: Seam) -> Safety | None:
    """미소짓다, 깜짝놀라다: pairs that the dictionary's own examples write apart."""
    word = seam.right
    if (
        seam.left_tag not in ("NNG", "MAG")
        or seam.left in NEGATING_ADVERBS
        or word.form in ("하", "되", "말")
    ):
        return None
    if word.tag not in ("VV", "VA") and word.form != "없이":
        return None
    if seam.left_tag == "NNG" and (seam.rest == "나가" or _LIKE_A_PARTICLE.match(seam.rest)):
        return None
    safety = pair_safety(seam.pair.replace(" 없이", " 없"), join=False)
    if safety is None and word.form in _PHRASE_VERBS and seam.left_tag == "NNG" and len(seam.left) > 1:
        safety = "unsafe"
    return None if safety is None or _is_compound(seam) else safety


def verb_and_verb(seam: Seam) -> Safety | None:
    """피곤해보이다, 집어들다."""
    verb = seam.right
    if verb.tag not in ("VV", "VA") or seam.left_tag != "EC" or seam.left_tokens[-1].form != "어":
        return None
    if verb.form in AUXILIARIES or verb.form in ("하", "되") or seam.rest.startswith("서는"):
        return None
    # The full dictionary has compound verbs that ours lacks, so only -어 보이다 is certain.
    if verb.form == "보이" and seam.left != "내":
        return None if _is_compound(seam) else "safe"
    return "unsafe" if pair_safety(seam.pair, join=False) and not _is_compound(seam) else None


def name_and_title(seam: Seam) -> Safety | None:
    """세라공주, 도윤선배."""
    if seam.right.form not in _TITLES or seam.left_tag != "NNP" or len(seam.left) < 2:
        return None
    return None if _is_compound(seam) else "unsafe"
