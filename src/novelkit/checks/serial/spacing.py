"""A term that is spaced in two ways."""

from collections.abc import Iterator

from novelkit.checks.serial.census import Census
from novelkit.checks.serial.facts import EpisodeFacts
from novelkit.checks.serial.rules import SPACING
from novelkit.core.edit import edits_between
from novelkit.core.finding import Fix, Flag
from novelkit.core.span import Span
from novelkit.korean.dictionary import is_word
from novelkit.korean.particles import agree
from novelkit.korean.terms import EVERYDAY, TERM_HEADS, ends_with

_ESTABLISHED = 3
_SHORTEST = 4


class SpacingJudge:
    def __init__(self, census: Census) -> None:
        self._census = census
        self._listed = {_letters(word): word for word in sorted(census.glossary.words)}

    def usual_form(self, form: str) -> str:
        """How the serial spaces it, if that is clearly otherwise."""
        census, letters = self._census, _letters(form)
        usual = self._listed.get(letters, form)
        if letters not in self._listed and len(letters) >= _SHORTEST:
            usual = max(sorted({form, letters, *census.spacings.get(letters, ())}), key=census.count)
        if usual == form or form in census.glossary.words:
            return ""
        if usual in census.glossary.words:
            return usual if len(_letters(form)) >= _SHORTEST or " " in usual else ""
        is_due = census.count(usual) >= _ESTABLISHED * census.count(form)
        return usual if is_due and self._is_term(max(form, usual, key=len)) else ""

    def _is_term(self, spaced: str) -> bool:
        """Ordinary nouns (회복 마법) may be joined or not, as the writer likes."""
        words, joined = spaced.split(), _letters(spaced)
        if is_word(joined) or words[0] in EVERYDAY:
            return False
        tally = self._census.nouns.get(joined)
        if ends_with(joined, TERM_HEADS) or (tally is not None and tally.is_cited):
            return True
        return EVERYDAY.isdisjoint(words) and not all(map(is_word, words))

    def flags(self, facts: EpisodeFacts) -> Iterator[Flag]:
        census = self._census
        places = {stem: usage.starts for stem, usage in facts.nouns.items()} | facts.spaced
        for form, starts in places.items():
            usual = self.usual_form(form)
            if not usual:
                continue
            is_listed = usual in census.glossary.words
            evidence = "용어집에는" if is_listed else f"다른 {census.count(usual)}곳에는"
            message = f"{SPACING.message} {evidence} ‘{usual}’{agree(usual, '로')} 되어 있습니다."
            for start in starts:
                fix = Fix("unsafe", edits_between(form, usual, start))
                yield SPACING.flag(Span(start, start + len(form)), message, (usual,), fix)


def _letters(form: str) -> str:
    return form.replace(" ", "")
