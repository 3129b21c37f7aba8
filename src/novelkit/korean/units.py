"""Units of measure."""

from novelkit.korean.lexicon import word_list

MEASURES = word_list("units.measures")
