"""The morphemes that negate."""

from novelkit.korean.lexicon import word_list

NEGATING_ADVERBS = word_list("negation.adverbs")
NEGATING_AUXILIARIES = word_list("negation.auxiliaries")
NEGATING_PREDICATES = word_list("negation.predicates")
