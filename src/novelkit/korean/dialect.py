"""Signs of regional speech."""

import re

from novelkit.korean.lexicon import any_of, word_list

# 고구마 is a noun, and so is 아이가 unless it ends the sentence.
_ENDING = rf"(?:{any_of(word_list('dialect.endings'))}(?<!고구마)|아이가(?=[.?!]))"

DIALECT_ENDING = re.compile(f"(?:{_ENDING}|{any_of(word_list('dialect.doubtful-endings'))})$")
"""Shows that a word may be dialect."""
DIALECT_VERB = re.compile(any_of(word_list("dialect.verbs-in-reul")) + " ?(?:[수것거걸게때줄리텐테까]|만큼)")
