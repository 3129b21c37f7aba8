import json
import re
import runpy
import unicodedata
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import novelkit
from novelkit.oracle.oracle import Oracle
from novelkit.settings.model import Settings
from novelkit.surgeon.gates import Proposal, refusal_reason

benchmark = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/gates.py"))
read_trials, oracle_for = benchmark["read_trials"], benchmark["oracle_for"]


def test_bad_rewrites_are_refused_and_good_ones_accepted():
    """A sample, with room for rules to be narrowed. benchmarks/gates.py gives the exact figures."""
    paths = sorted(Path(__file__).with_name("rewrites").iterdir())
    trials = [trial for path in paths for trial in read_trials(path, every=5)]
    accepted = Counter(t.kind == "good" for t in trials if refusal_reason(t.proposal) is None)
    total = Counter(trial.kind == "good" for trial in trials)
    assert min(total.values()) > 100
    assert accepted[False] <= 0.01 * total[False]
    assert accepted[True] >= 0.85 * total[True]


def judge(text, paragraph, after):
    oracle = oracle_for("")
    examination = oracle.examine(text)
    [directive] = [found for found in examination.directives if found.paragraph == paragraph]
    document = examination.document
    before = document.paragraphs[paragraph - 1].of(document.text)
    proposal = Proposal(oracle, before, after, directive.type, directive.findings, document, paragraph)
    return refusal_reason(proposal)


@pytest.mark.parametrize(
    ("after", "hint"),
    [
        ("", "비어"),
        ("한편, 비가 오지 않았다.", "똑같"),
        ("그때 비가\n오지 않았다.", "줄바꿈"),
        ("그때 비가\u200b 오지 않았다.", "보이지 않"),
        ("그때 비가 왔다.", "부정"),
        ("그때 눈이 오지 않았다.", "‘비가’"),
        ("그때 비가 오지 않는다.", "시제"),
        ("그때 비가 오지 않았어요.", "말투"),
        ("한편, 비는 오지 않았다.", "고쳐지지"),
    ],
)
def test_the_reason_says_what_to_mend(after, hint):
    assert hint in judge("한편, 비가 오지 않았다.", 1, after)


def test_targets_are_placed_in_a_file_as_it_was_saved():
    text = unicodedata.normalize("NFD", "# 1화\r\n\r\n\u3000비가 그쳤다. 지진으로 인한 피해는 컸다.\r\n")
    assert judge(text, 1, "비가 그쳤다. 지진이 남긴 피해는 컸다.") is None
    assert judge(text, 1, "비가 그쳤다. 홍수가 남긴 피해는 컸다.") is not None


def test_a_quotation_that_began_in_an_earlier_paragraph_is_dialogue():
    text = "“잘 들어.\n나는 안 가.” 한편, 비가 왔다."
    assert judge(text, 2, "나는 안 가.” 그때 비가 왔다.") is None
    assert "대사" in judge(text, 2, "난 안 가.” 그때 비가 왔다.")


def test_only_the_surroundings_are_read_again(monkeypatch):
    lines = [f"그는 {number}번 방을 지나 계단으로 갔다." for number in range(1500)]
    oracle = Oracle(Settings(select=("ai-tell",)))
    examination = oracle.examine("\n".join([*lines[:700], "한편, 비가 왔다.", *lines[700:]]))
    [directive] = examination.directives
    lengths, parse = [], oracle.parse
    monkeypatch.setattr(oracle, "parse", lambda text: lengths.append(len(text)) or parse(text))
    place = directive.findings, examination.document, directive.paragraph
    assert refusal_reason(Proposal(oracle, "한편, 비가 왔다.", "비가 왔다.", directive.type, *place)) is None
    assert max(lengths) < len(examination.document.text) / 4


@given(
    st.lists(
        st.sampled_from([*"“”‘’.?,—*[]1 ", "그는 ", "안 ", "없었다", "열둘", "민재가 ", "비가 "]), max_size=9
    )
)
def test_any_insertion_gets_a_verdict_and_a_new_fact_a_refusal(pieces):
    added = "".join(pieces)
    reason = judge("문이 열렸다. 한편, 종이 울렸다.", 1, f"문이 열렸다. {added}종이 울렸다.")
    assert reason is not None or not re.search("[안없열민비1]", added)


@pytest.mark.parametrize("middle", ["충격으 때문에 생긴", "충격으때문에 생긴", "충격에서서 온"])
def test_a_careless_splice_is_refused(middle):
    text = "뼈는 멀쩡했지만 충격으로 인한 통증은 남았다."
    assert judge(text, 1, text.replace("충격으로 인한", "충격 때문에 생긴")) is None
    assert judge(text, 1, text.replace("충격으로 인한", middle)) is not None


def test_a_slip_that_no_rule_knows_may_be_mended():
    oracle = Oracle(Settings(select=("quotes",)))
    assert refusal_reason(Proposal(oracle, "문이 부숴졌다.", "문이 부서졌다.", "proofreading")) is None


FAR = "바람이 불고 나뭇잎이 담을 넘어 날아갔다.\n" * 200
TALK = (
    "“오셨어요?” 서연이 도윤에게 물었다.\n“여기 앉으세요.” 서연이 도윤에게 말했다.\n"
    "“차를 드릴게요.” 서연이 도윤에게 말했다.\n“조금 뜨거워요.” 서연이 도윤에게 말했다.\n"
)
SCENE = "강도윤은 문을 열었다. 강도윤이 웃었다. 강도윤의 손이 떨렸다.\n"


def revised(text, reply, select):
    class Model:
        def complete(self, request):
            return json.dumps({"paragraph": reply})

    return novelkit.revise(text, model=Model(), settings={"select": select}).text.splitlines()[-1]


@pytest.mark.parametrize("between", ["", FAR], ids=["near", "far"])
@pytest.mark.parametrize(
    ("line", "is_good"),
    [
        ("차는 천천히 마셔요.", True),
        ("차는 천천히 드세요.", True),
        ("차는 천천히 드십시오.", True),
        ("차는 천천히 마셔라.", False),
        ("차는 천천히 마시오.", False),
        ("차를 천천히 마셔.", False),
        ("차는 천천히 마셨어요.", False),
        ("차는 마시지 마세요.", False),
        ("차는 천천히 주무세요.", False),
        ("술은 천천히 마셔요.", False),
    ],
)
def test_a_speech_level_is_repaired_however_far_off_the_habit_is(between, line, is_good):
    slip, reply = (f"“{words}” 서연이 도윤에게 말했다." for words in ("차는 천천히 마셔.", line))
    assert revised(TALK + between + slip, reply, "honorific") == (reply if is_good else slip)


@pytest.mark.parametrize("between", ["", FAR], ids=["near", "far"])
@pytest.mark.parametrize(
    ("name", "is_good"), [("강도윤은", True), ("강도훈은", False), ("그는", False), ("강도윤는", False)]
)
def test_a_name_is_repaired_however_far_off_its_other_uses_are(between, name, is_good):
    typo, reply = "강도운은 돌아섰다.", f"{name} 돌아섰다."
    assert revised(SCENE + between + typo, reply, "name") == (reply if is_good else typo)
