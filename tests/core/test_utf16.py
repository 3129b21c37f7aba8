from hypothesis import given
from hypothesis import strategies as st

from novelkit.core.utf16 import Utf16Offsets


@given(st.text("가a🔥𠮷\n"))
def test_offsets_agree_with_the_encoding(text):
    offsets = Utf16Offsets(text)
    for offset in range(len(text) + 1):
        units = len(text[:offset].encode("utf-16-le")) // 2
        assert (offsets.to_units(offset), offsets.to_code_points(units)) == (units, offset)


def test_the_middle_of_a_pair_is_its_start():
    assert Utf16Offsets("가🔥나").to_code_points(2) == 1
