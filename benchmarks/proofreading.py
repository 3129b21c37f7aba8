"""Measures novelkit and its offline peers as proofreaders.

python benchmarks/proofreading.py CORPUS [--sentences FILE.tsv] [--chapter CASES/chapter.md]
"""

import argparse
import json
import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from chapter import STYLE_KINDS
from proofreading_systems import SYSTEMS, System
from rapidfuzz.distance import Levenshtein

import novelkit
from novelkit.core.edit import apply_edits, edits_between
from novelkit.core.span import Span
from novelkit.correction.metrics import EditCounts, count_edits, score

DICTATION = Path(__file__).with_name("proofreading_dictation.txt")
CORRECT_PROSE = ("action", "martial", "romance")


def gold_rows(path: Path, held_out: bool) -> list[tuple[str, list[str]]]:
    """Each sentence, and its acceptable corrections. The thresholds were set on the even rows."""
    rows = map(json.loads, path.read_text("utf-8").splitlines()[held_out::2])
    return [(row["src"], [row["tgt"], *row.get("optional", [])]) for row in rows]


def written_lines(corpus: Path, name: str, held_out: bool) -> list[str]:
    """The thresholds were set on the first half."""
    lines = (corpus / f"fiction/written/{name}.txt").read_text("utf-8").split("\n")
    return lines[len(lines) // 2 :] if held_out else lines[: len(lines) // 2]


def natural_errors(system: System, errors: Sequence[tuple[str, list[str]]]) -> str:
    """Each output is scored against the acceptable correction nearest to it."""
    total = EditCounts()
    for (source, golds), output in zip(errors, system.correct([source for source, _ in errors]), strict=True):
        total += count_edits(source, output, min(golds, key=partial(Levenshtein.distance, output)))
    edits = f"{total.true_positives} right, {total.false_positives} wrong, {total.false_negatives} missed"
    return f"precision {total.precision or 0:.1%}, recall {total.recall or 0:.1%} ({edits})"


def fixes_to_correct_prose(system: System, texts: Sequence[list[str]]) -> str:
    chapters = [
        ("\n".join(lines), system.revise("\n".join(lines)).split("\n"), system.correct(lines))
        for lines in texts
    ]
    size, whole, by_line = sum(len(text) for text, _, _ in chapters), 0, 0
    for text, revised, corrected in chapters:
        for line, one, other in zip(text.split("\n"), revised, corrected, strict=True):
            whole, by_line = whole + len(edits_between(line, one)), by_line + len(edits_between(line, other))
    return f"{whole} as chapters, {by_line} a line at a time, in {size:,} characters"


def dialect_changed(system: System, lines: Sequence[str]) -> str:
    spoken = [line for line in lines if line.startswith(("“", '"'))]
    return f"{sum(map(str.__ne__, spoken, system.correct(spoken)))} of {len(spoken)} lines"


def sentences_by_kind(system: System, path: Path) -> Iterator[str]:
    """The columns are kind, input and right; `right` is in brackets where a finding is enough."""
    rows = [line.split("\t") for line in path.read_text("utf-8").splitlines()[1:]]
    tallies: dict[str, list[bool]] = {}
    for (kind, wrong, right), output in zip(rows, system.correct([row[1] for row in rows]), strict=True):
        if right == wrong or right.startswith("("):
            is_found = bool(novelkit.analyze(wrong, select=["proofreading"]).findings)
            tallies.setdefault("left alone" if right == wrong else "found", []).append(
                is_found == (right != wrong)
            )
        else:
            for name in ("mended", f"mended: {kind}"):
                tallies.setdefault(name, []).append(output == right)
    yield from (f"{name} {sum(marks)} of {len(marks)}" for name, marks in tallies.items())


def planted_faults(system: System, chapter: Path) -> str:
    text, key = chapter.read_bytes().decode(), json.loads(chapter.with_suffix(".key.json").read_bytes())
    edits = edits_between(text, system.revise(text))
    faults = [(Span(e["start"], e["end"]), e["fix"]) for e in key["errors"] if e["kind"] not in STYLE_KINDS]
    mended = 0
    for span, fix in faults:
        inside = [
            edit.shifted(-span.start) for edit in edits if span.start <= edit.start <= edit.end <= span.end
        ]
        mended += apply_edits(span.of(text), inside) == fix
    touched = sum(any(map(Span(trap["start"], trap["end"]).overlaps, edits)) for trap in key["traps"])
    return f"{mended} of {len(faults)}, {touched}"


def dictation_gleu(system: System) -> float:
    """The file marks each error as {wrong|right}."""
    lines = DICTATION.read_text("utf-8").splitlines()
    sources, golds = ([re.sub(r"\{(.*?)\|(.*?)\}", side, line) for line in lines] for side in (r"\1", r"\2"))
    return score(sources, system.correct(sources), golds).gleu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--sentences", type=Path)
    parser.add_argument("--chapter", type=Path, help="with its .key.json beside it")
    parser.add_argument("--tuning", action="store_true", help="the halves that the thresholds were set on")
    parser.add_argument("--systems", nargs="+", choices=list(SYSTEMS), default=["safe", "unsafe"])
    options = parser.parse_args()
    corpus, held_out = options.corpus, not options.tuning

    for system in (SYSTEMS[name]() for name in options.systems):
        print(system.name)
        for name in ("fiction_errors", "peer_corrections"):
            print(f"  {name}:", natural_errors(system, gold_rows(corpus / f"gold/{name}.jsonl", held_out)))
        texts = [written_lines(corpus, name, held_out) for name in CORRECT_PROSE]
        print("  fixes to correct prose:", fixes_to_correct_prose(system, texts))
        print("  dialect changed:", dialect_changed(system, written_lines(corpus, "dialect", held_out)))
        print(f"  dictation GLEU: {100 * dictation_gleu(system):.1f}", flush=True)
        if options.sentences:
            print("  sentences:", "; ".join(sentences_by_kind(system, options.sentences)))
        if options.chapter:
            print("  planted faults mended, traps touched:", planted_faults(system, options.chapter))


if __name__ == "__main__":
    main()
