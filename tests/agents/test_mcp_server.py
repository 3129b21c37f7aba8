"""`novelkit mcp`, driven by the SDK's client."""

import asyncio
import json
import os
import runpy
import sys
from functools import partial
from pathlib import Path

import pytest
from documents import converted
from mcp import Client, StdioServerParameters

import novelkit
from novelkit.mcp.server import Server

EXAMPLES = Path(__file__).parents[2] / "examples"
DRAFT = "게이트가 닫힌 지 몇일이 지났다.\n\n한편, 도하는 검 세 자루를 들었다.\n"
SECRET = "금고의 암호는 몇일 전에 바뀌었다.\n"


class ToolFailedError(Exception):
    pass


class Agent:
    def __init__(self, folder, mode="auto"):
        self.server, self.mode = Server(folder), mode

    def run(self, work):
        async def connected():
            async with Client(self.server, mode=self.mode) as client:
                return await work(client)

        return asyncio.run(connected())

    def __call__(self, tool, **arguments):
        reply = self.run(lambda client: client.call_tool(tool, arguments))
        if reply.is_error:
            raise ToolFailedError(reply.content[0].text)
        return reply.structured_content


@pytest.fixture
def episode(tmp_path, write):
    return tmp_path / write("1부/1화.md", DRAFT)


@pytest.fixture
def agent(episode):
    return Agent(episode.parent)


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_tools_are_described_and_their_hints_say_which_write(tmp_path, mode):
    tools = Agent(tmp_path, mode).run(lambda client: client.list_tools()).tools
    writers = {"fix", "rewrite", "save_draft", "undo"}
    assert {tool.name for tool in tools} == writers | {"list_episodes", "read", "analyze", "brief"}
    for tool in tools:
        hints, writes = tool.annotations, tool.name in writers
        assert (hints.read_only_hint, hints.destructive_hint) == (not writes, writes)
        assert hints.open_world_hint is False
        assert tool.description and tool.output_schema
        assert all(each["description"] for each in tool.input_schema["properties"].values())


def test_from_revise_to_pass_and_back(agent, episode):
    analysis = agent("analyze", path="1화.md")
    assert list(analysis)[:2] == ["verdict", "reason"]
    assert analysis["verdict"] == "REVISE" and analysis["reason"]
    assert episode.read_bytes() == DRAFT.encode()

    fixed = agent("fix", path="1화.md")
    assert fixed["saved"] and fixed["changes"] == [{"line": 1, "before": "몇일", "after": "며칠"}]
    before = fixed["directives"][0]["paragraph"]
    refused = agent("rewrite", path="1화.md", before=before, after="도하는 검 네 자루를 들었다.")
    assert not refused["saved"] and refused["refused"][0]["reason"]
    assert agent("read", path="1화.md", line=2) == {"lines": {"3": before}, "next_line": None}

    done = agent("rewrite", path="1화.md", before=before, after="도하는 검 세 자루를 들었다.")
    assert (done["saved"], done["verdict"]) == (True, "PASS")
    assert episode.read_bytes() == DRAFT.replace("몇일", "며칠").replace("한편, ", "").encode()
    assert [agent("undo", path="1화.md")["verdict"] for _ in range(2)] == ["REVISE"] * 2
    assert episode.read_bytes() == DRAFT.encode()


def test_a_paragraph_is_one_task_whose_id_has_the_fix(agent):
    text = "결과적으로 몇일이 지났다.\n\n한편, 그는 두려움을 느꼈다.\n"
    assert [directive.line for directive in novelkit.analyze(text).directives].count(1) == 2
    tasks = agent("save_draft", path="2화.md", text=text)["directives"]
    assert sorted(task["line"] for task in tasks) == [1, 3]
    task = next(task for task in tasks if task["line"] == 1)
    assert "결과적으로" in task["instruction"] and "며칠" in task["instruction"] and task["has_fix"]
    assert agent("fix", path="2화.md", directive=task["id"])["saved"]


def test_lost_points_name_their_lines_also_where_there_is_no_finding(agent):
    analysis = agent("analyze", text="# 1화\r\n\r\n**형**이 왔다.\r\n\r\n형이 고개를 끄덕였다.\r\n")
    assert not analysis["findings"]
    assert [loss["lines"] for loss in analysis["points_lost"] if "몸짓" in loss["cause"]] == [[5]]


def test_an_empty_episode_has_no_score(agent):
    assert agent("save_draft", path="2화.md", text="\n")["style_score"] is None


def test_a_note_is_removed_only_by_its_directive(agent):
    agent("save_draft", path="2화.md", text="문이 열렸다.\n\n[여기에 전투 장면 삽입]\n\n그는 웃었다.\n")
    untouched = agent("fix", path="2화.md")
    assert not untouched["saved"] and untouched["directives"][0]["has_fix"]
    assert agent("fix", path="2화.md", directive=untouched["directives"][0]["id"])["verdict"] == "PASS"


