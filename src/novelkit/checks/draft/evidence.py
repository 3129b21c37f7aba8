"""The odds that a line is about the writing, from a linear model of its vocabulary, register and shape."""

import json
import re
from collections.abc import Mapping
from functools import cache
from math import inf, sqrt

from novelkit.checks.draft.rules import cue
from novelkit.core.resources import DATA

FILE = DATA / "notes.json"
VERSION = 1
# A line with no word of these lists is no note.
_VOCABULARY = ("trade", "craft", "everyday", "request", "english")
_LISTS = {
    "trade": cue("drafts.trade"),
    "craft": cue("drafts.craft"),
    "everyday": cue("drafts.everyday"),
    "request": cue("drafts.request"),
    "english": cue("drafts.english"),
    "work": cue("drafts.work"),
    "pointing": cue("drafts.pointing"),
    "in-story": cue("drafts.in-story"),
}
# A syllable that ends in ㅆ, other than 있 and 겠, marks the past.
_PAST = "".join(chr(code) for code in range(ord("가") + 20, ord("힣"), 28) if chr(code) not in "있겠")
NARRATED = re.compile(f"[{_PAST}]다(?![가-힣])")
WINDOW = re.compile(r"\A\\?[\[【<〈《]")
_REGISTERS = {
    "english": re.compile(r"\A[^가-힣]*[A-Za-z]{2}[^가-힣]*\Z"),
    "polite": re.compile(r"(?:니다|니까(?=\?)|(?<![필중개주소강동])요|십시오)(?:[.?!~:]|\W*\Z)"),
    "past": re.compile(rf"[{_PAST}]다\W*\Z"),
    "plain": re.compile(r"[다자까][.?!]\W*\Z"),
}
_LISTED = re.compile(r"[-*•·>※→|☐☑✓✔✅❌□]|//|\[[ xX]\]|\d{1,2}[.)] |[①-⑳]|[^:.?!\[【]{1,24}:")
_SHAPES = {
    "window": WINDOW,
    "aside": re.compile(r"\A\("),
    "key": re.compile(r"\w ?:"),
    "grade": re.compile(r"\d ?/ ?(?:5|10|100)(?!\d)|\d점|\| ?[\d.]+ ?\||[★☆✓✔✅☑]|\d%"),
    "arrow": re.compile("→|->"),
    "narrated": NARRATED,
    "fragments": re.compile(rf"[{_PAST}]다\. [^.]*[^다요자까.]\.(?: |\Z)"),
    "list": re.compile(r"\n\s*\S"),
}
_WORD = re.compile("[가-힣0]+|[a-z']+")
_NUMBER = re.compile(r"\d[\d,.]{0,9}")
_CLOSING = re.compile(r"([가-힣]{1,3})(?:[.?!\])]|$)", re.MULTILINE)
_MOST_COUNTED = 4


def register_of(line: str) -> str:
    """A line with no finite ending is jotted, as in 개조식."""
    return next((name for name, pattern in _REGISTERS.items() if pattern.search(line)), "jotted")


def is_listed(line: str) -> bool:
    return bool(_LISTED.match(line))


def uses(line: str, *lists: str) -> bool:
    return any(_LISTS[name].search(line) for name in lists)


def has_vocabulary(line: str) -> bool:
    return uses(line, *_VOCABULARY)


def signs_of(line: str) -> dict[str, float]:
    """The start of a word stands for its lemma, so no analyser is needed. The empty sign is the bias."""
    register = register_of(line)
    shapes = [name for name, pattern in _SHAPES.items() if pattern.search(line)]
    kinds = [
        "",
        f"={register}",
        *(f"={shape}{suffix}" for shape in shapes for suffix in ("", f" {register}")),
    ]
    present: list[str] = []
    for name, pattern in _LISTS.items():
        count = min(len(set(pattern.findall(line))), _MOST_COUNTED)
        kinds += (f"={name} {number + 1}" for number in range(count))
        if count:
            kinds += (f"={name} {other}" for other in (register, *shapes, *present))
            present.append(name)
    words = _WORD.findall(_NUMBER.sub("0", line.lower()))
    stems = {word[:5] if word.isascii() else word[:length] for word in words for length in (2, 3)}
    stems |= {f"~{word[-2:]}" for word in words if len(word) > 2 and not word.isascii()}
    stems |= {f"{ending[-length:]}." for ending in _CLOSING.findall(line) for length in (1, 2, 3)}
    # Length alone must not add up to certainty.
    share = min(1, sqrt(12 / (len(stems) or 1)))
    return dict.fromkeys(sorted(stems), share) | dict.fromkeys(kinds, 1)


def note_odds(line: str) -> float:
    """Log odds."""
    if not has_vocabulary(line):
        return -inf
    weights = _load_weights()
    return sum(weights.get(sign, 0) * value for sign, value in signs_of(line.strip()).items())


@cache
def _load_weights() -> Mapping[str, float]:
    weights: dict[str, float] = json.loads(FILE.read_bytes())["weights"]
    return weights
