import json
import unicodedata

import pytest
from rule_contract import oracle_for

import novelkit
from novelkit.checks.style.rates import measured_rates
from novelkit.checks.style.score import floors
from novelkit.core.finding import PROFILES
from novelkit.core.resources import DATA

NOD = "형이 내 말에 고개를 끄덕였다.\n"
PLAIN = (
    "어머니는 새벽부터 일어나 쌀을 씻고 아궁이에 불을 넣었다. "
    "닭이 울자 아버지가 헛기침을 하며 마당으로 나왔다.\n"
    "“오늘 장에 가면 고등어나 좀 사 오세요.”\n"
)
DRAFT = [
    "침묵이 내려앉았다. 그의 손끝이 미세하게 떨렸다. 그것은 두려움이 아니었다. 분노였다.\n",
    "그는 천천히 숨을 골랐다. 차가운 공기. 희미한 빛. 낮은 숨소리.\n",
    "그 순간 — 시선이 닿았다. 그는 대답하지 않았다. 심장이 쿵 내려앉았다.\n",
]


def nods(text):
    return [f.line for f in novelkit.analyze(text, select=["gesture/head"]).findings]


def assessment(text, **options):
    return novelkit.analyze(text, **options).assessment


def test_only_the_excess_is_flagged_even_in_a_short_text():
    assert nods(NOD * 3) == []
    assert nods(NOD * 5) == [4, 5]
    assert "5번" in novelkit.analyze(NOD * 5).findings[0].message


def test_a_count_says_that_it_is_of_the_whole_kind():
    (finding,) = novelkit.analyze(NOD * 3 + "형이 고개를 저었다.", select=["gesture/head"]).findings
    assert finding.message.endswith("같은 부류를 모두 합치면 이 글의 서술에 4번 나옵니다.")


def test_of_an_excess_the_bare_beats_are_flagged_and_not_the_gestures_that_lead_somewhere():
    in_passing = "형이 고개를 저으며 돈을 도로 밀었다.\n"
    assert nods(in_passing * 5) == []
    assert nods(in_passing * 4 + NOD + in_passing) == [5]


def test_the_budget_grows_with_the_text():
    assert nods((NOD + PLAIN * 50) * 4) == []


def test_removing_the_excess_leaves_nothing_to_flag():
    lines = ((NOD + PLAIN * 3) * 12).splitlines(keepends=True)
    excess = nods("".join(lines))
    assert 0 < len(excess) < 12
    assert nods("".join(line for number, line in enumerate(lines, 1) if number not in excess)) == []


def test_narration_and_dialogue_have_separate_budgets():
    spoken, told = "“갈 거야. — 반드시.”\n", "형은 온다 — 반드시.\n"
    assert novelkit.analyze(spoken * 3 + told * 3).findings == ()
    assert [f.voice for f in novelkit.analyze(spoken * 4 + told * 3).findings] == ["dialogue"]


def test_a_draft_fails_where_plain_prose_passes_and_the_parts_say_why():
    report = novelkit.analyze("".join(DRAFT) * 8)
    score, parts = report.assessment.style_score, report.assessment.style_parts
    assert score < floors()["literary"] < 95 < assessment(PLAIN * 20).style_score
    assert any("문체 점수" in reason for reason in report.reasons)
    assert sum(part.points_lost for part in parts) == pytest.approx(100 - score, abs=0.7)
    assert parts[0].name == "cliches"


def test_each_repair_raises_the_score():
    scores = [assessment(PLAIN * (9 + done) + "".join(DRAFT[done:])).style_score for done in range(4)]
    assert scores == sorted(set(scores))
    assert (
        assessment(PLAIN + "그 일은 잊혀졌다.").style_score
        < assessment(PLAIN + "그 일은 잊혔다.").style_score
    )


@pytest.mark.parametrize("profile", PROFILES)
@pytest.mark.parametrize("line", ["", "비.", "“왜?”", *DRAFT])
def test_one_line_never_fails_the_floor(line, profile):
    result = assessment(line, profile=profile)
    assert result.style_score > result.style_floor


@pytest.mark.parametrize(
    "retyped",
    [
        lambda text: text.replace("“", '"').replace("”", '"'),
        lambda text: text.replace("“", "「").replace("”", "」"),
        lambda text: text.replace("\n", "\r\n\r\n"),
        lambda text: text.replace(". ", ".\n"),
        lambda text: unicodedata.normalize("NFD", text),
    ],
)
def test_quote_style_and_layout_are_no_habit(retyped):
    text = PLAIN * 10 + "".join(DRAFT)
    assert assessment(retyped(text)).style_score == pytest.approx(assessment(text).style_score, abs=1.5)


def test_rules_that_are_off_cost_nothing():
    text = "".join(DRAFT) * 8
    assert assessment(text, select=["proofreading"]).style_score == 100
    assert assessment("<!-- novelkit: off -->\n" + text).style_score == 100


def test_the_data_names_the_rules_that_exist():
    families = ("habit/", "cliche/", "gesture/", "tense/", "translationese/", "filter-word/", "rhythm/")
    rules = {rule for rule in oracle_for().rules if rule.startswith(families)}
    parts = json.loads((DATA / "style" / "score.json").read_bytes())["parts"]
    assert {rule for part in parts for rule in part["rules"]} <= rules <= set(measured_rates())
    assert set(measured_rates()) <= set(oracle_for().rules)
