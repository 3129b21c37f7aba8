import _thread
import json
import threading
from pathlib import Path

import pytest
from model_server import KEY, Stopped, block, editor, error

WRONG = "몇일이 지났다.\r\n한편, 비가 왔다.\r\n한편, 눈이 왔다.\r\n"
RIGHT = "며칠이 지났다.\r\n그때 비가 왔다.\r\n그때 눈이 왔다.\r\n"
HALF = "며칠이 지났다.\r\n그때 비가 왔다.\r\n한편, 눈이 왔다.\r\n"


@pytest.fixture
def chapter(run, write, configure, server):
    configure("concurrency = 1")
    return write("a.md", WRONG.encode("cp949"))


def text_of(path):
    return path.read_bytes().decode("cp949")


def stored():
    return "".join(
        p.read_bytes().decode(errors="replace") for p in Path(".novelkit").rglob("*") if p.is_file()
    )


def test_nothing_is_sent_without_llm(run, chapter, server, configure):
    configure("panel = true")
    run("revise", chapter)
    assert "needs --llm" in run("revise", chapter, "--max-calls", 3).err
    assert server.requests == []


def test_an_estimate_needs_no_key_and_foretells_the_calls(run, chapter, server, monkeypatch):
    with monkeypatch.context() as patch:
        patch.delenv("ANTHROPIC_API_KEY")
        outcome = run("revise", chapter, "--llm", "--estimate", "--panel", "--apply", "--format", "json")
    estimate = json.loads(outcome.out)["estimate"]
    assert (outcome.code, server.requests, text_of(chapter)) == (0, [], WRONG)
    run("revise", chapter, "--llm", "--panel")
    assert estimate["low"]["calls"] == len(server.requests) == 5
    assert 0 < estimate["low"]["dollars"] < estimate["high"]["dollars"]


def test_apply_writes_the_preview_without_another_call(run, chapter, server, snapshot):
    preview = run("revise", chapter, "--llm")
    assert preview.out + preview.err.replace(str(server.server_port), "PORT") == snapshot
    server.answer = editor({"한편,": "그런데"})
    outcome = run("revise", chapter, "--llm", "--apply", "--format", "json")
    assert (outcome.code, text_of(chapter), len(server.requests)) == (0, RIGHT, 4)
    assert json.loads(outcome.out)["usage"]["models"][0]["reused_replies"] == 2
    run("undo")
    assert text_of(chapter) == WRONG


def test_apply_goes_no_further_than_a_preview_that_met_its_limit(run, chapter, server):
    assert "limit of 2 calls" in run("revise", chapter, "--llm", "--max-calls", 2).err
    run("revise", chapter, "--llm", "--max-calls", 2, "--apply")
    assert (text_of(chapter), len(server.requests)) == (HALF, 2)
    run("revise", chapter, "--llm", "--max-calls", 2, "--apply")
    assert text_of(chapter) == RIGHT


def test_the_cache_tells_models_apart_and_survives_damage(run, chapter, server):
    run("revise", chapter, "--llm")
    run("revise", chapter, "--llm", "--model", "claude-haiku-5-5")
    for path in Path(".novelkit/replies").iterdir():
        path.write_text('{"version": 1, "reply": {"text": 3}}')
    run("revise", chapter, "--llm", "--apply")
    assert (text_of(chapter), len(server.requests)) == (RIGHT, 12)


def test_no_cache_leaves_no_trace(run, chapter):
    assert "그때" in run("revise", chapter, "--llm", "--no-cache").out
    assert not Path(".novelkit/replies").exists()


def test_a_state_folder_that_cannot_be_written_is_only_a_warning(run, write, chapter):
    write(".novelkit", "")
    outcome = run("revise", chapter, "--llm")
    assert "그때" in outcome.out
    assert "another run pays again" in outcome.err


