"""Through the real SDKs, against the strict server."""

import json

import anthropic
import pytest
from model_server import KEY, Raw, Stopped, block, error

import novelkit
from novelkit.core.result import Usage
from novelkit.llm.catalog import dollars

ONE = "한편, 민준은 기사 열둘을 보내지 않았어요."
FIXED = "그때 민준은 기사 열둘을 보내지 않았어요."
CHAPTER = "몇일이 지났다.\n\n한편, 민준은 폭설로 인해 늦었다.\n\n“아직 오지 안았어요.”\n"


def test_requests_and_revised_text(server, adapter, revise, snapshot):
    revision = revise(CHAPTER, adapter(), {"concurrency": 1}, names=["민준"])
    distinct = {(r.stage, r.prompt): r for r in sorted(server.requests, key=lambda r: r.body.get("seed", 0))}
    assert [abridged(distinct[key]) for key in sorted(distinct)] == snapshot
    assert revision.text == snapshot
    assert revision.usage == snapshot


def abridged(request):
    """The body, with only the headings of the system prompt."""
    headings = " ".join(line for line in request.system.split("\n") if line.startswith("## "))
    body = json.dumps(request.body).replace(json.dumps(request.system), json.dumps(headings))
    return json.loads(body.replace(json.dumps(request.schema), json.dumps(json.dumps(request.schema))))


def test_the_server_refuses_a_temperature_as_claude_does(server, revise):
    revise(ONE, novelkit.AnthropicModel())
    with pytest.raises(anthropic.BadRequestError, match="sampling"):
        anthropic.Anthropic().messages.create(**server.requests[0].body, extra_body={"temperature": 1.0})


@pytest.mark.parametrize(
    ("name", "legacy", "temperature", "effort", "version"),
    [
        ("claude-sonnet-5-5", False, None, "high", "2026-10-21"),
        ("claude-sonnet-5-5", True, None, "high", "2026-10-21"),
        ("claude-sonnet-4-6", False, None, "high", "2026-10-21"),
        ("claude-sonnet-4-6", True, 1.0, "high", "2023-06-01"),
        ("claude-haiku-4-5", True, 1.0, None, "2023-06-01"),
    ],
)
def test_usage_says_what_was_really_sent(server, revise, name, legacy, temperature, effort, version):
    model = novelkit.AnthropicModel(models={"haiku": name}, legacy_temperature=legacy)
    route = {"tier": "haiku", "temperature": 1.5, "effort": "high"}
    server.answer = lambda request: {"action": "keep"}
    (usage,) = revise(ONE, model, routes={"banned-expression": route}).usage
    (sent,) = server.requests
    assert (usage.model, usage.temperature, usage.effort) == (name, temperature, effort)
    assert (sent.body.get("temperature"), sent.body["output_config"].get("effort")) == (temperature, effort)
    assert sent.headers["anthropic-version"] == version


def test_the_prefix_is_written_to_the_cache_once_for_each_stage(server, revise):
    usage = revise("\n".join(f"한편, {n}호가 왔다." for n in range(4)), novelkit.AnthropicModel()).usage
    assert [(u.calls, u.cache_write_tokens, u.cache_read_tokens) for u in usage] == [(4, 1000, 3000)] * 2
    cached = {json.dumps(request.body["messages"][0]["content"][0]) for request in server.requests}
    assert [("<chapter>" in part, "cache_control" in part) for part in cached] == [(True, True)]


@pytest.mark.parametrize(
    "reply",
    [
        {"paragraph": "죄송하지만 도와드릴 수 없습니다."},
        "죄송하지만 도와드릴 수 없습니다.",
        {"paragraph": ONE},
        {"paragraph": f"{FIXED}\n\n비가 왔어요."},
        {"paragraph": ""},
        {"paragraph": FIXED.replace("보내지 않았어요", "보냈어요")},
        {"paragraph": FIXED.replace("민준", "서연")},
        {"paragraph": FIXED.replace("열둘", "스물")},
        {"paragraph": FIXED.replace("않았어요", "않았다")},
        {"paragraph": FIXED.replace(".", "\ud800.")},
        {"paragraph": None},
        [FIXED],
        '{"paragraph": "그때 민준은',
        Stopped("max_tokens", '{"paragraph": "그때 민준은'),
        Stopped("max_tokens"),
        Stopped("end_turn"),
        error(400, "Output blocked by content filtering policy"),
        Stopped("refusal", f'{{"paragraph": "{FIXED}"}}'),
        Stopped("schema_enforcement_failed", f'{{"paragraph": "{FIXED}"}}'),
    ],
)
def test_a_bad_reply_fails_twice_and_changes_nothing(server, revise, reply):
    server.answer = lambda request: reply
    revision = revise(ONE, novelkit.AnthropicModel())
    assert (revision.text, revision.applied) == (ONE, ())
    assert [r.body["model"] for r in server.requests] == ["claude-sonnet-5-5"] * 2
    assert block(server.requests[1].prompt, "reason") == revision.refused[0].reason


@pytest.mark.parametrize(("stop", "advice"), [("max_tokens", "max_reply_tokens"), ("refusal", "거절")])
def test_truncation_and_refusal_are_named(server, adapter, revise, stop, advice):
    server.answer = lambda request: Stopped(stop, f'{{"paragraph": "{FIXED}"}}')
    revision = revise(ONE, adapter())
    assert revision.text == ONE
    assert advice in revision.refused[0].reason


