import re
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import docx
import pytest
from documents import (
    DOCX_BODY,
    HWPX_BODY,
    docx_of,
    h_tracked,
    hp,
    hr,
    hwpx_of,
    part,
    w_deleted,
    w_inserted,
    with_parts,
    wp,
    wr,
)
from hypothesis import given
from hypothesis import strategies as st

from novelkit.core.edit import Edit, apply_edits
from novelkit.core.errors import WriteError
from novelkit.files.manuscript import Comment
from novelkit.files.office.document import OfficeManuscript

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
TRACKED = '<w:documentProtection w:edit="trackedChanges" w:enforcement="1"/>'
FIX = [Edit(0, 2, "며칠")]


def word(*runs, settings=TRACKED):
    source = f'<w:settings xmlns:w="{W[1:-1]}">{settings}</w:settings>'
    return OfficeManuscript(with_parts(docx_of(wp(*runs)), {"word/settings.xml": source}), Path("a.docx"))


def xml(data, name):
    return ElementTree.fromstring(part(data, name))


def body(data):
    return xml(data, DOCX_BODY)


def changes(data):
    own = (element for element in body(data).iter() if element.get(f"{W}author") == "novelkit")
    return [(element.tag.removeprefix(W), "".join(element.itertext())) for element in own]


def rejected(element):
    """Each character, tab and mark with its format, once novelkit's changes are rejected."""
    if element.tag == f"{W}ins" and element.get(f"{W}author") == "novelkit":
        return []
    if element.tag != f"{W}r":
        return [item for child in element for item in rejected(child)]
    form = [each.tag for properties in element.findall(f"{W}rPr") for each in properties.iter()]
    return [(item, form) for child in element if child.tag != f"{W}rPr" for item in child.text or [child.tag]]


@pytest.mark.parametrize(
    "settings",
    [
        '<w:documentProtection w:edit="readOnly" w:enforcement="1"/>',
        '<w:documentProtection w:edit="comments" w:enforcement="true"/>',
        '<w:trackRevisions/><w:documentProtection w:edit="forms" w:enforcement="on"/>',
        '<w:writeProtection w:hashValue="AA=="/>',
    ],
)
def test_a_protected_document_is_read_but_not_revised(settings):
    manuscript = word(wr("몇일"), settings=settings)
    assert manuscript.text == "몇일\n"
    for action in (manuscript.require_revisable, lambda: manuscript.render(FIX)):
        with pytest.raises(WriteError, match="protected against editing"):
            action()


@pytest.mark.parametrize(
    ("settings", "is_tracked"),
    [
        (TRACKED, True),
        ("<w:trackRevisions/>", True),
        ('<w:trackRevisions w:val="false"/>', False),
        ('<w:documentProtection w:edit="readOnly" w:enforcement="0"/>', False),
        ('<w:documentProtection w:edit="trackedChanges"/>', False),
    ],
)
def test_the_settings_or_the_caller_ask_for_tracking(settings, is_tracked):
    manuscript, tracked = word(wr("몇일이 갔다"), settings=settings), [("del", "몇일"), ("ins", "며칠")]
    assert changes(manuscript.render(FIX)) == tracked * is_tracked
    assert changes(manuscript.render(FIX, tracked=[])) == tracked


def test_a_change_is_as_small_as_it_can_be_and_keeps_the_format():
    written = word(wr("할수 없다", "<w:b/>")).render([Edit(0, 5, "할 수 없다")])
    assert changes(written) == [("ins", " ")]
    assert [run.find(f"{W}rPr/{W}b") is not None for run in body(written).iter(f"{W}r")] == [True] * 3


def comments(data):
    """Each comment's text, and the old and new text that it is on."""
    texts = {each.get(f"{W}id"): "".join(each.itertext()) for each in xml(data, "word/comments.xml")}
    ranges = re.findall(r'commentRangeStart w:id="(\d+)"/>(.*?)<w:commentRangeEnd', part(data, DOCX_BODY))
    return [(texts[key], re.sub("<.*?>", "", marked)) for key, marked in ranges]


def test_each_reason_is_one_comment_and_a_later_run_adds_to_them():
    first = word(wr("몇"), wr("일 할수", "<w:b/>")).render(FIX, [Comment(0, 2, "<며칠> & 날")])
    assert comments(first) == [("<며칠> & 날", "몇며")]
    second = OfficeManuscript(first, Path("a.docx")).render([Edit(4, 4, " ")], [Comment(3, 5, "띄어 씁니다")])
    assert comments(second) == [("<며칠> & 날", "몇며"), ("띄어 씁니다", " ")]
    assert [comment.author for comment in docx.Document(BytesIO(second)).comments] == ["novelkit"] * 2


