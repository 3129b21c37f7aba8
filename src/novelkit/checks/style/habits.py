"""What an episode overuses, found by counting its words and phrases against the usual rates."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise
from math import log, sqrt
from typing import NamedTuple

from novelkit.checks.style.phrases import read_phrases
from novelkit.checks.style.usual_phrases import usual_rate
from novelkit.core.finding import Flag, Overuse
from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.korean.actions import BODY, SPEECH_VERBS
from novelkit.rules.info import RuleInfo

EARLIER_EPISODES = 10
_FEWEST_USES = 3
_MOST_CANDIDATES = 24
_MOST_HABITS = 8
_EPISODE_LENGTH = 5000
# Writers differ, so only what goes beyond this many times the usual count is evidence.
_MARGIN = 2
_LEAST_STRENGTH = 4.0
# The worst habits are findings, each at its last use.
_FINDING_STRENGTH = 13.0
_HABITS_WITH_FINDINGS = 2
# What happens in an episode decides most of its verbs, and everyone needs conjunctions.
_PLAIN_WEIGHT = 0.4
_REFRAIN_WORDS = 4


class Candidate(NamedTuple):
    key: str
    text: str
    """Its commonest wording."""
    spans: tuple[tuple[int, int], ...]
    uses: int
    """Those in neighbouring sentences count once, being a figure of speech."""
    weight: float


class PhraseCounts(NamedTuple):
    length: int
    repeated: dict[str, int]
    """How often each word or phrase stands that does so more than once."""
    candidates: tuple[Candidate, ...]


def count_phrases(document: Document, names: frozenset[int]) -> PhraseCounts:
    """`names` are the offsets of the characters of names."""
    paragraphs = list(document.per_paragraph(read_phrases, read_phrases))
    length = sum(paragraph.end - paragraph.start for paragraph in document.paragraphs)
    counts = Counter(chain.from_iterable(phrases.keys for _, phrases in paragraphs))
    repeated = {key: count for key, count in counts.items() if count > 1}
    strengths = {
        key: _strength(count, usual_rate(key) * length, length)
        for key, count in repeated.items()
        if count >= _FEWEST_USES
    }
    likely = sorted((key for key in strengths if strengths[key] > 1), key=lambda key: -strengths[key])
    places: dict[str, list[tuple[int, int]]] = {key: [] for key in likely[: 3 * _MOST_CANDIDATES]}
    for shift, phrases in paragraphs:
        if not places.keys().isdisjoint(phrases.keys):
            for key, (start, end) in zip(phrases.keys, phrases.spans, strict=True):
                if key in places:
                    places[key].append((start + shift, end + shift))
    candidates = (
        _candidate(document, key, spans, names) for key, spans in _fullest(places, strengths).items()
    )
    return PhraseCounts(length, repeated, tuple(filter(None, candidates)))


def habit_flags(rule: RuleInfo, own: PhraseCounts, earlier: Sequence[PhraseCounts]) -> Iterator[Flag]:
    """One for every use of every habit, the worst habit first. All but a few are tolerated."""
    earlier_length = sum(episode.length for episode in earlier)
    ranked = []
    for candidate in own.candidates:
        rate = usual_rate(candidate.key)
        if earlier_length:
            before = sum(episode.repeated.get(candidate.key, 0) for episode in earlier)
            serial_rate = (before + rate * _EPISODE_LENGTH) / (earlier_length + _EPISODE_LENGTH)
            # Halfway, so that what every episode overuses is still told, below what is new in this one.
            rate = sqrt(rate * max(serial_rate, rate / _MARGIN))
        strength = candidate.weight * _strength(candidate.uses, rate * own.length, own.length)
        if strength >= _LEAST_STRENGTH:
            ranked.append((strength, rate * own.length, candidate))
    ranked.sort(key=lambda habit: -habit[0])
    for rank, (strength, usual, candidate) in enumerate(ranked[:_MOST_HABITS]):
        overuse = Overuse(rank, candidate.text, round(max(usual, 0.1), 1))
        count = len(candidate.spans)
        message = f"이 화에 {count}번 나옵니다. 이만한 글에는 보통 {overuse.usual:g}번쯤 나옵니다."
        is_finding = rank < _HABITS_WITH_FINDINGS and strength >= _FINDING_STRENGTH
        for index, span in enumerate(candidate.spans):
            tolerated = not is_finding or index < count - 1
            yield replace(rule.flag(Span(*span), message), tolerated=tolerated, overuse=overuse)


def _strength(count: int, usual: float, length: int) -> float:
    """How unlikely the count is by Poisson's law, scaled so that a long text needs more."""
    allowed = _MARGIN * usual + 0.1
    if count <= allowed:
        return 0.0
    return (count * log(count / allowed) - count + allowed) / sqrt(max(1.0, length / _EPISODE_LENGTH))


