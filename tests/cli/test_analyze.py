import json
import os
import subprocess
import sys

import pytest
from rich.cells import cell_len

CLEAN, SLIP, MEDIUM = "비가 왔다.\n", "벌써 몇일이 지났다.\n", "사과, 그리고 배를 샀다.\n"


@pytest.mark.parametrize(
    ("text", "flags", "code"),
    [
        ("", [], 0),
        (CLEAN, [], 0),
        (SLIP, [], 1),
        (SLIP, ["--fail-on", "critical"], 0),
        (SLIP, ["--fail-on", "never"], 0),
        (MEDIUM, [], 0),
        (MEDIUM, ["--fail-on", "medium", "--min-severity", "critical"], 1),
        (CLEAN, ["--profile", "harsh"], 2),
        (CLEAN, ["--select", "nope"], 2),
    ],
)
def test_exit_code(run, write, text, flags, code):
    assert run("analyze", write("a.md", text), *flags).code == code


def test_marks_stand_under_the_span(run, write):
    lines = run("analyze", write("a.md", "아주 " * 60 + "A급 몇일이 " + "아주 " * 60)).out.splitlines()
    row = next(index for index, line in enumerate(lines) if "몇일이" in line)
    assert lines[row + 1] == " " * cell_len(lines[row].partition("몇일")[0]) + "^^^^"
    assert cell_len(lines[row]) <= 100


def test_next_step_repeats_the_flags(run, write):
    out = run("analyze", write("a.md", SLIP), "--profile", "literary").out
    assert "novelkit revise --profile literary --apply" in out


def test_text_is_printed_as_typed_and_cannot_drive_the_terminal(run, write):
    out = run("analyze", write("[red].md", "몇일 전 [name] [/퀘스트] <script> :smile: \x1b[2J를 봤다.")).out
    assert "[name] [/퀘스트] <script> :smile: \\x1b[2J" in out
    assert "[red].md" in out
    assert "\x1b" not in out


def test_folder_in_natural_order_and_one_bad_file_among_many(run, write):
    for name, content in {"10화": SLIP, "2화": CLEAN, "3화": b"\x00\x01\x02"}.items():
        write(f"novel/{name}.txt", content)
    outcome = run("analyze", "novel", "missing.md", "--format", "json")
    record = json.loads(outcome.out)
    assert [file["path"][6:] for file in record["files"]] == ["2화.txt", "10화.txt"]
    assert (outcome.code, len(record["errors"]), len(outcome.err.splitlines())) == (2, 2, 2)
    assert "missing.md: can't be read: no such file" in outcome.err


def test_stdin_and_line_formats(run):
    assert run("analyze", "-", "--format", "concise", stdin=SLIP.encode()).out.startswith(
        "-:1:4: high spelling/myeochil 몇일 → 며칠: "
    )
    annotation = "::error file=-,line=1,col=4,endColumn=6,title=spelling/myeochil::몇일 → 며칠"
    assert annotation in run("analyze", "-", "--format", "github", stdin=SLIP.encode()).out


def test_nearest_settings_apply_and_flags_win(run, write):
    write("novelkit.toml", 'ignore = ["spelling"]')
    write("old/novelkit.toml", '\ufeffprofile = "literary"\r\n')
    chapter = write("old/part/a.md", "그가 말하였다.")
    assert run("analyze", write("a.md", SLIP)).code == 0
    assert run("analyze", chapter).code == 0
    assert run("analyze", chapter, "--profile", "strict").code == 1


@pytest.mark.parametrize(
    ("settings", "expressions", "cause"),
    [
        ("profil = 'strict'", "", "novelkit.toml: unknown key 'profil' (did you mean 'profile'?)"),
        ("profile = ", "", "novelkit.toml: not valid TOML"),
        ("version = 2", "", "novelkit.toml: version"),
        ("max_directives = -1", "", "novelkit.toml: max_directives"),
        ("ignore = ['nope']", "", "novelkit.toml: ignore: unknown rule 'nope'"),
        ("expressions = ['gone.json']", "", "gone.json: can't be read"),
        ("expressions = ['own.json']", '{\n"version": }', "own.json:2: not valid JSON"),
        (
            "expressions = ['own.json']",
            '{"version": "1", "categories": {"a": {}}}',
            "own.json: categories.a.severity",
        ),
        ("rules = ['own.json']", "a: [", "not valid YAML"),
    ],
)
def test_bad_settings_get_one_line(run, write, settings, expressions, cause):
    write("novelkit.toml", settings)
    write("own.json", expressions)
    outcome = run("analyze", write("a.md", SLIP), write("b.md", SLIP))
    assert (outcome.code, outcome.out, len(outcome.err.splitlines())) == (2, "", 1)
    assert cause in outcome.err


def test_state_that_cannot_be_written_does_not_stop_it(run, write):
    write(".novelkit", "a file is in the way")
    assert run("analyze", write("a.md", SLIP)).code == 1


def test_a_crash_exits_with_2(run, write, monkeypatch):
    monkeypatch.setattr("novelkit.document.model.lay_out", lambda text: 1 / 0)
    outcome = run("analyze", write("a.md", SLIP))
    assert (outcome.code, "Traceback" in outcome.err) == (2, False)


def test_report_prints_on_a_cp949_console(tmp_path):
    command = [sys.executable, "-m", "novelkit", "analyze", "-"]
    environment = os.environ | {"PYTHONIOENCODING": "cp949"}
    done = subprocess.run(
        command, input="몇일 — 🔥".encode(), capture_output=True, env=environment, cwd=tmp_path
    )
    assert (done.returncode, done.stderr) == (1, b"")
    assert "며칠" in done.stdout.decode("cp949")


def test_rules_lists_and_explains(run):
    assert "spelling/myeochil" in run("rules").out
    assert "⟦한편,⟧" in run("rules", "ai-tell/hanpyeon").out
    assert run("rules", "nope").code == 2


def test_a_closed_pipe_is_not_taken_for_a_verdict():
    process = subprocess.Popen([sys.executable, "-m", "novelkit", "rules"], stdout=subprocess.PIPE)
    process.stdout.close()
    assert process.wait() == 2
