"""Time to analyse an episode again after one paragraph changed, with a Project open on 200 episodes.

It is set against a chapter that this process has never seen. Usage: python benchmarks/editing.py CORPUS
"""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

from speed import CHAPTER_LENGTH, fiction_lines, texts, write_serial

import novelkit

EPISODES = 200
EDITS = 21


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def with_one_paragraph_changed(text: str, lines: list[str], chance: random.Random) -> str:
    paragraphs = text.split("\n\n")
    paragraphs[chance.randrange(len(paragraphs) - 1)] = f"그리고 {chance.choice(lines)}"
    return "\n\n".join(paragraphs)


def measure(folder: Path, lines: list[str]) -> None:
    write_serial(folder, lines, EPISODES)
    unseen = islice(texts(lines, CHAPTER_LENGTH), EPISODES, None, 5)
    chance = random.Random(0)
    times: dict[str, list[float]] = {"uncached chapter": [], "unsaved edit": [], "saved edit": []}
    with novelkit.Project(folder) as project:
        for path in chance.sample(project.episodes, EDITS):
            project.analyze(path)
            text = path.read_text(encoding="utf-8")
            project.analyze(path, text)
            times["uncached chapter"].append(seconds(partial(novelkit.analyze, next(unseen))))
            text = with_one_paragraph_changed(text, lines, chance)
            times["unsaved edit"].append(seconds(partial(project.analyze, path, text)))
            path.write_text(with_one_paragraph_changed(text, lines, chance), encoding="utf-8")
            times["saved edit"].append(seconds(partial(project.analyze, path)))
    medians = {name: statistics.median(own) for name, own in times.items()}
    for name, median in medians.items():
        print(f"{name:18} {median * 1000:6.1f} ms = {median / medians['uncached chapter']:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    corpus = parser.parse_args().corpus
    with tempfile.TemporaryDirectory() as folder:
        measure(Path(folder) / "serial", fiction_lines(corpus))


if __name__ == "__main__":
    main()
