"""Particles whose shape doesn't fit the noun before them: 검를, 사과을, 칼으로.

Kiwi gives a wrong particle an arbitrary tag, so suspects are found on the surface. The hard part is
to tell that the last syllable is a particle at all, and not the end of 마을, 산책로 or 유지은.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

from novelkit.core.edit import edits_between
from novelkit.core.finding import Fix, Flag, Safety, Scope
from novelkit.core.span import Span
from novelkit.document.model import Document
from novelkit.korean.dialect import DIALECT_VERB
from novelkit.korean.hangul import is_syllable, split_syllable
from novelkit.korean.lexicon import any_of, word_list
from novelkit.korean.morphology import Token, tokenize
from novelkit.korean.particles import TWO_SHAPED_TAIL, agree
from novelkit.korean.people import SURNAMES
from novelkit.korean.reading import in_english, last_syllables
from novelkit.rules.loader import python_rules

_RULES = python_rules("particles")
_SHAPES = {
    "eul-reul": "을를",
    "eun-neun": "은는",
    "i-ga": "이가",
    "gwa-wa": "과와",
    "euro-ro": "으로",
    "copula": "였예",
}
_RULE_BY_SYLLABLE = {
    syllable: _RULES[f"particle/{name}"] for name, pair in _SHAPES.items() for syllable in pair
}
# Longer runs are text without spaces, where a word's end means nothing.
_WORD = re.compile(r"(?<!\w)[가-힣]{1,20}(?!\w)")
_SPLIT = re.compile(f"(.+?)({TWO_SHAPED_TAIL})")
# A digit, a Latin letter or a closing mark shows where the noun ends.
_AFTER_MARK = re.compile(rf"[0-9A-Za-z%’'」』》〉\]>)]({TWO_SHAPED_TAIL})(?![\w(’'])")
# The particle follows the noun, and not the quotes around it or the gloss after it.
_MARKED_NOUN = re.compile(r"([가-힣]+|[0-9A-Za-z][0-9A-Za-z%.,/:]*)[’'」』》〉\]>]?(?:\(([^()\n]+)\))?$")
_LONGEST_MARKED_NOUN = 60
_HANJA = re.compile("[一-鿿]+")
# 사람(들)은 is read with what the brackets hold.
_OPTIONAL_SUFFIXES = ("들", "님", "녀", "적")
# 종로 3가 is a street, and 수사 2과 a department.
_NUMBERED_PLACE = re.compile(r"(?:[가-힣][로동]|명동|충정) ?\d가$|\d과[는도의]?$")
# Words that call for 과 or 와 before them.
_COMPARING = re.compile(" (?:함께|같이|같은|달리|더불어|마찬가지|마주|나란히|비슷|똑같)")

_NOUN_TAGS = frozenset({"NNG", "NNP", "NNB", "NP", "NR", "XSN"})
_STEM_TAGS = frozenset({"VV", "VA", "VX", "XSV", "XSA", "VCP", "VCN", "EP", "EC"})
# Nothing but a particle is built on these.
_CLOSED_NOUN = re.compile("그녀|우리|저희|너희|자신|당신|.*[것님쪽]|.{2,}들|[이그저]곳|때문|무엇")
# Words that end like a particle, also as the last part of a compound or a name; and dialect.
_LOOKALIKE = re.compile(
    ".*(?:[마가노고]을|[아사나]이|[명노도공곡문학원연정]예요)|들를|[나지이부저그자모][은을]|[이그저]이"
    "|.*(?:[끼끄뒤긁]적|끄덕|들썩|[깜껌][빡박뻑]|반짝|번[득뜩쩍]|[출일술찰]렁|[휘울]청|울먹|글썽)였.+"
)
# A drawn-out cry: 녀석드을~!
_CRY = re.compile("[~!]|드[을은]")
# 家, 街, 路 and 課 attach freely to nouns of these kinds.
_WITH_SUFFIX = re.compile(
    ".*(?:[공후백자남]작|왕|황|귀족|명문|재벌|주택|상점|번|유흥|환락|빈민|식당|대학|정책|전략|이론|혁명|운동|활동)가"
    "|.*(?:출|입|동|송|급|근|행|책|산|통|항|환|공|격|찰|탈|난|상|목|역|망|퇴각|용광|소각|융합|반응|연결|마력|중앙)로"
)
_SURNAME = any_of(SURNAMES | word_list("people.rare-surnames"))
_GIVEN_NAME = re.compile(
    f"{_SURNAME}?(?:[가고나다도라리루미보서세소수시아여예유이재조주지채태하해혜효희]은|[나다하]을)"
)
_FULL_NAME = re.compile(f"{_SURNAME}.은")

_NEVER_ENDS_A_NOUN = "를으예"
# Characters to either side of a suspect that Kiwi reads.
_CONTEXT = 24
# A word that recurs more often than this is meant.
_MOST_SLIPS = 2
# How much likelier, in log probability, Kiwi must find the mended phrase. The particles that are also
# suffixes or the end of a name need more.
_MARGIN = 3.0
_SUFFIX_MARGINS = {"이": 7.0, "가": 8.0, "과": 10.0, "와": 8.0, "로": 6.0, "였": 6.0}


@dataclass(frozen=True, slots=True)
class _Suspect(Span):
    """A word whose tail, if it is a particle, has the wrong shape."""

    noun: str
    tail: str
    right: str
    """The tail in the shape that the noun calls for."""

    @property
    def cut(self) -> int:
        return self.end - len(self.tail)


class ParticleCheck:
    scope: Scope = "chapter"
    rules = tuple(_RULES.values())

    def find(self, document: Document) -> Iterator[Flag]:
        for suspect, safety in chain(_after_marks(document.text), _in_words(document)):
            if document.segment_at(suspect.cut).voice != "markup":
                yield _flag(document.text, suspect, safety)


def _after_marks(text: str) -> Iterator[tuple[_Suspect, Safety]]:
    for match in _AFTER_MARK.finditer(text):
        (cut, end), tail = match.span(1), match[1]
        marked = _MARKED_NOUN.search(text, max(0, cut - _LONGEST_MARKED_NOUN), cut)
        if marked is None or marked[2] in _OPTIONAL_SUFFIXES:
            continue
        noun, gloss = marked.groups()
        readings = noun[-1] if is_syllable(noun[-1]) else last_syllables(noun)
        if noun[0].isalpha():
            readings += in_english(noun)
        shapes = [agree(reading, tail) for reading in readings]
        if not shapes or tail in shapes:
            continue
        is_listed = _COMPARING.match(text, end) or text[end : end + 2].strip().isdigit()
        if _NUMBERED_PLACE.search(text, max(0, cut - _CONTEXT), end) and not is_listed:
            continue
        suspect = _Suspect(marked.start(), end, noun, tail, shapes[0])
        yield suspect, "safe" if _is_certain(suspect, gloss) else "unsafe"


def _is_certain(suspect: _Suspect, gloss: str | None) -> bool:
    """Not if the tail may be a suffix (‘백작’가), or may follow another reading or the gloss."""
    noun, tail = suspect.noun, suspect.tail
    if tail in _SUFFIX_MARGINS or (gloss and not _HANJA.fullmatch(gloss)):
        return False
    if english := in_english(noun):
        return agree(english, tail) != tail
    return is_syllable(noun[-1]) or noun.replace(",", "").isdigit()


def _in_words(document: Document) -> Iterator[tuple[_Suspect, Safety]]:
    text = document.text
    words = list(_WORD.finditer(text))
    counts = Counter(word[0] for word in words)
    terms = {term.end: term for term in document.terms}
    for word in words:
        parts = _SPLIT.fullmatch(word[0])
        suspect = _suspect(word, parts[1], parts[2]) if parts else None
        # 을(를) is a template's way to fit any noun, and 유지은이 shows that 유지은 is a name.
        if suspect is None or text.startswith("(", suspect.end) or _particles_seen(word[0], counts):
            continue
        if term := terms.get(suspect.cut):
            safety = _after_term(term.of(text), suspect)
        else:
            safety = _after_noun(document, suspect, counts)
        if safety:
            yield suspect, safety


def _suspect(match: re.Match[str], noun: str, tail: str) -> _Suspect | None:
    right = agree(noun, tail)
    return None if right == tail else _Suspect(match.start(), match.end(), noun, tail, right)


def _flag(text: str, suspect: _Suspect, safety: Safety) -> Flag:
    return _RULE_BY_SYLLABLE[suspect.tail[0]].flag(
        Span(suspect.start, suspect.end),
        suggestions=(text[suspect.start : suspect.cut] + suspect.right,),
        fix=Fix(safety, edits_between(suspect.tail, suspect.right, suspect.cut)),
        severity=None if safety == "safe" else "medium",
    )


def _particles_seen(noun: str, counts: Counter[str]) -> int:
    """How many different particles, each in its right shape, the text puts after `noun`."""
    particles = ("은", "을", "이", "과", "의", "에", "에게", "에서")
    return sum(noun + agree(noun, particle) in counts for particle in particles)


def _after_term(term: str, suspect: _Suspect) -> Safety | None:
    """How sure the fault is after a name that the writer listed; None if it is no fault."""
    word = term + suspect.tail
    # The document's analysis has the term pinned, which hides 진로 from a writer with a 진.
    first, *rest = tokenize(word, [Span(0, len(word))])[0]
    is_longer_word = first.end > len(term) and not first.unknown
    is_verb = first.end == len(term) and first.tag in _STEM_TAGS and bool(rest)
    if is_longer_word or is_verb or (_LOOKALIKE.fullmatch(word) and len(word) == 2):
        return None
    if len(term) == 1 and suspect.tail[0] not in "를는으":
        return None
    # 카르델가 may be a house, 세종로 a street, and 세라이 or 유지은 somebody else.
    if suspect.tail in ("가", "이", "로") or _GIVEN_NAME.fullmatch(word):
        return "unsafe"
    return "safe"


def _after_noun(document: Document, suspect: _Suspect, counts: Counter[str]) -> Safety | None:
    """The same after any other word, where Kiwi must first show that a noun ends at the cut."""
    word = suspect.of(document.text)
    if _LOOKALIKE.fullmatch(word) or _CRY.search(document.text, suspect.cut - 1, suspect.end + 1):
        return None
    if _is_drawn_out(document, suspect) or _reads_as_is(document, suspect):
        return None
    before, after = _analyses(document, suspect)
    last, gain = after.last_of_noun, after.score - before.score
    noun, particle = suspect.noun, suspect.tail[0]
    if last is None:
        return None
    if particle in _NEVER_ENDS_A_NOUN:
        # Kiwi scores both shapes of these alike, so the gain says nothing.
        if DIALECT_VERB.match(document.text, suspect.start):
            return None
        return "unsafe" if last.unknown else "safe"
    if gain < _MARGIN:
        return None
    if _CLOSED_NOUN.fullmatch(noun):
        return "safe"
    if last.unknown or last.tag == "NNP" or _GIVEN_NAME.fullmatch(word):
        # What may be a name counts only if the text itself shows where the name ends.
        is_slip = len(noun) > 1 and _particles_seen(noun, counts) > 1 and counts[word] <= _MOST_SLIPS
        return "unsafe" if is_slip and particle not in "이가로" else None
    if particle in "을은는":
        return "safe" if last.end - last.start > 1 and not _FULL_NAME.fullmatch(word) else "unsafe"
    if particle in "과와" and _COMPARING.match(document.text, suspect.end):
        return "unsafe"
    if counts[word] > _MOST_SLIPS or _WITH_SUFFIX.fullmatch(word):
        return None
    return "unsafe" if gain > _SUFFIX_MARGINS[particle] else None


def _is_drawn_out(document: Document, suspect: _Suspect) -> bool:
    """Whether a speaker holds the last vowel before a pause: 할아버지이."""
    before_pause = not document.text.startswith(" ", suspect.end)
    return suspect.tail == "이" and before_pause and split_syllable(suspect.noun[-1])[1] in "ㅣㅟㅢ"


def _reads_as_is(document: Document, suspect: _Suspect) -> bool:
    """Whether Kiwi finds a known word across the cut (국가), or a verb with its ending (먹는)."""
    cut = suspect.cut
    for token in document.tokens_in(suspect):
        if token.start < cut < token.end and not token.unknown:
            return True
        if token.end == cut and token.start < cut and token.tag in _STEM_TAGS:
            return True
    return False


@dataclass(frozen=True, slots=True)
class _Reading:
    score: float
    last_of_noun: Token | None
    """The morpheme before the cut, if it is a noun and a particle or the copula follows it."""


def _analyses(document: Document, suspect: _Suspect) -> tuple[_Reading, _Reading]:
    """The phrase around the suspect, as written and as mended."""
    text = document.text
    lead = text[max(0, suspect.start - _CONTEXT) : suspect.start].rpartition("\n")[2] + suspect.noun
    rest = text[suspect.end : suspect.end + _CONTEXT].partition("\n")[0]
    written, mended = lead + suspect.tail + rest, lead + suspect.right + rest
    spans = [Span(0, len(written)), Span(len(written), len(written) + len(mended))]
    before, after = tokenize(written + mended, spans)
    return _reading(before, len(lead)), _reading(after, len(written) + len(lead))


def _reading(tokens: Sequence[Token], cut: int) -> _Reading:
    last = None
    for token, following in pairwise(tokens):
        attaches = following.tag.startswith("J") or following.tag == "VCP"
        if token.end == cut == following.start and token.tag in _NOUN_TAGS and attaches:
            last = token
    return _Reading(sum(token.score for token in tokens), last)
