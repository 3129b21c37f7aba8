"""No name or number is new or changed, except as a targeted finding suggests."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from novelkit.checks.serial.facts import Usage
from novelkit.checks.serial.words import Noun, read_nouns
from novelkit.core.span import Span
from novelkit.document.words import Terms, whole_words
from novelkit.korean.dictionary import Listing, Table, is_word, load_dictionary
from novelkit.korean.keystrokes import to_keys
from novelkit.korean.particles import agree, noun_tail
from novelkit.korean.people import PEOPLE
from novelkit.surgeon.invariants.rewrite import Passage, Rewrite, Sentence

_DIGITS = re.compile(r"-?\d+(?:[.,:]\d+)*")
_COUNTS = re.compile(
    "(?:열|스물|서른|마흔|쉰)?(?:한|두|세|네|다섯|여섯|일곱|여덟|아홉)|열|스무|석|넉|두어|서너"
)
_DAYS = re.compile("이틀|사흘|나흘|닷새|엿새|이레|여드레|아흐레|열흘|보름|첫째|둘째|셋째|넷째")
# Not 몇, which is part of a number in 몇백 and 십몇.
_INDEFINITE = ("몇몇", "여럿")
_BEFORE_A_NOUN = {"하나": "한", "둘": "두", "셋": "세", "넷": "네", "스물": "스무"}
# It serves as an article too, so it may come and go, though not in another number's place.
_ONE = "한"
_ANY_NAME = "[인물 이름]"
_PERSONS_PARTICLES = frozenset({"은", "는", "와", "과", "의", "에게", "한테"})
# The `Dictionary.frequency` from which a noun is an ordinary word.
_IN_USE = 5


def names_fault(rewrite: Rewrite) -> str | None:
    before, after = rewrite.before, rewrite.after
    nouns = before.oracle.facts(before.document).nouns
    cast = Terms({*_cast(nouns), *_newcomers(rewrite)})
    old, new = _names(before, rewrite.old, cast), _names(after, rewrite.new, cast)
    known = before.text + rewrite.suggested
    if _ANY_NAME in rewrite.suggested or rewrite.waives("person"):
        known += before.lead + before.tail
    came = [name for _, name in new if name not in known]
    went = [
        (span, name)
        for span, name in old
        if name not in after.text and rewrite.new and not rewrite.is_targeted(span)
    ]
    if not (came and went):
        # Where one takes another's place, both count as names.
        came = [name for name in came if not _is_thing(name, nouns, before)]
        went = [(span, name) for span, name in went if not _is_thing(name, nouns, before)]
    if rewrite.type == "proofreading":
        # Kiwi takes many a misspelt word for a name. One that is listed, or gives way to another, is one.
        went = [(span, name) for span, name in went if came or span in before.terms]
    elif came:
        return (
            f"이 문단에 없던 이름(‘{came[0]}’)은 지적이 권할 때만 넣을 수 있습니다. "
            "다른 문단에 나오는 인물도 마찬가지이니, 대명사는 그대로 두거나 빼세요."
        )
    if went:
        return f"이름(‘{went[0][1]}’)을 빼거나 바꾸지 마세요. 이 문단에 한 번은 남아야 합니다."
    was, now = ([name for _, name in names] for names in (old, new))
    is_moved = was != now and {*was, *now} <= {name for name in was + now if name in before.text}
    if (
        is_moved
        and _tails(before, old) == _tails(after, new)
        and not any(n in rewrite.suggested for n in now)
    ):
        return "이름의 자리가 서로 바뀌었습니다. 누가 무엇을 하는지는 그대로 두세요."
    return None


def numbers_fault(rewrite: Rewrite) -> str | None:
    # A word that is a number in either text counts in both, since Kiwi's reading depends on the neighbours.
    values = _numerals(rewrite.before, rewrite.old) | _numerals(rewrite.after, rewrite.new)
    old, new = _numbers(rewrite.old, values), _numbers(rewrite.new, values)
    if rewrite.waives("number"):
        old, new = ([(span, value.replace(",", "")) for span, value in found] for found in (old, new))
    was, now = (Counter(value for _, value in found) for found in (old, new))
    came, went = now - was, was - now
    suggested = {v for word in re.findall(r"\w+", rewrite.suggested) for v in values.get(word, ())}
    suggested.update(_DIGITS.findall(rewrite.suggested))
    for value in came:
        if value not in suggested and (value != _ONE or went):
            return f"원문에 없는 수(‘{value}’)를 넣거나 수를 바꾸지 마세요."
    spared = Counter(value for span, value in old if rewrite.is_targeted(span))
    is_own_cut = rewrite.type is None and not rewrite.new
    for value in went - spared:
        if value != _ONE and not is_own_cut:
            return f"수(‘{value}’)를 빼거나 바꾸지 마세요."
    order = [[value for _, value in found if value != _ONE] for found in (old, new)]
    return "수의 차례를 바꾸지 마세요." if was == now and order[0] != order[1] else None


def _cast(nouns: Mapping[str, Usage]) -> Iterator[str]:
    """Kiwi takes many a name for a common noun. The surroundings show who acts and what is coined."""
    return (
        stem
        for stem, usage in nouns.items()
        if stem not in PEOPLE and (usage.as_person or usage.as_name or not _is_plain(stem, usage))
    )


def _newcomers(rewrite: Rewrite) -> list[str]:
    """Names that only the rewrite has. One use says little, so a rare word in a person's place counts."""
    if rewrite.type == "proofreading":
        return []
    document = rewrite.after.document
    new = [noun for noun in read_nouns(document) if noun.stem not in rewrite.before.document.text]
    if not new:
        return []
    cast = set(_cast(rewrite.after.oracle.facts(document).nouns))
    return [noun.stem for noun in new if noun.stem in cast or _may_be_given_name(noun)]


