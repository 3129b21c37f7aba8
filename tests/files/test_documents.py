import re
from pathlib import Path

import pytest
from documents import (
    DOCX_BODY,
    HWPX_BODY,
    LAYOUT,
    docx_of,
    h_field,
    h_table,
    h_tracked,
    hp,
    hr,
    hwpx_of,
    members,
    outline_shape,
    part,
    w_deleted,
    w_field,
    w_inserted,
    with_parts,
    wp,
    wr,
)
from hypothesis import given
from hypothesis import strategies as st

from novelkit.core.edit import Edit, apply_edits, compose
from novelkit.core.errors import WriteError
from novelkit.files.office.document import OfficeManuscript
from novelkit.files.office.transcript import EditBlocker
from novelkit.surgeon.obstacles import Obstacles

W_NOTE = '<w:r><w:footnoteReference w:id="2"/></w:r>'
W_PICTURE = "<w:r><w:drawing><wp:inline/></w:drawing></w:r>"
W_TAB = "<w:r><w:tab/></w:r>"
W_PAGE = '<w:r><w:br w:type="page"/></w:r>'
H_NOTE = f"<hp:ctrl><hp:footNote><hp:subList>{hp(hr('각주'))}</hp:subList></hp:footNote></hp:ctrl>"


def word(*blocks):
    return OfficeManuscript(docx_of(*blocks), Path("a.docx"))


def hangul(*blocks):
    return OfficeManuscript(hwpx_of(*blocks), Path("a.hwpx"))


def opened(xml):
    return (word if xml.startswith("<w:") else hangul)(xml)


def link(text):
    return f'<w:hyperlink w:anchor="a">{wr(text)}</w:hyperlink>'


def commented(text):
    return f'<w:commentRangeStart w:id="0"/>{wr(text)}<w:commentRangeEnd w:id="0"/>'


def control(properties, text):
    return f"<w:sdt><w:sdtPr>{properties}</w:sdtPr><w:sdtContent>{wr(text)}</w:sdtContent></w:sdt>"


def twice(choice, fallback):
    copies = f'<mc:Choice Requires="wps">{choice}</mc:Choice><mc:Fallback>{fallback}</mc:Fallback>'
    return f'<w:r><mc:AlternateContent xmlns:mc="urn:mc">{copies}</mc:AlternateContent></w:r>'


def text_box(text):
    content = f"<w:txbxContent>{wp(wr(text))}</w:txbxContent>"
    return twice(f"<w:drawing><wp:anchor>{content}</wp:anchor></w:drawing>", f"<w:pict>{content}</w:pict>")


def ruby(text):
    return f"<w:r><w:ruby><w:rt>{wr('덧말')}</w:rt><w:rubyBase>{wr(text)}</w:rubyBase></w:ruby></w:r>"


def edit_of(manuscript, old, new):
    """`|` in `old` marks an insertion."""
    start = manuscript.text.index(old.replace("|", ""))
    return Edit(*[start + old.index("|")] * 2, new) if "|" in old else Edit(start, start + len(old), new)


def body_after(manuscript, *edits):
    name = DOCX_BODY if manuscript.path.suffix == ".docx" else HWPX_BODY
    return part(manuscript.render(edits), name)


