"""How often speaker attribution answers, and how often rightly.

python benchmarks/speakers.py CORPUS
"""

import json
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

from novelkit.checks.serial.beats import read_beats
from novelkit.checks.serial.cast import Cast
from novelkit.checks.serial.speakers import attribute
from novelkit.checks.serial.words import read_nouns
from novelkit.document.model import Document

DIALOGUE = Path(__file__).with_name("speakers.txt")
LABEL = re.compile(r"^\{(.+?)>(.*?)\} ?", re.MULTILINE)


def turns_of(document):
    nouns = read_nouns(document)
    beats = list(read_beats(document, nouns))
    Cast(document.text, nouns, beats, {})
    return attribute(beats)


def classic(corpus):
    """The gold speakers are letters, so a name is right if its other lines mostly have this line's letter."""
    for row in (corpus / "gold" / "quotes.jsonl").read_text(encoding="utf-8").splitlines():
        gold = json.loads(row)
        document = Document((corpus / gold["file"]).read_bytes().decode())
        answers = []
        for turn in turns_of(document):
            span = document.cleaned.source_span(turn.quotes[0].span)
            if labels := {who for start, end, who in gold["quotes"] if start < span.end and span.start < end}:
                answers.append((turn, labels))
        letters = defaultdict(Counter)
        for turn, labels in answers:
            letters[turn.speaker].update(labels)
        for turn, labels in answers:
            others = (letters[turn.speaker] - Counter(labels)).most_common(1)
            yield turn.speaker, others[0][0] in labels if others else None


def modern(role):
    for story in DIALOGUE.read_text(encoding="utf-8").split("\n=====\n"):
        lines = story.split("\n")
        document = Document(LABEL.sub("", story))
        for turn in turns_of(document):
            speaker, listener = LABEL.match(
                lines[document.text.count("\n", 0, turn.quotes[0].span.start)]
            ).groups()
            if role == "speaker":
                yield turn.speaker, is_one_of(turn.speaker, speaker)
            else:
                yield turn.listener, is_one_of(turn.listener, listener)


def is_one_of(answer, names):
    return any(name.endswith(answer) for name in names.split("/"))


def report(title, results):
    results = list(results)
    verdicts = [right for answer, right in results if answer]
    judged = [right for right in verdicts if right is not None]
    print(
        f"{title}: {len(verdicts)} of {len(results)} lines ({len(verdicts) / len(results):.0%}); "
        f"right {sum(judged)} of {len(judged)} ({sum(judged) / len(judged):.0%})"
    )


if __name__ == "__main__":
    report("classic, speaker", classic(Path(sys.argv[1])))
    report("modern, speaker", modern("speaker"))
    report("modern, listener", modern("listener"))
