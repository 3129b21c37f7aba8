"""Scores a chapter against its key of planted faults and traps.

python benchmarks/chapter.py CASES/chapter.md CASES/chapter.key.json
"""

import argparse
import json
from pathlib import Path

import novelkit
from novelkit.core.edit import apply_edits
from novelkit.core.span import Span

STYLE_KINDS = ("ai-tell", "translationese")


def is_mended(error: dict[str, object], span: Span, text: str, revision: novelkit.Revision) -> bool:
    inside = [
        edit.shifted(-span.start)
        for edit in revision.edits
        if span.start <= edit.start <= edit.end <= span.end
    ]
    return apply_edits(span.of(text), inside) == error["fix"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chapter", type=Path)
    parser.add_argument("key", type=Path)
    arguments = parser.parse_args()
    text = arguments.chapter.read_bytes().decode()
    key = json.loads(arguments.key.read_bytes())
    errors = [(error, Span(error["start"], error["end"])) for error in key["errors"]]
    traps = [Span(trap["start"], trap["end"]) for trap in key["traps"]]
    mechanical = [(error, span) for error, span in errors if error["kind"] not in STYLE_KINDS]

    for unsafe in (False, True):
        revision = novelkit.revise(text, unsafe=unsafe)
        missed = [error["text"] for error, span in mechanical if not is_mended(error, span, text, revision)]
        touched = [trap.of(text) for trap in traps if any(map(trap.overlaps, revision.edits))]
        stray = [
            e for e in revision.edits if not any(s.start <= e.start <= e.end <= s.end for _, s in errors)
        ]
        print(
            f"{'--unsafe' if unsafe else 'safe'}: {len(mechanical) - len(missed)} of {len(mechanical)} mended"
        )
        print(f"  missed: {missed}\n  traps changed, of {len(traps)}: {touched}\n  other edits: {stray}")

    findings = novelkit.analyze(text).findings
    style = [span for error, span in errors if error["kind"] in STYLE_KINDS]
    print(f"style faults found: {sum(any(map(span.overlaps, findings)) for span in style)} of {len(style)}")
    print(f"findings on traps: {[(f.rule, f.text) for f in findings if any(map(f.overlaps, traps))]}")


if __name__ == "__main__":
    main()
