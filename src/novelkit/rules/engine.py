"""Running declarative rules over a document."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from novelkit.core.edit import Edit, apply_edits
from novelkit.core.finding import DELETION, Fix, Flag, Profile, Scope
from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.document.words import whole_words
from novelkit.rules.finders import RegexFinder, SequenceFinder, WordFinder
from novelkit.rules.fixes import edits_for
from novelkit.rules.loader import bundled_rules
from novelkit.rules.regexes import find_all
from novelkit.rules.schema import Condition, Density, Rule
from novelkit.rules.sequences import Hit, TokenSequence

# How far to either side of a hit `unless` and `requires` can see.
_CONDITION_REACH = 80


class RuleSet:
    """A check made of declarative rules. Of two rules with one id, the later stands."""

    def __init__(self, rules: Iterable[Rule], profile: Profile, scope: Scope = "chapter") -> None:
        """At paragraph scope no pattern sees past a line end, and no rule can be `dense`."""
        self.scope = scope
        by_id = {rule.id: rule for rule in rules}
        self.rules = tuple(rule.info(profile) for rule in by_id.values())
        self._profile = profile
        active = [rule for rule in by_id.values() if profile in rule.profiles]
        self._finders = (RegexFinder(active), WordFinder(active), SequenceFinder(active))

    def find(self, document: Document) -> Iterator[Flag]:
        counted: dict[str, list[Flag]] = defaultdict(list)
        densities: dict[str, Density] = {}
        for finder in self._finders:
            for rule, hit in finder.find(document):
                flag = self._flag(rule, hit, document)
                if flag and rule.dense:
                    densities[rule.id] = rule.dense
                    counted[rule.id].append(flag)
                elif flag:
                    yield flag
        for rule_id, flags in counted.items():
            yield from _excess(flags, densities[rule_id], document)

    def _flag(self, rule: Rule, hit: Hit, document: Document) -> Flag | None:
        text = document.text
        edits = edits_for(rule, text, hit)
        if edits == () or not document.voices_in(hit).issubset(rule.scope):
            return None
        if rule.requires and not _any_holds(rule.requires, hit, document):
            return None
        if _any_holds(rule.unless, hit, document):
            return None

        widened = (rule.span or ("word" if rule.sequences else "exact")) == "word"
        span = whole_words(text, hit.start, hit.end) if widened else Span(hit.start, hit.end)
        suggestions = rule.suggestions
        fix = self._fix(rule, hit, edits, document) if edits else None
        if edits and not fix and rule.fix and rule.fix.otherwise:
            other = rule.fix.model_copy(update={"replace": rule.fix.otherwise})
            edits = edits_for(rule.model_copy(update={"fix": other}), text, hit)
        if edits:
            span = Span(min(span.start, edits[0].start), max(span.end, edits[-1].end))
            result = apply_edits(span.of(text), [edit.shifted(-span.start) for edit in edits])
            suggestions = suggestions or (result or DELETION,)
        message = rule.message.replace("{wrong}", span.of(text)).replace("{right}", "".join(suggestions[:1]))
        severity = rule.severity_for(self._profile)
        return Flag(span.start, span.end, rule.id, rule.type, severity, message, suggestions, fix)

    def _fix(self, rule: Rule, hit: Hit, edits: tuple[Edit, ...], document: Document) -> Fix | None:
        if rule.fix is None or _any_holds(rule.fix.unless, hit, document):
            return None
        doubtful = not {self._profile, *document.voices_in(hit)}.isdisjoint(rule.fix.unsafe_in)
        return Fix("unsafe" if doubtful else rule.fix.safety, edits)


@cache
def bundled_rule_set(profile: Profile, *families: str) -> RuleSet:
    """Indexed once, since a pipeline may call `analyze` for every paragraph."""
    return RuleSet([rule for family in families for rule in bundled_rules(family)], profile, "paragraph")


def _any_holds(conditions: Sequence[Condition], hit: Hit, document: Document) -> bool:
    """Whether one of the patterns overlaps the hit."""
    paragraph = document.paragraph_at(hit.start) if conditions else None
    if paragraph is None:
        return False
    near = Span(
        max(paragraph.start, hit.start - _CONDITION_REACH), min(paragraph.end, hit.end + _CONDITION_REACH)
    )
    for condition in conditions:
        found: Iterable[Span]
        if isinstance(condition, str):
            matches = find_all(condition, document.text, near.start, near.end, overlapped=True)
            found = (Span(*match.span()) for match in matches)
        else:
            found = TokenSequence(condition).find(document.text, document.tokens_in(near))
        if any(span.overlaps(hit) for span in found):
            return True
    return False


def _excess(flags: Sequence[Flag], density: Density, document: Document) -> Iterator[Flag]:
    """The hits that make `count` or more within that many sentences."""
    sentences = [document.sentence_index(flag.start) for flag in flags]
    for last in range(density.count - 1, len(flags)):
        if sentences[last] - sentences[last - density.count + 1] < density.sentences:
            yield flags[last]
