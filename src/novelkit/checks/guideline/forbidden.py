"""Forbidden words and patterns, and the words to use instead."""

import re
from collections.abc import Iterator

from novelkit.checks.guideline.catalog import violation
from novelkit.checks.guideline.wording import Occurrence, Wordings, is_affix, spelling_of
from novelkit.core.edit import Edit, apply_edits
from novelkit.core.errors import SettingsError
from novelkit.core.finding import Fix, Flag
from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.document.words import whole_words
from novelkit.guide.grammar import Forbidden
from novelkit.guide.loading import Guide
from novelkit.korean.hangul import final_consonant
from novelkit.korean.particles import RESHAPABLE_TAIL
from novelkit.rules.fixes import replace_noun
from novelkit.rules.regexes import find_all

# These change their own shape before a particle: 내가, 누가.
_IRREGULAR = frozenset({"나", "너", "저", "누구"})
_NAME_REACH = 12


class ForbiddenCheck:
    def __init__(self, guide: Guide) -> None:
        self._guide = guide
        lists = [rules.forbidden for rules in guide.rules.values()]
        self._wordings = Wordings(
            entry for listed in lists for entry in (*listed.ngrams, *listed.names, *listed.preferred)
        )
        self._ngrams = {voice: frozenset(rules.forbidden.ngrams) for voice, rules in guide.rules.items()}
        self._patterns = list(dict.fromkeys(pattern for listed in lists for pattern in listed.patterns))

    def find(self, document: Document) -> Iterator[Flag]:
        for found in self._wordings.find(document):
            voice = document.segment_at(found.start).voice
            if rules := self._guide.rules.get(voice):
                if found.entry in rules.forbidden.names:
                    yield _flag("forbidden.names", document, found, rules.forbidden)
                elif found.entry in self._ngrams[voice]:
                    yield _flag("forbidden.ngrams", document, found, rules.forbidden)
                elif found.entry in rules.forbidden.preferred:
                    yield _flag("forbidden.preferred", document, found, rules.forbidden)
        for pattern in self._patterns:
            try:
                matches = find_all(pattern, document.text)
            except SettingsError as error:
                raise SettingsError(f"{self._guide.origin_of(pattern)}: {error}") from None
            for span in (Span(*match.span()) for match in matches if match[0]):
                rules = self._guide.rules.get(document.segment_at(span.start).voice)
                if rules and pattern in rules.forbidden.patterns:
                    yield violation("forbidden.patterns", span)


def _flag(rule: str, document: Document, found: Occurrence, forbidden: Forbidden) -> Flag:
    better = tuple(map(spelling_of, forbidden.preferred.get(found.entry, ())))
    fix = _swap(document, found, better) if better and found.is_literal else None
    end = max(found.end, fix.edits[-1].end) if fix else found.end
    if fix and end > found.end:
        # The particle changes too, and a suggestion replaces all that is marked.
        end = whole_words(document.text, end, end).end
        shown = document.text[found.start : end]
        better = (apply_edits(shown, (edit.shifted(-found.start) for edit in fix.edits)), *better[1:])
    detail = "" if found.entry == found.of(document.text) else found.entry
    return violation(rule, Span(found.start, end), detail, better, fix)


def _swap(document: Document, found: Occurrence, better: tuple[str, ...]) -> Fix | None:
    text, new = document.text, better[0]
    old = found.of(text)
    tail = text[found.end : whole_words(text, found.end, found.end).end] if old[-1].isalnum() else ""
    is_sure = (
        len(better) == 1
        and not is_affix(found.entry)
        and old == found.entry
        and (len(old) > 1 or not old.isalnum())
        and not _is_part_of_a_name(document, found)
    )
    tags = [token.tag for token in document.tokens_in(found)]
    if not tail:
        # A predicate's dictionary form is no sure guide to its place in a sentence.
        is_sure &= not (tags and tags[-1][0] == "E" and old[-1] != new[-1])
        edits: tuple[Edit, ...] = (Edit(found.start, found.end, new),)
    elif tags and tags[-1].startswith(("M", "E", "V", "I")) and tags[-1] != "VCP":
        return None
    else:
        is_sure &= bool(
            re.fullmatch(RESHAPABLE_TAIL, tail)
            and final_consonant(new) is not None
            and final_consonant(old) is not None
        )
        is_sure &= new not in _IRREGULAR
        edits = replace_noun(text, found, new)
    return Fix("safe" if is_sure else "unsafe", edits) if edits and old != new else None


def _is_part_of_a_name(document: Document, found: Occurrence) -> bool:
    """A proper noun stands one space away, with no particle between: 남명 조식."""
    nearby = document.tokens_in(Span(max(found.start - _NAME_REACH, 0), found.end + _NAME_REACH))
    return any(
        token.tag == "NNP"
        and (
            (token.end + 1 == found.start and document.text[token.end] == " ")
            or (token.start - 1 == found.end and document.text[found.end] == " ")
            or token.start < found.start < token.end
            or token.start < found.end < token.end
        )
        for token in nearby
    ) and not any(token.tag[0] in "ME" for token in document.tokens_in(found))