def test_a_draft_is_judged_against_the_serial_and_not_saved(agent, episode):
    text = (EXAMPLES / "literary.md").read_text(encoding="utf-8")
    episode.write_text(text, encoding="utf-8")
    assert any("1화" in finding["message"] for finding in agent("analyze", text=text)["findings"])
    assert not any("1화" in f["message"] for f in agent("analyze", path="1화.md", text=text)["findings"])
    assert agent("list_episodes")["episodes"] == ["1화.md"]


def test_findings_come_in_pages(agent):
    text = "".join(f"{number}층에서는 몇일이 걸렸다.\n\n" for number in range(1, 26))
    pages = [agent("analyze", text=text)]
    while pages[-1]["next_page"]:
        pages.append(agent("analyze", text=text, page=pages[-1]["next_page"]))
    findings = [finding for page in pages for finding in page["findings"]]
    assert len(pages[0]["findings"]) == 20 and len(findings) == pages[0]["total_findings"]
    assert [f["line"] for f in findings if f["text"] == "몇일"] == list(range(1, 50, 2))
    assert pages[0]["directives"] and not pages[1]["directives"]


def test_a_long_episode_is_read_in_passages(agent, episode):
    lines = {str(number): f"{number}번 " + "문이 열렸다. " * 100 + "끝." for number in range(1, 13)}
    episode.write_bytes("\r\n".join(lines.values()).encode("cp949"))
    first = agent("read", path="1화.md")
    rest = agent("read", path="1화.md", line=first["next_line"])
    assert first["lines"] | rest["lines"] == lines and rest["next_line"] is None


def test_a_word_file_is_fixed_and_rewritten(agent, episode):
    episode.with_name("2화.docx").write_bytes(converted("한편, 몇일이 지났다.\n", ".docx"))
    agent("fix", path="2화.docx")
    agent("rewrite", path="2화.docx", before="한편, ", after="")
    assert agent("read", path="2화.docx")["lines"] == {"1": "며칠이 지났다."}


def test_an_episode_is_overwritten_only_on_request_and_comes_back(agent, episode):
    with pytest.raises(ToolFailedError, match="exists already"):
        agent("save_draft", path="1화.md", text="문이 열렸다.\n")
    assert agent("save_draft", path="1화.md", text="문이 열렸다.\n", overwrite=True)["verdict"] == "PASS"
    agent("undo", path="1화.md")
    assert episode.read_bytes() == DRAFT.encode()


def test_calls_made_at_once_all_land(agent, episode):
    episode.write_text("\n\n".join(f"한편, {n}층이 열렸다." for n in range(1, 4)), encoding="utf-8")
    calls = [{"path": "1화.md", "before": f"한편, {n}층이", "after": f"{n}층이"} for n in range(1, 4)]
    agent.run(lambda client: asyncio.gather(*(client.call_tool("rewrite", call) for call in calls)))
    assert "한편" not in episode.read_text(encoding="utf-8")


def test_the_brief_is_the_projects_and_a_bundled_guide_may_be_read(agent, episode):
    pack = next((EXAMPLES.parent / "grammars").glob("*.yaml")).stem
    episode.with_name("novelkit.toml").write_text(f'guide = "{pack}"\n')
    assert agent("brief")["brief"] == novelkit.Project(episode.parent).brief()


@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [
        ("analyze", {}, "give `path`"),
        ("analyze", {"path": "1화.md", "text": ""}, "is empty"),
        ("analyze", {"path": "1화.md", "txt": "글"}, "no argument txt"),
        ("analyze", {"path": "9화.md"}, "no such episode"),
        ("analyze", {"path": "1화\0.md"}, "NUL"),
        ("analyze", {"path": "가" * 300 + ".md"}, "no such episode|too long"),
        ("read", {"path": "novelkit.toml"}, "is no episode"),
        ("save_draft", {"path": ".novelkit/hints.md", "text": "글"}, "hidden"),
        ("rewrite", {"path": "1화.md", "before": "없는 글", "after": "글"}, "`before` is not in"),
        ("fix", {"path": "1화.md", "directive": "s9"}, "no directive s9"),
        ("undo", {"path": "1화.md"}, "nothing to undo"),
    ],
)
def test_a_bad_call_hears_its_cause(agent, episode, tool, arguments, cause):
    with pytest.raises(ToolFailedError, match=cause):
        agent(tool, **arguments)
    assert episode.read_bytes() == DRAFT.encode()


def test_the_example_pipeline_passes_over_stdio_with_the_example_settings(tmp_path, capfd):
    main = runpy.run_path(str(EXAMPLES / "mcp_pipeline.py"))["main"]
    started = []

    def parameters(**given):
        started.append(given["args"])
        return StdioServerParameters(**given, env={"PYTHONPATH": str(Path(novelkit.__file__).parents[1])})

    main.__globals__["StdioServerParameters"] = parameters
    assert asyncio.run(main(str(tmp_path), "1화.md")) == "PASS"
    out, err = capfd.readouterr()
    assert (out.split(), err) == (["brief", "save_draft", "REVISE", "fix", "REVISE", "rewrite", "PASS"], "")
    text = (tmp_path / "1화.md").read_text(encoding="utf-8")
    assert "며칠이" in text and "검을" in text and "한편" not in text
    settings = json.loads((EXAMPLES / "mcp.json").read_bytes())["mcpServers"]["novelkit"]
    assert [settings["command"], *settings["args"][:-1]] == started[0][1:-1]


