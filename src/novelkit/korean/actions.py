"""The words by which a story shows who speaks and what a body does."""

from novelkit.korean.lexicon import word_list

ASKING = word_list("actions.asking")
ANSWERING = word_list("actions.answering")
SPEECH_VERBS = word_list("actions.speech-verbs")
ASIDES = word_list("actions.asides")
SILENCES = word_list("actions.silences")
UTTERANCES = word_list("actions.utterances")
HUMAN_VERBS = word_list("actions.human-verbs")
FACE = word_list("actions.face")
BODY = word_list("actions.body")
FIDGETS = word_list("actions.fidgets")
PERCEIVING = word_list("actions.perceiving")
PLAIN_GESTURES = word_list("actions.plain-gestures")
