import pytest

import novelkit

BEFORE = "형은 장에서 늦게 돌아왔다. 개가 먼저 짖었다. "
AFTER = " 나는 마당으로 나갔다. 달이 밝았다."


def strays(text):
    return [finding.text for finding in novelkit.analyze(text, select=["tense"]).findings]


@pytest.mark.parametrize(
    ("sentence", "word"),
    [
        ("어머니가 등불을 들고 부엌에서 나온다.", "나온다"),
        ("형은 짐을 마루에 내려놓는다.", "내려놓는다"),
        ("그는 대문에 기대어 숨을 고르고 있다.", "있다"),
    ],
)
def test_an_action_in_the_present_is_found(sentence, word):
    assert strays(BEFORE + sentence + AFTER) == [word]


@pytest.mark.parametrize(
    "sentence",
    [
        "산골에서는 해가 일찍 진다.",
        "늑대는 불을 피한다.",
        "단숨에 끝낸다.",
        "이걸 놓치는 순간 집이 무너진다.",
        "‘형이 또 술을 마신다.’",
        "“형이 대문을 연다.”",
        "지금도 그 밤이 가끔 떠오른다.",
        "뭔가 이상하다. 형이 내 눈을 피한다.",
    ],
)
def test_truths_thoughts_and_asides_are_left_alone(sentence):
    assert strays(BEFORE + sentence + AFTER) == []


def test_a_chapter_that_is_told_in_the_present_or_mixes_tenses_is_left_alone():
    action = "어머니가 등불을 들고 부엌에서 나온다."
    assert strays(f"형이 대문을 연다. 개가 꼬리를 흔든다. {action} 내가 짐을 받는다.") == []
    assert strays((BEFORE + action + AFTER + "\n") * 5) == []
