"""The rules that the serial checks raise."""

from novelkit.checks.draft.rules import COPIED_EPISODE
from novelkit.rules.loader import python_rules

_BY_ID = python_rules("serial")
RULES = (*_BY_ID.values(), COPIED_EPISODE)
MISSPELT = _BY_ID["name/misspelt"]
SPACING = _BY_ID["name/spacing"]
PERSON = _BY_ID["continuity/person"]
LEAD = _BY_ID["continuity/lead"]
FACT = _BY_ID["continuity/fact"]
SLIP = _BY_ID["honorific/slip"]
DECLARED = _BY_ID["honorific/declared"]
GESTURE = _BY_ID["repetition/gesture"]
PHRASE = _BY_ID["repetition/phrase"]
HABIT = _BY_ID["repetition/habit"]
HOOK = _BY_ID["repetition/closing-hook"]
OWN_NOUN = "own-noun"
"""No rule: it marks a noun that the serial keeps using."""
