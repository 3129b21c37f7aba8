import pytest

from novelkit.core.edit import apply_edits
from novelkit.oracle.oracle import Oracle
from novelkit.settings.model import Settings


def mended(text, names=()):
    """Each particle finding, as the text after its fix and the fix's safety."""
    oracle = Oracle(Settings(select=["particle"], names=list(names), min_severity="low"))
    findings = oracle.examine(text).report.findings
    return [(apply_edits(text, finding.fix.edits), finding.fix.safety) for finding in findings]


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("그는 창문를 열었다.", "그는 창문을 열었다."),
        ("우리은 길을 떠났다.", "우리는 길을 떠났다."),
        ("그녀는 교실으로 돌아갔다.", "그녀는 교실로 돌아갔다."),
        ("그는 ‘붉은 달’를 읽었다.", "그는 ‘붉은 달’을 읽었다."),
        ("그는 검기(劍氣)을 뿜었다.", "그는 검기(劍氣)를 뿜었다."),
        ("남은 점수 25을 걸었다.", "남은 점수 25를 걸었다."),
        ("레벨이 17으로 올랐다.", "레벨이 17로 올랐다."),
        ("금화 1,000를 냈다.", "금화 1,000을 냈다."),
    ],
)
def test_a_particle_that_cannot_be_anything_else_is_mended_safely(wrong, right):
    assert mended(wrong) == [(right, "safe")]


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("시즌 3를 보았다.", "시즌 3을 보았다."),
        ("호감도가 30로 떨어졌다.", "호감도가 30으로 떨어졌다."),
        ("확률이 30%으로 올랐다.", "확률이 30%로 올랐다."),
        ("CCTV을 돌려 보았다.", "CCTV를 돌려 보았다."),
        ("DM를 보냈다.", "DM을 보냈다."),
        ("2과 3을 더했다.", "2와 3을 더했다."),
        ("카일(부단장)가 말했다.", "카일(부단장)이 말했다."),
        ("그는 검(보도)를 뽑았다.", "그는 검(보도)을 뽑았다."),
    ],
)
def test_a_particle_follows_the_usual_reading_but_another_may_be_meant(wrong, right):
    assert mended(wrong) == [(right, "unsafe")]


@pytest.mark.parametrize(
    "text",
    [
        "종로 3가 골목에서 수사 2과 형사를 만났다.",
        "MP3를 사고 RAM을 끼우고 ZIP을 풀었다.",
        "빵의 2/3를 먹었다.",
        "김OO은 100G를 냈다.",
        "기사(들)은 떠났다.",
        "“그게 기술이에요, 할아버지이.”",
        "저녁노을 아래 작은 마을이 있었다.",
        "산책로 끝에 공작가 저택이 있다.",
        "김하은 선생과 이가을 기자가 왔다.",
        "잠깐 들를 데가 있다.",
        "그는 수첩에 몇 자를 끼적였다.",
        "눈물을 글썽였다.",
        "“녀석드을~!”",
        "“노래 불를 거야.”",
        "물약을(를) 얻었다. 단검를(을) 얻었다.",
    ],
)
def test_a_word_that_only_ends_like_a_particle_is_left(text):
    assert mended(text) == []


def test_a_listed_name_shows_where_the_particle_begins():
    assert mended("카르딘는 웃었다.", ["카르딘"]) == [("카르딘은 웃었다.", "safe")]


def test_a_listed_name_with_ga_may_be_a_house():
    assert mended("카르딘가 웃었다.", ["카르딘"]) == [("카르딘이 웃었다.", "unsafe")]


def test_a_listed_name_does_not_split_a_longer_word():
    assert mended("진로를 바꿨다. 진로 상담을 받았다.", ["진"]) == []


def test_an_unlisted_name_counts_once_the_text_shows_where_it_ends():
    slip = "세르피나은 문을 열었다."
    known = "세르피나가 왔다. 나는 세르피나를 보았다. "
    assert mended(slip) == []
    assert mended(known + slip) == [(known + "세르피나는 문을 열었다.", "unsafe")]


def test_a_word_that_takes_particles_of_its_own_is_a_noun():
    assert mended("사과을 먹었다.") != []
    assert mended("사과을 먹었다. 사과을이 웃었다.") == []
