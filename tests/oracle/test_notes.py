import pytest
from hypothesis import given
from hypothesis import strategies as st

import novelkit
from novelkit.oracle.notes import comparison, notes_of


def notes(text, **options):
    return notes_of(novelkit.analyze(text, **options).findings, text)


def test_errors_that_touch_are_one_note_with_each_space_marked():
    (note,) = notes("그를 무력화 시킬수 있을거라고 믿었다.", select=["proofreading"])
    assert len(note.findings) == 3
    assert note.answer.startswith("무력화시킬 수 있을 거")
    before, after = comparison(note.text, note.answer)
    spaces = ["drop-space", "add-space", "add-space"]
    assert [[kind for kind, _ in side if kind != "same"] for side in (before, after)] == [spaces, spaces]


@pytest.mark.parametrize("text", ["나는 놀라지 않을 수 없었다.", "충격으로 인한 상처였다."])
def test_a_suggestion_that_cannot_be_spliced_in_is_a_hint(text):
    (note,) = notes(text, select=["translationese"], profile="strict")
    assert note.hints
    assert (note.answer, note.alternatives) == (None, [])


@given(st.text("가나다 ", max_size=12), st.text("가나라 ", max_size=12))
def test_a_comparison_spells_both_texts(before, after):
    assert ["".join(words for _, words in side) for side in comparison(before, after)] == [before, after]
