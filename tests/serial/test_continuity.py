import json

import pytest

from novelkit.korean.particles import agree

DEEDS = ("문을 열었다", "계단을 내려갔다", "등불을 껐다", "고개를 저었다", "창가에 앉았다")


def told(hero, *others, title=""):
    """An episode in which `hero` does most, beside the others."""
    lines = [f"{hero}{agree(hero, '는')} {deed}." for deed in DEEDS]
    lines += [f"{name}{agree(name, '가')} {deed}." for name in others for deed in DEEDS[1:4]]
    return "\n".join([title, *lines, "비가 그쳤다."])


FIRST, THIRD = told("나", "서연"), told("도윤", "서연")
RENAMED, STRANGERS = told("민준", "서연"), told("카이렌", "루드밀라")


def found(judge, texts, **glossary):
    return [
        (number, flag.rule.partition("/")[2]) for number, _, flag in judge(texts, "continuity", **glossary)
    ]


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ([FIRST, THIRD], [(2, "person")]),
        ([FIRST, FIRST, FIRST, THIRD], [(4, "person")]),
        ([THIRD, THIRD, FIRST, THIRD], [(3, "person")]),
        ([FIRST, FIRST, THIRD, THIRD, THIRD], [(3, "person")]),
        ([THIRD, THIRD, RENAMED], [(3, "lead")]),
        ([THIRD, RENAMED, RENAMED], [(2, "lead")]),
        ([THIRD, THIRD, told("도윤", "하린")], [(3, "lead")]),
        ([FIRST, told("리아나", "에시온"), STRANGERS], [(2, "person"), (3, "lead")]),
    ],
)
def test_a_break_is_reported_once_where_it_begins(judge, texts, expected):
    assert found(judge, texts) == expected


@pytest.mark.parametrize(
    "texts",
    [
        pytest.param([FIRST, THIRD, FIRST, THIRD, FIRST], id="alternating"),
        pytest.param([FIRST, FIRST, THIRD, THIRD, FIRST, FIRST], id="alternating in pairs"),
        pytest.param([FIRST, FIRST, told("도윤", "서연", title="# 막간")], id="titled interlude"),
        pytest.param([told("나", title="# 프롤로그"), THIRD, THIRD], id="prologue"),
        pytest.param([FIRST, FIRST, FIRST, STRANGERS, FIRST], id="interlude among strangers"),
        pytest.param([THIRD, THIRD, STRANGERS], id="strangers in the newest"),
        pytest.param([FIRST, FIRST, FIRST, told("서연")], id="the companion's side"),
        pytest.param([THIRD, THIRD, THIRD, told("나", "도윤")], id="the companion narrates"),
        pytest.param([THIRD, THIRD, RENAMED, THIRD], id="the hero is back"),
        pytest.param([THIRD, THIRD, RENAMED + "\n도윤의 소식은 없었다."], id="the hero is spoken of"),
        pytest.param(
            [THIRD, THIRD + "\n“이제부터 나를 민준이라고 불러.”", RENAMED], id="a new name is given"
        ),
        pytest.param([THIRD, THIRD, THIRD + "\n나는 모른다. 내가 왜 이러나. 나도 싫다."], id="bare thoughts"),
        pytest.param([THIRD, STRANGERS, told("하린"), told("민준")], id="anthology"),
    ],
)
def test_a_change_that_is_meant_is_left_alone(judge, texts):
    assert found(judge, texts) == []


def test_the_glossary_says_that_two_names_are_one_person(judge):
    assert found(judge, [THIRD, THIRD, RENAMED], characters={"도윤": ["민준"]}) == []


def test_a_finding_cites_the_other_episode_and_is_left_to_the_writer(run, write):
    for number, text in enumerate([THIRD, THIRD, RENAMED], 1):
        write(f"{number}화.md", text)
    (report,) = json.loads(run("analyze", "3화.md", "--select", "continuity", "--format", "json").out)[
        "files"
    ]
    (finding,) = report["findings"]
    assert (finding["text"], finding["fix"], report["directives"]) == ("민준", None, [])
    assert "2화.md 2행의 ‘도윤’" in finding["message"]
    assert finding["related"] == [{"path": "2화.md", "line": 2}]