def test_no_key(run, chapter, server, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    outcome = run("revise", chapter, "--llm", "--apply")
    assert (outcome.code, text_of(chapter), server.requests) == (2, WRONG, [])
    assert "set ANTHROPIC_API_KEY" in outcome.err


def test_a_failure_writes_what_was_finished(run, chapter, server):
    good = server.answer
    server.answer = lambda request: good(request) if len(server.requests) <= 2 else error(529)
    outcome = run("revise", chapter, "--llm", "--apply")
    assert (outcome.code, text_of(chapter)) == (2, HALF)
    assert "run the command again" in outcome.err


def test_replies_that_could_not_be_used_are_summed_up(run, chapter, server):
    server.answer = lambda request: Stopped("max_tokens")
    outcome = run("revise", chapter, "--llm", "--apply")
    assert (outcome.code, text_of(chapter)) == (1, WRONG.replace("몇일", "며칠"))
    assert "2곳" in outcome.err
    assert "max_reply_tokens" in outcome.err


def test_ctrl_c_neither_waits_nor_writes_nor_pays_twice(run, chapter, server):
    good, released = server.answer, threading.Event()

    def interrupt(request):
        if len(server.requests) == 2:
            _thread.interrupt_main()
            released.wait()
            return error(529)
        return good(request)

    server.answer = interrupt
    outcome = run("revise", chapter, "--llm", "--apply")
    released.set()
    assert (outcome.code, text_of(chapter)) == (130, WRONG)
    assert "run the command again" in outcome.err
    run("revise", chapter, "--llm", "--apply")
    assert (text_of(chapter), len(server.requests)) == (RIGHT, 5)


def test_a_key_that_the_server_echoes_is_kept_nowhere(run, chapter, server):
    server.answer = lambda request: {"paragraph": KEY} if len(server.requests) < 3 else error(401, KEY)
    outcome = run("revise", chapter, "--llm", "--log", 5, "--format", "json")
    assert "[key]" in stored()
    assert KEY not in outcome.out + outcome.err + stored()


def test_a_server_at_home(run, chapter, server, configure):
    configure(f"base_url = '{server.url}/v1'\nmodel = 'small'\nmodels.sonnet = 'large'")
    outcome = run("revise", chapter, "--llm", "--apply")
    assert text_of(chapter) == RIGHT
    assert "large (temperature 0.4, effort low)" in outcome.err
    assert KEY not in str(server.requests)


@pytest.mark.parametrize(
    "table",
    [
        "base_url = 'https://example.invalid/v1'",
        "base_url = 'http://localhost.example.invalid/v1'",
        "base_url = 'http://localhost@example.invalid/v1'",
        "base_url = 'http://localhost/v1'\nprovider = 'anthropic'",
    ],
)
def test_a_settings_file_cannot_choose_where_text_and_keys_go(run, chapter, configure, table):
    configure(table)
    outcome = run("revise", chapter, "--estimate")
    assert outcome.code == 2
    assert "_BASE_URL" in outcome.err


def test_the_limit_spans_folders_with_settings_of_their_own(run, write, chapter, server):
    write("b/novelkit.toml", Path("novelkit.toml").read_text() + "\nseed = 1")
    run("revise", chapter, write("b/b.md", WRONG), "--llm", "--max-calls", 3)
    assert len(server.requests) == 3


def test_hints_and_stage_logs(run, write, chapter, server):
    known = editor({"금새": "금세"})
    server.answer = lambda r: (
        {"strike": [1, 2], "rewrites_style": False} if r.stage == "referee" else known(r)
    )
    write(".novelkit/hints.md", "- 내가 적은 힌트\r\n".encode("utf-8-sig"))
    write("a.md", "금새 비가 왔다.\n금새 눈이 왔다.")
    run("revise", chapter, "--llm", "--panel", "--log", 1)
    (entry,) = map(json.loads, Path(".novelkit/stages.jsonl").read_bytes().splitlines())
    assert [stage["stage"] for stage in entry["stages"]] == ["detector", "corrector", "referee", "corrector"]
    calls = len(server.requests)
    run("revise", chapter, "--llm", "--panel")
    assert len(server.requests) == calls
    run("revise", write("b.md", "밤이 왔다."), "--llm", "--panel")
    hints = block(server.requests[-1].prompt, "hints")
    assert hints == "내가 적은 힌트\n‘금새’ → ‘금세’: 지나친 교정으로 거듭 기각됨"


def test_hints_from_a_newer_version_are_refused(run, write, chapter):
    write(".novelkit/hints.md", "<!-- novelkit hints, format 2 -->\n")
    assert "upgrade novelkit" in run("revise", chapter, "--llm").err


def test_the_ceiling_is_said_first_and_holds_when_every_call_is_tried_twice(run, chapter, server):
    high = json.loads(run("revise", chapter, "--estimate", "--format", "json").out)["estimate"]["high"]
    good = server.answer
    server.answer = lambda request: Stopped("max_tokens") if len(server.requests) % 2 else good(request)
    outcome = run("revise", chapter, "--llm", "--apply")
    assert text_of(chapter) == RIGHT
    assert outcome.err.index(f"많아도 호출 {high['calls']}번") < outcome.err.index("모델 호출 8번")
    assert high["calls"] >= 8
    assert sum(row["output_tokens"] for row in high["models"]) >= sum(
        r.body["max_tokens"] for r in server.requests
    )


def test_a_keep_outlasts_the_run_and_apply_still_writes_just_the_preview(run, write, chapter, server):
    good = server.answer
    server.answer = lambda r: {"action": "keep"} if "0호" in block(r.prompt, "paragraph") else good(r)
    write("a.md", "\n".join(f"한편, {number}호가 왔다." for number in range(6)))
    assert "그대로 두기로" in run("revise", chapter, "--llm", "--max-directives", 1).out
    run("revise", chapter, "--llm", "--max-directives", 1, "--apply")
    assert (chapter.read_bytes().decode().count("그때"), len(server.requests)) == (4, 9)
    run("revise", chapter, "--llm", "--apply")
    assert (chapter.read_bytes().decode().count("그때"), len(server.requests)) == (5, 11)
