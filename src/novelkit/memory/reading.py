"""A model's reading of an episode, for its facts and for what contradicts earlier ones."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from novelkit.core.span import Span
from novelkit.glossary.model import Glossary
from novelkit.llm.answers import Answer
from novelkit.llm.questions import Question
from novelkit.llm.session import Session
from novelkit.memory.bible import Entry
from novelkit.memory.chronicle import Fact
from novelkit.memory.recall import MOST_CHARACTERS, NAMING, fact_line, recall
from novelkit.memory.story import Story, letters_of, tidy
from novelkit.oracle.oracle import Oracle
from novelkit.oracle.routing import route_for

_REPLY_CHARACTERS = 3000
_MOST_FACTS = 80
_MOST_CONTRADICTIONS = 20
_LONGEST_NAME = 60
_LONGEST_VALUE = 300
_SHORTEST_EXCERPT = 5


class Stated(Answer):
    subject: str
    attribute: str
    value: str
    quote: str


class Objection(Answer):
    quote: str
    earlier_quote: str
    message: str = ""


class Notes(Answer):
    facts: list[Stated]
    contradictions: list[Objection] = []


@dataclass(frozen=True, slots=True)
class Contradiction:
    span: Span
    earlier: Fact
    message: str


@dataclass(frozen=True, slots=True)
class Extract:
    entries: tuple[Entry, ...]
    contradictions: tuple[Contradiction, ...]


@dataclass(frozen=True, slots=True)
class Reader:
    story: Story
    earlier: Sequence[Fact]
    unnamed: Collection[str]
    """Subjects who may be in the episode without their names."""
    oracle: Oracle
    session: Session

    @property
    def room(self) -> int:
        return min(MOST_CHARACTERS, self.session.settings.longest_context)

    def questions(self) -> Iterator[Question[Notes]]:
        """One, unless the episode is too long for a request."""
        glossary, route = self.oracle.glossary, route_for("continuity", self.oracle.settings)
        for part in self.story.parts(self.session.settings.longest_context):
            facts = recall(self.earlier, part, glossary, self.room, self.unnamed)
            blocks = {
                "cast": _cast(glossary, part),
                "earlier-facts": "\n".join(map(fact_line, facts)),
                "episode": part,
            }
            yield Question("facts", Notes, route, self.session.prompts["facts"], blocks, _REPLY_CHARACTERS)

    def read(self) -> Extract:
        """Raises what `Session.answer` does."""
        answers = self.session.map(self.session.answer, list(self.questions()))
        objections = (one for answer in answers for one in answer.contradictions[:_MOST_CONTRADICTIONS])
        contradictions = tuple(filter(None, map(self._upheld, objections)))
        stated = (one for answer in answers for one in answer.facts[:_MOST_FACTS])
        return Extract(
            tuple(filter(None, (self._entry(one, contradictions) for one in stated))), contradictions
        )

    def _upheld(self, objection: Objection) -> Contradiction | None:
        """Only if the one quote is in the episode, and the other is an earlier fact's."""
        span, cited = self.story.find(tidy(objection.quote)), letters_of(tidy(objection.earlier_quote))
        quotes = [(letters_of(fact.evidence), fact) for fact in reversed(self.earlier)]
        whole = (fact for quote, fact in quotes if cited == quote)
        in_part = (fact for quote, fact in quotes if len(cited) >= _SHORTEST_EXCERPT and cited in quote)
        earlier = next(whole, None) or next(in_part, None)
        return (
            Contradiction(span, earlier, tidy(objection.message)[:_LONGEST_VALUE])
            if span and earlier
            else None
        )

    def _entry(self, stated: Stated, contradictions: Sequence[Contradiction]) -> Entry | None:
        people = self.oracle.glossary.people
        subject, attribute = (tidy(words)[:_LONGEST_NAME] for words in (stated.subject, stated.attribute))
        subject, value = people.get(subject, subject), tidy(stated.value)[:_LONGEST_VALUE]
        span = self.story.find(tidy(stated.quote))
        is_in_glossary = attribute.startswith(NAMING) and people.get(value) == subject
        if not (span and subject and value) or is_in_glossary:
            return None
        # A status window is one quote for many facts, of which only some are disputed.
        rivals = {one.earlier.evidence for one in contradictions if one.span.overlaps(span)}
        disputed = (
            fact.evidence
            for fact in self.earlier
            if fact.evidence in rivals and letters_of(fact.attribute) == letters_of(attribute)
        )
        quote = span.of(self.story.text)
        return Entry(
            subject=subject, attribute=attribute, value=value, quote=quote, disputes=next(disputed, "")
        )


def _cast(glossary: Glossary, text: str) -> str:
    return "\n".join(
        name + (f" ({', '.join(forms)})" if forms else "")
        for name, forms in glossary.characters.items()
        if any(form in text for form in (name, *forms))
    )
