"""Takes the pictures in these pages, from examples/. Needs Chromium and a Korean font.

Usage: python docs/screenshots.py
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

DOCS = Path(__file__).parent
NOVELKIT = [sys.executable, "-m", "novelkit"]


def opened(browser: Browser, link: str, width: int, height: int, scheme: str = "light") -> Page:
    page = browser.new_page(viewport={"width": width, "height": height}, color_scheme=scheme)
    page.set_default_timeout(120_000)
    page.goto(link)
    return page


def studio(browser: Browser, link: str) -> None:
    page = opened(browser, link, 1360, 800)
    page.locator(".episodes").get_by_text("폐역의 문지기").click()
    page.locator("mark", has_text="몇일").click()
    page.wait_for_function("() => !document.querySelector('.episodes').innerText.includes('읽는 중')")
    page.screenshot(path=DOCS / "novelist/studio.png")
    page.get_by_role("button", name="확실한 것 모두 고치기").click()
    page.locator("dialog").screenshot(path=DOCS / "novelist/studio-fixes.png")
    phone = opened(browser, page.url, 375, 667, "dark")
    phone.get_by_role("button", name="살펴보기").click()
    phone.locator(".finding", has_text="뚫을").click()
    phone.wait_for_timeout(500)
    phone.screenshot(path=DOCS / "novelist/studio-phone.png")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        (folder := Path(scratch) / "예제").mkdir()
        for example in (DOCS.parent / "examples").glob("*.md"):
            title = re.search("^# (.*)", example.read_text("utf-8"), re.MULTILINE)[1]
            shutil.copy(example, folder / f"{title}.md")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        command = [*NOVELKIT, "studio", folder, "--no-browser", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                studio(browser, server.stdout.readline().strip())
            finally:
                server.terminate()
        report = Path(scratch) / "report.html"
        command = [*NOVELKIT, "analyze", "hunter.md", "--format", "html", "--fail-on", "never"]
        shutil.copy(DOCS.parent / "examples/hunter.md", scratch)
        report.write_bytes(subprocess.check_output(command, cwd=scratch))
        opened(browser, report.as_uri(), 1200, 1300).screenshot(path=DOCS / "publisher/report.png")


if __name__ == "__main__":
    main()
