"""A pattern or a hook names every file of a folder. Only the manuscripts may change."""

from pathlib import Path

import pytest

from novelkit.files import undo
from novelkit.surgeon import rule_path

WRONG = "몇일 뒤에 핸드폰을 샀다.\n"
OTHERS = {
    "원고/style.md": "- “핸드폰” 대신 “휴대전화”\n".encode(),
    "원고/meta.json": '{"제목": "몇일 뒤"}'.encode(),
    "원고/설정.csv": "이름,몇일\n".encode(),
    "원고/표지.png": b"\x89PNG\0\0",
    "원고/1화.md.bak": WRONG.encode(),
    "원고/그림/지도.png": b"\x89PNG\0\0",
    "원고/novelkit-baseline.json": b'{"version": 1, "files": {}}',
    "원고/novelkit.toml": b'guide = "style.md"',
}


@pytest.mark.parametrize("options", [(), ("--guide", "literary")])
def test_only_manuscripts_change(run, write, options):
    for name, data in OTHERS.items():
        write(name, data)
    episodes = [write("원고/1화.md", WRONG), write("원고/2. 시작", WRONG)]
    outcome = run("revise", *Path("원고").iterdir(), "--apply", "--unsafe", *options)
    assert outcome.code == 0
    assert "style.md: skipped, because it is the style guide" in outcome.err
    assert all(Path(name).read_bytes() == data for name, data in OTHERS.items())
    assert all("며칠" in path.read_text(encoding="utf-8") for path in episodes)


def test_a_hook_that_is_handed_only_data_passes_without_a_verdict(run, write):
    outcome = run("analyze", write("meta.json", "{}"), "--format", "concise")
    assert (outcome.code, outcome.out) == (0, "")
    assert "meta.json: skipped" in outcome.err


def test_a_mistyped_name_is_an_error_whatever_its_suffix(run):
    assert run("analyze", "1화.mdd").code == 2


def test_a_folder_without_manuscripts_is_an_error(run, write):
    outcome = run("analyze", write("그림/표지.png", b"").parent)
    assert (outcome.code, "그림: the folder has no manuscripts" in outcome.err) == (2, True)


def test_a_rule_that_replaces_a_word_by_itself_is_an_error(run, write):
    outcome = run("guide", "compile", write("style.md", "\n- “휴대전화” 대신 “휴대전화”"))
    assert (outcome.code, "style.md:2" in outcome.err) == (2, True)


@pytest.mark.parametrize(("failure", "code"), [(KeyboardInterrupt, 130), (RuntimeError, 2)])
def test_a_run_that_stops_says_what_it_wrote(run, write, monkeypatch, failure, code):
    paths = [write(f"{number}화.md", f"{number}번째다. {WRONG}") for number in range(1, 5)]
    apply = rule_path.apply_rule_fixes

    def failing(draft, **options):
        if draft.text.startswith("3"):
            raise failure
        return apply(draft, **options)

    monkeypatch.setattr(rule_path, "apply_rule_fixes", failing)
    outcome = run("revise", ".", "--apply")
    assert outcome.code == code
    assert "2 of 4 files were written; `novelkit undo`" in outcome.err
    assert ("3화.md" in outcome.err) == (failure is RuntimeError)
    run("undo")
    assert all("몇일" in path.read_text(encoding="utf-8") for path in paths)


def test_a_write_that_ctrl_c_follows_at_once_is_counted(run, write, monkeypatch):
    save = undo.save

    def interrupted(*arguments):
        save(*arguments)
        raise KeyboardInterrupt

    monkeypatch.setattr(undo, "save", interrupted)
    assert "1 of 1 files were written" in run("revise", write("1화.md", WRONG), "--apply").err
