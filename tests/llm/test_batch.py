import json
from pathlib import Path

import pytest
from model_server import error

WRONG = "몇일이 지났다.\r\n한편, {}가 왔다.\r\n"
RIGHT = "며칠이 지났다.\r\n그때 {}가 왔다.\r\n"
WEATHER = ("비", "소나기")


@pytest.fixture
def serial(run, write, configure, server, monkeypatch):
    monkeypatch.setattr("novelkit.llm.mailing._FIRST_WAIT", 0.001)
    return [write(f"{number}화.md", WRONG.format(word)) for number, word in enumerate(WEATHER, 1)]


@pytest.fixture
def revise(run, serial):
    return lambda *options: run("revise", *serial, "--llm", "--batch", *options)


@pytest.fixture
def interrupted(revise, monkeypatch):
    def interrupt(seconds):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("novelkit.llm.mailing.sleep", interrupt)
        assert revise("--apply").code == 130


def mended(serial):
    return [path.read_bytes().decode() == RIGHT.format(w) for path, w in zip(serial, WEATHER, strict=True)]


def test_a_serial_takes_two_batches_at_half_the_price_and_none_is_left_on_the_server(revise, serial, server):
    outcome = revise("--apply", "--format", "json")
    assert (outcome.code, mended(serial)) == (0, [True, True])
    assert (server.batches.sent, server.batches.held) == ([["rewrite"] * 2, ["verify"] * 2], {})
    assert "Each round is a batch of its own" in outcome.err
    usage = json.loads(outcome.out)["usage"]
    assert (usage["calls"], {row["batched"] for row in usage["models"]}) == (4, {True})


def test_a_preview_is_applied_without_a_call(run, revise, serial, server):
    assert "그때" in revise().out
    assert mended(serial) == [False, False]
    run("revise", *serial, "--llm", "--apply")
    assert (mended(serial), len(server.requests)) == ([True, True], 4)


def test_a_restart_goes_on_with_the_same_batch(interrupted, revise, serial, server):
    assert (revise("--apply").code, mended(serial), len(server.batches.sent)) == (0, [True, True], 2)


def test_a_file_that_changed_meanwhile_is_refused(interrupted, revise, serial, server, write):
    typed = WRONG.format("비") + "새 문장이다."
    write("1화.md", typed)
    outcome = revise("--apply")
    assert (outcome.code, serial[0].read_bytes().decode(), mended(serial)[1]) == (2, typed, True)
    assert "1화.md: changed while" in outcome.err
    assert server.batches.sent[1:] == [["verify"]]


def test_a_batch_whose_receipt_was_lost_is_found_and_not_sent_again(revise, serial, server):
    server.batches.receipt = error(500)
    assert revise().code == 2
    server.batches.receipt = None
    (ours,) = server.batches.held.values()
    server.batches.hold([line | {"custom_id": f"theirs{n}"} for n, line in enumerate(ours["results"])])
    assert (revise("--apply").code, mended(serial), len(server.batches.sent)) == (0, [True, True], 2)
    assert len(server.batches.held) == 1


def test_a_batch_that_may_have_arrived_is_sent_again_only_when_asked(revise, serial, server):
    server.batches.receipt = error(500)
    revise()
    server.batches.receipt = None
    server.batches.held.clear()
    outcome = revise()
    assert (outcome.code, "--resend" in outcome.err, len(server.batches.sent)) == (2, True, 1)
    assert (revise("--resend", "--apply").code, mended(serial)) == (0, [True, True])


def test_requests_that_got_no_answer_stop_the_run_and_are_all_that_is_sent_again(revise, serial, server):
    good = server.answer
    server.answer = lambda request: error(400, "bad") if "소나기" in request.prompt else good(request)
    outcome = revise()
    assert (outcome.code, "1 requests got no answer" in outcome.err) == (2, True)
    server.answer = good
    assert (revise("--apply").code, mended(serial), len(server.requests)) == (0, [True, True], 5)


def test_the_limit_on_calls_holds(revise, serial, server):
    assert "limit of 2 calls" in revise("--max-calls", 2, "--apply").err
    assert (mended(serial), len(server.requests)) == ([True, False], 2)


def test_a_damaged_record_is_not_taken_for_no_batch(interrupted, revise, server):
    Path(".novelkit/batch/batch.json").write_bytes(b"{")
    assert ("damaged" in revise().err, len(server.batches.sent)) == (True, 1)


@pytest.mark.parametrize("option", ["--panel", "--no-cache", "--interactive"])
def test_what_cannot_be_batched_is_refused(revise, server, option):
    assert (revise(option).code, server.requests) == (2, [])