READINGS = {
    "heading": (wp(wr("빈 집"), style="Heading2") + wp() + wp(wr("비")), "## 빈 집\n\n비\n"),
    "heading with its own mark": (wp(wr("# 빈 집"), style="Title"), "# 빈 집\n"),
    "empty heading": (wp(wr(" "), style="Heading1"), " \n"),
    "prose in a heading style": (wp(wr("비" * 101), style="Heading1"), "비" * 101 + "\n"),
    "breaks": (
        wp(W_PAGE, wr("가"), "<w:r><w:br/></w:r>", wr("나"), W_PAGE, wr("다"), W_PAGE),
        "가\n나\n다\n",
    ),
    "tab, not tab stop": (wp("<w:pPr><w:tabs><w:tab/></w:tabs></w:pPr>", W_TAB, wr("가")), "\t가\n"),
    "table": (
        f"<w:tbl><w:tr><w:tc>{wp(wr('가'))}</w:tc><w:tc>{wp(wr('나'))}</w:tc></w:tr></w:tbl>",
        "가\n나\n",
    ),
    "deleted row": (
        f"<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc>{wp(wr('가'))}</w:tc></w:tr></w:tbl>{wp(wr('나'))}",
        "나\n",
    ),
    "한글 wide space": (hp(hr("가<hp:fwSpace/>나")), "가\u3000나\n"),
    "text box": (wp(wr("가"), text_box("상자"), wr("나")), "가나\n상자\n"),
    "pictures": (wp(W_PICTURE, wr("가"), W_PICTURE, wr("나"), W_PICTURE), "가\ufffc나\n"),
    "emoji": (wp(twice('<se:symEx xmlns:se="urn:se"/>', "<w:t>🔥</w:t>"), wr("가")), "🔥가\n"),
    "tracked": (wp(wr("가"), w_deleted("나"), w_inserted("다")), "가다\n"),
    "left out": (
        wp(wr("가", "<w:vanish/>"), ruby("나"), W_NOTE, wr("다", '<w:vanish w:val="0"/>')),
        "나다\n",
    ),
    "fields": (wp(w_field("TOC", "차례"), w_field("PAGE", "3"), link("쪽")), "3쪽\n"),
    "controls": (wp(control("<w:showingPlcHdr/>", "입력하세요"), control("", "가")), "가\n"),
    "drop cap": (wp('<w:pPr><w:framePr w:dropCap="drop"/></w:pPr>', wr("비")) + wp(wr("가")), "비가\n"),
    "references": (wp(wr("&lt;&#44032;&amp;")), "<가&\n"),
    "한글 breaks": (hp(hr("<hp:tab/>가<hp:lineBreak/>나<hp:nbSpace/>다")) + hp(), "\t가\n나\u00a0다\n\n"),
    "한글 table": (hp(hr("", h_table(hp(hr("가")) + hp(hr("나"))))) + hp(hr("다")), "가\n나\n다\n"),
    "한글 notes": (hp(hr("가", H_NOTE), h_field("MEMO", "나")), "가나\n"),
    "한글 deletion over paragraphs": (
        hp(hr("가<hp:deleteBegin/>나")) + hp(hr("다<hp:deleteEnd/>라")),
        "가\n라\n",
    ),
    "한글 drop cap": (
        hp(hr("", f'<hp:rect dropcapstyle="DoubleLine"><hp:pos/>{hp(hr("비"))}</hp:rect>'), hr("가")),
        "비가\n",
    ),
}


@pytest.mark.parametrize("name", READINGS)
def test_what_is_read(name):
    xml, text = READINGS[name]
    assert opened(xml).text == text


def test_headings_are_known_by_their_outline_level():
    level = '<w:style w:styleId="1"><w:pPr><w:outlineLvl w:val="0"/></w:pPr></w:style>'
    styles = f'<w:styles>{level}<w:style w:styleId="a3"><w:basedOn w:val="1"/></w:style></w:styles>'
    data = with_parts(docx_of(wp(wr("빈 집"), style="a3")), {"word/styles.xml": styles})
    assert OfficeManuscript(data, Path("a.docx")).text == "# 빈 집\n"
    assert hangul(hp(hr("빈 집"), shape=outline_shape())).text == "# 빈 집\n"


def test_sections_are_read_in_order_and_edited_apart():
    data = hwpx_of(hp(hr("가")))
    package = part(data, "Contents/content.hpf")
    package = package.replace(
        "</opf:manifest>", '<opf:item id="s" href="Contents/section1.xml"/></opf:manifest>'
    )
    package = package.replace("</opf:spine>", '<opf:itemref idref="s"/></opf:spine>')
    second = part(hwpx_of(hp(hr("나"))), HWPX_BODY)
    data = with_parts(data, {"Contents/content.hpf": package, "Contents/section1.xml": second})
    manuscript = OfficeManuscript(data, Path("a.hwpx"))
    written = manuscript.render([Edit(2, 3, "다")])
    assert (manuscript.text, part(written, HWPX_BODY)) == ("가\n나\n", part(data, HWPX_BODY))
    assert "<hp:t>다</hp:t>" in part(written, "Contents/section1.xml")


