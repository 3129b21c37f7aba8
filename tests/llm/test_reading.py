import json

import pytest
from model_server import OwnModel, block, editor

import novelkit

TEXT = "# 1화\r\n\r\n몇일이 지났다. 감기가 다 **낳았다**.\r\n\r\n그는 집을 나섰다.\r\n"
FAULT = {
    "quote": "다 낳았다",
    "type": "wrong-word",
    "message": "‘낫다’가 맞습니다.",
    "suggestion": "다 나았다",
}


def reader(*findings):
    rest = editor({"낳았": "나았"})
    return lambda request: {"findings": findings} if request.stage == "read" else rest(request)


def sense(report):
    return [finding for finding in report.findings if finding.rule.startswith("sense/")]


def test_a_finding_needs_its_quote_and_becomes_a_directive_without_a_fix():
    model = OwnModel(reader(FAULT, FAULT | {"quote": "없는 말"}, FAULT | {"quote": " "}, FAULT))
    report = novelkit.analyze(TEXT, model=model)
    (finding,) = sense(report)
    assert (finding.text, finding.line, finding.fix) == ("다 **낳았다**", 3, None)
    assert any(finding in directive.findings for directive in report.directives)
    (request,) = model.requests
    assert "몇일" in block(request.prompt, "already-found")


def test_a_reading_is_paid_for_once_and_revise_takes_it_up():
    model = OwnModel(reader(FAULT))
    assert novelkit.analyze(TEXT, model=model) == novelkit.analyze(TEXT, model=model)
    revision = novelkit.revise(TEXT, model=model, select=["sense", "spelling"])
    assert revision.text == TEXT.replace("몇일", "며칠").replace("낳", "나")
    assert [request.stage for request in model.requests] == ["read", "rewrite", "verify"]
    assert sense(revision.after) == []


def test_a_finding_can_be_silenced():
    model = OwnModel(reader(FAULT | {"type": "something else"}))
    assert [finding.rule for finding in sense(novelkit.analyze(TEXT, model=model))] == ["sense/other"]
    assert sense(novelkit.analyze(f"<!-- novelkit: off sense -->\n{TEXT}", model=model)) == []


def test_a_long_chapter_is_read_in_parts_and_its_comments_stay_at_home():
    lines = [f"그는 {number}번 방을 지나 계단으로 갔다." for number in range(30)]
    model = OwnModel(reader())
    text = "\n".join(["<!-- 비밀 -->", *lines])
    novelkit.analyze(text, model=model, settings={"llm": {"chapter_characters": 200, "concurrency": 1}})
    parts = [block(request.prompt, "chapter") for request in model.requests]
    assert max(map(len, parts)) <= 200
    assert "\n".join(parts) == "\n".join(lines)


@pytest.fixture
def chapter(run, write, server):
    server.answer = reader(FAULT)
    return write("a.md", TEXT)


def test_the_command_reads_only_with_llm_and_keeps_the_reading(run, chapter, server):
    assert "sense/" not in run("analyze", chapter).out
    assert "1건" in run("analyze", chapter, "--estimate").out
    assert server.requests == []
    for _ in range(2):
        outcome = run("analyze", chapter, "--llm", "--format", "json")
        assert "sense/wrong-word" in [
            finding["rule"] for finding in json.loads(outcome.out)["files"][0]["findings"]
        ]
    assert len(server.requests) == 1
    run("revise", chapter, "--llm", "--apply")
    assert "나았다" in chapter.read_bytes().decode()


def test_a_reading_that_failed_is_no_clean_bill(run, chapter, server):
    server.answer = lambda request: "모르겠습니다"
    outcome = run("analyze", chapter, "--llm")
    assert (outcome.code, "몇일" in outcome.out, "incomplete" in outcome.err) == (2, True, True)
    server.answer = reader(FAULT)
    assert "sense/wrong-word" in run("analyze", chapter, "--llm").out


def test_a_project_dismisses_what_the_model_found(tmp_path):
    (tmp_path / "a.md").write_bytes(TEXT.encode())
    model = OwnModel(reader(FAULT))
    with novelkit.Project(tmp_path) as project:
        (finding,) = sense(project.analyze("a.md", model=model))
        project.dismiss("a.md", finding)
        assert sense(project.analyze("a.md", model=model)) == []
