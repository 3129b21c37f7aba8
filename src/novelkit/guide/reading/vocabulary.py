"""The words that the compiler knows, from data/guide/words.yaml."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any

from novelkit.core.resources import DATA
from novelkit.core.yaml_text import load_yaml
from novelkit.korean.hangul import final_consonant, join_syllable, split_syllable
from novelkit.korean.lexicon import any_of


@cache
def read_data(name: str) -> Any:
    path = DATA / "guide" / f"{name}.yaml"
    return load_yaml(path.read_text(encoding="utf-8"), path)[0]


def expand(source: str) -> str:
    """A pattern of the data files as a regular expression."""
    data = read_data("words")
    named = data["words"] | data["macros"]
    while (
        expanded := re.sub(r"(?<!\\p)\{([a-z_]+)\}", lambda name: f"(?:{named[name[1]]})", source)
    ) != source:
        source = expanded
    return re.sub(
        r"(\\.|\[(?:\\.|[^\]\\])*\])| \??", lambda match: match[1] or " ?", source.replace("\n", "")
    )


@cache
def compiled(source: str) -> re.Pattern[str]:
    return re.compile(expand(source), re.IGNORECASE)


def pattern(section: str, name: str) -> re.Pattern[str]:
    return compiled(read_data("words")[section][name])


def says(macro: str, text: str) -> bool:
    return pattern("macros", macro).search(text) is not None


def verbs_at(text: str, start: int) -> Iterator[tuple[int, str]]:
    """The end and the meaning of each verb, with its ending, that starts here."""
    data = read_data("words")
    for end in range(start + 1, min(start + 7, len(text)) + 1):
        for group, form in _verb_forms().get(text[start:end].replace(" ", ""), ()):
            for mood, meaning in data["meanings"][group].items():
                for stop in range(end, min(end + 24, len(text)) + 1):
                    if not text[stop : stop + 1].isalnum() and _ending(mood).fullmatch(form + text[end:stop]):
                        yield stop, meaning


@cache
def _ending(mood: str) -> re.Pattern[str]:
    return re.compile(expand(read_data("words")["endings"][mood]))


@cache
def _verb_forms() -> dict[str, list[tuple[str, str]]]:
    """Each spelling of a stem, with its group and the letter that the endings call it by."""
    forms = defaultdict(list)
    for group, listed in read_data("words")["verbs"].items():
        for entry in listed.split():
            stem, *infinitives = entry.split("/")
            spellings = [(word, "A") for word in infinitives]
            if not infinitives:
                spellings = [(stem, "X"), (stem + "해", "A"), (stem + "하여", "A")]
                stem += "하"
            spellings += [(stem, "S"), *zip(_inflected(stem), "ENBLM", strict=True)]
            for spelling, letter in spellings:
                forms[spelling].append((group, letter))
    return forms


def _inflected(stem: str) -> list[str]:
    if final_consonant(stem) not in ("", "ㄹ"):
        return [stem + syllable for syllable in "으는습을음"]
    initial, vowel, _ = split_syllable(stem[-1])
    return [stem[:-1] + join_syllable(initial, vowel, final) for final in ("", "ㄴ", "ㅂ", "ㄹ", "ㅁ")]


@cache
def word_patterns() -> list[tuple[str, list[re.Pattern[str]]]]:
    """Each alternative by itself, so that the longest can win."""
    return [
        (name, [re.compile(part, re.IGNORECASE) for part in _alternatives(expand(source))])
        for name, source in read_data("words")["words"].items()
    ]


def _alternatives(source: str) -> list[str]:
    parts, depth = [""], 0
    for piece in re.findall(r"\\.|\[(?:\\.|[^\]\\])*\]|.", source):
        depth += (piece == "(") - (piece == ")")
        if piece == "|" and not depth:
            parts.append("")
        else:
            parts[-1] += piece
    plain = [part for part in parts if part.isalnum()]
    return [part for part in parts if not part.isalnum()] + ([any_of(plain)] if plain else [])
