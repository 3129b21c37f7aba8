"""What a glossary holds. docs/serials.md explains the file."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from novelkit.document.cleaning import clean
from novelkit.korean.politeness import Manner, normalise_manner
from novelkit.schema import OneOrMore, Schema, validate

VERSION = 1
_LONGEST_TERM = 100

SpeechLevels = Mapping[tuple[str, str], str | Sequence[str]]
"""A pipeline's matrix: (speaker, listener) to the level or levels between them."""


def _tidied(term: str) -> str:
    tidy = " ".join(clean(term).split())
    if not 0 < len(tidy) <= _LONGEST_TERM:
        raise ValueError(f"a name or term has 1 to {_LONGEST_TERM} characters")
    return tidy


def _manner(written: Any) -> Any:
    return normalise_manner(clean(written)) if isinstance(written, str) else written


Term = Annotated[str, AfterValidator(_tidied)]


class SpeechRule(Schema):
    speaker: Term
    listener: Term
    level: Annotated[OneOrMore[Annotated[Manner, BeforeValidator(_manner)]], Field(min_length=1)]
    since: int = Field(default=0, ge=0, alias="from")
    """The number of the first episode in which it holds."""
    learned: bool = False
    """`init` saw it in the text. Then it is only a habit, which the story may change."""


class InitRecord(Schema):
    offered: str = ""
    """Checksums of all that `init` has listed, so that what the writer deleted stays deleted."""


class Glossary(Schema):
    version: Literal[1] = 1
    characters: dict[Term, OneOrMore[Term]] = {}
    """Each character's name, and its short forms."""
    places: OneOrMore[Term] = ()
    terms: OneOrMore[Term] = ()
    speech: tuple[SpeechRule, ...] = ()
    init: InitRecord = InitRecord.model_construct()

    @cached_property
    def people(self) -> dict[str, str]:
        """Whom each name or short form stands for. A form that two characters share stands for itself."""
        owners: dict[str, str] = {}
        for name, forms in self.characters.items():
            for form in forms:
                owners[form] = name if owners.get(form, name) == name else form
        speakers = {name: name for rule in self.speech for name in (rule.speaker, rule.listener)}
        return speakers | owners | {name: name for name in self.characters}

    @cached_property
    def words(self) -> frozenset[str]:
        """Every name, short form, place and term."""
        forms = (form for forms in self.characters.values() for form in forms)
        return frozenset((*self.characters, *forms, *self.places, *self.terms))

    def extended(self, names: Iterable[str] = (), speech_levels: SpeechLevels | None = None) -> "Glossary":
        """With more protected words, and with a matrix that overrules what the file says of its pairs."""
        rules = []
        for pair, level in (speech_levels or {}).items():
            if not (isinstance(pair, tuple) and len(pair) == 2):
                raise TypeError(f"speech_levels: expected a (speaker, listener) key, not {pair!r}")
            fields = {"speaker": pair[0], "listener": pair[1], "level": level}
            rules.append(validate(SpeechRule, fields, f"speech_levels[{pair!r}]"))
        people = self.people
        overruled = {(people.get(r.speaker, r.speaker), people.get(r.listener, r.listener)) for r in rules}
        kept = [
            rule for rule in self.speech if (people[rule.speaker], people[rule.listener]) not in overruled
        ]
        return Glossary.model_construct(
            characters=self.characters,
            places=self.places,
            terms=(*self.terms, *filter(None, (clean(name).strip() for name in names))),
            speech=(*kept, *rules),
        )


EMPTY = Glossary.model_construct()
