"""The words and short phrases of a text that could be a habit, by their lemmas."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from novelkit.document.model import Document
from novelkit.document.words import whole_words
from novelkit.korean.lexicon import word_list
from novelkit.korean.morphology import Token

LONGEST_PHRASE = 4
_PREDICATES = frozenset({"VV", "VA", "VX", "VCP", "VCN", "XSV", "XSA"})
_ADVERBS = frozenset({"MAG", "MAJ"})
_LIKE = word_list("habits.likening")
_ADVERBIAL_NOUNS = word_list("habits.adverbial-nouns")
_LIGHT = word_list("habits.light")


class Word(NamedTuple):
    lemma: str
    """A predicate has lost its endings and ends in a hyphen; a noun keeps its particle."""
    start: int
    end: int
    opens: bool
    """Whether a phrase may begin with it."""
    closes: bool
    """Whether a phrase may end with it. One that ends in a plain noun is a name for something."""
    stands_alone: bool
    is_copular: bool = False
    """A noun that ends its clause, which after a modifier is a way to end sentences: -ㄹ 노릇이었다."""
    is_modifier: bool = False


class Phrases(NamedTuple):
    """Those of one paragraph."""

    start: int
    keys: tuple[str, ...]
    """Lemmas, with a space between."""
    spans: tuple[tuple[int, int], ...]


def read_phrases(document: Document) -> Iterator[Phrases]:
    for paragraph, tokens in zip(document.paragraphs, document.paragraph_tokens, strict=True):
        starts = [token.start for token in tokens]
        found: list[tuple[str, tuple[int, int]]] = []
        for first, last, voice in document.contents[paragraph.number - 1].segments:
            if voice not in ("system", "markup"):
                low, high = (bisect_left(starts, paragraph.start + edge) for edge in (first, last))
                for run in word_runs(document.text, tokens[low:high]):
                    found += phrases_in(run, is_spoken=voice == "dialogue")
        yield Phrases(paragraph.start, tuple(key for key, _ in found), tuple(span for _, span in found))


def phrases_in(run: Sequence[Word], *, is_spoken: bool) -> Iterator[tuple[str, tuple[int, int]]]:
    for index, word in enumerate(run):
        # What people talk about decides their verbs.
        is_ending = word.is_copular and index > 0 and run[index - 1].is_modifier
        if (word.stands_alone or is_ending) and not (is_spoken and word.lemma.endswith("-")):
            yield word.lemma, (word.start, word.end)
        if word.opens or not index:
            key = word.lemma
            for last in run[index + 1 : index + LONGEST_PHRASE]:
                key = f"{key} {last.lemma}"
                if last.closes:
                    yield key, (word.start, last.end)


def word_runs(text: str, tokens: Sequence[Token]) -> Iterator[list[Word]]:
    """Words in a row, with no name, figure or punctuation among them."""
    groups: list[list[Token]] = []
    for token in tokens:
        # A bound noun is a word of its own, however it is spaced.
        is_new = not groups or token.tag == "NNB" or token.tag[0] == "S" or groups[-1][-1].tag[0] == "S"
        if is_new or token.start > groups[-1][-1].end:
            groups.append([])
        groups[-1].append(token)
    run: list[Word] = []
    for group in groups:
        if word := _word(text, group):
            run.append(word)
        elif run:
            yield run
            run = []
    if run:
        yield run


def _word(text: str, tokens: Sequence[Token]) -> Word | None:
    first, last = tokens[0], tokens[-1]
    if any(token.tag == "NNP" or token.tag[0] in "SWU" or token.unknown for token in tokens):
        return None
    if first.tag[0] in "JE" or first.tag == "VCP" or (first.tag == "NP" and last.form in ("는", "은", "가")):
        return None
    # The counter after a figure: 3년, 1만 원.
    if text[first.start - 1 : first.start].isdigit():
        return None
    span = whole_words(text, first.start, last.end)
    stem = next((index for index, token in enumerate(tokens) if token.tag in _PREDICATES), None)
    if stem is None:
        lemma = "".join(token.form for token in tokens)
        is_adverb = first.tag in _ADVERBS or last.tag == "XSM" or lemma in _ADVERBIAL_NOUNS
        closes = is_adverb or last.form in _LIKE or (first.tag == "NNB" and last.tag not in ("JKO", "JKS"))
        # A long noun with 으로 tells a manner more often than a place: 눈대중으로.
        is_means = last.form in ("로", "으로") and len(lemma) - len(last.form) > 2
        opens, alone = True, is_adverb or is_means or (last.form in _LIKE and len(tokens) > 1)
    else:
        lemma = "".join(token.form for token in tokens[: stem + 1])
        is_labelling = tokens[stem].tag == "VCP" and first.tag != "NNB"
        is_manner = last.form in ("게", "듯", "듯이") and tokens[stem].tag != "VX"
        lemma += last.form if is_manner else "-"
        opens, closes, alone = first.tag not in ("VX", "VCN"), True, not is_labelling and first.tag != "VX"
    is_copular = stem is not None and tokens[stem].tag == "VCP" and last.tag == "EF"
    is_light = lemma in _LIGHT
    return Word(
        lemma,
        span.start,
        span.end,
        opens,
        closes,
        alone and not is_light,
        is_copular and not is_light,
        last.tag in ("ETM", "ETN"),
    )
