"""Measures novelkit and its offline peers as proofreaders, and plots precision against recall.

python benchmarks/proofreading.py CORPUS --chapter CASES/chapter.md --plot docs/proofreading.svg
"""

import argparse
import json
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from chapter import STYLE_KINDS
from proofreading_systems import SYSTEMS, System
from rapidfuzz.distance import Levenshtein

from novelkit.core.edit import apply_edits, edits_between
from novelkit.core.span import Span
from novelkit.correction.metrics import EditCounts, count_edits, score
from novelkit.files.reading import read_manuscript

DICTATION = Path(__file__).with_name("proofreading_dictation.txt")
# The learned corrector's thresholds were set without reading these serials, or the odd rows of the errors.
HELD_OUT_SERIALS = ("arcade-ace", "fox100", "ro-fi")
HEADINGS = (
    "System", "Precision", "Recall", "F0.5", "Right, wrong, missed", "Edits per 10,000",
    "Chapter: mended, traps", "Dictation GLEU",
)  # fmt: skip


class Material(NamedTuple):
    errors: list[tuple[str, list[str]]]
    """Each sentence, and its acceptable corrections."""
    near_clean: list[str]


def load(corpus: Path, part: str) -> Material:
    rows = list(map(json.loads, (corpus / "gold/fiction_errors.jsonl").read_text("utf-8").splitlines()))
    rows = {"tuning": rows[::2], "held-out": rows[1::2], "all": rows}[part]
    paths = [
        path
        for path in sorted((corpus / "fiction/model").iterdir())
        if part == "all" or path.name.startswith(HELD_OUT_SERIALS) == (part == "held-out")
    ]
    return Material(
        [(row["src"], [row["tgt"], *row.get("optional", [])]) for row in rows],
        [line for path in paths for line in read_manuscript(path).text.splitlines()],
    )


def natural_errors(system: System, errors: Sequence[tuple[str, list[str]]]) -> EditCounts:
    """Each output is scored against the acceptable correction nearest to it."""
    total = EditCounts()
    for (source, golds), output in zip(errors, system.correct([source for source, _ in errors]), strict=True):
        total += count_edits(source, output, min(golds, key=partial(Levenshtein.distance, output)))
    return total


def edit_rate(system: System, lines: Sequence[str]) -> float:
    return sum(map(Levenshtein.distance, lines, system.correct(lines))) / sum(map(len, lines)) * 10_000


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


def plot(results: dict[str, EditCounts], path: Path) -> None:
    import matplotlib.pyplot as plt
    import numpy as np

    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "novelkit"})
    figure, axes = plt.subplots(figsize=(6.4, 4.4), layout="constrained")
    recall, precision = np.meshgrid(np.linspace(1, 100), np.linspace(1, 100))
    f05 = 1.25 * precision * recall / (0.25 * precision + recall)
    contours = axes.contour(recall, precision, f05, [40, 60, 80], colors="0.7", linewidths=0.7)
    axes.clabel(contours, fmt="F0.5 = %d", fontsize=8, manual=[(85, 35), (85, 56), (92, 77)])
    for name, counts in results.items():
        if counts.precision is not None and counts.recall is not None:
            point = 100 * counts.recall, 100 * counts.precision
            axes.plot(*point, "o" if name.startswith("novelkit") else "s", label=name)
    axes.legend(loc="lower left", fontsize=8)
    axes.set(xlim=(0, 100), ylim=(0, 103), xlabel="Recall (%)", ylabel="Precision (%)")
    axes.set_title("Natural errors in Korean fiction")
    figure.savefig(path, metadata={"Date": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--chapter", type=Path, help="with its .key.json beside it")
    parser.add_argument("--part", choices=["held-out", "tuning", "all"], default="held-out")
    parser.add_argument("--systems", nargs="+", choices=list(SYSTEMS), default=list(SYSTEMS))
    parser.add_argument("--plot", type=Path)
    arguments = parser.parse_args()
    material = load(arguments.corpus, arguments.part)

    print("| " + " | ".join(HEADINGS) + " |\n" + "|---" * len(HEADINGS) + "|")
    results = {}
    for system in (SYSTEMS[name]() for name in arguments.systems):
        counts = results[system.name] = natural_errors(system, material.errors)
        cells = (
            system.name,
            *("" if v is None else f"{100 * v:.1f}" for v in (counts.precision, counts.recall, counts.f05)),
            f"{counts.true_positives}, {counts.false_positives}, {counts.false_negatives}",
            f"{edit_rate(system, material.near_clean):.1f}",
            planted_faults(system, arguments.chapter) if arguments.chapter else "",
            f"{100 * dictation_gleu(system):.1f}",
        )
        print("| " + " | ".join(cells) + " |", flush=True)
    if arguments.plot:
        plot(results, arguments.plot)


if __name__ == "__main__":
    main()
