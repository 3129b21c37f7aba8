from functools import cache
from pathlib import Path

import pytest
from rule_contract import oracle_for

from novelkit.core.finding import STYLE_TYPES
from novelkit.oracle.oracle import Oracle
from novelkit.settings.model import Settings

TELLS = Path(__file__).with_name("tells.txt").read_text(encoding="utf-8").splitlines()[1:]
PLAIN = """\
어머니는 새벽에 일어나 쌀을 씻었다. 아궁이에 불을 넣고 마당을 쓸었다. 닭이 울자 아버지가 헛기침을 하며 나왔다.
“오늘 장에 가요?”
“가야지. 소를 팔아야 하는데 값이 얼마나 될지 모르겠다.”
나는 열쇠를 가지고 있었으므로 먼저 광으로 갔다. 소문에 의하면 올해는 소값이 좋다고 했다.
첫째는 군대에 갔고 둘째는 학교에 다녔다. 아이들이 골목에서 떠드는 소리가 담을 넘어왔다.
"""


@cache
def style_oracle(profile):
    return Oracle(Settings(profile=profile, select=tuple(STYLE_TYPES), ignore=("archaic-verb",)))


def style_findings(text, profile="fiction"):
    return list(style_oracle(profile).examine(text).report.findings)


def test_each_tell_is_found_at_first_sight_and_left_to_the_writer():
    found = {tell: style_findings(tell, "strict") for tell in TELLS}
    assert [tell for tell, findings in found.items() if not findings] == []
    assert [f.rule for findings in found.values() for f in findings if f.fix] == []


@pytest.mark.parametrize(
    "text",
    [
        "울고 있을 때가 아니었다. 해가 지기 전에 넘어야 할 고개였다.",
        "형이 찾던 사람은 우리 마을 사람이 아니었다. 강 건너에서 소금을 팔러 오는 장수의 아들이었다.",
        "의도한 게 아니었다. 손이 미끄러졌다.",
        "때린 게 아니었다. 민 것이었다.",
        "발생 일시. 조치 사항. 향후 계획.",
        "공책에는 이렇게 적었다. 창고 뒷문 — 자물쇠 교체.",
        "누가 왔는가. 누가 갔는가. 누가 남았는가.",
        "낡은 외투, 해진 구두, 그리고 빈 지갑이 남았다.",
        "수십 명의 병사들이 달려왔다.",
        "가게가 지하에 있어서 손님은 드물었다.",
        "하나, 둘, 셋. 아이가 뛰어내렸다.",
        "소식은 곧 알려졌고 깃발이 올려졌다.",
    ],
)
def test_innocent_twins_are_left_alone(text):
    assert style_findings(text) == []


@pytest.mark.parametrize(("profile", "severity"), [("strict", "medium"), ("fiction", "low")])
def test_the_comma_that_ends_a_list_of_phrases_is_found_once(profile, severity):
    findings = oracle_for(profile).examine("외투와 해진 구두, 그리고 빈 지갑이 남았다.").report.findings
    assert [(f.rule, f.severity) for f in findings] == [("punctuation/comma-ending-list", severity)]


def test_a_lofty_sentence_is_a_tell_only_where_it_closes_a_scene():
    lofty = "그렇게 소년은 어른이 되어 갔다.\n"
    assert style_findings(lofty + PLAIN) == []
    assert [f.rule for f in style_findings(f"{PLAIN}{lofty}\n* * *\n\n{PLAIN}")] == ["habit/lofty-closing"]


def test_plain_prose_is_left_alone():
    assert style_findings(PLAIN) == []


@pytest.mark.parametrize(
    "speech",
    [
        "그건 단순한 감기가 아니야.",
        "심장이 쿵 내려앉더라.",
        "첫째, 늦지 마. 둘째, 울지 마.",
        "빈 방. 찬 밥. 헌 옷.",
    ],
)
def test_characters_may_talk_as_they_like(speech):
    assert style_findings(speech)
    assert style_findings(f"“{speech}”") == []


@pytest.mark.parametrize("separator", [" ", "\n", "\n\n", "\r\n"])
@pytest.mark.parametrize(
    ("rule", "sentences"),
    [
        ("habit/not-a-b", ["그것은 부탁이 아니었다.", "명령이었다."]),
        ("rhythm/fragment-run", ["빈 의자.", "식은 국.", "꺼진 불."]),
    ],
)
def test_a_shape_is_found_in_any_layout_and_stays_in_one_paragraph(rule, sentences, separator):
    (finding,) = style_findings(separator.join(sentences))
    assert finding.rule == rule
    assert "\n" not in finding.text


@pytest.mark.parametrize("between", ["\n\n* * *\n\n", "\n“누구요?”\n"])
def test_speech_or_a_new_scene_ends_a_run(between):
    assert style_findings(f"빈 의자. 식은 국.{between}꺼진 불.") == []


def test_literary_profile_lowers_what_people_write_as_often():
    text = "그 소식은 그를 슬프게 만들었다."
    assert style_findings(text)
    assert style_findings(text, "literary") == []
