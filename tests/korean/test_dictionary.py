import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from novelkit.core.errors import InputError
from novelkit.core.resources import load_arrays
from novelkit.korean.conjugation import stem_shapes
from novelkit.korean.dictionary import Dictionary, Listing, Table, is_word, load_dictionary
from novelkit.korean.keystrokes import from_keys, to_keys


@settings(derandomize=True)
@given(st.text(st.characters(min_codepoint=ord("가"), max_codepoint=ord("힣")), min_size=1, max_size=6))
def test_keys_type_the_word_that_they_came_from(word):
    assert from_keys(to_keys(word)) == word


def test_a_key_that_is_left_over_types_no_word():
    assert (to_keys("있다"), from_keys("dlTke"), from_keys(to_keys("했다ㅏ"))) == ("dlTek", "이싿", None)


def test_words_are_told_from_phrases():
    assert [is_word(word) for word in ("창밖", "주저앉다", "동굴밖", "힣힣", "검", "ckdqkR")] == [
        True
    ] * 2 + [False] * 4


@pytest.mark.parametrize(
    ("word", "stem"),
    [("기사단에게는", "기사단"), ("따라나섰다", "따라나서"), ("본떴다", "본떠"), ("뷁쉙을", None)],
)
def test_a_stem_is_found_under_its_particles_or_endings(word, stem):
    assert from_keys(load_dictionary().stem(to_keys(word)).keys) == stem


@pytest.mark.parametrize(
    ("stem", "shape"), [("돕", "도와"), ("싣", "실어"), ("파랗", "파래"), ("누르", "눌러")]
)
def test_irregular_stems_have_their_shapes(stem, shape):
    assert shape in stem_shapes(stem)


def test_frequency_grows_by_two_as_the_count_doubles():
    counts = {f"{Table.WORD}{count}": count for count in (1, 2, 4)}
    dictionary = Dictionary.of(counts, {f"{Table.WORD}4": Listing.RARE})
    assert [dictionary.frequency(f"{Table.WORD}{count}") for count in range(5)] == [0, 1, 3, 0, 5]
    assert dictionary.listing(f"{Table.WORD}4") == Listing.RARE


def test_a_model_of_another_format_is_refused(tmp_path):
    np.savez(tmp_path / "model.npz", version=2)
    with pytest.raises(InputError, match="version 2"):
        load_arrays(tmp_path / "model.npz", 1)
