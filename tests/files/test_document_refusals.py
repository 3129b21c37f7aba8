import random
from io import BytesIO
from zipfile import ZIP_BZIP2, ZipFile

import pytest
from documents import DOCX_BODY, HWPX_BODY, converted, docx_of, hp, hr, hwp_of, hwpx_of, part, with_parts, wp

from novelkit.core.edit import Edit
from novelkit.core.errors import InputError, NovelkitError
from novelkit.files.office import archive, parts
from novelkit.files.reading import read_manuscript, read_stream

COMPOUND = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504)


def docx():
    return converted("몇일", ".docx")


def hwpx():
    return converted("몇일", ".hwpx")


def with_bit(data, marker, offset, bit):
    position = data.index(marker) + offset
    return data[:position] + bytes([data[position] | bit]) + data[position + 1 :]


def with_member(data, name, **options):
    stream = BytesIO(data)
    with ZipFile(stream, "a") as appended:
        appended.writestr(name, "가", **options)
    return stream.getvalue()


def with_entities(data, name):
    return with_parts(data, {name: part(data, name).replace("?>", '?><!DOCTYPE a [<!ENTITY b "c">]>', 1)})


CASES = [
    ("a.docx", lambda: b"", "it is empty"),
    ("a.hwpx", lambda: "그냥 글".encode(), "is not a .hwpx document"),
    ("a.docx", hwpx, "ends in .hwpx"),
    ("a.hwp", hwpx, "ends in .hwpx"),
    ("a.txt", docx, "ends in .docx"),
    ("a.hwpx", lambda: hwp_of("가"), "ends in .hwp$"),
    ("a.doc", lambda: COMPOUND + "WordDocument".encode("utf-16-le"), "save it as .docx"),
    ("a.hwp", lambda: b"HWP Document File V3.00 \x1a", "한글 97.*HWPX"),
    ("a.docx", lambda: COMPOUND + "EncryptedPackage".encode("utf-16-le"), "is encrypted"),
    ("a.docx", lambda: with_bit(docx(), b"PK\x01\x02", 8, 1), "is encrypted"),
    (
        "a.hwpx",
        lambda: with_parts(hwpx(), {"META-INF/manifest.xml": "<odf:encryption-data/>"}),
        "is encrypted",
    ),
    ("a.hwp", lambda: with_bit(hwp_of("가"), b"HWP Document File", 36, 2), "is encrypted.*HWPX"),
    ("a.hwp", lambda: COMPOUND + b"HWP Document File", "damaged.*HWPX"),
    ("a.docx", lambda: docx()[:-200], "cut short"),
    ("a.docx", lambda: with_member(docx(), "b", compress_type=ZIP_BZIP2), "compressed in an unknown way"),
    ("a.docx", lambda: with_member(docx(), "word/document.xm_").replace(b".xm_", b".xml"), "one name"),
    ("a.hwpx", lambda: with_parts(hwpx(), {HWPX_BODY: None}), "section0.xml' is missing"),
    ("a.docx", lambda: docx_of("<w:p>"), "mismatched tag"),
    ("a.docx", lambda: docx_of("<w:sdt>" * 500), "nested too deeply"),
    ("a.docx", lambda: with_entities(docx(), DOCX_BODY), "entities"),
    ("a.hwpx", lambda: with_entities(hwpx(), HWPX_BODY), "entities"),
    ("a.docx", lambda: docx_of("<w:altChunk/>"), "yet to import"),
    ("a.docx", lambda: docx_of(wp('<w:r><w:fldChar w:fldCharType="begin"/></w:r>')), "never ends"),
    ("a.hwpx", lambda: hwpx_of(hp(hr("<hp:deleteBegin/>가"))), "never ends"),
]


@pytest.mark.parametrize(("name", "make", "message"), CASES)
def test_the_cause_is_named(tmp_path, name, make, message):
    (tmp_path / name).write_bytes(make())
    with pytest.raises(InputError, match=f"{name}: .*{message}"):
        read_manuscript(tmp_path / name)


def test_a_document_may_hold_another(tmp_path):
    (tmp_path / "a.docx").write_bytes(with_member(docx(), "word/embeddings/Contents/content.hpf"))
    assert read_manuscript(tmp_path / "a.docx").text == "몇일\n"


def test_a_document_must_come_as_a_file():
    with pytest.raises(InputError, match=r"a file whose name ends in \.docx"):
        read_stream(BytesIO(docx()))


@pytest.mark.parametrize(
    ("module", "limit"), [(archive, "MAX_UNPACKED_BYTES"), (archive, "MAX_PARTS"), (parts, "MAX_XML_BYTES")]
)
def test_limits(tmp_path, monkeypatch, module, limit):
    (tmp_path / "a.docx").write_bytes(docx())
    monkeypatch.setattr(module, limit, 5)
    with pytest.raises(InputError, match="too large when unpacked"):
        read_manuscript(tmp_path / "a.docx")


@pytest.mark.parametrize("suffix", [".docx", ".hwpx"])
def test_damage_anywhere_is_refused_or_harmless(tmp_path, suffix):
    path, data, chance, refused = tmp_path / f"a{suffix}", converted("몇일", suffix), random.Random(0), 0
    for _ in range(80):
        damaged = bytearray(data)
        damaged[chance.randrange(chance.choice([0, len(data) - 700]), len(data))] ^= 1 << chance.randrange(8)
        path.write_bytes(damaged)
        try:
            manuscript = read_manuscript(path)
            assert manuscript.text == "몇일\n"
            manuscript.render([Edit(0, 2, "며칠")])
        except NovelkitError:
            refused += 1
    assert refused > 30
