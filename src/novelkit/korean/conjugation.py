"""The forms that a text can hold of a stem, which a table names once (치루-: 치르-)."""

from collections.abc import Mapping

from novelkit.korean.hangul import final_consonant, join_syllable, split_syllable

# The syllables that endings begin with. A bare stem is too often the start of another word.
_ENDINGS = "거건게겠고곤구기긴길나냐네느는니다더던도든듯라란래랴러려렴며면므세셔셨시신실십자잖죠지진질"
# What follows an infinitive that looks like its bare stem: 건내 주다, 헤메서.
_AFTER_INFINITIVE = " 서도야요주준줄줘줬버보본볼봐봤받오온와왔놓있"
_CONTRACTED = {"ㅣ": "ㅕ", "ㅜ": "ㅝ", "ㅗ": "ㅘ"}
_FRONTED = {"ㅏ": "ㅐ", "ㅓ": "ㅔ", "ㅑ": "ㅒ", "ㅕ": "ㅖ"}
_REGULAR_IN_REU = ("치르", "따르", "들르")


def spell_out(words: Mapping[str, str | None]) -> dict[str, str | None]:
    """An entry that is written out stands above one that a stem gives."""
    table: dict[str, str | None] = {}
    for wrong, right in words.items():
        if right and _is_stem(wrong) and _is_stem(right):
            for form, mended in _forms(wrong[:-1], right[:-1]).items():
                table.setdefault(form, mended)
        else:
            table[wrong] = right
    return table


def stem_shapes(stem: str) -> set[str]:
    """Every shape that an ending may give a stem, were it regular or not: 돕, 도우, 도와."""
    final = final_consonant(stem)
    if not final:
        return {stem, infinitive(stem), *([stem[:-1] + "돼"] if stem.endswith("되") else [])}
    opened = _closed(stem, "")
    if final == "ㅎ":
        initial, vowel, _ = split_syllable(stem[-1])
        fronted = stem[:-1] + join_syllable(initial, _FRONTED.get(vowel, vowel))
        return {stem, opened, fronted} if len(stem) > 1 else {stem}
    irregular = {
        "ㄹ": [opened],
        "ㅅ": [opened + syllable for syllable in "으어아"],
        "ㄷ": [_closed(stem, "ㄹ") + syllable for syllable in "으어아"],
        "ㅂ": [opened + "우", opened + ("와" if stem in ("돕", "곱") else "워")],
    }
    return {stem, *irregular.get(final, ())}


def _is_stem(word: str) -> bool:
    """A stem that ends in a consonant keeps its shape, so it needs no mark."""
    return word.endswith("-") and final_consonant(word[:-1]) == ""


def _forms(wrong: str, right: str) -> dict[str, str]:
    forms = {_closed(wrong, final): _closed(right, final) for final in "ㄴㄹㅁㅂ"}
    forms |= {wrong + ending: right + ending for ending in _ENDINGS}
    short, mended = infinitive(wrong), infinitive(right)
    if short != wrong and _vowel(right) in "ㅐㅔ":
        mended += "어"  # 설레였다 is nearer to 설레었다 than to 설렜다.
    for form, result in {_uncontracted(wrong): _uncontracted(right), short: mended}.items():
        forms[_closed(form, "ㅆ")] = _closed(result, "ㅆ")
        for following in _AFTER_INFINITIVE if form == wrong else ("",):
            forms[form + following] = result + following
    return forms


def _vowel(stem: str) -> str:
    return split_syllable(stem[-1])[1]


def _uncontracted(stem: str) -> str:
    """The stem with -어, left long where it may be: 하여, 보아, 건네어."""
    if stem.endswith("하"):
        return stem + "여"
    if _vowel(stem) in "ㅏㅓㅕㅡ":
        return infinitive(stem)
    return stem + ("아" if _vowel(stem) == "ㅗ" else "어")


def _closed(word: str, final: str) -> str:
    initial, vowel, _ = split_syllable(word[-1])
    return word[:-1] + join_syllable(initial, vowel, final)


def infinitive(stem: str) -> str:
    """The stem with -어, contracted: 해, 잠가, 추슬러, 가리켜. One with a final is taken to be regular."""
    head = stem[:-1]
    initial, vowel, final = split_syllable(stem[-1])
    if final:
        return stem + ("아" if vowel in "ㅏㅗ" else "어")
    if stem.endswith("하"):
        return head + "해"
    if vowel in "ㅚㅟㅢ" or stem == "띠":
        return stem + "어"
    if vowel != "ㅡ":
        return head + join_syllable(initial, _CONTRACTED.get(vowel, vowel))
    # 쓰다, 뜨다 and 트다 keep their own vowel in a compound: 무릅써, 본떠, 동터.
    is_bright = (
        initial not in "ㅆㄸㅌ"
        and final_consonant(head) is not None
        and split_syllable(head[-1])[1] in "ㅏㅗ"
    )
    if initial == "ㄹ" and final_consonant(head) == "" and not stem.endswith(_REGULAR_IN_REU):
        head = _closed(head, "ㄹ")
    return head + join_syllable(initial, "ㅏ" if is_bright else "ㅓ")
