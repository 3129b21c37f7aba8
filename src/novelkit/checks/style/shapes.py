"""Rules about the shape of sentences in a row. Plain -다 endings are normal narration and never a run."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import groupby, pairwise

from novelkit.checks.style.narration import Sentence, narration_stretches
from novelkit.core.finding import Flag, Profile, Scope
from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.korean.lexicon import word_list
from novelkit.rules.loader import python_rules

_CORRECTING = word_list("narration.correcting")
_TURNING = word_list("narration.turning")
_POINTING = word_list("narration.pointing")
_CIRCUMSTANCES = word_list("narration.circumstances")
_ONLY = word_list("narration.only")
_LOFTY = word_list("narration.lofty")
_FRAMING = word_list("narration.framing")
_SHORT_WORDS = 3
_BRIEF_WORDS = 8


class ShapeCheck:
    scope: Scope = "chapter"

    def __init__(self, profile: Profile) -> None:
        self.rules = tuple(python_rules("shapes", profile).values())

    def find(self, document: Document) -> Iterator[Flag]:
        for stretch in narration_stretches(document):
            for rule in self.rules:
                yield from map(rule.flag, _FINDERS[rule.id](stretch))


def _extent(run: Sequence[Sentence]) -> Span:
    """The largest part of a run that lies in one paragraph, since a repair has one paragraph."""
    parts = [list(group) for _, group in groupby(run, lambda sentence: sentence.paragraph)]
    part = max(reversed(parts), key=len)
    return Span(part[0].start, part[-1].end)


def _runs(
    stretch: Sequence[Sentence], key: Callable[[Sentence], Hashable], least: int
) -> Iterator[list[Sentence]]:
    """Runs of sentences with one key, unless that is false. One sentence said over again is a refrain."""
    if len(stretch) >= least:
        for value, group in groupby(stretch, key):
            if value and len(run := list(group)) >= least and run[0].words != run[-1].words:
                yield run


def _is_denial(sentence: Sentence) -> bool:
    *before, last = sentence.words
    if last not in ("아니었다", "아니다") or not before:
        return False
    if before[-1] in ("아무것도", "말이", "장난이") or before[-1].endswith(("만이", "뿐이")):
        return False
    # A long denial carries information of its own; in the present tense it is usually an argument.
    longest = _BRIEF_WORDS + 2 if last == "아니었다" else _SHORT_WORDS + 1
    return len(before) <= longest and before[-1].endswith(("이", "가", "게", "도", "건"))


def _is_answer(denial: Sentence, answer: Sentence) -> bool:
    opening = answer.words[0].rstrip(",")
    if opening in _TURNING or len(answer.words) > 2 * _BRIEF_WORDS:
        return False
    if denial.words[-1] == "아니다":
        return answer.is_copular and denial.words[0] not in _TURNING and len(answer.words) < _BRIEF_WORDS
    is_likening = answer.words[-1] in ("가까웠다", "가깝다")
    # 우는 게 아니었다. 웃고 있었다.
    is_retort = denial.words[-2] == "게" and len(answer.words) < _SHORT_WORDS and answer.words[-1] == "있었다"
    return answer.is_copular or answer.is_fragment or is_likening or is_retort or opening in _CORRECTING


def _last_noun(sentence: Sentence) -> str | None:
    return next((token.form for token in reversed(sentence.tokens) if token.tag == "NNG"), None)


def _is_rhetorical(denial: Sentence, answer: Sentence) -> bool:
    """Whether the denial only sets the answer up, rather than rule out what a reader might think."""
    if denial.words[-2] in _CIRCUMSTANCES:
        return False
    noun = _last_noun(denial)
    # One name swapped for another. 찌른 게 아니었다 corrects what happened; 손도 아니었다 narrows a search.
    swaps_a_name = denial.words[-2].endswith(("이", "가")) and denial.words[-2] != "것이"
    is_brief = len(denial.words) <= _BRIEF_WORDS - 2 and len(answer.words) <= _SHORT_WORDS + 1
    return (
        not _POINTING.isdisjoint(denial.words)
        or answer.words[0].rstrip(",…") in _CORRECTING
        or (is_brief and (swaps_a_name or not answer.is_copular))
        or (noun is not None and noun == _last_noun(answer))
    )


def contrasts(stretch: Sequence[Sentence]) -> Iterator[Span]:
    for first, second in pairwise(stretch):
        if _is_denial(first) and _is_answer(first, second) and _is_rhetorical(first, second):
            yield Span(first.start, (second if second.paragraph == first.paragraph else first).end)


def _is_short_negation(sentence: Sentence) -> bool:
    return sentence.words[-1] in ("않았다", "없었다") and len(sentence.words) <= _SHORT_WORDS + 2


def double_negations(stretch: Sequence[Sentence]) -> Iterator[Span]:
    for run in zip(stretch, stretch[1:], stretch[2:], strict=False):
        if run[2].words[0] in _ONLY and _is_short_negation(run[0]) and _is_short_negation(run[1]):
            yield _extent(run)


def lofty_closings(stretch: Sequence[Sentence]) -> Iterator[Span]:
    for sentence in (sentence for sentence in stretch if sentence.is_closing):
        # 걷기 시작했다 is no talk of beginnings.
        forms = {
            token.form
            for before, token in pairwise([sentence.tokens[0], *sentence.tokens])
            if before.tag != "ETN"
        }
        if not forms.isdisjoint(_LOFTY) and len(forms & (_LOFTY | _FRAMING)) > 1:
            yield sentence


def _is_scrap(sentence: Sentence) -> bool:
    # Dates, ages and figures are jotted down by everyone.
    if any(token.tag == "SN" for token in sentence.tokens):
        return False
    if len(sentence.words) == 1:
        return sentence.has_full_stop and not sentence.is_sound
    return len(sentence.words) <= _BRIEF_WORDS and sentence.is_fragment


def _is_heading(sentence: Sentence) -> bool:
    """Bare nouns in a row, as a form or a log has them: 발생 일시."""
    return len(sentence.words) > 1 and all(token.tag in ("NNG", "NNP") for token in sentence.tokens)


def fragment_runs(stretch: Sequence[Sentence]) -> Iterator[Span]:
    for run in _runs(stretch, _is_scrap, 3):
        if sum(map(_is_heading, run)) > 1:
            continue
        # A few fuller phrases are usually a list that the sentence before announced.
        if len(run) > 4 or all(len(sentence.words) <= _SHORT_WORDS for sentence in run):
            yield _extent(run)


def same_endings(stretch: Sequence[Sentence]) -> Iterator[Span]:
    # Runs of 있었다 belong to the list of banned expressions.
    for run in _runs(stretch, lambda s: len(s.words) > 1 and s.words[-1] != "있었다" and s.words[-1], 3):
        # Three are heard as a run only when the word before is the same too: 것 같았다.
        if not run[0].is_fragment and (len(run) > 3 or len({s.words[-2] for s in run}) == 1):
            yield _extent(run)


def same_openings(stretch: Sequence[Sentence]) -> Iterator[Span]:
    for run in _runs(stretch, lambda s: len(s.words) > 1 and len(s.words[0]) > 1 and s.words[0], 3):
        # Questions that open alike do so on purpose.
        if not run[0].words[-1].endswith(("다", "요")):
            continue
        # Staying with one subject for three sentences is ordinary.
        if len(run) > 3 or not run[0].words[0].endswith(("은", "는")) or run[0].words[0] == "그것은":
            yield _extent(run)


def same_lengths(stretch: Sequence[Sentence]) -> Iterator[Span]:
    # Each band of lengths, in words, is about half as long again as the one before.
    return map(_extent, _runs(stretch, lambda s: sum(len(s.words) > top for top in (0, 3, 6, 10, 16)), 7))


def echoes(stretch: Sequence[Sentence]) -> Iterator[Span]:
    return (
        after
        for before, after in pairwise(stretch)
        if before.words[-1] == after.words[-1] and after.words != before.words
    )


def fragments(stretch: Sequence[Sentence]) -> Iterator[Span]:
    return (sentence for sentence in stretch if sentence.is_fragment)


def clipped(stretch: Sequence[Sentence]) -> Iterator[Span]:
    return (
        s for s in stretch if len(s.words) <= _SHORT_WORDS and s.has_full_stop and s.words[-1].endswith("다")
    )


def copulas(stretch: Sequence[Sentence]) -> Iterator[Span]:
    return (
        s
        for s in stretch
        if s.is_copular and s.words[-1].endswith("다") and not s.words[-1].startswith("것이")
    )


_FINDERS: dict[str, Callable[[Sequence[Sentence]], Iterator[Span]]] = {
    "habit/not-a-b": contrasts,
    "habit/neither-nor": double_negations,
    "habit/lofty-closing": lofty_closings,
    "rhythm/fragment-run": fragment_runs,
    "rhythm/same-ending": same_endings,
    "rhythm/same-opening": same_openings,
    "rhythm/same-length": same_lengths,
    "rhythm/echo": echoes,
    "rhythm/fragments": fragments,
    "rhythm/clipped": clipped,
    "rhythm/labelling": copulas,
}