WATCHERS = []
FILE_EVENTS = {"open", "os.listdir", "os.scandir", "os.mkdir", "os.rename", "os.remove", "sqlite3.connect"}


def audit(event, arguments):
    if WATCHERS and event in FILE_EVENTS and isinstance(arguments[0], str | os.PathLike):
        WATCHERS[0](Path(os.path.realpath(arguments[0])))


@pytest.fixture(scope="module")
def audited():
    sys.addaudithook(audit)


@pytest.fixture
def try_all(tmp_path, write, agent, episode, audited):
    """Calls every tool, and gives the replies. Fails if a file or folder beside the served one is touched."""
    write("밖/비밀.md", SECRET)
    write("밖/glossary.toml", "version = 1\n")
    write("밖/empty", "")
    write("2부/1화.md", DRAFT)
    write("novelkit.toml", 'ignore = ["spelling/myeochil"]\n')
    write("novelkit-baseline.json", "broken")

    def attempt(tool, **arguments):
        try:
            return str(agent(tool, **arguments))
        except ToolFailedError as error:
            return f"error: {error}"

    def calls(path="1화.md"):
        touched = []
        WATCHERS.append(touched.append)
        try:
            on_path = partial(attempt, path=path)
            replies = {tool: on_path(tool) for tool in ("read", "analyze", "fix", "undo")}
            replies["rewrite"] = on_path("rewrite", before="한편, ", after="")
            replies["save_draft"] = on_path("save_draft", text="문이 열렸다.\n", overwrite=True)
            replies["others"] = attempt("list_episodes") + attempt("brief") + attempt("analyze", text=DRAFT)
            replies["above"] = attempt("brief", folder="..")
        finally:
            WATCHERS.clear()
        served, top = episode.parent.resolve(), tmp_path.resolve()
        assert any(path.is_relative_to(served) for path in touched)
        assert [
            path for path in touched if path.is_relative_to(top) and not path.is_relative_to(served)
        ] == []
        assert "암호" not in str(replies) and "outside" in replies["above"]
        return replies

    return calls


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.symlink_to(target, target.is_dir())
    except OSError:
        pytest.skip("links can't be made here")


def test_settings_baseline_and_volumes_above_the_folder_are_not_read(try_all):
    assert "며칠" in try_all()["fix"]


@pytest.mark.parametrize(
    "path", ["../밖/비밀.md", "{밖}/비밀.md", "2화.md", "외전/비밀.md", "외전/새.md", "3화.md"]
)
def test_a_path_that_leads_outside_is_refused(try_all, tmp_path, episode, path):
    outside = tmp_path / "밖"
    for name, target in {"2화.md": "비밀.md", "외전": ".", "3화.md": "없음.md"}.items():
        link(episode.with_name(name), outside / target)
    replies = try_all(path.format(밖=outside))
    assert "'episodes': ['1화.md']" in replies.pop("others")
    assert all("outside" in reply for reply in replies.values())


@pytest.mark.parametrize(
    "setting",
    [
        'glossary = "../밖/glossary.toml"',
        'guide = "../밖/비밀.md"',
        'guide = "house.yaml"',
        'rules = "../밖/비밀.md"',
        'expressions = "../밖/비밀.md"',
        'style.calibration = "../밖/비밀.md"',
    ],
)
def test_settings_cannot_name_a_file_outside(try_all, write, setting):
    write("1부/novelkit.toml", setting)
    write("1부/house.yaml", "extends: ../밖/비밀.md\n")
    assert "outside" in try_all()["analyze"]


@pytest.mark.parametrize(
    ("name", "target", "tool"),
    [
        ("novelkit.toml", "../novelkit.toml", "analyze"),
        ("novelkit-baseline.json", "비밀.md", "analyze"),
        ("bible.yaml", "비밀.md", "others"),
        (".novelkit", ".", "fix"),
        (".novelkit/undo", ".", "fix"),
        (".novelkit/undo/1화.md", ".", "fix"),
        (".novelkit/undo/1화.md/lock", "empty", "fix"),
        (".novelkit/undo/1화.md/000001.bak", "비밀.md", None),
        (".novelkit/results-1.sqlite", "empty", None),
        (".novelkit/runs.json", "empty", None),
        (".novelkit/lock", "empty", None),
    ],
)
def test_links_among_settings_and_state_are_not_followed_outside(
    try_all, tmp_path, episode, name, target, tool
):
    link(episode.parent / name, tmp_path / "밖" / target)
    replies = try_all()
    assert "outside" in replies[tool] if tool else "'saved': True" in replies["fix"]
