"""Recognising the findings that the writer has dismissed, wherever their lines have moved."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice

from novelkit.core.finding import Flag
from novelkit.document.model import Document
from novelkit.oracle.locating import sentence_around
from novelkit.settings.baseline import Dismissal

# A repair elsewhere in the sentence must not bring a dismissed finding back.
_LEAST_SIMILARITY = 70
# Keeps the time linear when one expression has been dismissed thousands of times.
_MOST_COMPARED = 200


def dismissal_of(flag: Flag, document: Document) -> Dismissal:
    cleaned = document.cleaned
    words, sentence = (
        cleaned.marked_span(flag),
        cleaned.marked_span(sentence_around(flag, document), edges=True),
    )
    return Dismissal(flag.rule, words.of(cleaned.marked.text), sentence.of(cleaned.marked.text))


def undismissed(flags: Sequence[Flag], document: Document, dismissed: Sequence[Dismissal]) -> list[Flag]:
    """Each dismissal silences one flag: that in the same sentence, or else in the most similar one."""
    if not dismissed:
        return list(flags)
    from rapidfuzz import fuzz, process

    unclaimed: dict[Dismissal, list[int]] = defaultdict(list)
    for index, flag in reversed(list(enumerate(flags))):
        unclaimed[dismissal_of(flag, document)].append(index)
    edited = []
    for dismissal in dismissed:
        if unclaimed.get(dismissal):
            unclaimed[dismissal].pop()
        else:
            edited.append(dismissal)

    standing: dict[tuple[str, str], dict[int, str]] = defaultdict(dict)
    for found, indexes in unclaimed.items():
        standing[found.rule, found.text].update(dict.fromkeys(indexes, found.sentence))
    for dismissal in edited:
        sentences = standing[dismissal.rule, dismissal.text]
        nearest = process.extractOne(
            dismissal.sentence,
            dict(islice(sentences.items(), _MOST_COMPARED)),
            scorer=fuzz.ratio,
            score_cutoff=_LEAST_SIMILARITY,
        )
        if nearest:
            del sentences[nearest[2]]
    return [flags[index] for index in sorted(index for group in standing.values() for index in group)]
