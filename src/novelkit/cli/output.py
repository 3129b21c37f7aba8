"""Results go to stdout; errors and progress go to stderr."""

import io
import json
import os
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

from novelkit.report.display import one_line

if TYPE_CHECKING:
    from rich.text import Text

_IS_WINDOWS = sys.platform == "win32"
# Set by Git Bash, pre-commit and GitHub Actions, which read UTF-8 whatever the code page.
_UTF8_READERS = ("MSYSTEM", "PRE_COMMIT", "GITHUB_ACTIONS")


def tolerate_narrow_encodings() -> None:
    """A character that the console's encoding lacks is escaped; it must not stop the report."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = "utf-8" if _needs_utf8(stream.encoding) else stream.encoding
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def _needs_utf8(encoding: str) -> bool:
    """Windows gives a pipe the system's code page. PowerShell expects that, so a Korean one is kept."""
    if not _IS_WINDOWS or os.environ.get("PYTHONIOENCODING"):
        return False
    return not "한".encode(encoding, "ignore") or any(name in os.environ for name in _UTF8_READERS)


def print_styled(lines: "Iterable[Text]", *, to_stderr: bool = False) -> None:
    from rich.console import Console

    console = Console(stderr=to_stderr, soft_wrap=True)
    if console.is_terminal:
        for line in lines:
            console.print(line)
    else:
        console.file.writelines(line.plain + "\n" for line in lines)


def print_plain(lines: Iterable[str]) -> None:
    sys.stdout.writelines(line + "\n" for line in lines)


def print_json(record: object) -> None:
    # Escaped, JSON is the same bytes in every encoding that a console may have.
    is_utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    sys.stdout.write(json.dumps(record, ensure_ascii=not is_utf8) + "\n")


def print_html(page: str) -> None:
    """UTF-8, whatever the console's encoding."""
    # PowerShell's `>` decodes by the console's code page and encodes anew, which only ASCII survives.
    sys.stdout.buffer.write(page.encode("ascii" if _IS_WINDOWS else "utf-8", "xmlcharrefreplace"))
    if sys.stdout.isatty():
        sys.stdout.flush()
        print_note("To read this page in a browser, save it: add `> report.html` to the command.")


def print_note(message: str) -> None:
    sys.stderr.write(one_line(message) + "\n")


def print_error(message: object) -> None:
    print_note(f"novelkit: error: {message}")
