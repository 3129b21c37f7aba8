"""Names, titles and the ordinary words for people."""

from novelkit.korean.lexicon import word_list

SURNAMES = word_list("people.surnames")
KIN = word_list("people.kin")
ELDERS = word_list("people.elders")
HONORIFICS = word_list("people.honorifics")
TITLES = word_list("people.titles")
PEOPLE = (TITLES - HONORIFICS - {"경", "공"}) | word_list("people.common-nouns")
UNNAMED = word_list("people.unnamed")
AUDIENCE = word_list("people.audiences")
ROLE_ENDINGS = word_list("people.role-endings")


def given_name(name: str) -> str:
    """도윤 for 강도윤; empty if it doesn't look like a Korean full name."""
    return name[-2:] if name[:-2] in SURNAMES else ""
