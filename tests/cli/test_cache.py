import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from novelkit.files.cache import Cache
from novelkit.oracle.oracle import Oracle

CHAPTER = "몇일이 지났다. 바야흐로 봄이었다.\n\n“내가 할께.”\n"
DATABASE = Path(".novelkit/results-1.sqlite")


@pytest.fixture
def parsed(monkeypatch):
    """The texts that the Oracle has had to read."""
    texts, parse = [], Oracle.parse
    monkeypatch.setattr(Oracle, "parse", lambda self, text: texts.append(text) or parse(self, text))
    return texts


def test_an_unchanged_chapter_is_not_read_again(run, write, parsed):
    path = write("1화.md", CHAPTER)
    first = run("analyze", path, "--format", "json")
    once = list(parsed)
    assert run("analyze", path, "--format", "json") == first
    assert parsed == once
    assert run("analyze", path, "--format", "json", "--no-cache") == first
    assert parsed == once * 2 != []


def test_an_unchanged_chapter_needs_no_kiwi(run, write):
    path = write("1화.md", CHAPTER)
    run("analyze", path)
    command = [sys.executable, "-X", "importtime", "-m", "novelkit", "analyze", path]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    assert "spelling/myeochil" in result.stdout
    assert "kiwipiepy" not in result.stderr


def test_text_settings_and_the_files_that_they_name_all_count(run, write):
    def found():
        report = json.loads(run("analyze", "1화.md", "--format", "json").out)["files"][0]
        return {finding["text"] for finding in report["findings"]}

    def ban(word):
        category = {"severity": "high", "expressions": [{"pattern": word}]}
        write("own.json", json.dumps({"version": "1", "categories": {"house": category}}))

    write("1화.md", CHAPTER)
    assert found() == {"몇일", "할께"}
    write("1화.md", CHAPTER.replace("몇일", "며칠"))
    assert found() == {"할께"}
    ban("바야흐로")
    write("novelkit.toml", 'expressions = ["own.json"]')
    assert found() == {"할께", "바야흐로"}
    ban("봄")
    assert found() == {"할께", "봄"}


@pytest.mark.parametrize("damage", ["garbage", "cut", "values", "folder"])
def test_a_damaged_cache_changes_nothing(run, write, damage):
    path = write("1화.md", CHAPTER)
    first = run("analyze", path)
    if damage == "values":
        with closing(sqlite3.connect(DATABASE)) as database, database:
            database.execute("UPDATE results SET data = substr(data, 1, 40)")
    elif damage == "folder":
        DATABASE.unlink()
        DATABASE.mkdir()
    else:
        DATABASE.write_bytes(b"?" * 5000 if damage == "garbage" else DATABASE.read_bytes()[:5000])
    assert run("analyze", path) == run("analyze", path) == first


def test_old_results_of_a_file_make_room(tmp_path):
    with closing(Cache(tmp_path)) as cache:
        cache.get_or_compute(int, "other", Path("2화.md"), lambda: -1)
        for number in range(10):
            cache.get_or_compute(int, str(number), Path("1화.md"), lambda number=number: number)
        assert cache.get_or_compute(int, "9", Path("1화.md"), lambda: 99) == 9
        assert cache.get_or_compute(int, "0", Path("1화.md"), lambda: 99) == 99
        assert cache.get_or_compute(int, "other", Path("2화.md"), lambda: 99) == -1


def test_writers_that_race_and_are_killed_leave_only_right_values(tmp_path):
    script = """
import itertools, sys
from pathlib import Path
from novelkit.files.cache import Cache
cache = Cache(Path(sys.argv[1]))
for number in itertools.count():
    cache.get_or_compute(str, str(number), Path(str(number)), lambda: str(number) * 2000)
    if number == 50:
        print(flush=True)
"""
    writers = [
        subprocess.Popen([sys.executable, "-c", script, tmp_path], stdout=subprocess.PIPE) for _ in "ab"
    ]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.kill()
        writer.communicate()
    with closing(Cache(tmp_path)) as cache:
        values = {number: cache.get_or_compute(str, str(number), Path(), str) for number in range(200)}
    assert values[0]
    assert all(value in ("", str(number) * 2000) for number, value in values.items())


def test_in_a_folder_only_the_edited_episode_is_read_again(run, write, parsed):
    for number in (1, 2, 3):
        write(f"글/{number}화.md", f"{number}번째 날이다. {CHAPTER}")
    run("analyze", "글")
    edited = f"비가 왔다. {CHAPTER}"
    write("글/2화.md", edited)
    parsed.clear()
    warm = run("analyze", "글", "--format", "json")
    assert set(parsed) == {edited}
    assert warm == run("analyze", "글", "--format", "json", "--no-cache")