def _fullest(
    places: dict[str, list[tuple[int, int]]], strengths: dict[str, float]
) -> dict[str, list[tuple[int, int]]]:
    """Of phrases that mostly stand in the same places, the strongest, and of equals the longest."""
    kept: dict[str, list[tuple[int, int]]] = {}
    taken: set[int] = set()
    for key in sorted(places, key=lambda key: -strengths[key] * (1 + 0.15 * key.count(" "))):
        spans = places[key]
        if 2 * sum(start in taken or end - 1 in taken for start, end in spans) < len(spans):
            kept[key] = spans
            taken.update(chain.from_iterable(range(*span) for span in spans))
            if len(kept) == _MOST_CANDIDATES:
                break
    return kept


def _candidate(
    document: Document, key: str, places: Sequence[tuple[int, int]], names: frozenset[int]
) -> Candidate | None:
    spans = [span for span in places if names.isdisjoint(range(*span))]
    sentences = [document.sentence_index(start) for start, _ in spans]
    uses = 1 + sum(after - before > 2 for before, after in pairwise(sentences))
    if uses < _FEWEST_USES:
        return None
    tokens = document.tokens_in(Span(*spans[0]))
    nouns = {token.form for token in tokens if token.tag == "NNG"}
    words = {word[:-1] for word in key.split()}
    is_gesture = not BODY.isdisjoint(nouns | words)
    if not is_gesture and (_is_refrain(document, sentences) or _is_subject(document, key, nouns, len(spans))):
        return None
    stem = key.removesuffix("-")
    is_ending = any(token.tag == "VCP" for token in tokens)
    is_plain_verb = " " not in key and stem != key and not is_ending and tokens[0].tag != "NNB"
    is_tic = stem in SPEECH_VERBS or stem.endswith(("거리", "대")) or tokens[0].tag in ("XR", "MAG")
    wordings = Counter(document.text[start:end] for start, end in spans)
    weight = _PLAIN_WEIGHT if (is_plain_verb and not is_tic) or tokens[-1].tag == "MAJ" else 1.0
    return Candidate(key, wordings.most_common(1)[0][0], tuple(spans), uses, weight)


def _is_refrain(document: Document, sentences: Sequence[int]) -> bool:
    """Whether most uses are one whole line, or one long sentence, said over again."""
    lines: dict[str, list[Span]] = defaultdict(list)
    for index in sentences:
        lines[document.sentences[index].of(document.text)].append(document.sentences[index])
    words, same = max(lines.items(), key=lambda line: len(line[1]))
    if 3 * len(same) < 2 * len(sentences):
        return False
    paragraphs = (document.paragraph_at(sentence.start) for sentence in same)
    stands_apart = all(paragraph and len(paragraph.sentences) <= 2 for paragraph in paragraphs)
    is_said = document.segment_at(same[0].start).voice != "narration"
    return len(words.split()) >= (_REFRAIN_WORDS - is_said if stands_apart or is_said else _REFRAIN_WORDS + 2)


def _is_subject(document: Document, key: str, nouns: set[str], uses: int) -> bool:
    """Whether the phrase is about a thing that the episode mentions in other words too."""
    for noun in nouns:
        mentions = sum(document.text.count(f" {noun}{particle}") for particle in "이가을를은는에의도 ")
        usual = sum(usual_rate(f"{noun}{particle}") for particle in "이가을를") * len(document.text)
        if mentions - uses >= max(_FEWEST_USES, uses / 2, 6 * usual):
            return True
    return False