PLACINGS = {
    "a word in two runs": (wp(wr("몇", "<w:b/>"), wr("일이")), "몇일", "며칠", ["며", "칠이"]),
    "shorter": (wp(wr("말하였", "<w:i/>"), wr("다")), "하였다", "했다", ["말했", "다"]),
    "space between runs": (wp(wr("할"), wr("수")), "할|수", " ", ["할 ", "수"]),
    "space after a note": (wp(wr("할"), W_NOTE, wr("수")), "할|수", " ", ["할", " 수"]),
    "letter before a note": (wp(wr("하"), W_NOTE, wr(".")), "하|.", "다", ["하다", "."]),
    "space after a link": (wp(link("할"), wr("수")), "할|수", " ", ["할", " 수"]),
    "a link's own text": (wp(w_field("HYPERLINK x", "몇일")), "몇일", "며칠", ["며칠"]),
    "all of a comment's text": (wp(commented("하였다")), "하였다", "했다", ["했다"]),
    "beside a tracked word": (
        wp(w_deleted("그 "), wr("몇일."), w_inserted("끝")),
        "몇일",
        "며칠",
        ["며칠.", "끝"],
    ),
    "markup stays text": (wp(wr("&quot;가&quot;")), "가", "<&>", ["&quot;&lt;&amp;&gt;&quot;"]),
    "한글 runs": (hp(hr("몇", style=1), hr("일")), "몇일", "며칠", ["며", "칠"]),
    "한글 highlight": (hp(hr("몇<hp:markpenEnd/>일")), "몇일", "며칠", ["며<hp:markpenEnd/>칠"]),
    "한글 note": (hp(hr("할", H_NOTE), hr("수")), "할|수", " ", ["할", "각주", " 수"]),
}


@pytest.mark.parametrize("name", PLACINGS)
def test_where_an_edit_goes(name):
    xml, old, new, runs = PLACINGS[name]
    manuscript = opened(xml)
    edit = edit_of(manuscript, old, new)
    assert manuscript.obstacle(edit) is None
    assert re.findall(r"<\w+:t(?: [^>]*)?>(.*?)</\w+:t>", body_after(manuscript, edit)) == runs


@pytest.mark.parametrize("tag", ["<w:t>", "<w:t xml:space='default'>"])
def test_an_outer_space_is_marked_as_meant(tag):
    body = body_after(
        word(wp(f"<w:r>{tag}할</w:t></w:r><w:r><w:t>수있</w:t></w:r>")), Edit(1, 1, " "), Edit(2, 2, " ")
    )
    assert '<w:r><w:t xml:space="preserve">할 </w:t></w:r><w:r><w:t>수 있</w:t></w:r>' in body


@pytest.mark.parametrize(
    "layout", [LAYOUT, "<hp:linesegarray/>", "<hp:lineSegArray/>", "<hp:linesegarray></hp:linesegarray>"]
)
def test_only_the_text_and_its_stale_layout_change(layout):
    manuscript = hangul(hp(hr("몇일"), layout=layout), hp(hr("그대로")))
    expected = hwpx_of(hp(hr("며칠"), layout=""), hp(hr("그대로")))
    written = members(manuscript.render([Edit(0, 2, "며칠")]))
    assert written == members(expected)
    assert written[0][:2] == ("mimetype", 0)


def test_the_paragraphs_around_an_edited_cell_lose_their_layout():
    def nested(text, layout):
        inner = hp(hr("", h_table(hp(hr(text), layout=layout) + hp(hr("옆")))), layout=layout)
        return hp(hr("", h_table(inner)), layout=layout), hp(hr("뒤"))

    written = hangul(*nested("몇일", LAYOUT)).render([Edit(0, 2, "며칠")])
    assert members(written) == members(hwpx_of(*nested("며칠", "")))


def test_text_hidden_by_a_style_is_left_out():
    hiding = '<w:style w:styleId="memo"><w:rPr><w:vanish/></w:rPr></w:style>'
    styles = f'<w:styles>{hiding}<w:style w:styleId="a"><w:basedOn w:val="memo"/></w:style></w:styles>'
    styled = '<w:rStyle w:val="a"/>'
    body = docx_of(
        wp(wr("가"), wr("숨김", styled), wr("나", styled + '<w:vanish w:val="0"/>')),
        wp(wr("숨김"), wr("다", styled), style="memo"),
    )
    assert (
        OfficeManuscript(with_parts(body, {"word/styles.xml": styles}), Path("a.docx")).text == "가나\n다\n"
    )


