"""How the names of invented places and things are built."""

from novelkit.korean.lexicon import word_list

SHORT_PLACE_HEADS = word_list("terms.short-place-heads")
PLACE_HEADS = word_list("terms.place-heads")
TERM_HEADS = word_list("terms.heads")
PREFIXES = word_list("terms.prefixes")
SUFFIXES = word_list("terms.suffixes")
NAME_SUFFIXES = word_list("terms.name-suffixes")
EVERYDAY = word_list("terms.everyday")
LONG_TERM_HEADS = frozenset(head for head in TERM_HEADS if len(head) > 1)


def ends_with(word: str, endings: frozenset[str]) -> bool:
    return any(word[at:] in endings for at in range(len(word)))
