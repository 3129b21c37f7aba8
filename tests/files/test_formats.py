from io import BytesIO
from zipfile import ZipFile

import pytest

from novelkit.core.errors import InputError
from novelkit.files.formats import is_other_document
from novelkit.files.reading import read_manuscript, read_stream


def package(media_type):
    stream = BytesIO()
    with ZipFile(stream, "w") as archive:
        archive.writestr("mimetype", media_type)
    return stream.getvalue()


OTHERS = [
    (".rtf", rb"{\rtf1\ansi\ansicpg949 \'b8\'ee\'c0\'cf}", "RTF"),
    (".pdf", b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\nstream\0\0", "PDF"),
    (".odt", package("application/vnd.oasis.opendocument.text"), "OpenDocument"),
    (".fodt", b'<?xml version="1.0"?>\n<office:document>', "OpenDocument"),
    (".epub", package("application/epub+zip"), "e-book"),
    (".html", "\n<!DOCTYPE html>\n<p>몇일</p>".encode("utf-8-sig"), "web page"),
    (".HTM", "<!-- saved -->\r\n<HTML lang=ko>몇일".encode("utf-16"), "web page"),
    (".xhtml", b'<?xml version="1.0"?><html xmlns="x">', "web page"),
    (".mht", b"MIME-Version: 1.0\r\nContent-Type: multipart/related;", "web page"),
    (".doc", b'<?xml version="1.0"?><?mso-application progid="Word.Document"?>', "Word"),
    (".hml", b'<?xml version="1.0"?><HWPML Version="2.8">', "한글"),
]


@pytest.mark.parametrize(("suffix", "data", "kind"), OTHERS, ids=[other[0] for other in OTHERS])
def test_another_format_is_refused_by_name_and_by_content(tmp_path, suffix, data, kind):
    message = rf"is .*{kind}.*; .*save .* as (\.txt|\.docx|HWPX)"
    for name, content in [(suffix, data), (suffix, b""), (".txt", data), (".md", data), (".docx", data)]:
        (path := tmp_path / f"a{name}").write_bytes(content)
        with pytest.raises(InputError, match=message) as caught:
            read_manuscript(path)
        assert "UTF-16" not in str(caught.value)
    with pytest.raises(InputError, match=message):
        read_stream(BytesIO(data))
    assert is_other_document(f"1화{suffix}")


@pytest.mark.parametrize("name", ["a.md", "a.docx", "a.hwp", "meta.json", "설정.csv", "표지.png", "pdf", "-"])
def test_manuscripts_and_data_are_no_other_documents(name):
    assert not is_other_document(name)


@pytest.mark.parametrize(
    "text",
    [
        "<상태창>\n",
        "<!-- 메모 -->\n그는 <html>을 쳤다.",
        "<br>\n비",
        "%PDF를 열었다.",
        "{주인공}",
        "<html5의 밤>",
    ],
)
def test_prose_that_resembles_markup_is_read(text):
    assert read_stream(BytesIO(text.encode())).text == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize(
    ("text", "place"),
    [("비가\0 왔다.", "line 1, column 3"), ("비가 왔다.\r\n\r\n그쳤다." + "\0" * 500, "line 3, column 5")],
    ids=["pasted", "padded"],
)
def test_a_nul_is_placed(text, place, encoding):
    with pytest.raises(InputError, match=f"NUL .* at {place}; delete it"):
        read_stream(BytesIO(text.encode(encoding)))