@pytest.mark.parametrize(
    ("response", "calls", "message"),
    [
        (error(401, f"bad key {KEY}"), 1, "check the key in [A-Z]+_API_KEY"),
        (error(404), 1, "check the model's name"),
        (error(429), 3, "429.*lower llm.concurrency"),
        (error(429, retry_after=3600), 1, "a wait of 3,600 s"),
        (error(529, "Overloaded", retry_after="nan"), 3, r"529 \(Overloaded\); try later"),
        (Raw(200, "<html>Sign in</html>", {"content-type": "text/html"}), 1, "other than a model's reply"),
        (Raw(200, '{"content": [{"ty'), 1, "other than a model's reply"),
        (Raw(200, "{}"), 1, "other than a model's reply"),
        (Raw(307, "", {"location": "/elsewhere"}), 1, "307"),
    ],
)
def test_a_failure_stops_the_run_and_keeps_finished_work(server, adapter, revise, response, calls, message):
    good = server.answer
    server.answer = lambda request: good(request) if len(server.requests) <= 2 else response
    with pytest.raises(novelkit.ModelError, match=message) as caught:
        revise(
            "한편, 비가 왔다.\n한편, 눈이 왔다.\n한편, 해가 떴다.", adapter(api_key=KEY), {"concurrency": 1}
        )
    assert caught.value.partial.text == "그때 비가 왔다.\n한편, 눈이 왔다.\n한편, 해가 떴다."
    assert len(server.requests) == 2 + calls
    assert KEY not in str(caught.value)


def test_a_brief_overload_is_waited_out(server, adapter, revise):
    good = server.answer
    server.answer = lambda request: (
        error(529, retry_after=0.01) if len(server.requests) < 3 else good(request)
    )
    assert revise(ONE, adapter()).text == FIXED


def test_time_out(server, adapter, revise):
    server.answer = lambda request: server.closing.wait()
    with pytest.raises(novelkit.ModelError, match=r"raise llm\.timeout"):
        revise(ONE, adapter(timeout=0.05))


def test_a_server_on_this_computer_is_reached_without_the_proxy(server, adapter, revise, monkeypatch):
    # Through a proxy, the path would be a whole address, which the server refuses.
    monkeypatch.setenv("HTTP_PROXY", server.url)
    assert revise(ONE, adapter()).text == FIXED


def test_a_key_goes_only_to_the_address_that_came_with_it(server, revise, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with pytest.raises(novelkit.ModelError, match="no server was named"):
        novelkit.OpenAIModel()
    revise(ONE, novelkit.OpenAIModel(base_url=f"{server.url}/v1"))
    monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/v1")
    revise(ONE, novelkit.OpenAIModel())
    assert [KEY in str(request.headers) for request in server.requests] == [False, False, True, True]


@pytest.mark.parametrize("key", [f"{KEY}\n", f"{KEY}키"])
def test_a_badly_pasted_key_is_not_echoed(adapter, key):
    with pytest.raises(novelkit.ModelError, match="stray character") as caught:
        adapter(api_key=key)
    assert KEY not in str(caught.value)


@pytest.mark.parametrize("url", ["localhost:8080", "http://localhost:port", "http://[::1/v1"])
@pytest.mark.parametrize("name", ["AnthropicModel", "OpenAIModel"])
def test_a_mistyped_address_is_named(name, url):
    with pytest.raises(novelkit.ModelError, match="not a valid address"):
        getattr(novelkit, name)(base_url=url, api_key=KEY)


def test_a_cut_reply_is_asked_for_again_with_twice_the_room_of_the_same_model(server, revise):
    good = server.answer
    server.answer = lambda request: Stopped("max_tokens") if len(server.requests) == 1 else good(request)
    assert revise(ONE, novelkit.AnthropicModel()).text == FIXED
    first, second, _ = (request.body for request in server.requests)
    assert (second["model"], second["max_tokens"], second["stream"]) == (
        first["model"],
        2 * first["max_tokens"],
        True,
    )


@pytest.mark.parametrize(
    ("headers", "message"),
    [
        ({"x_should_retry": "false"}, "529"),
        ({"retry_after_ms": 3_600_000}, "a wait of 3,600 s"),
        ({"retry_after": "Fri, 01 Jan 2100 00:00:00 GMT"}, "a wait of"),
    ],
)
def test_the_servers_word_on_retries_is_heeded(server, adapter, revise, headers, message):
    server.answer = lambda request: error(529, **headers)
    with pytest.raises(novelkit.ModelError, match=message):
        revise(ONE, adapter())
    assert len(server.requests) == 1


def test_retries_count_towards_the_limit_on_calls(server, adapter, revise):
    server.answer = lambda request: error(529)
    assert "limit of 2 calls" in revise(ONE, adapter(), {"max_calls": 2}).stopped
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    ("key", "objection"),
    [
        ("max_completion_tokens", "This model's maximum context length is 8192 tokens."),
        ("max_completion_tokens", "unknown field max_completion_tokens"),
        ("reasoning_effort", "the model does not support thinking"),
        ("temperature", "Unsupported value: 'temperature'"),
    ],
)
def test_a_parameter_that_a_server_refuses_is_given_up(server, revise, key, objection):
    good = server.answer
    server.answer = lambda request: error(400, objection) if key in request.body else good(request)
    assert revise(ONE, novelkit.OpenAIModel(base_url=f"{server.url}/v1")).text == FIXED
    assert len(server.requests) == 3


def test_a_prompt_that_overflows_is_sent_again_without_the_chapter(server, adapter, revise):
    good, overflow = server.answer, error(400, "prompt is too long for the context window")
    server.answer = lambda request: overflow if "<chapter>" in request.prompt else good(request)
    assert revise(ONE, adapter()).text == FIXED


def test_cache_reads_have_each_models_own_price():
    usage = [
        Usage(name, None, None, 1, 0, 0, 0, 10**6, 0) for name in ("claude-opus-5-5", "claude-haiku-5-5")
    ]
    assert dollars(usage) == pytest.approx(0.21)
