"""Text as known words. What is not known becomes a token too, so that nothing is passed over."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from novelkit.core.finding import PROSE_VOICES, Voice
from novelkit.guide.reading.terms import MASK, Terms
from novelkit.guide.reading.vocabulary import pattern, read_data, verbs_at, word_patterns

QUANTITIES = ("characters", "words", "sentences", "times", "lines")
STANCES = frozenset({"use", "ban", "allow", "avoid", "change", "keep"})

_NATIVE = ["한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"]
_ENGLISH = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_NUMERALS = {word: number for words in (_NATIVE, _ENGLISH) for number, word in enumerate(words, 1)}
_TENS = {"열": 10, "스물": 20, "서른": 30, "마흔": 40, "쉰": 50}
_NUMERALS |= {"스무": 20} | _TENS
_NUMERALS |= {ten + one: _TENS[ten] + _NUMERALS[one] for ten in _TENS for one in _NATIVE[:9]}
_SINO = "이삼사오육칠팔구"
_NUMBER = (
    r"(?:\d{1,3}(?:,\d{3})+|\d{1,6})(?:[만천](?: ?\d[천백])?)?"
    rf"|[{_SINO}]천(?: ?[{_SINO}]백)?|{'|'.join(reversed(_NUMERALS))}"
)
_DIGITS = str.maketrans(_SINO, "23456789", ",")
_UNITS = {
    "characters": "글자|자(?!리|릿)|characters?|chars",
    "words": "어절|단어|words?",
    "sentences": "개? ?문장|sentences?",
    "times": "개|번|회(?!차|당)|차례|times?|(?=per |an? |in )|$"
    "|(?=sources?|citations?|bullets?|items?|exclamation|question|ellips|em)",
    "lines": "줄|행|(?=blank|empty)",
}
_QUANTITY = re.compile(
    rf"(?:between )?(?:(?P<low>{_NUMBER}) ?(?:자 ?)?(?:[~∼–-]|에서|to|and) ?)?(?P<high>{_NUMBER}) ?"
    rf"(?:{'|'.join(f'(?P<{unit}>{words})' for unit, words in _UNITS.items())})(?: ?사이)?",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Token:
    kind: str
    value: str = ""
    particles: frozenset[str] = frozenset()
    """The names of the groups in the macro `particles`."""
    ends_clause: bool = False

    def fits(self, name: str) -> bool:
        """A name is `kind`, `kind=value` or `+particle`."""
        return name in (self.kind, f"{self.kind}={self.value}") or (
            name[0] == "+" and name[1:] in self.particles
        )


def has(tokens: Iterable[Token], *names: str) -> bool:
    return any(token.fits(name) for token in tokens for name in names)


def voices_in(tokens: Sequence[Token]) -> tuple[Voice, ...]:
    return tuple(voice for voice in PROSE_VOICES if has(tokens, f"voice={voice}"))


def tokenize(text: str, terms: Terms) -> Iterator[Token]:
    """`text` is masked by `terms`."""
    position = 0
    while position < len(text):
        if text[position] == " ":
            position += 1
        elif readings := list(_readings(text, position, terms)):
            position, tokens = max(readings, key=lambda reading: reading[0])
            yield from tokens
        elif text[position] in ",/·:().":
            kind = "," if text[position] in "/·" else text[position]
            position += 1
            yield Token(kind, ends_clause=kind == ".")
        else:
            word = next(word for word in re.finditer(r"[^\W_]+|.", text) if word.end() > position)
            position = word.end()
            yield Token("unknown", word[0])


def _readings(text: str, start: int, terms: Terms) -> Iterator[tuple[int, list[Token]]]:
    """Each way to read what starts here, with its end. Of two that are as long, the first wins."""
    words = list(_words_at(text, start))
    if re.match(MASK, text[start]):
        words.append((start + 1, *_cited(terms[text[start]])))
    if quantity := _QUANTITY.match(text, start):
        unit = next(unit for unit in _UNITS if quantity[unit] is not None)
        words.append((quantity.end(), unit, "-".join(map(str, _range(quantity["low"], quantity["high"])))))
    for end, kind, value in words:
        if re.fullmatch("[A-Za-z]{2}", text[end - 1 : end + 1]):
            continue
        tail = pattern("macros", "particles").match(text, end)
        particles = (
            frozenset(name for name, found in tail.groupdict().items() if found) if tail else frozenset()
        )
        is_last = kind in STANCES and not value.isascii()
        tokens = [Token(kind, value, particles, is_last)]
        if "place" not in particles or kind in read_data("words")["places"]:
            # “B”입니다 asks for B.
            yield (
                tail.end() if tail else end,
                tokens + [Token("use")] * (kind == "term" and "is" in particles),
            )
    for end, meaning in verbs_at(text, start):
        is_noun = text[start:end] in read_data("words")["nouns"].split()
        is_last = not is_noun and not meaning.endswith("…")
        kinds = [name.partition("=") for name in meaning.rstrip("…").split()]
        yield end, [Token(kind, value, ends_clause=is_last and kind in STANCES) for kind, _, value in kinds]


def _words_at(text: str, start: int) -> Iterator[tuple[int, str, str]]:
    for name, patterns in word_patterns():
        kind, _, value = name.partition("=")
        for candidate in patterns:
            if (match := candidate.match(text, start)) and match[0]:
                yield match.end(), kind, value or match[0]


def _cited(cited: str) -> tuple[str, str]:
    inner = cited[1:-1].strip()
    template = cited if cited[0] == "[" else inner
    if match := re.fullmatch(r"([\[(](?:Source|출처|자료) ?: ?)(?:\{title\}|[Tt]itle|제목)([\])])", template):
        return "template", f"{match[1]}{{title}}{match[2]}"
    if not any(map(str.isalnum, inner)):
        for end, kind, value in _words_at(f"({inner})", 1):
            if end == len(inner) + 1 and kind not in STANCES:
                return kind, value
    if cited[0] == "`":
        if re.fullmatch(r"[a-z]+(?:[-/][a-z0-9]+)+", inner):
            return "rule_id", inner
        if measure := re.fullmatch(r"[\d,.]+ ?([A-Za-z%℃]+)", inner):
            return "measure", measure[1]
        if re.search(r"[\\\[{|*+^$]", inner):
            return "code", inner
    return "unknown" if cited[0] == "[" or pattern("macros", "no_term").search(inner) else "term", inner


def _range(low: str | None, high: str) -> list[int]:
    if low is None:
        return [_number(high)]
    # 4~6천 자
    return [_number(low + high[-1] if len(low) == 1 and high[-1] in "천만" else low), _number(high)]


def _number(written: str) -> int:
    scales = {"만": 10_000, "천": 1000, "백": 100, "": 1}
    parts = re.findall(r"(\d+)([만천백]?)", written.translate(_DIGITS))
    return sum(int(digits) * scales[scale] for digits, scale in parts) or _NUMERALS.get(written.lower(), 0)
