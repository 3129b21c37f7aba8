"""Spacing: what the rules' own examples don't show."""

import pytest

import novelkit


def mended(text, **options):
    return novelkit.revise(text, select=["spacing"], **options).text


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("며칠동안 아무말도 안했다.", "며칠 동안 아무 말도 안 했다."),
        ("그것 뿐 이었다.", "그것뿐이었다."),
        ("문이 열리자 마자 바닥에 주저 앉았다.", "문이 열리자마자 바닥에 주저앉았다."),
        ("그에게 배신 당했다는걸 알았다.", "그에게 배신당했다는 걸 알았다."),
        ("조용히 집에 들어 갔다.", "조용히 집에 들어갔다."),
        ("전쟁에대해 물었다.", "전쟁에 대해 물었다."),
    ],
)
def test_safe_fixes_mend_several_faults_in_a_sentence(wrong, right):
    assert mended(wrong) == right


@pytest.mark.parametrize(
    "text",
    [
        "이야기 한 편을 썼다.",
        "질문 하나 해도 돼?",
        "그런 생각 하지 마.",
        "예를 들어 보자.",
        "눈에 들어 오래 보았다.",
        "그것은 기억 못 해.",
        "전등이 반짝 하고 켜졌다.",
        "아버지가 남긴 지도 생각이 났다.",
        "배고파 할 수 없이 먹었다.",
        "수정안에 반대했다.",
        "검은숲으로 갔다.",
        "이성민이 한지연을 불렀다.",
        "“저, 저기, 그, 그게 아니라요.”",
        "“밥 뭇나? 니 어데 가노?”",
        "문을 열어보았다. 문을 열어 보았다.",
    ],
)
def test_look_alikes_survive_even_unsafe_fixes(text):
    assert mended(text, unsafe=True) == text


def test_a_line_break_is_never_closed():
    text = "비가 내리기 시작\n했다. 학교\n까지 걸었다."
    assert mended(text, unsafe=True) == text


def test_a_listed_name_is_not_split():
    text = "세라공주가 웃었다."
    assert mended(text, unsafe=True) == "세라 공주가 웃었다."
    assert mended(text, unsafe=True, names=["세라공주"]) == text


def test_ssi_is_spaced_unasked_only_in_the_strict_profile():
    text = "민준씨가 왔다."
    assert mended(text) == text
    assert mended(text, profile="strict") == "민준 씨가 왔다."


@pytest.mark.parametrize(
    "text",
    [
        "감은 가지에 달린 채로 물러 갔고 아무도 따지 않았다.",
        "비가 내려 앉을 자리가 없었다.",
        "개울을 건너 뛰기 시작했다.",
        "모퉁이를 돌아 서 있는 사내에게 갔다.",
        "칼 한번 휘둘러 보지 못했다.",
        "보초가 정지 하고 소리쳤다.",
        "건배 하는 소리가 방마다 울렸다.",
        "귀신같은 솜씨였다.",
        "황금안으로 그를 보았다.",
        "어느샌가 비가 그쳤다.",
    ],
)
def test_a_phrase_that_is_also_spelt_like_one_word_gets_no_safe_fix(text):
    assert mended(text) == text


def test_the_same_words_are_joined_where_they_can_only_be_one():
    assert mended("바닥에 내려 앉았다. 짐을 준비 하고 떠났다.") == "바닥에 내려앉았다. 짐을 준비하고 떠났다."
