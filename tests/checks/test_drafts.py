from functools import cache
from pathlib import Path

import pytest

import novelkit
from novelkit.oracle.oracle import Oracle
from novelkit.settings.model import Settings

NOTES = Path(__file__).with_name("draft_notes.txt").read_text(encoding="utf-8").splitlines()
OPENING = """\
어머니는 새벽에 일어나 쌀을 씻었다. 아궁이에 불을 넣고 마당을 쓸었다. 닭이 울자 아버지가 헛기침을 하며 나왔다.

“오늘 장에 가요?”

“가야지. 소를 팔아야 하는데 값이 얼마나 될지 모르겠다.”

나는 열쇠를 쥐고 먼저 광으로 갔다. 소문으로는 올해 시세가 좋다고 했다. 외양간에서 소가 길게 울었다.

"""
CLOSE = """\
장터는 벌써 사람으로 붐볐다. 아버지는 말뚝에 고삐를 매고 담배를 꺼내 물었다. 거간꾼이 소의 입을 벌렸다.

해가 기울 무렵에야 흥정이 끝났다. 우리는 빈 고삐를 들고 고개를 넘었다.
"""


@cache
def oracle():
    return Oracle(Settings(select=("draft",)))


def rules(text):
    return [finding.rule for finding in oracle().examine(text).report.findings]


def test_a_note_after_the_story_is_found():
    missed = [note for note in NOTES if not rules(f"{OPENING}{CLOSE}\n{note}\n")]
    assert missed == []


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("**[긴장감 점검: 8/10]**", "leak/planning-note"),
        ("(여기에 전투 장면 추가)", "leak/planning-note"),
        ("기: 소를 판다\n승: 값을 다툰다", "leak/planning-note"),
        ("그는 (고을 이름 미정)으로 떠났다.", "draft/placeholder"),
        ("Hmm, I never mentioned the cow earlier. I should explain it here.", "leak/planning-note"),
        ("### 장면 2 (장터)\n- 목적: 갈등 제시\n- 소품: 고삐", "leak/planning-note"),
        ("{주인공}은 웃었다.", "draft/placeholder"),
        ("그는 突然 멈췄다.", "draft/stray-script"),
        ("비가 왔다. そして 그쳤다.", "draft/stray-script"),
    ],
)
def test_a_leftover_sends_the_chapter_back(line, rule):
    report = oracle().examine(f"{OPENING}{line}\n\n{CLOSE}").report
    assert [(f.rule, f.type, f.severity) for f in report.findings] == [(rule, "draft", "critical")]
    assert (report.verdict, report.directives[0].type) == ("REVISE", "draft")
    assert "초고" in report.reason


@pytest.mark.parametrize(
    "line",
    [
        "[체력: 8/10]",
        "기: 120/200",
        "[퀘스트: 성문을 지켜라]",
        "천마(天魔)가 웃었다.",
        "그는 SSS급이었다.",
        "“이 장면은 복선이 약해요. 다음 화에서 보강하죠.”",
        "도움이 되셨기를 바랍니다.",
        "〈다음 화에 계속〉",
        "ㄴ 작가님 이번 화 복선 미쳤네요 ㅋㅋ",
        "원작에서 이 장면은 주인공이 죽는 대목이다.",
    ],
)
def test_a_sound_line_is_left_alone(line):
    assert rules(f"{OPENING}{line}\n\n{CLOSE}") == []


@pytest.mark.parametrize(
    "context",
    [
        "여백에는 빨간 글씨가 적혀 있었다.",
        "나는 초고를 꺼냈다.\n\n“복선이 없잖아.”\n\n퇴고는 끝이 없었다.",
    ],
)
def test_a_remark_that_the_story_accounts_for_is_no_note(context):
    remark = "결말이 약함. 다시 검토 필요."
    assert rules(f"{OPENING}{remark}\n\n{CLOSE}") == ["leak/planning-note"]
    assert rules(f"{OPENING}{context}\n\n{remark}\n\n{CLOSE}") == []


def test_removing_an_aside_keeps_the_sentences_around_it():
    text = f"{OPENING}소가 섰다. (여기에 풍경 묘사 추가) 나도 섰다.\n\n{CLOSE}"
    assert novelkit.revise(text, unsafe=True).text == f"{OPENING}소가 섰다. 나도 섰다.\n\n{CLOSE}"


def test_a_paragraph_written_again_in_other_words_is_found_and_has_no_fix():
    first = (
        "소는 고개 밑에서 한 번 버텼다. 아버지가 고삐를 당겨도 네 발을 땅에 박고 집 쪽만 돌아보았다. "
        "내가 콩깍지를 한 줌 내밀자 그제야 느릿느릿 걸음을 떼었다."
    )
    second = first.replace("한 번", "한참").replace("당겨도", "끌어도").replace("그제야", "겨우")
    findings = oracle().examine(f"{OPENING}{first}\n\n{second}\n\n{CLOSE}").report.findings
    assert [(f.rule, f.fix) for f in findings] == [("draft/duplicate", None)]


@pytest.mark.parametrize(
    ("ending", "found"),
    [
        ("그는 문을 열고 안으로", ["draft/cut-off"]),
        ("“그건 바로…….”", []),
        ("그때였다—", []),
        ("작가의 말\n\n다음 화에서 복선을 회수할 예정입니다", []),
    ],
)
def test_only_an_ending_in_mid_sentence_is_cut_off(ending, found):
    assert rules(f"{OPENING}{CLOSE}\n{ending}\n") == found


@pytest.mark.parametrize("extra", ["**[긴장감 점검: 몇일 걸려도 8/10]**\n\n", OPENING])
def test_a_note_or_a_duplicate_is_not_proofread_and_goes_only_with_unsafe(extra):
    text = OPENING + extra + CLOSE
    assert [f.type for f in novelkit.analyze(text).findings] == ["draft"]
    assert novelkit.revise(text).text == text
    assert novelkit.revise(text, unsafe=True).text == OPENING + CLOSE


def test_a_copied_episode_is_found_and_a_recap_is_not(tmp_path, write):
    long = "".join(f"{number}번째 손님은 국밥 {number + 1}그릇을 시키고 돌아갔다.\n" for number in range(30))
    for name, text in {"1화.md": long + CLOSE, "2화.md": CLOSE + OPENING, "3화.md": long + CLOSE}.items():
        write(f"원고/{name}", text)
    with novelkit.Project(tmp_path / "원고", select=["draft"]) as project:
        found = [[f.rule for f in project.analyze(path).findings] for path in project.episodes]
    assert found == [[], [], ["draft/copied-episode"]]
