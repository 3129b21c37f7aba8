import pytest
from hypothesis import given
from hypothesis import strategies as st

from novelkit.core.edit import Edit, apply_edits, compose, edits_between, invert

texts = st.text("가나 a", max_size=12)


@pytest.mark.parametrize("edits", [[Edit(0, 2, ""), Edit(1, 3, "")], [Edit(2, 9, "")], [Edit(-1, 0, "")]])
def test_edits_that_overlap_or_leave_the_text_are_refused(edits):
    with pytest.raises(ValueError, match="overlaps"):
        apply_edits("가나다", edits)


def test_a_missing_space_is_an_insertion():
    assert edits_between("할수", "할 수", 10) == (Edit(11, 11, " "),)


@given(texts, texts)
def test_edits_lead_there_and_their_inverse_leads_back(before, after):
    edits = edits_between(before, after)
    assert apply_edits(before, edits) == after
    assert apply_edits(after, invert(before, edits)) == before


@given(texts, texts, texts)
def test_composed_edits_do_both_steps(first, second, third):
    edits = compose(first, edits_between(first, second), edits_between(second, third))
    assert apply_edits(first, edits) == third
