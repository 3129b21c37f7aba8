"""Reading grammars, `extends`, and comparing versions."""

import subprocess
import sys
from pathlib import Path

import pytest

from novelkit.core.resources import GRAMMARS
from novelkit.guide.loading import guide_files, load_guide

LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 9)
)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("g.yaml", "rules:\n  tone: [\n", "g.yaml:3: not valid YAML"),
        ("g.yaml", "rules:\n  tone:\n    alowed: [formal]\n", "g.yaml:3: unknown key 'rules.tone.alowed'"),
        ("g.yaml", "rules:\n  structure:\n    type: ovs\n", "g.yaml:3: rules.structure.type"),
        ("g.yaml", "version: 1\nversion: 2\n", "g.yaml:2: the key 'version' is given twice"),
        ("g.yaml", "\nschema: 2\n", "g.yaml:2: schema: format 2 is newer"),
        ("g.yaml", "domain: !!python/object/apply:print [x]\n", "g.yaml:1: the tag"),
        ("g.yaml", "rules:\n  forbidden:\n    patterns:\n    - ok\n    - '웃음('\n", "g.yaml:5: "),
        ("g.yaml", "rules:\n  forbidden:\n    patterns: ['(a+)+$']\n", "'(a+)+$' can run for ever"),
        ("g.yaml", "rules: {forbidden: {patterns: ['(a{999}){999}']}}", "repeats too many times"),
        (
            "g.yaml",
            "rules:\n  allow:\n    rules: [nothing]\n",
            "g.yaml:3: allow.rules: unknown rule 'nothing'",
        ),
        ("g.yaml", "voices: {dialogue: {structure: {bullet_max: 1}}}", "whole chapter"),
        ("g.yaml", "\nextends: g.yaml\n", "g.yaml:2: extends: a cycle"),
        ("g.yaml", "extends: gone.yaml\n", "g.yaml:1: extends: there is no file"),
        ("g.yaml", "extends: webnovel\n", "g.yaml:1: extends: no pack is named 'webnovel'"),
        ("g.yaml", "\n", "g.yaml: is empty"),
        ("g.yaml", "- a\n", "g.yaml:1: expected keys"),
        pytest.param("g.yaml", LAUGHS, "too large", id="aliases"),
        ("g.md", "## 금지\n\n- 패턴: `(a+)+$`\n", "g.md:3: the pattern '(a+)+$'"),
        ("g.md", "---\nversion: new\n---\n", "g.md:2: version"),
    ],
)
def test_a_bad_guide_is_one_line_with_file_and_line(run, write, name, content, message):
    outcome = run("analyze", write("1.txt", "비가 왔다."), "--guide", write(name, content))
    assert (outcome.code, outcome.err.count("\n")) == (2, 1)
    assert message in outcome.err


def test_a_pattern_that_runs_away_on_a_text_is_named_with_its_line(run, write, monkeypatch):
    monkeypatch.setattr("novelkit.rules.regexes._BASE_SECONDS", 0.05)
    guide = write("g.yaml", "rules:\n  forbidden:\n    patterns: ['(a|aa)+$']\n")
    outcome = run("analyze", write("1.txt", "a" * 60 + "!"), "--guide", guide, "--select", "guideline")
    assert outcome.code == 2
    assert "g.yaml:3: the pattern '(a|aa)+$' takes too long" in outcome.err


def test_scalars_stay_as_typed(run, write):
    guide = load_guide(write("g.yaml", "version: 1.10\nrules:\n  tone:\n  forbidden: {ngrams: [no, 007, ~]}"))
    assert guide.grammar.version == "1.10"
    assert guide.rules["narration"].forbidden.ngrams == ("no", "007", "~")


def test_a_guide_overrides_and_adds_to_its_base(run, write):
    write(
        "house/base.yaml", "extends: literary\nrules: {forbidden: {ngrams: [항상, 절대]}}\nguidance: 담백하게"
    )
    path = write(
        "house/g.md", '---\nextends: base.yaml\n---\n- "절대" 허용\n- "문득" 금지\n- 곧은 따옴표 사용\n'
    )
    guide = load_guide(path)
    rules = guide.rules["dialogue"]
    assert rules.forbidden.ngrams == ("항상", "문득")
    assert (rules.punctuation.quote_shape, rules.punctuation.ellipsis) == ("straight", "……")
    assert "담백하게" in guide.guidance
    assert guide_files(path) == [GRAMMARS / "literary.yaml", Path("house/base.yaml"), path]


def test_the_setting_is_relative_to_its_file_and_a_changed_base_is_noticed(run, write):
    write("book/novelkit.toml", 'guide = "g.yaml"')
    write("book/g.yaml", "extends: base.yaml")
    chapter = write("book/1.txt", "그는 항상 웃었다.")
    write("book/base.yaml", "rules: {forbidden: {ngrams: [문득]}}")
    assert "forbidden.ngrams" not in run("analyze", chapter, "--format", "concise").out
    write("book/base.yaml", "rules: {forbidden: {ngrams: [항상]}}")
    assert "1:4: high forbidden.ngrams" in run("analyze", chapter, "--format", "concise").out


def test_without_a_guide_none_of_this_is_imported():
    code = (
        "import sys, novelkit.cli.app, novelkit.oracle.oracle as o; o.Oracle(o.Settings());"
        "print([m for m in sys.modules if m.startswith(('novelkit.guide', 'markdown_it'))])"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


BOTH = "{forbidden: {ngrams: [항상, 절대]}, structure: {max_sentence_length: 20}}"
ONE = "{forbidden: {ngrams: [항상]}, structure: {max_sentence_length: 20}}"


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        (("1.0.0", BOTH), ("2.0.0", ONE), 0, "- forbidden.ngrams: 절대"),
        (("1.0.0", BOTH), ("1.1.0", ONE), 1, "주 버전"),
        (("2.0.0", BOTH), ("1.0.0", BOTH), 1, "버전이 낮아졌습니다"),
        (("1.9", ONE), ("1.10", BOTH), 0, "+ forbidden.ngrams: 절대"),
        (("1.0", ONE), ("1.0.1", ONE.replace("20", "30")), 0, "~ structure.max_sentence_length: 20 → 30"),
        (
            ("1", "{tone: {markers: {question: false}}}"),
            ("1.1", "{tone: {markers: {question: true}}}"),
            1,
            "~",
        ),
        (("1", ONE), ("1.1", ONE + "\nvoices: {dialogue: {allow: {text: 항상}}}"), 1, "항상 (대화)"),
    ],
)
def test_diff(run, write, old, new, code, line):
    paths = [write(f"{n}.yaml", f"version: {v}\nrules: {rules}") for n, (v, rules) in enumerate((old, new))]
    outcome = run("guide", "diff", *paths)
    assert outcome.code == code
    assert line in outcome.out