def hwpx_text(data, dropped):
    """With novelkit's marks of one kind, `insert` or `delete`, and their text dropped."""
    header = xml(data, "Contents/header.xml")
    authors = [author.get("name") for author in header.iterfind(".//{*}trackChangeAuthor")]
    text = re.sub("<hp:fieldBegin.*?</hp:fieldBegin>", "", part(data, HWPX_BODY))
    for change in header.iterfind(".//{*}trackChange"):
        if authors[int(change.get("authorID")) - 1] == "novelkit" and change.get("type").lower() == dropped:
            ids = f'Id="{change.get("id")}" TcId="{change.get("id")}"'
            text, count = re.subn(f"<hp:{dropped}Begin {ids}/>.*?<hp:{dropped}End {ids}[^>]*>", "", text)
            assert count == 1
    return re.sub("<.*?>", "", text).strip()


THEIRS = (
    '<hh:trackChanges itemCnt="1"><hh:trackChange type="Insert" authorID="1" id="1"/></hh:trackChanges>'
    '<hh:trackChangeAuthors itemCnt="1"><hh:trackChangeAuthor name="편집자" id="0"/></hh:trackChangeAuthors>'
)


@pytest.mark.parametrize("theirs", ["", "<hh:trackChanges/><hh:trackChangeAuthors/>", THEIRS])
def test_hwpx_changes_can_be_accepted_or_rejected_apart_from_other_peoples(theirs):
    last = h_tracked("insert", "있다") if theirs == THEIRS else "있다"
    data = hwpx_of(hp(hr("몇"), hr(f"일 &amp; 할수 {last}", style=1)))
    header = part(data, "Contents/header.xml").replace("</hh:refList>", f"{theirs}</hh:refList>")
    data = with_parts(data, {"Contents/header.xml": header})
    for edits, comment in ((FIX, Comment(0, 2, "<며칠>")), ([Edit(6, 6, " ")], Comment(5, 7, "띄어 씁니다"))):
        data = OfficeManuscript(data, Path("a.hwpx")).render(edits, [comment])
    assert hwpx_text(data, "insert") == "몇일 &amp; 할수 있다"
    assert hwpx_text(data, "delete") == "며칠 &amp; 할 수 있다"
    assert last in part(data, HWPX_BODY)
    assert "linesegarray" not in part(data, HWPX_BODY)
    memos = xml(data, HWPX_BODY).findall(".//{*}fieldBegin")
    assert [memo.find(".//{*}t").text for memo in memos] == ["<며칠>", "띄어 씁니다"]
    assert len({memo.get("zorder") for memo in memos}) == len({memo.get("id") for memo in memos}) == 2
    lists = list(xml(data, "Contents/header.xml").find("{*}refList"))[-2:]
    assert [(int(each.get("itemCnt")), len(each)) for each in lists] == (
        [(6, 6), (2, 2)] if theirs == THEIRS else [(5, 5), (1, 1)]
    )


REFORMATTED = '<w:rPrChange w:id="3" w:author="편집자"><w:rPr/></w:rPrChange>'
RUNS = [
    wr("가나 다"),
    wr("라&amp;라", "<w:b/>"),
    wr("자 차 카", f"<w:i/>{REFORMATTED}"),
    "<w:r><w:rPr><w:i/></w:rPr><w:tab/><w:t>타파</w:t><w:t>거너</w:t><w:br/></w:r>",
    f'<w:hyperlink w:anchor="a">{wr("사아")}</w:hyperlink>',
    '<w:bookmarkStart w:id="4"/>',
    w_inserted(" 마 "),
    w_deleted(" 바 "),
]
STEPS = st.tuples(st.integers(1, 3), st.integers(0, 2), st.sampled_from(["", " ", "하", "<하 하"]))


@given(st.permutations(RUNS), st.lists(STEPS, min_size=6, max_size=12))
def test_accepting_gives_the_new_text_and_rejecting_the_old(runs, steps):
    manuscript, edits, end = word(*runs), [], -1
    for gap, length, new in steps:
        edit = Edit(end + gap, end := end + gap + length, new)
        if end < len(manuscript.text) and not manuscript.obstacle(edit):
            edits.append(edit)
    written = manuscript.render(edits)
    assert OfficeManuscript(written, manuscript.path).text == apply_edits(manuscript.text, edits)
    assert rejected(body(written)) == rejected(body(manuscript.data))
    source = part(written, DOCX_BODY)
    assert all(theirs in source for theirs in (w_inserted(" 마 "), w_deleted(" 바 "), REFORMATTED))
    assert len(ids := re.findall(r'w:id="(\d+)"', source)) == len(set(ids))
    assert not body(written).findall(f".//{W}del//{W}t")
