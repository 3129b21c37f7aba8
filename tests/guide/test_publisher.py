"""A publisher's whole guide, against a chapter that obeys it and one that breaks each rule once."""

from pathlib import Path

import pytest

import novelkit
from novelkit.guide.loading import load_guide
from novelkit.guide.summary import rule_lines

GUIDE = Path(__file__).parent / "publisher" / "guide.md"
SCENE = """\
도하는 길드 마스터에게 마정석 1,200개를 건네주었다. 휴대폰이 울렸지만 받아 보지 않았다.

“네가 핸드폰 좀 봐 줘~ 뭐라고?!”

‘엘릭시르가 필요하다.’

공작 각하는 자장면을 다 먹어 버렸다. 그는 기사가 되었다. 그렇게 말하였다.

“그건…… 나도 몰라…….”

[마정석을 획득했습니다.]

* * *

"""
CHAPTER = "# 1화\n\n" + SCENE * 31 + "그녀는 문을 닫았다.\n"


def violations(text):
    return [found.rule for found in novelkit.analyze(text, guide=GUIDE, select="guideline").findings]


def test_a_chapter_that_obeys_has_no_finding():
    assert violations(CHAPTER) == []


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("비가 왔다.\n\n" * 170, "length.episode"),
        ("비가 왔다. 길이 젖었다. 해가 졌다. 밤이 왔다.", "length.paragraph"),
        ("“가자.” 그가 말했다.", "layout.dialogue_on_own_line"),
        ("비가 왔다.\n\n◆\n\n해가 졌다.", "layout.scene_break"),
        (" 비가 왔다.", "layout.indent"),
        ("“그건... 몰라.”", "punctuation.ellipsis"),
        ("“그건……”", "punctuation.ellipsis_full_stop"),
        ('"가자."', "punctuation.quote_shape"),
        ("“가자!!”", "punctuation.repeated_marks"),
        ("비가 왔다~", "forbidden.ngrams"),
        ("“가자”", "punctuation.dialogue_full_stop"),
        ("그는 밥을 해주었다.", "spelling.auxiliary_verbs"),
        ("“니가 해.”", "forbidden.ngrams"),
        ("금화는 3000개였다.", "number_format.pattern"),
        ("그는 스타벅스에 갔다.", "forbidden.names"),
        ("“씨발, 몰라.”", "forbidden.ngrams"),
        *((f"그것은 {word}였다.", "forbidden.ngrams") for word in ("길드마스터", "일릭서", "공작 전하")),
        *((f"그것은 {word}이었다.", "forbidden.ngrams") for word in ("핸드폰", "짜장면", "마나석")),
        ("그는 문을 연다.", "narrative.tense"),
        ("나는 문을 열었다.", "narrative.point_of_view"),
        ("그녀는 웃었다.\n\n" * 11, "budget.per_episode"),
        ("약속은 잊혀졌다.", "spelling.double_passives"),
    ],
    ids=lambda value: value if value.isascii() else "",
)
def test_one_violation_is_one_finding(line, rule):
    assert violations(f"{CHAPTER}\n{line}\n") == [rule]


def test_a_brief_states_the_house_rules():
    lines = set(rule_lines(load_guide(GUIDE)))
    assert lines >= {"보조 용언: 띄어 씀", "한 화에 쓸 수 있는 횟수: ‘그녀’ 10번", "장면 전환: `* * *`"}


def test_what_no_rule_checks_is_kept_word_for_word():
    lines = GUIDE.read_text(encoding="utf-8").split("\n")
    numbers = [3, 20, 21, 26, 29, 30, 31, 45, 47, 50]
    assert load_guide(GUIDE).guidance == tuple(lines[number - 1].removeprefix("- ") for number in numbers)
