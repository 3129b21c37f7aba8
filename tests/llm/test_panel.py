from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from model_server import block, editor

import novelkit
from novelkit.llm.session import Session
from novelkit.oracle.oracle import Oracle
from novelkit.settings.llm import LlmSettings
from novelkit.settings.model import Settings
from novelkit.surgeon.model_path import proofread_items
from novelkit.surgeon.voting import vote

WRONG = "그는 금새 돌아와 설겆이를 하고 베게를 베었다."
ALL = {"금새": "금세", "설겆이": "설거지", "베게": "베개"}


@pytest.fixture(scope="module")
def oracle():
    return Oracle(Settings(select=("quotes",), allow=("어름",)))


@pytest.fixture
def proofread(own, oracle):
    """`stages` answer in place of an editor who knows `known`."""

    def call(items, known=ALL, settings=None, **stages):
        own.answer = lambda request: stages.get(request.stage, editor(known))(request)
        return proofread_items(items, oracle, Session(own, LlmSettings(**settings or {})))

    return call


def by_sample(*wrongs):
    return lambda request: editor({wrong: ALL[wrong] for wrong in wrongs[request.seed % 10 - 1]})(request)


def test_a_typo_that_a_rule_found_needs_no_panel(server, adapter, revise):
    assert revise("“아직 오지 안았어요.”", adapter()).text == "“아직 오지 않았어요.”"
    assert [request.stage for request in server.requests] == ["rewrite", "verify"]


def test_sentences_share_calls_and_only_suspected_ones_go_on(own, proofread):
    items = [f"{number}호는 {'금새' if number % 2 else '곧'} 돌아왔다." for number in range(26)]
    assert proofread(items) == [item.replace("금새", "금세") for item in items]
    stages = Counter(request.stage for request in own.requests)
    assert stages == {"detector": 3, "corrector": 6, "referee": 3, "critic": 3}
    assert not any("곧" in request.prompt for request in own.requests if request.stage != "detector")


def test_an_edit_keeps_to_the_line_that_it_names(proofread):
    edits = {"edits": [{"line": 2, "before": "안았다", "after": "않았다"}]}
    corrected = proofread(["아이를 안았다.", "오지 안았다."], {"안았다": ""}, corrector=lambda request: edits)
    assert corrected == ["아이를 안았다.", "오지 않았다."]


def test_a_particle_or_a_near_word_may_be_mended(proofread):
    known = {"패인": "파인", "칼에 뽑": "칼을 뽑", "걸었다": "달려갔다"}
    items = ["깊게 패인 길을 걸었다.", "그는 칼에 뽑았다."]
    assert proofread(items, known) == ["깊게 파인 길을 걸었다.", "그는 칼을 뽑았다."]


def test_samples_that_all_differ_leave_the_original(server, revise):
    wrongs = iter(ALL)
    server.answer = lambda r: editor({(w := next(wrongs)): ALL[w]} if r.stage == "corrector" else ALL)(r)
    assert revise(WRONG, novelkit.AnthropicModel(), {"panel": True}).text == WRONG
    assert len(server.requests) == 7


def test_edits_win_one_by_one(proofread):
    corrector = by_sample(["금새", "설겆이"], ["금새", "베게"], ["설겆이"])
    assert proofread([WRONG], corrector=corrector) == ["그는 금세 돌아와 설거지를 하고 베게를 베었다."]


def test_a_tie_is_no_majority(proofread):
    assert proofread([WRONG], settings={"samples": 4}, corrector=by_sample(["금새"], ["금새"], [], [])) == [
        WRONG
    ]


@given(st.text("가나 ", max_size=8), st.lists(st.text("가나 ", max_size=8), min_size=3, max_size=3))
def test_two_samples_of_three_that_agree_decide(text, samples):
    assert vote(text, [samples[0], samples[1], samples[0]]) == samples[0]


def test_sampling_stops_once_the_vote_is_decided(own, proofread):
    proofread([WRONG], settings={"samples": 5, "seed": 2})
    assert sorted(r.seed for r in own.requests if r.stage == "corrector") == [201, 202, 203]


@pytest.mark.parametrize("span", [None, "", "없는 말"])
def test_later_stages_are_not_paid_for_when_the_detector_finds_nothing(own, proofread, span):
    errors = [] if span is None else [{"type": "", "span": span, "reason": "", "severity": "low"}]
    assert proofread([WRONG, "", "OK"], detector=lambda request: {"errors": errors}) == [WRONG, "", "OK"]
    assert len(own.requests) == 1


@pytest.mark.parametrize("anchor", ["안", "", "밖"])
def test_an_edit_needs_one_place(server, revise, anchor):
    edits = {"edits": [{"before": anchor, "after": "않"}]}
    server.answer = lambda r: edits if r.stage == "corrector" else editor({"안": "않"})(r)
    assert revise("안 집안", novelkit.AnthropicModel(), {"panel": True}).text == "안 집안"
    assert {request.stage for request in server.requests} == {"detector", "corrector"}


def test_only_suspected_places_are_corrected(proofread):
    assert proofread([WRONG], detector=editor({"금새": ""})) == [WRONG.replace("금새", "금세")]


def test_the_referee_strikes_edits_and_drops_paths(own, proofread):
    struck = proofread([WRONG], referee=lambda request: {"strike": [2, 3], "rewrites_style": False})
    assert struck == [WRONG.replace("금새", "금세")]
    assert proofread([WRONG], referee=lambda request: {"strike": [], "rewrites_style": True}) == [WRONG]
    assert own.requests[-1].tier == "haiku"


def test_the_critic_patches_its_spans_at_most_twice(proofread):
    def critic(request):
        wrong = next(wrong for wrong in ALL if wrong in block(request.prompt, "paragraph"))
        return {"violations": [{"before": wrong, "after": ALL[wrong], "rule": 6}]}

    corrected = proofread([f"웬지 {WRONG}"], {"웬지": "왠지"}, critic=critic)
    assert corrected == ["왠지 그는 금세 돌아와 설거지를 하고 베게를 베었다."]


def test_a_critic_cannot_get_past_the_invariants(proofread):
    critique = {"violations": [{"before": "돌아와", "after": "안 돌아와", "rule": 4}]}
    assert proofread([WRONG], {"금새": "금세"}, critic=lambda request: critique) == [
        WRONG.replace("금새", "금세")
    ]


def test_allowed_silenced_and_system_text_stays(proofread):
    items = ["어름이 금새 녹았다.", "<!-- novelkit: off -->\n금새 왔다.", "> 금새 왔다."]
    assert proofread(items, {"금새": "금세", "어름": "얼음"}) == ["어름이 금세 녹았다.", *items[1:]]


def test_a_recurring_mistake_reaches_later_prompts(own, proofread, monkeypatch):
    monkeypatch.setattr("novelkit.surgeon.panel._WAVE", 1)
    monkeypatch.setattr("novelkit.surgeon.panel._MOST_LINES", 1)
    items = [f"금새 {word} 왔다." for word in ("비가", "눈이", "밤이")]
    proofread(items, referee=lambda request: {"strike": [1], "rewrites_style": False})
    hints = [block(request.prompt, "hints") for request in own.requests if request.stage == "detector"]
    assert hints == ["", "", "‘금새’ → ‘금세’: 지나친 교정으로 거듭 기각됨"]
