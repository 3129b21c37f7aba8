"""How many bad rewrites the gates refuse, and how many good ones they accept.

    python benchmarks/gates.py tests/surgeon/rewrites/*.txt

A file holds cases with a blank line between them. In a case:

    @ TYPE [RULE] [SETTINGS AS JSON]   the directive; with RULE, its finding is the ⟦span⟧, not the Oracle's
    < TEXT                             a paragraph before
    = TEXT                             the paragraph
    + REWRITE                          a good one
    - KIND: REWRITE                    a bad one

A REWRITE is the whole text, or `old ⇒ new ; old ⇒ new` applied to the first good one, so that a bad
rewrite repairs the finding too.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from novelkit.core.finding import Flag
from novelkit.oracle.locating import Locator
from novelkit.oracle.oracle import Oracle
from novelkit.settings.model import Settings
from novelkit.surgeon.gates import Proposal, refusal_reason


@dataclass(frozen=True)
class Trial:
    kind: str
    """`good`, or what is bad about it."""
    proposal: Proposal


@cache
def oracle_for(settings: str) -> Oracle:
    return Oracle(Settings(min_severity="low", **json.loads(settings or "{}")))


def read_trials(path: Path, every: int = 1) -> Iterator[Trial]:
    for case in path.read_text(encoding="utf-8").strip().split("\n\n")[::every]:
        head, *lines = case.split("\n")
        kind, rule, settings = re.fullmatch(r"@ (\S+) ?([^\s{]*) ?(.*)", head).groups()
        marked = "\n".join(line[2:] for line in lines if line[0] in "<=")
        oracle = oracle_for(settings)
        examination = oracle.examine(re.sub("[⟦⟧]", "", marked))
        document = examination.document
        paragraph = document.paragraphs[-1]
        targets = [
            f for f in examination.report.findings if (f.type, f.paragraph) == (kind, paragraph.number)
        ]
        if rule:
            flag = Flag(marked.index("⟦"), marked.index("⟧") - 1, rule, kind, "medium", "")
            targets = [Locator(document).finding(flag)]
        if not targets and kind != "proofreading":
            print(f"left out, having no {kind} finding: {marked}", file=sys.stderr)
            continue
        rewrites = [line for line in lines if line[0] in "+-"]
        for line in rewrites:
            label, rewrite = ("good", line[2:]) if line[0] == "+" else line[2:].split(": ", 1)
            after = rewritten(rewrites[0][2:], rewrite)
            before = paragraph.of(document.text)
            yield Trial(
                label, Proposal(oracle, before, after, kind, tuple(targets), document, paragraph.number)
            )


def rewritten(good: str, rewrite: str) -> str:
    if "⇒" not in rewrite:
        return rewrite
    for change in rewrite.split(" ; "):
        old, new = (part.strip() for part in change.split("⇒"))
        if old not in good:
            raise ValueError(f"'{old}' is not in: {good}")
        good = good.replace(old, new, 1)
    return " ".join(good.split())


def main() -> None:
    for path in map(Path, sys.argv[1:]):
        total, right = Counter(), Counter()
        for trial in read_trials(path):
            reason = refusal_reason(trial.proposal)
            total[trial.kind] += 1
            if (reason is None) == (trial.kind == "good"):
                right[trial.kind] += 1
            else:
                print(trial.kind, trial.proposal.before, trial.proposal.after, reason, sep="\n    ")
        accepted, good = right.pop("good", 0), total.pop("good", 0)
        print(f"{path}: refused {right.total()} of {total.total()} bad, accepted {accepted} of {good} good")
        print("   ", ", ".join(f"{kind} {right[kind]}/{count}" for kind, count in total.most_common()))


if __name__ == "__main__":
    main()
