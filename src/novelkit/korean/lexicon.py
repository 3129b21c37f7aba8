"""The word lists in data/lexicon, whose README gives the format."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache

from novelkit.core.resources import DATA

FOLDER = DATA / "lexicon"


@cache
def _lists_in(file: str) -> dict[str, str | list[str]]:
    path = FOLDER / f"{file}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path in FOLDER.iterdir() else {}


@cache
def word_list(name: str) -> frozenset[str]:
    """`people.kin` is the list `kin` in people.toml. Raises KeyError if there is none."""
    file, _, key = name.partition(".")
    listed = _lists_in(file)[key]
    words: set[str] = set()
    for entry in listed.split() if isinstance(listed, str) else listed:
        if entry.startswith("@"):
            words |= word_list(entry[1:] if "." in entry else f"{file}.{entry[1:]}")
        else:
            words.add(entry)
    return frozenset(words)


def any_of(words: Iterable[str]) -> str:
    """A pattern for any one of the words, which tries the longest first."""
    return "(?:" + "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word)))) + ")"
