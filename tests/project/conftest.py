import re
from pathlib import Path

import pytest

from novelkit import Project


@pytest.fixture(scope="session")
def episodes():
    """Six episodes with faults that only the serial shows, by file name."""
    paths = sorted((Path(__file__).parents[1] / "serial" / "lighthouse").iterdir())
    return {
        f"{path.stem}화.md": re.sub(r"⟦.+?\|(.+?)⟧", r"\1", path.read_text(encoding="utf-8"))
        for path in paths
    }


@pytest.fixture
def folder(tmp_path, write, episodes):
    for name, text in episodes.items():
        write(f"원고/{name}", text)
    return tmp_path / "원고"


@pytest.fixture
def project(folder):
    with Project(folder) as opened:
        yield opened
