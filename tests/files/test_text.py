import codecs
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from novelkit.core.edit import Edit
from novelkit.core.errors import InputError, WriteError
from novelkit.files.text import TextManuscript, decode

PATH = Path("1화.md")
PROSE = "몇일 뒤에 비가 왔다.\r\n똠방각하가 웃었다.\n“가자.”\r끝"
UNICODE_FORMS = [
    ("utf-8", b""),
    ("utf-8", codecs.BOM_UTF8),
    ("utf-16-le", codecs.BOM_UTF16_LE),
    ("utf-16-be", codecs.BOM_UTF16_BE),
]
FORMS = [*UNICODE_FORMS, ("cp949", b"")]


@pytest.mark.parametrize(("codec", "bom"), FORMS)
def test_bytes_outside_an_edit_stay(codec, bom):
    manuscript = decode(bom + PROSE.encode(codec), PATH)
    assert manuscript.text == PROSE
    assert manuscript.render([Edit(0, 2, "며칠")]) == bom + PROSE.replace("몇일", "며칠").encode(codec)


@pytest.mark.parametrize(("codec", "bom"), FORMS)
@pytest.mark.parametrize(
    "text",
    ["", "\n", "가", "겼다.", "냐.", "ㅋ" * 300, "?!?!……~~" * 40, "♡♥★☆" * 9, '<meta charset="cp949"> 안녕'],
    ids=lambda text: text[:8],
)
def test_messy_and_short_text_is_read(text, codec, bom):
    assert decode(bom + text.encode(codec), PATH).text == text


@pytest.mark.parametrize(("codec", "bom"), UNICODE_FORMS)
@pytest.mark.parametrize("text", ["😀😀", "\u200b겼다.", "\x1b겼다.", unicodedata.normalize("NFD", PROSE)])
def test_text_beyond_cp949_is_read(text, codec, bom):
    assert decode(bom + text.encode(codec), PATH).text == text


@settings(deadline=None)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")), st.sampled_from(UNICODE_FORMS))
def test_any_unicode_text_is_read(text, form):
    codec, bom = form
    assert decode(bom + text.encode(codec), PATH).text == text


@pytest.mark.parametrize(
    ("encoding", "codec", "bom"),
    [
        ("utf-8", "utf-8", codecs.BOM_UTF8),
        ("utf-8-sig", "utf-8", b""),
        ("UTF-16", "utf-16-be", codecs.BOM_UTF16_BE),
        ("utf-16", "utf-16-le", b""),
        ("utf-32", "utf-32-be", codecs.BOM_UTF32_BE),
        ("johab", "johab", b""),
    ],
)
def test_a_named_encoding_keeps_the_form(encoding, codec, bom):
    manuscript = decode(bom + "몇일 뒤".encode(codec), PATH, encoding)
    assert manuscript.render([Edit(0, 2, "며칠")]) == bom + "며칠 뒤".encode(codec)


@pytest.mark.parametrize(
    ("data", "encoding", "cause"),
    [
        (b"PK\x03\x04\0\0", None, "binary"),
        (b"\x89PNG\xff\0\0", None, "binary"),
        (PROSE.encode("utf-16-le"), None, "binary.*--encoding"),
        (PROSE.encode()[:-1], None, "damaged.*--encoding"),
        (PROSE.encode().replace(b" ", b"\xff", 1), None, "damaged.*--encoding"),
        (PROSE.encode("utf-16")[:-1], None, "damaged"),
        (PROSE.encode("cp949"), "utf-8", "byte 0 is not valid utf-8"),
        (b"a", "klingon", "not a known text encoding"),
        (b"61", "hex", "not a known text encoding"),
    ],
)
def test_bad_data_is_refused(data, encoding, cause):
    with pytest.raises(InputError, match=f"^1화.md: .*{cause}"):
        decode(data, PATH, encoding)


def test_an_edit_that_the_encoding_lacks_is_refused():
    with pytest.raises(WriteError, match=r"cp949 has no U\+1F600"):
        decode(PROSE.encode("cp949"), PATH).render([Edit(0, 0, "😀")])


def test_text_that_encodes_to_other_bytes_is_refused():
    manuscript = TextManuscript(PATH, b"+AGE-", "a", "utf-7", has_bom=False)
    assert manuscript.render([]) == b"+AGE-"
    with pytest.raises(WriteError, match="outside the edits"):
        manuscript.render([Edit(1, 1, "b")])
