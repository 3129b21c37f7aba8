"""Recognising the findings that the writer has dismissed, wherever their lines have moved."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from itertools import islice

from novelkit.core.finding import Flag
from novelkit.document.model import Document
from novelkit.oracle.locating import sentence_around
from novelkit.settings.baseline import Dismissal

# A repair elsewhere in the sentence must not bring a dismissed finding back.
_LEAST_SIMILARITY = 70
# Keeps the time linear when one expression has been dismissed thousands of times.
_MOST_COMPARED = 200


def dismissals_of(flags: Iterable[Flag], document: Document) -> dict[Flag, Dismissal]:
    """For each flag, in text order, what would silence it and no other."""
    cleaned, marked = document.cleaned, document.cleaned.marked.text
    seen: Counter[tuple[str, str, str]] = Counter()
    dismissals = {}
    for flag in sorted(flags, key=lambda flag: flag.start):
        sentence = cleaned.marked_span(sentence_around(flag, document), edges=True)
        words = flag.rule, cleaned.marked_span(flag).of(marked), sentence.of(marked)
        dismissals[flag] = Dismissal(*words, seen[words])
        seen[words] += 1
    return dismissals


def finding_id(dismissal: Dismissal) -> str:
    words = dismissal.rule, dismissal.text, dismissal.sentence, dismissal.occurrence
    return blake2b(repr(words).encode(), digest_size=8).hexdigest()


def silenced(dismissals: Mapping[Flag, Dismissal], dismissed: Sequence[Dismissal]) -> set[Flag]:
    """Each of `dismissed` silences one flag: its own, or else that in the most similar sentence."""
    if not dismissed:
        return set()
    from rapidfuzz import fuzz, process

    unclaimed = {dismissal: flag for flag, dismissal in dismissals.items()}
    edited = [dismissal for dismissal in dismissed if unclaimed.pop(dismissal, None) is None]
    standing: dict[tuple[str, str], dict[Flag, str]] = defaultdict(dict)
    for found, flag in unclaimed.items():
        standing[found.rule, found.text][flag] = found.sentence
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
    return dismissals.keys() - {flag for group in standing.values() for flag in group}
