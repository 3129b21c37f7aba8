"""`guide compile --llm`."""

from pathlib import Path

import pytest
import yaml
from model_server import block, error

import novelkit

GUIDE = "- 느낌표 금지\n- 이름 뒤의 ‘님’은 띄어 씁니다.\n- 끝은 궁금하게 맺습니다.\n"
SPACED_NIM = {
    "line": 2,
    "grammar": "rules: {forbidden: {patterns: ['세린님']}}",
    "violating": "세린님이 왔다.",
    "passing": "세린 님과 선생님이 왔다.",
}


@pytest.fixture
def propose(run, write, server):
    def compile_with(*proposals, options=("--llm",)):
        server.answer = lambda request: {"proposals": list(proposals)}
        return run("guide", "compile", write("guide.md", GUIDE), "-o", "guide.yaml", *options)

    return compile_with


def written():
    return yaml.safe_load(Path("guide.yaml").read_text(encoding="utf-8"))


def test_a_proposal_that_passes_its_examples_is_kept_with_its_line_and_enforced_offline(propose, server):
    outcome = propose(SPACED_NIM)
    [request] = server.requests
    assert block(request.prompt, "items") == "2: 이름 뒤의 ‘님’은 띄어 씁니다.\n3: 끝은 궁금하게 맺습니다."
    [kept] = written()["proposed"]
    assert (kept["line"], kept["item"]) == (2, "이름 뒤의 ‘님’은 띄어 씁니다.")
    assert list(written())[-1] == "guidance"
    assert "모델의 제안(검토하세요) forbidden.patterns: [세린님]" in outcome.err
    found = novelkit.analyze("세린님이 웃었다!", guide="guide.yaml", select="guideline").findings
    assert [finding.text for finding in found] == ["세린님", "!"]
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"grammar": "rules: {forbiden: {}}"}, "형식에 맞지"),
        ({"grammar": "rules: ["}, "형식에 맞지"),
        ({"grammar": "extends: literary"}, "형식에 맞지"),
        ({"grammar": "rules: {forbidden: {patterns: ['(a+)+$']}}"}, "형식에 맞지"),
        ({"grammar": "rules: {}"}, "비었거나"),
        ({"grammar": "rules: {forbidden: {patterns: ['[가-힣]님']}}"}, "지킨 예에서도"),
        ({"violating": "세린 님이 왔다."}, "어긴 예에서"),
        ({"grammar": "rules: {forbidden: {patterns: [세린님, 도하씨]}}"}, "어긴 예에서"),
        (
            {"grammar": "rules: {forbidden: {patterns: [세린님]}, allow: {rules: [proofreading]}}"},
            "어긴 예에서",
        ),
        ({"grammar": "rules: {forbidden: {preferred: {세린님: 공주}}}"}, "정하지 않은 말"),
        ({"grammar": "voices: {dialogue: {tone: {markers: {exclamation: true}}}}"}, "이미 정해진"),
    ],
)
def test_any_other_proposal_is_dropped_with_the_reason(propose, change, reason):
    outcome = propose(SPACED_NIM | change)
    assert (outcome.code, "proposed" in written()) == (0, False)
    assert reason in outcome.err


def test_a_proposal_for_a_line_that_was_not_sent_is_ignored(propose):
    propose(SPACED_NIM | {"line": 1})
    assert "proposed" not in written()


def test_nothing_is_sent_without_llm_or_sent_twice(propose, server):
    propose(SPACED_NIM, options=())
    assert server.requests == []
    propose(SPACED_NIM)
    propose()
    assert (len(server.requests), len(written()["proposed"])) == (1, 1)


def test_a_failed_model_leaves_the_old_grammar(run, write, server):
    server.answer = lambda request: error(401)
    write("guide.yaml", "version: 2.0.0\n")
    outcome = run("guide", "compile", write("guide.md", GUIDE), "-o", "guide.yaml", "--llm")
    assert (outcome.code, written()) == (2, {"version": "2.0.0"})
