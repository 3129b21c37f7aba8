"""Wall time of `novelkit analyze`, over that of a bare script that loads Kiwi and tokenises the same text.

Usage: python benchmarks/speed.py CORPUS [--runs N] [--long]
"""

import argparse
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

CHAPTER_LENGTH = 5_500
BARE = """
import sys
from kiwipiepy import Kiwi
lines = [line for line in open(sys.argv[1], encoding="utf-8").read().splitlines() if line.strip()]
for _ in Kiwi(load_multi_dict=False).tokenize(lines):
    pass
"""


def fiction_lines(corpus: Path) -> list[str]:
    paths = sorted((corpus / "fiction" / "model").iterdir()) + sorted(
        (corpus / "fiction" / "modern").iterdir()
    )
    lines = (line.strip() for path in paths for line in path.read_text(encoding="utf-8-sig").splitlines())
    return [line for line in lines if line[:1].isalpha() or line[:1] in ('"', "“")]


def texts(lines: list[str], length: int) -> Iterator[str]:
    """Runs of lines. Once they are used up, each is given a word more, so that no cache has seen it."""
    words = random.Random(0)
    text, lap = "", 0
    while True:
        for line in lines:
            extra = f" {words.choice(words.choice(lines).split())}".strip("\"'“”‘’") if lap else ""
            text += line.replace(" ", f"{extra} ", 1) + "\n\n"
            if len(text) >= length:
                yield text
                text = ""
        lap += 1


def timed(arguments: list[str], folder: Path) -> tuple[float, float]:
    """Seconds, and megabytes at the peak."""
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, *arguments], cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"failed: {arguments}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def compare(label: str, runs: int, work: Callable[[], float], reference: Callable[[], float]) -> None:
    pairs = [(work(), reference()) for _ in range(runs)]
    ours, theirs = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"{label:58} {ours:7.2f} s / {theirs:6.2f} s = {ours / theirs:5.2f}", flush=True)


def write_serial(folder: Path, lines: list[str], episodes: int) -> None:
    folder.mkdir()
    for number, text in zip(range(1, episodes + 1), texts(lines, CHAPTER_LENGTH), strict=False):
        (folder / f"{number}화.md").write_text(text, encoding="utf-8")


def measure(folder: Path, lines: list[str], runs: int, long: bool) -> None:
    def analyze(*arguments: str) -> tuple[float, float]:
        return timed(["-m", "novelkit", "analyze", *arguments], folder)

    def ours(*arguments: str) -> Callable[[], float]:
        return lambda: analyze(*arguments)[0]

    def bare(name: str) -> Callable[[], float]:
        return lambda: timed(["-c", BARE, name], folder)[0]

    def after_an_edit() -> float:
        with (folder / "200" / "100화.md").open("a", encoding="utf-8") as episode:
            episode.write("그리고 비가 내렸다.\n")
        return analyze("200")[0]

    # A folder is a serial, so each lone text has its own.
    for name in ("chapter", "book"):
        (folder / name).mkdir()
    (folder / "chapter/1.md").write_text(next(texts(lines, CHAPTER_LENGTH)), encoding="utf-8")
    (folder / "book/1.md").write_text(next(texts(lines, 250_000)), encoding="utf-8")
    write_serial(folder / "200", lines, 200)
    analyze("chapter/1.md")
    cold_chapter = ours("chapter/1.md", "--no-cache")
    compare("5,500 characters, --no-cache / Kiwi", runs, cold_chapter, bare("chapter/1.md"))
    compare("5,500 characters, unchanged / Kiwi", runs, ours("chapter/1.md"), bare("chapter/1.md"))
    compare("250,000 characters, --no-cache / Kiwi", runs, ours("book/1.md", "--no-cache"), bare("book/1.md"))
    unspaced = re.sub("[^가-힣]", "", "".join(lines))
    for length in (3_000, 30_000):
        (folder / f"{length}.md").write_text(unspaced[:length], encoding="utf-8")
    long_line, short_line = ours("30000.md", "--no-cache"), ours("3000.md", "--no-cache")
    compare("30,000 letters without a space / 3,000", runs, long_line, short_line)
    short_seconds, _ = analyze("200")
    compare("200 episodes after editing one / one cold chapter", runs, after_an_edit, cold_chapter)
    if long:
        write_serial(folder / "2000", lines, 2000)
        (folder / ".novelkit").rename(folder / "old-cache")
        seconds, megabytes = analyze("2000")
        compare(
            f"2,000 episodes ({megabytes:,.0f} MB) / 200, cold", 1, lambda: seconds, lambda: short_seconds
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--runs", type=int, default=5, help="the median of this many counts")
    parser.add_argument("--long", action="store_true", help="also 2,000 episodes, which takes minutes")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        measure(Path(folder), fiction_lines(options.corpus), options.runs, options.long)


if __name__ == "__main__":
    main()