def _may_be_given_name(noun: Noun) -> bool:
    entry, dictionary = Table.NOUN + to_keys(noun.stem), load_dictionary()
    is_rare = dictionary.listing(entry) < Listing.COMMON and dictionary.frequency(entry) < _IN_USE
    return is_rare and len(noun.stem) == 2 and noun.tail in _PERSONS_PARTICLES


def _is_plain(stem: str, usage: Usage) -> bool:
    return usage.kind == "compound" or (usage.kind == "common" and is_word(stem))


def _is_thing(name: str, nouns: Mapping[str, Usage], passage: Passage) -> bool:
    """Whether the surroundings have it as a dictionary word that Kiwi only mistakes for a name: 로브."""
    document = passage.document
    is_listed = any(term.of(document.text) == name for term in document.terms)
    if is_listed or not is_word(name) or name not in document.text:
        return False
    usage = nouns.get(name)
    if usage and (usage.as_person or usage.as_name):
        return False
    if usage is None or _is_plain(name, usage):
        return True
    # Names are headwords too: 서울 is frequent in edited prose, and 도윤 is soon a sentence's topic.
    is_topic = not {"은", "는"}.isdisjoint(usage.tails.split())
    return not is_topic and not load_dictionary().frequency(Table.NOUN + to_keys(name))


def _names(passage: Passage, sentences: Sequence[Sentence], cast: Terms) -> list[tuple[Span, str]]:
    tokens = (token for sentence in sentences for token in sentence.tokens)
    spans = {Span(token.start, token.end) for token in tokens if token.tag in ("NNP", "SL", "SH")}
    known = [*passage.terms, *cast.find(passage.text)]
    spans.update(term for term in known if any(term.overlaps(s.span) for s in sentences))
    return [(span, span.of(passage.text)) for span in sorted(spans, key=lambda span: (span.start, span.end))]


def _tails(passage: Passage, names: Sequence[tuple[Span, str]]) -> list[str]:
    """Each name's particles, in the shape that they have after a vowel."""
    return [agree("가", noun_tail(passage.text, span.end) or "") for span, _ in names]


def _numerals(passage: Passage, sentences: Sequence[Sentence]) -> dict[str, list[str]]:
    """The words that spell numbers out, each with those numbers."""
    found: dict[Span, list[str]] = {}
    for token in (token for sentence in sentences for token in sentence.tokens):
        is_count = token.tag == "MM" and _COUNTS.fullmatch(token.form)
        is_numeral = token.tag == "NR" and token.form not in _INDEFINITE
        if is_numeral or is_count or _DAYS.fullmatch(token.form):
            value = re.sub("|".join(_BEFORE_A_NOUN), lambda match: _BEFORE_A_NOUN[match[0]], token.form)
            word = whole_words(passage.text, token.start, token.end)
            found[word] = ["".join(found.get(word, ())) + value]
    return {word.of(passage.text): values for word, values in found.items()}


def _numbers(sentences: Sequence[Sentence], values: dict[str, list[str]]) -> list[tuple[Span, str]]:
    found = []
    for span, text, _ in sentences:
        matches = [(match, match[0]) for match in _DIGITS.finditer(text)]
        matches += [(match, v) for match in re.finditer(r"\w+", text) for v in values.get(match[0], ())]
        found += [(Span(span.start + m.start(), span.start + m.end()), value) for m, value in matches]
    return sorted(found, key=lambda pair: pair[0].start)
