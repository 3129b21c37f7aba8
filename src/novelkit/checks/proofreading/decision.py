"""Which candidates are reported, and how surely. A rule's fix is a candidate too."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import inf
from typing import NamedTuple

from novelkit.checks.proofreading.accent import load_weights
from novelkit.checks.proofreading.candidates import Candidate, Passage
from novelkit.checks.proofreading.coinages import nouns_around
from novelkit.checks.proofreading.confirmation import confirmed_respellings
from novelkit.checks.proofreading.forest import load_forests
from novelkit.checks.proofreading.look_alikes import LookAlikes
from novelkit.checks.proofreading.reasons import SPELLING, Reason, gap_reason, spelling_reason
from novelkit.checks.proofreading.respacing import COMPOUND, respacings
from novelkit.checks.proofreading.respelling import entry_of, respellings
from novelkit.checks.proofreading.ruling import Grades, Ruling
from novelkit.checks.proofreading.scoring import Scored, score
from novelkit.checks.proofreading.slips import CONFUSION
from novelkit.checks.proofreading.tagger.weights import load_model
from novelkit.core.edit import Edit
from novelkit.core.finding import PROSE_VOICES, Fix, Flag
from novelkit.core.span import SpanSet
from novelkit.document.model import Document
from novelkit.korean.dictionary import Listing, load_dictionary
from novelkit.korean.keystrokes import to_keys
from novelkit.rules.loader import python_rules


class Thresholds(NamedTuple):
    """The least confidence for a fix; reasons.toml adjusts it by kind. See docs/proofreading.md."""

    shortlist: float
    gap: float
    spelling: float
    spoken: float
    """Added for a respelling in dialogue."""
    real_word: float
    """Added where what is written is a word in use; taken off where edited prose always spaces it."""


_FICTION = Thresholds(shortlist=-2.5, gap=0.7, spelling=1.2, spoken=0.7, real_word=1.2)
_STRICT = Thresholds(shortlist=-3.5, gap=0, spelling=-0.5, spoken=0, real_word=1)
_SAFE_BY_RULE, _REFUTED = -0.5, -3
# How far below a fix's threshold a candidate is still advice, and how near the best a rival is as good.
_ADVICE, _RIVAL_MARGIN = 1, 0.5
_TAGGER_AGREES, _USAGE_AGREES = 2, 3
# The `usage` from which a recurring form is a habit, not a name: 이정도.
_HABIT = 9
# The frequency from which a form is no slip in the counted text.
_IN_USE = 5
# Characters at a time, which bounds the memory.
_PASSAGE_LENGTH = 20_000


def load_models() -> None:
    for load in load_model, load_dictionary, load_forests, load_weights:
        load()


class Judge:
    def __init__(
        self, document: Document, accented: SpanSet, look_alikes: LookAlikes, *, strict: bool
    ) -> None:
        self._document, self._text = document, document.text
        self._accented, self._look_alikes, self._strict = accented, look_alikes, strict
        self._thresholds = _STRICT if strict else _FICTION

    def rulings(self, rule_flags: Iterable[Flag]) -> Iterator[Ruling]:
        flags = list(rule_flags)
        claimed = {edit.start for flag in flags for edit in self._gap_edits(flag)}
        gaps: list[Scored] = []
        words: list[Scored] = []
        for passage in self._passages():
            floor = self._thresholds.shortlist
            gaps += score(
                self._text, respacings(passage, claimed), "spacing", lambda c: c.edit.start in claimed, floor
            )
            words += score(self._text, respellings(passage), "spelling", lambda c: False, floor)
        by_rule = list(self._weighed(flags, {scored.candidate.edit: scored for scored in gaps}))
        yield from by_rule
        yield from self._guesses(gaps, words, [ruling.flag for ruling in by_rule], claimed)

    def _passages(self) -> Iterator[Passage]:
        lines = zip(self._document.paragraphs, self._document.paragraph_tokens, strict=True)
        for _, group in groupby(lines, lambda line: line[0].start // _PASSAGE_LENGTH):
            paragraphs, tokens = zip(*group, strict=True)
            yield Passage(self._text, paragraphs, tokens, load_dictionary())

    def _gap_edits(self, flag: Flag) -> Sequence[Edit]:
        edits = flag.fix.edits if flag.fix else ()
        return edits if all(edit.text + edit.of(self._text) == " " for edit in edits) else ()

    def _weighed(self, flags: Sequence[Flag], gaps: dict[Edit, Scored]) -> Iterator[Ruling]:
        """A rule's fix stays safe only if what was learnt from other text agrees with it."""
        respelt = [
            flag for flag in flags if flag.fix and flag.fix.safety == "safe" and not self._gap_edits(flag)
        ]
        confirmed = set(confirmed_respellings(self._document, respelt))
        for flag in flags:
            opinions = [gaps[edit] for edit in self._gap_edits(flag) if edit in gaps]
            is_accented = self._accented.overlaps(flag) and flag.about_wording
            if any(map(_refutes_rule, opinions)):
                continue
            if is_accented and not (opinions and all(map(self._stands_in_accent, opinions))):
                continue
            is_confirmed = all(map(_supports_rule, opinions)) if self._gap_edits(flag) else flag in confirmed
            if flag.fix and flag.fix.safety == "safe" and (is_accented or not is_confirmed):
                flag = replace(flag, severity="medium", fix=Fix("unsafe", flag.fix.edits))
            yield Ruling(flag, self._nouns(opinions[0]) if opinions else ())

    def _guesses(
        self, gaps: Sequence[Scored], words: Sequence[Scored], flags: Sequence[Flag], claimed: set[int]
    ) -> Iterator[Ruling]:
        """A word is either misspelt or misspaced. Mending it the one way shows whether the other remains."""
        flagged, respelt_by_rule = (
            SpanSet(flags),
            SpanSet(flag for flag in flags if not self._gap_edits(flag)),
        )

        def is_open(scored: Scored, taken: SpanSet = flagged) -> bool:
            span = scored.candidate.words
            is_prose = self._document.voices_in(span).issubset(PROSE_VOICES)
            return is_prose and not taken.overlaps(span)

        groups = groupby(filter(is_open, words), lambda scored: scored.candidate.words)
        respelt = [self._respelling(sorted(rivals, key=lambda one: -one.confidence)) for _, rivals in groups]
        unclaimed = (one for one in gaps if one.candidate.edit.start not in claimed)
        respaced = [self._respacing(one) for one in unclaimed if is_open(one, respelt_by_rule)]
        found = [ruling for ruling in respelt + respaced if ruling and ruling.graded(0)]
        owners: dict[int, bool] = {}
        for ruling in sorted(found, key=lambda ruling: -ruling.confidence):
            places, is_respelling = range(ruling.flag.start, ruling.flag.end), ruling.flag.rule == SPELLING
            if all(owners.get(place, is_respelling) == is_respelling for place in places):
                owners |= dict.fromkeys(places, is_respelling)
                yield ruling

    def _respacing(self, scored: Scored) -> Ruling | None:
        candidate = scored.candidate
        reason, is_accented = gap_reason(scored, self._text), self._accented.overlaps(candidate.words)
        if reason is None or self._look_alikes.shows(candidate.wrong(self._text)):
            return None
        if is_accented and not self._stands_in_accent(scored):
            return None
        margin = _reluctance(candidate, self._text) * self._thresholds.real_word
        least = self._thresholds.gap + reason.margin + margin
        may_be_safe = self._is_corroborated(scored) and not is_accented and margin <= 0
        safe = reason.safe + margin if may_be_safe else inf
        return self._ruling([scored], reason, Grades(safe, least, least, least - _ADVICE / 2))

    def _is_corroborated(self, scored: Scored) -> bool:
        """The tagger and the counts each say so by themselves, and no name or unknown word is in it."""
        tokens = [*scored.rereading.before.tokens, *scored.rereading.after.tokens]
        suspicion, usage = scored.candidate.suspicion, scored.candidate.usage
        agree = (suspicion >= _TAGGER_AGREES and usage > 0) or (suspicion > 0 and usage >= _HABIT)
        return agree and not any(token.unknown or token.tag == "NNP" for token in tokens)

    def _stands_in_accent(self, scored: Scored) -> bool:
        """Dialect has its own spellings, but the standard's spaces: 할 수, 갈 때."""
        return self._is_corroborated(scored) and scored.candidate.usage >= _HABIT

    def _respelling(self, rivals: Sequence[Scored]) -> Ruling | None:
        best = rivals[0].candidate
        if self._accented.overlaps(best.words) or self._look_alikes.shows_in_context(self._text, best.words):
            return None
        is_spoken = self._document.segment_at(best.words.start).voice != "narration"
        reason = spelling_reason(rivals[0], self._text, is_spoken=is_spoken)
        typed = entry_of(to_keys(best.wrong(self._text)), load_dictionary())
        is_real = typed.frequency >= _IN_USE or self._look_alikes.shows(best.wrong(self._text))
        margin = self._thresholds.real_word if is_real else reason.margin
        if _replaces_long_headword(best, self._text):
            margin = 2 * self._thresholds.real_word
        least = self._thresholds.spelling + margin + is_spoken * self._thresholds.spoken
        close = [one for one in rivals if one.confidence > rivals[0].confidence - _RIVAL_MARGIN]
        # A word that doesn't exist is a finding even where the right one is in doubt.
        finding = least if typed.exists else least - _ADVICE
        unsafe = least if self._strict or len(close) == 1 else inf
        return self._ruling(close, reason, Grades(inf, unsafe, finding, least - _ADVICE))

    def _ruling(self, rivals: Sequence[Scored], reason: Reason, grades: Grades) -> Ruling | None:
        if reason.only_strict and not self._strict:
            return None
        best = rivals[0]
        suggestions = tuple(one.candidate.right(self._text) for one in rivals)
        message, fix = (
            reason.message.replace("{right}", suggestions[0]),
            Fix("unsafe", (best.candidate.edit,)),
        )
        flag = python_rules("judge")[reason.rule].flag(
            best.candidate.words, message, suggestions, fix, severity="medium"
        )
        return Ruling(flag, self._nouns(best), best.confidence, grades)

    def _nouns(self, scored: Scored) -> tuple[str, ...]:
        candidate, (before, after, *_) = scored.candidate, scored.rereading
        wrong = candidate.wrong(self._text)
        # 할수 and 이정도 recur because they are habits: a bound noun or a verb is part of no name.
        is_nominal = before.right.tag in ("NNG", "NNP") or after.right.tag in ("NNG", "NNP")
        is_habit = candidate.edit.text == " " and candidate.usage >= _HABIT
        if " " in wrong or not is_nominal or is_habit:
            return ()
        return nouns_around(wrong, candidate.edit.start - candidate.words.start)


