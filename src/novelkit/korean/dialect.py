"""Signs of regional speech."""

import re

from novelkit.korean.lexicon import any_of, word_list

# 고구마 is a noun, and so is 아이가 unless it ends the sentence.
_ENDING = rf"(?:{any_of(word_list('dialect.endings'))}(?<!고구마)|아이가(?=[.?!]))"

DIALECT = re.compile(f"{_ENDING}(?![가-힣])|(?<![가-힣]){any_of(word_list('dialect.words'))}")
"""Shows that the speech around it is dialect."""
DIALECT_ENDING = re.compile(f"(?:{_ENDING}|{any_of(word_list('dialect.doubtful-endings'))})$")
"""Shows that one word may be."""
DIALECT_VERB = re.compile(any_of(word_list("dialect.verbs-in-reul")) + " ?(?:[수것거걸게때줄리텐테까]|만큼)")
