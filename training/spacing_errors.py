"""Spaces dropped and added where writers drop and add them. The rates are a very careless writer's."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from random import Random

from novelkit.checks.proofreading.tagger.vocabulary import NOUN, PREDICATE
from novelkit.korean.hangul import is_syllable, split_syllable
from training.passage import Cell, morpheme_ranges, right_text

_NOUNS = {"NNG", "NNP", "NP", "NNB", "NR", "XSN", "NAME", "ETN"}
_PREDICATES = {"VV", "VA", "VX", "VCN"}
_WORDLIKE_PARTICLES = (
    "부터", "처럼", "밖에", "만큼", "보다", "까지", "조차", "마저", "뿐", "대로", "같이", "마다", "커녕",
    "치고", "만", "라고", "이라", "하고", "한테",
)  # fmt: skip
_WORDLIKE_ENDINGS = (
    "수록",
    "데",
    "지",
    "걸",
    "게",
    "듯",
    "마자",
    "망정",
    "뿐",
    "바",
    "텐",
    "만",
    "거",
    "든",
    "니까",
)


def misspace(cells: Sequence[Cell], carelessness: float, kinds: Mapping[str, int], random: Random) -> None:
    text = right_text(cells)
    ranges = list(morpheme_ranges(cells))
    word_lengths = _word_lengths(cells)
    for (start, end), (_, stop) in pairwise(ranges):
        cell, following = cells[end - 1], cells[end]
        if cell.spaced:
            rate = _drop_rate(cell.last, following.first, text[start:end], text[end:stop])
            rate *= {1: 1.5, 2: 1.2, 3: 0.9}.get(word_lengths[end - 1], 0.7)
            # Careful writers too close up auxiliaries, so that is no sign of other errors nearby.
            level = max(carelessness, 0.5) if _is_auxiliary(cell, following) else carelessness
            cell.typed_spaced = random.random() >= rate * level
        elif _is_open_to_choice(cell, following, text[end:stop]):
            cell.settled = False
        elif is_syllable(cell.right) and is_syllable(following.right):
            rate = _split_rate(cell.last, following.first, text[end:stop])
            cell.typed_spaced = random.random() < rate * carelessness
    for start, end in ranges:
        for gap in range(start + 1, end):
            rate = _inner_split_rate(cells[start].first, text[start:gap], text[gap:end], kinds)
            cells[gap - 1].typed_spaced = random.random() < rate * carelessness
    if random.random() < 0.04 * carelessness and len(cells) > 3:
        _shift_space(cells, random.randrange(len(cells) - 2))


def _word_lengths(cells: Sequence[Cell]) -> list[int]:
    lengths, length = [], 0
    for cell in cells:
        length += 1
        lengths.append(length)
        length *= not cell.spaced
    return lengths


def _is_auxiliary(cell: Cell, following: Cell) -> bool:
    is_infinitive = is_syllable(cell.right) and split_syllable(cell.right)[1] in "ㅏㅓㅕㅐㅘㅝㅙ"
    return cell.last == "EC" and following.first == "VX" and is_infinitive and cell.right not in "나까가다"


def _is_open_to_choice(cell: Cell, following: Cell, form: str) -> bool:
    """Where the source is closed up but the principle is a space. -어지다 and -어하다 are always closed."""
    return _is_auxiliary(cell, following) and form[0] not in "지져졌진질집짐하해했한할합함"


def _drop_rate(left: str, right: str, before: str, after: str) -> float:
    if left.startswith("S") and left not in ("SN", "SL"):
        return 0.03
    if right == "NNB":
        return 0.45
    if right == "VX":
        return 0.35
    if left == "ETM" and right in _NOUNS:
        return 0.2 if len(after) == 1 else 0.05
    if left == "MAG":
        return 0.45 if before in ("안", "못") else 0.2 if len(before) == 1 else 0.03
    if left in ("MM", "NR"):
        return 0.3 if len(after) == 1 else 0.17
    if left in _NOUNS and right in _PREDICATES:
        return 0.35 if left == "NNB" or after[0] in "같없있" else 0.22
    if left in _NOUNS and right in _NOUNS:
        return 0.3 if len(after) == 1 else 0.2 if len(before) == 1 else 0.1
    if left == "EC" and right in _PREDICATES:
        return 0.12
    if right in _PREDICATES or left == "JKG":
        return 0.05 if len(after) == 1 else 0.025
    return 0.015


def _split_rate(left: str, right: str, form: str) -> float:
    if right in ("XSV", "XSA"):
        return 0.07 if form[0] in "하해했한할합" else 0.12
    if right == "VCP":
        return 0.06
    if right.startswith("J"):
        return 0.2 if form.startswith(_WORDLIKE_PARTICLES) else 0.015 if len(form) > 1 else 0.004
    if right == "XSN" or left == "XPN":
        return 0.08
    if right in _PREDICATES or right in _NOUNS:
        return 0.08 if left == right == "NNG" else 0.2
    return 0.004


def _inner_split_rate(tag: str, head: str, tail: str, kinds: Mapping[str, int]) -> float:
    if not (is_syllable(head[-1]) and is_syllable(tail[0])):
        return 0
    if tag in _PREDICATES and kinds.get(tail, 0) & PREDICATE and head in kinds:
        return 0.22 if len(head) > 1 else 0.05
    if tag in ("NP", "MAG", "MAJ") or (tag == "NNG" and head in ("그", "이", "저", "한", "지난", "큰", "첫")):
        return 0.1 if head in kinds and tail in kinds and len(head) == 1 else 0.025
    if tag == "NNG" and len(head + tail) > 2 and kinds.get(head, 0) & kinds.get(tail, 0) & NOUN:
        return 0.05 if len(head) > 1 else 0.015
    if tag.startswith(("E", "J", "V", "XS")) and tail.startswith(_WORDLIKE_ENDINGS + _WORDLIKE_PARTICLES):
        return 0.08
    return 0.002


def _shift_space(cells: Sequence[Cell], index: int) -> None:
    one, other = cells[index], cells[index + 1]
    if all(is_syllable(cell.right) for cell in cells[index : index + 3]):
        one.typed_spaced, other.typed_spaced = other.typed_spaced, one.typed_spaced