def _reluctance(candidate: Candidate, text: str) -> int:
    """To add a space: 2 in a common headword (큰눈), 1 in a rare one, -1 where one is usual (갈곳)."""
    if candidate.edit.text != " ":
        return 0
    is_headword = candidate.family == COMPOUND
    if is_headword and load_dictionary().stem(to_keys(candidate.wrong(text))).listing == Listing.COMMON:
        return 2
    return -1 if candidate.usage >= _HABIT else is_headword


def _supports_rule(scored: Scored) -> bool:
    return scored.confidence >= _SAFE_BY_RULE or scored.candidate.usage >= _USAGE_AGREES


def _refutes_rule(scored: Scored) -> bool:
    """A rule would split a word that edited prose writes whole: 아드님."""
    candidate = scored.candidate
    return candidate.edit.text == " " and scored.confidence < _REFUTED and candidate.usage <= -_IN_USE


def _replaces_long_headword(candidate: Candidate, text: str) -> bool:
    """비죽이다 and 삐죽이다 are both words, and the commoner always reads better."""
    stem = load_dictionary().stem(to_keys(candidate.wrong(text)))
    kept = to_keys(text[candidate.words.start : candidate.edit.end])
    is_inside = len(kept) < len(stem.keys) and candidate.family != CONFUSION
    return is_inside and stem.listing == Listing.COMMON and stem.is_long
