"""Finding where rules' patterns occur. Indexes keep the cost from growing with the number of rules."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ahocorasick_rs import AhoCorasick

from novelkit.core.errors import SettingsError
from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.document.words import starts_word, whole_words
from novelkit.korean.particles import noun_tail
from novelkit.rules.regexes import compiled, find_all
from novelkit.rules.schema import TAGS, Boundary, Rule
from novelkit.rules.sequences import Hit, TokenSequence

_BOUND_TAGS = ("J", "E", "XS", "VCP", "S")


class SequenceFinder:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self._by_form: dict[str, list[tuple[Rule, TokenSequence]]] = defaultdict(list)
        self._by_tag: dict[str, list[tuple[Rule, TokenSequence]]] = defaultdict(list)
        for rule in rules:
            for sequence in map(TokenSequence, rule.sequences):
                anchor = sequence.anchor
                for key in set(anchor.form or anchor.tag or TAGS):
                    (self._by_form if anchor.form else self._by_tag)[key].append((rule, sequence))

    def find(self, document: Document) -> Iterator[tuple[Rule, Hit]]:
        if not (self._by_form or self._by_tag):
            return
        text, by_form, by_tag = document.text, self._by_form.get, self._by_tag.get
        for tokens in document.paragraph_tokens:
            for index, token in enumerate(tokens):
                for rule, sequence in (*by_form(token.form, ()), *by_tag(token.tag, ())):
                    if token.tag in sequence.tags and (hit := sequence.match_at(text, tokens, index)):
                        yield rule, hit


class WordFinder:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self._owners = [rule for rule in rules for _ in rule.table]
        self._automaton = AhoCorasick([word for rule in rules for word in rule.table])

    def find(self, document: Document) -> Iterator[tuple[Rule, Hit]]:
        for index, start, end in self._automaton.find_matches_as_indexes(document.text, overlapping=True):
            rule = self._owners[index]
            if _is_bounded(document, start, end, rule.boundary or "noun"):
                yield rule, Hit(start, end, {})


class RegexFinder:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self._patterns = [(rule, rule.regex) for rule in rules if rule.regex]
        # Every text needs them, and Kiwi may still be starting.
        for _, pattern in self._patterns:
            compiled(pattern)

    def find(self, document: Document) -> Iterator[tuple[Rule, Hit]]:
        # All the scans come first, since what follows a hit may have to wait for Kiwi.
        scans = []
        for rule, pattern in self._patterns:
            try:
                scans.append((rule, find_all(pattern, document.text)))
            except SettingsError as error:
                raise SettingsError(f"rule {rule.id}: {error}") from None
        for rule, matches in scans:
            for match in matches:
                start, end = match.span()
                if start < end and _is_bounded(document, start, end, rule.boundary or "anywhere"):
                    named = [name for name, value in match.groupdict().items() if value is not None]
                    yield rule, Hit(start, end, {name: Span(*match.span(name)) for name in named})


def _is_bounded(document: Document, start: int, end: int, boundary: Boundary) -> bool:
    text = document.text
    match boundary:
        case "anywhere":
            return True
        case "start":
            return starts_word(text, start)
        case "word":
            return starts_word(text, start) and not text[end : end + 1].isalnum()
        case "noun":
            return starts_word(text, start) and noun_tail(text, end) is not None
        case "morpheme":
            return _is_whole_morphemes(document, start, end)


def _is_whole_morphemes(document: Document, start: int, end: int) -> bool:
    """True of 절대 in 절대로 and of 에 있어서 after a noun; false of 절대 in 절대자 and of 그는 in 개그는."""
    text = document.text
    tokens = document.tokens_in(whole_words(text, start, end))
    opens = (
        starts_word(text, start)
        or not text[start].isalnum()
        or any(token.start == start and token.tag.startswith(_BOUND_TAGS) for token in tokens)
    )
    closes = (
        not text[end - 1].isalnum()
        or noun_tail(text, end) is not None
        or any(token.start == end and token.tag.startswith(("J", "E", "XSV", "XSA")) for token in tokens)
    )
    return opens and closes
