"""The manual's commands, Python and files work as they are printed."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from documents import converted
from model_server import OwnModel, editor, serving
from typer.main import get_command

import novelkit
from novelkit.cli.app import app
from novelkit.glossary.loading import load_glossary
from novelkit.guide.loading import load_guide
from novelkit.memory.bible import load_bible
from novelkit.rules.expressions import load_expressions
from novelkit.rules.loader import load_rules
from novelkit.settings.baseline import Baseline
from novelkit.settings.loading import load_settings

ROOT = Path(__file__).parents[1]
PAGES = {
    page.relative_to(ROOT).as_posix(): page.read_text("utf-8")
    for page in (ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md")))
}
BLOCK = re.compile(r"^```(\w*)(?: file=(\S+))?\n(.*?)^```$|`(py -m novelkit [^`]+)`", re.M | re.S)
COMMAND = re.compile(r"(?:^|py -m |/bin/)novelkit (.*?)(?: +[#>] .*)?$", re.M)
SERVERS = {"studio", "mcp", "lsp"}
TEXT = "몇일이 지났다.\n\n한편, 비가 왔다.\n"
EDITOR = editor({"한편,": "그때"})
# A page gets a file if one of its commands has the key in it.
FILES = {
    "chapter.md": lambda: {"chapter.md": TEXT},
    "hunter.md": lambda: {"examples/hunter.md": TEXT},
    "episodes/": lambda: {"episodes/1화.md": TEXT},
    "원고": lambda: {"원고/1화.md": TEXT, "원고/13화.md": "문이 열렸다.\n"},
    "1부/": lambda: {"1부/1화.md": "바람이 불어서 그는 창문을 닫고 자리에 앉았다.\n" * 300},
    "1화.txt": lambda: {"1화.txt": TEXT},
    "1화.hwpx": lambda: {
        "1화.hwpx": converted(TEXT, ".hwpx"),
        "13화.hwpx": converted("문이 열렸다.", ".hwpx"),
    },
    " 3화.hwpx": lambda: {"3화.hwpx": converted(TEXT, ".hwpx")},
    "old.md": lambda: dict.fromkeys(["old.md", "style.md"], "버전: 1.0.0\n\n- 느낌표는 대화에서만 쓴다.\n"),
    ".csv": lambda: {"sentences.csv": "text\n다 됬다.\n", "gold.csv": "text\n다 됐다.\n"},
}
LOADERS = {
    "novelkit.toml": load_settings,
    "novelkit-baseline.json": Baseline,
    "glossary.toml": load_glossary,
    "bible.yaml": load_bible,
    "my_rules.yaml": load_rules,
    "my_expressions.json": load_expressions,
    "style.md": load_guide,
    "style.yaml": load_guide,
}


def examples(page):
    """Each command line and Python block, in the page's order."""
    for language, _, code, inline in BLOCK.findall(PAGES[page]):
        if language in ("python", "pycon"):
            yield language, code
        elif language in ("sh", "bat") or inline:
            yield from (("command", line) for line in COMMAND.findall(code or inline))


def run_command(run, line):
    command, *arguments = shlex.split(line)
    if command in SERVERS:
        arguments.append("--help")
    if command == "undo" and arguments:
        run("revise", *arguments, "--apply")
    outcome = run(command, *arguments, stdin=b"y\nq\n")
    assert outcome.code in (0, 1), (line, outcome.err)


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))])
def test_examples_run(page, run, write, monkeypatch):
    commands = [code for kind, code in examples(page) if kind == "command"]
    for key, make in FILES.items():
        if any(key in line for line in commands):
            for name, content in make().items():
                write(name, content)
    names = {
        "novelkit": novelkit,
        "text": TEXT,
        "model": OwnModel(EDITOR),
        "my_llm": lambda **_: '{"action": "keep"}',
        "write_again": lambda best, violations: best,
    }
    Path("원고").mkdir(exist_ok=True)
    with serving(monkeypatch) as server:
        server.answer = EDITOR
        for kind, code in examples(page):
            if kind == "command":
                run_command(run, code)
            elif kind == "python":
                exec(code, names)
            else:
                session = doctest.DocTestParser().get_doctest(code, names, page, page, 0)
                assert session.examples
                assert not doctest.DocTestRunner().run(session).failed


@pytest.mark.parametrize(
    ("name", "content"),
    [
        pytest.param(name, content, id=f"{page}:{name}")
        for page, text in PAGES.items()
        for _, name, content, _ in BLOCK.findall(text)
        if name
    ],
)
def test_example_files_load(name, content, write, tmp_path):
    assert LOADERS[name](tmp_path / write(name, content))


def test_commands_in_running_text_exist_with_their_options():
    lines = {line for text in PAGES.values() for line in re.findall(r"`novelkit\s+([a-z][^`]*)`", text)}
    root = get_command(app)
    assert lines
    for line in lines:
        command, words = root, line.split()
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        known = {name for parameter in command.params for name in parameter.opts}
        assert {word for word in words if re.match(r"--?\w", word)} <= known, line
