import pytest

from novelkit.korean.conjugation import spell_out


@pytest.mark.parametrize(
    ("wrong", "right", "expected"),
    [
        ("치루-", "치르-", {"치루고": "치르고", "치룬": "치른", "치뤄": "치러", "치루었": "치렀"}),
        ("잠구-", "잠그-", {"잠궈": "잠가", "잠궜": "잠갔", "잠굽": "잠급"}),
        ("추스리-", "추스르-", {"추스려": "추슬러", "추스렸": "추슬렀"}),
        ("무릎쓰-", "무릅쓰-", {"무릎써": "무릅써"}),
        ("희안하-", "희한하-", {"희안해": "희한해", "희안하였": "희한하였", "희안할": "희한할"}),
        ("삼가하-", "삼가-", {"삼가해": "삼가", "삼가하였": "삼갔", "삼가한": "삼간"}),
        ("설레이-", "설레-", {"설레였": "설레었", "설레임": "설렘"}),
        ("되뇌이-", "되뇌-", {"되뇌여": "되뇌어", "되뇌인": "되뇐"}),
        ("건내-", "건네-", {"건내 ": "건네 ", "건내고": "건네고", "건냈": "건넸"}),
        ("바래-", "바라-", {"바래요": "바라요", "바래었": "바랐"}),
        ("처다보-", "쳐다보-", {"처다보았": "쳐다보았", "처다봐": "쳐다봐"}),
        ("띄-", "띠-", {"띄고": "띠고", "띈": "띤", "띄었": "띠었"}),
        ("띠-", "띄-", {"띠었": "띄었", "띨": "띌"}),
        ("띄우-", "띠-", {"띄우며": "띠며", "띄웠": "띠었"}),
    ],
)
def test_a_stem_stands_for_its_inflections(wrong, right, expected):
    table = spell_out({wrong: right})
    assert {form: table.get(form) for form in expected} == expected


def test_a_bare_stem_that_needs_an_ending_is_no_entry():
    assert "메달리" not in spell_out({"메달리-": "매달리-"})
    assert "베" not in spell_out({"베-": "배-"})


@pytest.mark.parametrize("order", [1, -1])
def test_an_entry_that_is_written_out_wins(order):
    words = dict([("치루-", "치르-"), ("치룬", None)][::order])
    assert spell_out(words)["치룬"] is None


def test_other_entries_with_a_hyphen_are_literal():
    words = {"K-": "케이-", "먹-": "막-", "-": None, "치루-": None}
    assert spell_out(words) == words
