"""All that the serial checks need of one episode, small enough to keep for thousands."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from novelkit.checks.serial.beats import read_beats
from novelkit.checks.serial.cast import Cast
from novelkit.checks.serial.copies import pack_sentences
from novelkit.checks.serial.lines import Attribution, Line, read_lines
from novelkit.checks.serial.motifs import Motifs, read_motifs
from novelkit.checks.serial.speakers import attribute
from novelkit.checks.serial.telling import Telling, read_telling
from novelkit.checks.serial.words import Noun, NounKind, read_nouns
from novelkit.checks.style.habits import PhraseCounts, count_phrases
from novelkit.document.model import Document
from novelkit.document.words import Terms
from novelkit.glossary.model import Glossary
from novelkit.korean.people import KIN, TITLES

_COLOUR = re.compile(r"(?<![가-힣])(?:붉은|검은|푸른|하얀|흰|노란|파란|빨간) \Z")
_CITED = re.compile(r"[‘'\[<〈《『][가-힣]++[’'\]>〉》』(]")
_LONGEST_TERM = 3
_HEADING = re.compile(r"^[#<\[ ]*+(?:title: *+['\"]?)?제? ?(\d{1,5}) ?[화회장](?![가-힣])", re.MULTILINE)
_HEADING_REACH = 300


class Usage(NamedTuple):
    """How an episode uses a noun that may be a name or a term."""

    kind: NounKind
    starts: tuple[int, ...]
    sentences: tuple[int, ...]
    tails: str
    """The particles of each use, with a space between."""
    as_person: int
    as_name: int
    is_introduced: bool
    """The text presents it as somebody new: 동생 도현, 도현이라는."""
    is_cited: bool
    """It stands alone in quote marks or brackets, as a title or a skill does."""


@dataclass(frozen=True, slots=True)
class EpisodeFacts:
    """Offsets are into `Document.text`."""

    number: int | None
    """By its heading."""
    line_starts: tuple[int, ...]
    scene_starts: tuple[int, ...]
    nouns: dict[str, Usage]
    spaced: dict[str, tuple[int, ...]]
    """Where each run of nouns starts that might be one term."""
    telling: Telling
    lines: tuple[Line, ...]
    motifs: Motifs
    phrases: PhraseCounts
    sentences: str
    """Packed, for `copies`."""


def facts_of(
    document: Document, glossary: Glossary, attributions: Sequence[Attribution] = ()
) -> EpisodeFacts:
    """`document` is parsed with the glossary's words among its terms."""
    nouns = read_nouns(document)
    beats = list(read_beats(document, nouns))
    cast = Cast(document.text, nouns, beats, glossary.people)
    names = (noun for noun in nouns if noun.kind == "coined" or noun.stem in cast.people)
    offsets = frozenset(at for noun in names for at in range(noun.start, noun.start + len(noun.stem)))
    heading = _HEADING.search(document.text, 0, _HEADING_REACH)
    return EpisodeFacts(
        number=int(heading[1]) if heading else None,
        line_starts=(0, *(match.end() for match in re.finditer("\n", document.text))),
        scene_starts=tuple(next(own).start for _, own in groupby(document.paragraphs, key=lambda p: p.scene)),
        nouns=_usages(document, nouns, cast),
        spaced=_spaced(document.text, nouns, glossary),
        telling=read_telling(document, nouns, cast.people),
        lines=tuple(read_lines(document, attribute(beats), attributions)),
        motifs=read_motifs(document, offsets),
        phrases=count_phrases(document, offsets),
        sentences=pack_sentences(document),
    )


def _usages(document: Document, nouns: Sequence[Noun], cast: Cast) -> dict[str, Usage]:
    unusual = {noun.stem for noun in nouns if noun.kind != "common"} | cast.people.keys()
    uses: dict[str, list[Noun]] = defaultdict(list)
    introduced = set()
    for index, noun in enumerate(nouns):
        if noun.stem in unusual and len(noun.stem) > 1 and noun.tag not in ("NP", "NR"):
            uses[noun.stem].append(noun)
            if _is_introduced(noun, nouns[index - 1]):
                introduced.add(noun.stem)
    return {
        stem: Usage(
            kind=_kind(own),
            starts=tuple(noun.start for noun in own),
            sentences=tuple(document.sentence_index(noun.start) for noun in own),
            tails=" ".join(noun.tail for noun in own),
            as_person=cast.as_person[stem],
            as_name=cast.as_name[stem],
            is_introduced=stem in introduced,
            is_cited=any(_CITED.match(document.text, max(0, noun.start - 1)) for noun in own),
        )
        for stem, own in uses.items()
    }


def _kind(uses: Sequence[Noun]) -> NounKind:
    """Kiwi reads one word in several ways; it is as ordinary as the dictionary allows."""
    kinds = {noun.kind for noun in uses}
    order: tuple[NounKind, ...] = ("proper", "common", "coined", "compound")
    return next(kind for kind in order if kind in kinds)


def _is_introduced(noun: Noun, before: Noun) -> bool:
    is_apposed = before.end + 1 == noun.start and before.tail in ("", "인")
    if is_apposed and (before.stem.endswith(("동생", "쌍둥이", "조카", "사촌")) or before.stem in KIN):
        return True
    return noun.tail.removeprefix("이").startswith(("라는", "라고", "란"))


def _spaced(text: str, nouns: Sequence[Noun], glossary: Glossary) -> dict[str, tuple[int, ...]]:
    places: dict[str, set[int]] = defaultdict(set)
    for start, end in _noun_runs(text, nouns):
        places[text[start:end]].add(start)
    if glossary.words:
        for span in _respaced(glossary.words).find(text):
            places[span.of(text)].add(span.start)
    return {phrase: tuple(sorted(starts)) for phrase, starts in places.items()}


def _noun_runs(text: str, nouns: Sequence[Noun]) -> Iterator[tuple[int, int]]:
    starts: list[int] = []
    reached = -2
    for noun in nouns:
        if noun.tag in ("NP", "NNB", "NR", "MM") or noun.stem in TITLES - {"기사"}:
            reached = -2
            continue
        if noun.start != reached + 1 or text[reached] != " ":
            colour = _COLOUR.search(text, max(0, noun.start - 3), noun.start)
            starts = [colour.start()] if colour else []
        for start in starts[1 - _LONGEST_TERM :]:
            yield start, noun.start + len(noun.stem)
        starts.append(noun.start)
        reached = -2 if noun.tail else noun.end


@lru_cache(maxsize=4)
def _respaced(words: frozenset[str]) -> Terms:
    """The words with one space more or fewer, or with none."""
    variants = set()
    for word in words:
        variants.add(word.replace(" ", ""))
        for at in range(1, len(word)):
            if word[at] == " ":
                variants.add(word[:at] + word[at + 1 :])
            elif word[at - 1] != " " and (1 < at < len(word) - 1 or " " in word):
                variants.add(f"{word[:at]} {word[at:]}")
    return Terms(variants - words)