OBSTACLES = {
    "inserted": (wp(w_inserted("몇일")), "몇일", "며칠", EditBlocker.TRACKED),
    "particle of an inserted word": (wp(w_inserted("사과"), wr("을")), "을", "를", EditBlocker.TRACKED),
    "across a deletion": (wp(wr("할"), w_deleted("것"), wr("수")), "할|수", " ", EditBlocker.TRACKED),
    "hidden": (wp(wr("몇"), wr("몇", "<w:vanish/>"), wr("일")), "몇일", "며칠", EditBlocker.HIDDEN),
    "field": (wp(w_field("REF a", "몇일")), "몇일", "며칠", EditBlocker.FIELD),
    "between two runs of a field": (
        wp(f'<w:fldSimple w:instr="REF a">{wr("할")}{wr("수")}</w:fldSimple>'),
        "할|수",
        " ",
        EditBlocker.FIELD,
    ),
    "bound control": (wp(control("<w:dataBinding/>", "몇일")), "몇일", "며칠", EditBlocker.FIELD),
    "locked control": (
        wp(control('<w:lock w:val="contentLocked"/>', "몇일")),
        "몇일",
        "며칠",
        EditBlocker.LOCKED,
    ),
    "ruby": (wp(ruby("몇일")), "몇일", "며칠", EditBlocker.RUBY),
    "text box": (wp(text_box("몇일")), "몇일", "며칠", EditBlocker.TEXT_BOX),
    "tab": (wp(wr("몇"), W_TAB, wr("일")), "몇\t일", "며칠", EditBlocker.LAYOUT),
    "new line": (wp(wr("가나")), "가|나", "\n", EditBlocker.LAYOUT),
    "empty paragraph": (wp(), "|\n", "가", EditBlocker.LAYOUT),
    "comment emptied": (wp(commented("한편"), wr(", 비")), "한편, ", "", EditBlocker.ANCHOR),
    "한글 inserted": (hp(hr(h_tracked("insert", "몇일"))), "몇일", "며칠", EditBlocker.TRACKED),
    "한글 deleted": (hp(hr(f"몇{h_tracked('delete', '몇')}일")), "몇일", "며칠", EditBlocker.TRACKED),
    "한글 field": (hp(h_field("CROSSREF", "몇일")), "몇일", "며칠", EditBlocker.FIELD),
    "한글 memo emptied": (hp(h_field("MEMO", "한편")), "한편", "", EditBlocker.ANCHOR),
    "한글 protected cell": (
        hp(hr("", h_table(hp(hr("몇일")), protect=1))),
        "몇일",
        "며칠",
        EditBlocker.LOCKED,
    ),
}


@pytest.mark.parametrize("name", OBSTACLES)
def test_what_must_not_be_edited(name):
    xml, old, new, blocker = OBSTACLES[name]
    manuscript = opened(xml)
    assert manuscript.obstacle(edit_of(manuscript, old, new)) == blocker.value


@pytest.mark.parametrize("edit", [Edit(0, 2, "며칠"), Edit(3, 3, "\x01")])
def test_a_result_that_reads_differently_is_never_given(edit):
    with pytest.raises(WriteError, match="wouldn't read as the revised text"):
        word(wp(w_inserted("몇일"), wr(" 뒤"))).render([edit])


def test_a_result_that_the_library_rejects_is_never_given(monkeypatch):
    from novelkit.files.office import splicing

    monkeypatch.setattr(splicing, "_PRESERVE", b' undeclared:space="preserve"')
    with pytest.raises(WriteError, match="not written"):
        word(wp("<w:r><w:t>가</w:t></w:r>")).render([Edit(1, 1, " ")])


RUNS = [
    wr("가나 다"),
    wr("&amp;라"),
    w_inserted("마"),
    w_deleted("바"),
    link("사"),
    W_TAB,
    W_NOTE,
    "</w:p><w:p>",
]
STEPS = st.tuples(st.integers(0, 40), st.integers(0, 3), st.sampled_from(["", " ", "하", "<하 하"]))


@given(st.lists(st.sampled_from(RUNS), min_size=3, max_size=10), st.lists(STEPS, min_size=4, max_size=14))
def test_edits_that_were_allowed_one_after_another_can_be_written_together(runs, steps):
    manuscript = word(wp(*runs))
    text, made, obstacles = manuscript.text, (), Obstacles(manuscript.obstacle)
    for start, length, new in steps:
        edit = Edit(start % len(text), min(start % len(text) + length, len(text)), new)
        if not obstacles.reason([edit]):
            text, made = apply_edits(text, [edit]), compose(manuscript.text, made, [edit])
            obstacles = obstacles.after(manuscript.text, made)
    written = manuscript.render(made)
    assert OfficeManuscript(written, manuscript.path).text == text
    before, after = part(manuscript.data, DOCX_BODY), part(written, DOCX_BODY)
    assert re.findall("<[^>]*>", after) == re.findall("<[^>]*>", before)
    assert after.count(w_inserted("마")) == runs.count(w_inserted("마"))
