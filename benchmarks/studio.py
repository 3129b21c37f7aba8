"""The studio on a serial of 200 episodes: the server's answer after an edit, and typing in Chromium.

Usage: python benchmarks/studio.py CORPUS
"""

import argparse
import json
import random
import shutil
import statistics
import tempfile
import time
from functools import partial
from http.client import HTTPConnection
from itertools import islice
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

from editing import EDITS, EPISODES, seconds, with_one_paragraph_changed
from playwright.sync_api import Page, sync_playwright
from speed import CHAPTER_LENGTH, fiction_lines, texts, write_serial

import novelkit
from novelkit.studio.server import Server
from novelkit.studio.session import Session

EPISODE_LENGTH = 6000
PASTE_LENGTH = 100_000
KEYSTROKES = 41
SETTLED = ".bottom[aria-busy=false]"
# From a key's arrival to the end of the frame that shows it.
TIME_KEYS = """() => {
    window.delays = [];
    addEventListener("keydown", ({ timeStamp }) => requestAnimationFrame(
        () => setTimeout(() => delays.push(performance.now() - timeStamp))), true);
}"""


def answers(link: str, episodes: list[Path], lines: list[str]) -> None:
    address = urlsplit(link)
    connection = HTTPConnection(address.netloc)

    def analyze(path: Path, text: str) -> None:
        connection.request(
            "POST", f"{address.path}api/analyze", json.dumps({"episode": path.name, "text": text})
        )
        assert "notes" in json.load(connection.getresponse())

    chance, chapters, edits = random.Random(0), [], []
    unseen = islice(texts(lines, EPISODE_LENGTH), EPISODES, None, 3)
    for path in chance.sample(episodes, EDITS):
        text = path.read_text("utf-8")
        text += "\n\n" + next(unseen)[: max(0, EPISODE_LENGTH - CHAPTER_LENGTH)]
        chapters.append(seconds(partial(novelkit.analyze, next(unseen))))
        connection.close()
        analyze(path, text)
        edits.append(seconds(partial(analyze, path, with_one_paragraph_changed(text, lines, chance))))
    chapter, edit = statistics.median(chapters), statistics.median(edits)
    print(f"uncached chapter            {chapter * 1000:7.1f} ms")
    print(f"answer after an edit        {edit * 1000:7.1f} ms = {edit / chapter:.2f} of that")


def keystroke(page: Page) -> float:
    page.evaluate("delays.length = 0")
    page.keyboard.type("a" * KEYSTROKES, delay=60)
    return statistics.median(page.evaluate("delays"))


def typing(link: str, paste: str) -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        page.set_default_timeout(300_000)
        page.goto(link)
        page.wait_for_selector(SETTLED)
        page.evaluate(TIME_KEYS)
        usual = keystroke(page)
        print(f"keystroke                   {usual:7.1f} ms")

        def show(name: str) -> None:
            delay = keystroke(page)
            print(f"{name:27} {delay:7.1f} ms = {delay / usual:.2f} of that")

        held = []
        page.route("**/api/analyze", lambda route: held.append(route), times=1)
        page.keyboard.type(" ")
        while not held:
            page.wait_for_timeout(50)
        show("  with the answer withheld")
        held[0].continue_()
        page.wait_for_selector(SETTLED)
        page.evaluate("text => navigator.clipboard.writeText(text)", paste)
        page.keyboard.press("Control+a")
        start = time.perf_counter()
        page.keyboard.press("Control+v")
        page.wait_for_selector(".bottom[aria-busy=true]")
        page.wait_for_selector(SETTLED)
        marked = time.perf_counter() - start
        show("  in the long paste")
        print(f"{len(paste):,} characters marked in {marked:.1f} s: {page.inner_text('.position')}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    lines = fiction_lines(parser.parse_args().corpus)
    with tempfile.TemporaryDirectory() as scratch:
        write_serial(folder := Path(scratch) / "serial", lines, EPISODES)
        server = Server(session := Session(folder, {}), 0)
        Thread(target=server.serve_forever, daemon=True).start()
        answers(server.link, session.project.episodes, lines)
        typing(server.link, next(texts(lines[::-1], PASTE_LENGTH)))
        session.close()


if __name__ == "__main__":
    main()
