"""The serial checks on real serials: what they report unprovoked, and how many planted faults they find.

python benchmarks/serial.py CORPUS/fiction/model [-v]

Files whose names share the part before "__" are one serial. -v prints each finding and each miss.
"""

import random
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

from novelkit.checks.serial.census import Census
from novelkit.checks.serial.facts import facts_of
from novelkit.checks.serial.serial import SerialCheck
from novelkit.document.model import Document
from novelkit.files.discovery import find_manuscripts
from novelkit.files.reading import read_manuscript
from novelkit.glossary.model import EMPTY
from novelkit.korean.hangul import INITIALS, VOWELS, join_syllable, split_syllable
from novelkit.korean.particles import agree

PLANTS = 4
"""Of each kind in an episode, one at a time."""
ENDING = "[았었했있없]어|잖아|거든|[할갈줄을볼]게|[해돼봐줘]|몰라|알아|같아"
SHORT_LINE = re.compile(rf"(?<=[\"“])[^\"“”.?!\n]{{6,}}(?:{ENDING})(요?)[.?!] ?(?=[\"”])")


def typos(text, facts, census, chance):
    """One letter of a frequent character's name becomes another at random."""
    uses = [
        (start, stem, tail)
        for stem, usage in facts.nouns.items()
        if stem in census.people and census.count(stem) >= 10
        for start, tail in zip(usage.starts, usage.tails.split(" "), strict=True)
    ]
    for start, stem, tail in chance.sample(uses, min(PLANTS, len(uses))):
        at, place = chance.choice((len(stem) - 2, len(stem) - 1)), chance.choice((0, 1, 1, 2))
        letters = list(split_syllable(stem[at]))
        choices = (INITIALS, VOWELS, ("", "ㄴ", "ㄹ", "ㅁ", "ㅇ"))[place]
        letters[place] = chance.choice([letter for letter in choices if letter != letters[place]])
        typo = stem[:at] + join_syllable(*letters) + stem[at + 1 :]
        yield start, text[:start] + typo + agree(typo, tail) + text[start + len(stem + tail) :]


def slips(text, chance, old, new):
    """A line of one sentence loses or gains its 요, whether or not anything shows who says it."""
    lines = [line for line in SHORT_LINE.finditer(text) if line[1] == old]
    for line in chance.sample(lines, min(PLANTS, len(lines))):
        yield line.start(), text[: line.start(1)] + new + text[line.end(1) :]


def measure(paths, counts, show):
    documents = [Document(read_manuscript(path).text) for path in paths]
    facts = [facts_of(document, EMPTY) for document in documents]
    serial, episodes = SerialCheck(EMPTY), [(path.name, own) for path, own in zip(paths, facts, strict=True)]
    census = Census(facts, EMPTY)
    for index, (path, document) in enumerate(zip(paths, documents, strict=True)):
        counts["episodes"] += 1
        for flag in serial.find(episodes, index):
            counts[flag.rule] += 1
            show(path.name, flag.rule, flag.of(document.text), flag.message)
        chance = random.Random(path.name)
        plants = {
            "name": typos(document.text, facts[index], census, chance),
            "honorific, 요 dropped": slips(document.text, chance, "요", ""),
            "honorific, 요 added": slips(document.text, chance, "", "요"),
        }
        for kind, planted in plants.items():
            for start, text in planted:
                changed = path.name, facts_of(Document(text), EMPTY)
                flags = serial.find([*episodes[:index], changed, *episodes[index + 1 :]], index)
                is_found = any(
                    kind.startswith(flag.type) and flag.start <= start < flag.end for flag in flags
                )
                counts[f"planted {kind}"] += 1
                counts[f"planted {kind}, found"] += is_found
                if not is_found:
                    show(path.name, f"missed {kind}", repr(text[max(0, start - 10) : start + 25]))


if __name__ == "__main__":
    serials = defaultdict(list)
    for path in find_manuscripts(Path(sys.argv[1])):
        serials[path.name.partition("__")[0]].append(path)
    counts = Counter()
    for paths in serials.values():
        measure(paths, counts, print if "-v" in sys.argv else lambda *_: None)
    for name, count in sorted(counts.items()):
        print(f"{name}: {count}")
