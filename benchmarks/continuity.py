"""Offline continuity on real serials: what it reports unprovoked, and how many planted renamings it finds.

python benchmarks/continuity.py CORPUS/fiction/modern [-v]

Files whose names share the part before "__" are one serial. -v prints each finding.
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path

from novelkit.checks.serial.facts import facts_of
from novelkit.checks.serial.serial import SerialCheck
from novelkit.document.model import Document
from novelkit.files.discovery import find_manuscripts
from novelkit.files.reading import read_manuscript
from novelkit.glossary.model import EMPTY
from novelkit.korean.hangul import final_consonant
from novelkit.korean.people import given_name


def measure(paths, counts, show):
    texts = [read_manuscript(path).text for path in paths]
    episodes = [(path.name, facts_of(Document(text), EMPTY)) for path, text in zip(paths, texts, strict=True)]
    whole, growing = SerialCheck(EMPTY), SerialCheck(EMPTY)

    def found(check, serial, index):
        return [flag for flag in check.find(serial, index) if flag.type == "continuity"]

    for index, (name, facts) in enumerate(episodes):
        counts["episodes"] += 1
        show(name, facts.telling.person, facts.telling.leads)
        views = {"in the whole serial": (whole, episodes), "as the newest": (growing, episodes[: index + 1])}
        for view, (check, serial) in views.items():
            for flag in found(check, serial, index):
                counts[f"{flag.rule}, {view}"] += 1
                show("   ", view, flag.message)
        leads = facts.telling.leads
        if index and leads and leads[0] in episodes[index - 1][1].telling.leads:
            new = "테오린" if final_consonant(leads[0]) else "테오르"
            text = texts[index].replace(leads[0], new).replace(given_name(leads[0]) or new, new)
            renamed = [*episodes[:index], (name, facts_of(Document(text), EMPTY))]
            counts["lead renamed in the newest"] += 1
            counts["lead renamed in the newest, found"] += bool(found(growing, renamed, index))


if __name__ == "__main__":
    serials = defaultdict(list)
    for path in find_manuscripts(Path(sys.argv[1])):
        serials[path.name.partition("__")[0]].append(path)
    counts = Counter()
    for paths in serials.values():
        measure(paths, counts, print if "-v" in sys.argv else lambda *_: None)
    for name, count in sorted(counts.items()):
        print(f"{name}: {count}")
