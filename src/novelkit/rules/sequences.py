"""Matching a sequence of steps against morphemes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from novelkit.core.span import Span
from novelkit.document.words import whole_words
from novelkit.korean.morphology import Token
from novelkit.rules.regexes import matches_whole
from novelkit.rules.schema import TAGS, Step

_Taken = list[tuple[Step, Token]]
# The commonest words, and the particles and endings that steps often name without a tag.
_FREQUENT_FORMS = frozenset("것거수그나말하있없않되보같이가은는을를의에도어고지게었다ㄴㄹ,.")


@dataclass(frozen=True, slots=True)
class Hit(Span):
    """Where a rule's pattern matched, without its context."""

    groups: dict[str, Span]


class TokenSequence:
    """Matches outward from its anchor, the step that the fewest morphemes can satisfy."""

    def __init__(self, steps: Sequence[Step]) -> None:
        required = [index for index, step in enumerate(steps) if not step.optional]
        index = min(required, key=lambda index: _commonness(steps[index]))
        self.anchor = steps[index]
        self.tags = frozenset(self.anchor.tag or TAGS)
        self._before = tuple(reversed(steps[:index]))
        self._onward = tuple(steps[index:])
        after = self._onward[1:] if self.anchor.repeat == 1 else ()
        self._neighbours = [
            (way, frozenset(side[0].tag), frozenset(side[0].form))
            for way, side in ((-1, self._before), (1, after))
            if side and not side[0].optional
        ]

    def match_at(self, text: str, tokens: Sequence[Token], index: int) -> Hit | None:
        """The match whose anchor is `tokens[index]`."""
        # Nearly every try fails on a neighbour, which is cheaper to see here than in a walk.
        for way, tags, forms in self._neighbours:
            if not 0 <= index + way < len(tokens):
                return None
            neighbour = tokens[index + way]
            if (tags and neighbour.tag not in tags) or (forms and neighbour.form not in forms):
                return None
        onward = _walk(self._onward, text, tokens, index, 1)
        if onward is None:
            return None
        before = _walk(self._before, text, tokens, index - 1, -1)
        if before is None:
            return None
        taken = before + onward
        groups = {
            name: _extent([token for step, token in taken if step.name == name])
            for name in {step.name for step, _ in taken if step.name}
        }
        core = _extent([token for step, token in taken if not step.context])
        return Hit(core.start, core.end, groups)

    def find(self, text: str, tokens: Sequence[Token]) -> Iterator[Hit]:
        for index, token in enumerate(tokens):
            if _satisfies(self.anchor, text, token) and (hit := self.match_at(text, tokens, index)):
                yield hit


def _commonness(step: Step) -> tuple[int, int]:
    if not step.form:
        return (2, len(step.tag)) if step.tag else (3, 0)
    is_grammatical = any(tag[0] in "JES" or tag in ("XSV", "XSA", "VCP") for tag in step.tag)
    return int(is_grammatical or not _FREQUENT_FORMS.isdisjoint(step.form)), len(step.form)


def _extent(tokens: Sequence[Token]) -> Span:
    return Span(min(token.start for token in tokens), max(token.end for token in tokens))


def _walk(steps: Sequence[Step], text: str, tokens: Sequence[Token], index: int, way: int) -> _Taken | None:
    if not steps:
        return []
    step = steps[0]
    taken: _Taken = []
    while len(taken) < step.repeat and 0 <= (at := index + way * len(taken)) < len(tokens):
        if not _satisfies(step, text, tokens[at]):
            break
        taken.append((step, tokens[at]))
    for count in range(len(taken), -1 if step.optional else 0, -1):
        rest = _walk(steps[1:], text, tokens, index + way * count, way)
        if rest is not None:
            return taken[:count] + rest
    return None


def _satisfies(step: Step, text: str, token: Token) -> bool:
    if (step.form and token.form not in step.form) or (step.tag and token.tag not in step.tag):
        return False
    if token.form in step.not_form or token.tag in step.not_tag:
        return False
    if step.unknown is not None and step.unknown != token.unknown:
        return False
    if step.spaced is not None and step.spaced != (token.start == 0 or text[token.start - 1].isspace()):
        return False
    if step.text and not matches_whole(step.text, text[token.start : token.end]):
        return False
    if not (step.word or step.not_word or step.word_prefix):
        return True
    word = whole_words(text, token.start, token.end).of(text)
    return (
        (not step.word_prefix or word.startswith(step.word_prefix))
        and (not step.word or matches_whole(step.word, word))
        and not (step.not_word and matches_whole(step.not_word, word))
    )
