"""What a sentence's grammar shows: its tone, tense, point of view and word order."""

from collections.abc import Iterator, Sequence

from novelkit.checks.guideline.catalog import violation
from novelkit.checks.guideline.citations import cited_spans
from novelkit.core.finding import Flag, Voice
from novelkit.core.span import Span, SpanSet
from novelkit.document.model import Document
from novelkit.document.words import whole_words
from novelkit.guide.grammar import Narrative, Rules
from novelkit.guide.loading import Guide
from novelkit.guide.registers import LEVELS, NAMES
from novelkit.korean.events import is_event
from novelkit.korean.morphology import Token
from novelkit.korean.narrator import is_self, narrator_in
from novelkit.korean.speech import ending_index, speech_level, tense

_STATEMENTS = frozenset({"다", "ㄴ다", "는다", "ㅂ니다", "습니다", "어요"})
_CASES = frozenset({"JKS", "JKO", "JKB", "JX"})
_SENTENCES_WITHOUT_A_SELF = 20


def sentence_flags(document: Document, guide: Guide) -> Iterator[Flag]:
    concerned = {
        voice: rules
        for voice, rules in guide.rules.items()
        if rules.tone.allowed or rules.structure.type == "svo" or rules.narrative != Narrative()
    }
    if not concerned:
        return
    text = document.text
    told: dict[Voice, list[Span]] = {voice: [] for voice in concerned}
    has_self: set[Voice] = set()
    for sentence, voice, tokens in _utterances(document, guide):
        if rules := concerned.get(voice):
            told[voice].append(sentence)
            if any(is_self(token) or token.form in ("우리", "저희") for token in tokens):
                has_self.add(voice)
            yield from _flags(text, tokens, rules)
    for voice, sentences in told.items():
        is_first = concerned[voice].narrative.point_of_view == "first"
        if is_first and voice not in has_self and len(sentences) >= _SENTENCES_WITHOUT_A_SELF:
            yield violation("narrative.point_of_view", sentences[0], "1인칭인데 회차 어디에도 ‘나’가 없음")


def _utterances(document: Document, guide: Guide) -> Iterator[tuple[Span, Voice, list[Token]]]:
    """Each sentence's morphemes by voice, without the words that it only cites."""
    mentions, citations = SpanSet(document.layout.mentions), cited_spans(document, guide)
    for sentence in document.sentences:
        by_voice: dict[Voice, list[Token]] = {}
        for token in document.tokens_in(sentence):
            span = Span(token.start, token.end)
            if not (mentions.overlaps(span) or citations.overlaps(span)):
                by_voice.setdefault(document.segment_at(token.start).voice, []).append(token)
        for voice, tokens in by_voice.items():
            yield sentence, voice, tokens


def _flags(text: str, tokens: Sequence[Token], rules: Rules) -> Iterator[Flag]:
    if rules.structure.type == "svo" and (trailing := _after_the_predicate(text, tokens)):
        yield violation("structure.type", trailing)
    index = ending_index(tokens)
    if index is None:
        return
    word = whole_words(text, tokens[index].start, tokens[index].end)
    level, allowed = speech_level(tokens), rules.tone.allowed
    if allowed and level and not any(level in LEVELS[tone] for tone in allowed):
        yield violation("tone.allowed", word, ", ".join(NAMES[tone] for tone in allowed))
    is_statement = tokens[index].form in _STATEMENTS and not any(
        "?" in token.form for token in tokens[index:]
    )
    if not is_statement or rules.narrative == Narrative():
        return
    when = tense(tokens)
    is_action = is_event(tokens, index)
    if is_action and (rules.narrative.tense, when) in (("past", "non-past"), ("present", "past")):
        yield violation("narrative.tense", word, "과거형" if rules.narrative.tense == "past" else "현재형")
    if (
        rules.narrative.point_of_view == "third"
        and (when == "past" or is_action)
        and (self := narrator_in(text, tokens))
    ):
        yield violation("narrative.point_of_view", whole_words(text, self.start, self.end), "3인칭")


def _after_the_predicate(text: str, tokens: Sequence[Token]) -> Span | None:
    """A subject, object or adverbial that trails a finished statement."""
    words = [token for token in tokens if token.tag[0] != "S" or token.tag in ("SL", "SN", "SH")]
    if not words or words[-1].tag not in _CASES or words[-1].form.endswith("요"):
        return None
    for index in range(len(words) - 2, 0, -1):
        token, following = words[index], words[index + 1]
        is_finished = token.form in _STATEMENTS and (
            token.tag == "EF" or words[index - 1].tag == "EP" or token.form != "다"
        )
        if is_finished and token.tag[0] == "E":
            # 갔다 온 뒤로 and 갔다 하는 말을 go on through another verb.
            is_apart = text[token.end : following.start] in (" ", ", ") and following.tag[0] not in "VJE"
            return Span(following.start, words[-1].end) if is_apart else None
    return None
