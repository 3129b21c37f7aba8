"""Errors that the judge learns from, beyond the tagger's: the slips that it undoes, and compounds."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import exp
from random import Random

from novelkit.checks.proofreading.slips import CONFUSION, Slip, Slips, all_slips, keyboard_variants
from novelkit.korean.dictionary import Dictionary, Table
from novelkit.korean.hangul import is_syllable, join_syllable, split_syllable
from novelkit.korean.keystrokes import from_keys, to_keys
from training.passage import Cell, right_text

# A careless writer's chance of each slip that is possible in a word, before its cost.
_RATE = 0.004
_KEYBOARD_RATE = 0.012
# Slips that people make where they apply, and nowhere else: the tags that the word must hold, and their rate.
_AIMED = {
    "conjugation": (("VV", "VA", "VX"), 0.015),
    "contraction": (("XSA", "XSV"), 0.1),
    "voice": (("VV",), 0.06),
    "adverb": (("MAG", "XSM"), 0.15),
    "initial-sound": (("NNG", "XSN"), 0.02),
    "saisiot": (("NNG",), 0.002),
    "male-prefix": (("NNG", "XPN"), 0.1),
    CONFUSION: (("N", "V", "M", "E", "J"), 0.04),
}
# People misspell the words that they seldom see: a stem's highest `Dictionary.frequency`, and its factor.
_RARITY = ((8, 4), (13, 2.5), (18, 1.5))
_DROPPED_SAISIOT = 0.15
# Syllables that a writer feels to be words. The halves of 학교 are nouns too, but nobody parts them.
_NATIVE = (
    "한첫큰빈온맨제별딴그이저앞뒤옆밑속안밖손발눈입귀몸밤낮날길집방문물불꿈땅숲빛말일때곳쪽짓값틈밥술칼피끝"
)
_LOOSE_PAIRS = {("NNG", "NNG"), ("NNG", "VV"), ("NNG", "VA"), ("NNG", "MAG"), ("EC", "VV")}


@cache
def _reversed_slips() -> Slips:
    return Slips(Slip(meant, typed, family, cost) for typed, meant, family, cost in all_slips() if meant)


def mistype(cells: Sequence[Cell], carelessness: float, dictionary: Dictionary, random: Random) -> None:
    """A misspelt word is typed whole in its first cell."""
    for word in _untouched_words(cells):
        text = right_text(word)
        stem = dictionary.stem(to_keys(text))
        rarity = next((factor for most, factor in _RARITY if stem.listing and stem.frequency <= most), 1)
        roll = random.random() / carelessness / rarity
        if roll > 0.4 or any(cell.last in ("NAME", "NNP", "IC") for cell in word):
            continue
        for typed, rate in _errors(text, frozenset(cell.first for cell in word)):
            if (roll := roll - rate) < 0:
                typed = typed or _keyboard_error(text, random)
                for cell, part in zip(word, [typed, *[""] * (len(word) - 1)], strict=True):
                    cell.typed = part
                break


def _untouched_words(cells: Sequence[Cell]) -> Iterator[Sequence[Cell]]:
    start = 0
    for end, cell in enumerate(cells, 1):
        if not is_syllable(cell.right):
            start = end
        elif cell.spaced or end == len(cells) or not is_syllable(cells[end].right):
            near = cells[max(0, start - 1) : end]
            if all(one.typed == one.right and one.typed_spaced == one.spaced for one in near):
                yield cells[start:end]
            start = end


@cache
def _errors(word: str, tags: frozenset[str]) -> list[tuple[str, float]]:
    """An empty word stands for any slip of the fingers."""
    errors = [("", _KEYBOARD_RATE)]
    for keys, family, cost in _reversed_slips().variants(to_keys(word)):
        aims, rate = _AIMED.get(family, (("",), _RATE))
        if (typed := from_keys(keys)) and typed != word and any(tag.startswith(aims) for tag in tags):
            # 춥었다, 기울는: a stem is oftener left whole than changed wrongly.
            rate *= 4 if family == "conjugation" and len(keys) > len(to_keys(word)) else 1
            drops_saisiot = family == "saisiot" and len(keys) < len(to_keys(word)) and _has_saisiot(word)
            errors.append((typed, _DROPPED_SAISIOT if drops_saisiot else rate * exp(-cost)))
    return errors


def _has_saisiot(word: str) -> bool:
    return any(
        split_syllable(syllable)[2] == "ㅅ" for syllable in word[:-1] if syllable not in "것옷맛뜻곳무엇"
    )


def _keyboard_error(word: str, random: Random) -> str:
    keys = to_keys(word)
    roll, place = random.random(), random.randrange(len(word))
    if roll < 0.1:
        return word[: place + 1] + word[place:]
    if roll < 0.2:
        return word[: place + 1] + random.choice("ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅏㅓㅗㅣㅔㅐ") + word[place + 1 :]
    if roll < 0.35 and split_syllable(word[place])[2]:
        return word[:place] + join_syllable(*split_syllable(word[place])[:2]) + word[place + 1 :]
    variants = [variant for variant in keyboard_variants(keys) if len(variant) == len(keys)]
    typed = (from_keys(variant) for variant in random.sample(variants, len(variants)))
    return next((text for text in typed if text and text != word), word)


def misjudge_compounds(cells: Sequence[Cell], dictionary: Dictionary, random: Random) -> None:
    """Even careful writers split a compound, and close up a pair that isn't one."""
    for word in _untouched_words(cells):
        typed = right_text(word)
        stem = dictionary.stem(to_keys(typed))
        for cut in range(1, len(typed)):
            left, right = to_keys(typed[:cut]), dictionary.stem(to_keys(typed[cut:]))
            is_seam = stem.listing and len(left) + len(right.keys) == len(stem.keys) and right.frequency > 8
            if is_seam and dictionary.frequency(Table.WORD + left) > 5:
                is_native = (
                    stem.is_predicate or len(stem.keys) > 6 or typed[:cut] in _NATIVE or typed[cut] in _NATIVE
                )
                word[cut - 1].typed_spaced = random.random() < (0.15 if is_native else 0.002)
    for cell, following in pairwise(cells):
        if (cell.last, following.first) in _LOOSE_PAIRS and cell.spaced and random.random() < 0.12:
            cell.typed_spaced = False


def drop_saisiot_for_space(cells: Sequence[Cell], random: Random) -> None:
    """머릿속 becomes 머리 속."""
    for cell, following in pairwise(cells):
        is_inside_noun = (
            cell.last == "NNG" and not (cell.spaced or following.first) and cell.typed == cell.right
        )
        if (
            is_inside_noun
            and is_syllable(cell.right)
            and _has_saisiot(cell.right + following.right)
            and random.random() < 0.12
        ):
            cell.typed, cell.typed_spaced = join_syllable(*split_syllable(cell.right)[:2]), True
