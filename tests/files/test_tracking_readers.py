"""Tracked changes as other programs read them. The Word tests need pandoc on the PATH."""

import json
import shutil
import subprocess
from io import BytesIO

import pytest
from documents import converted, docx_of, w_deleted, w_inserted, wp, wr
from hwpx import HwpxDocument
from hwpx.oxml.body import TrackChangeMark
from hwpx.tools.package_validator import validate_editor_open_safety
from hwpx.tools.redline import inspect_redline_structure

from novelkit import Project
from novelkit.core.errors import WriteError

needs_pandoc = pytest.mark.skipif(not shutil.which("pandoc"), reason="pandoc is not installed")
BOLD, ITALIC = "<w:b/>", "<w:i/>"
REFORMATTED = '<w:rPrChange w:id="3" w:author="편집자"><w:rPr/></w:rPrChange>'
NEW_BREAK = '<w:pPr><w:rPr><w:ins w:id="4" w:author="편집자"/></w:rPr></w:pPr>'
WORD = docx_of(
    wp(wr("게이트가 닫힌 지 몇"), wr("일이", BOLD), wr(" 지났다. 나도 할", ITALIC), wr("수 있다.", BOLD)),
    wp(wr("그는 "), w_deleted("낡은 "), w_inserted("부러진 "), wr("긴 검를 들었다.", BOLD + REFORMATTED)),
    wp(NEW_BREAK, wr("😀 왠일로 &lt;문&gt;이 열렸다.")),
    wp("<w:r><w:t>불은</w:t><w:tab/><w:t>금새 꺼졌다.</w:t><w:br/><w:t>그는 문 을 닫았다.</w:t></w:r>"),
    wp(f'<w:hyperlink w:anchor="a">{wr("어의없는 일이었다.")}</w:hyperlink>'),
    '<w:tbl><w:tblGrid><w:gridCol w:w="900"/></w:tblGrid>',
    f"<w:tr><w:tc>{wp(wr('몇일 뒤였다.', ITALIC))}</w:tc></w:tr></w:tbl>",
    wp(wr("그는 "), w_inserted("희안한"), wr(" 꿈을 꾸었다.")),
)


def revised(folder, name, data, **options):
    (folder / name).write_bytes(data)
    revision = Project(folder, cache=False).revise(name, **options)
    return (folder / name).read_bytes(), revision


def pandoc(data, changes):
    command = ["pandoc", "--from=docx", "--to=json", f"--track-changes={changes}"]
    return json.loads(subprocess.run(command, input=data, capture_output=True, check=True).stdout)["blocks"]


def spans(node):
    """Those that pandoc makes of changes and comments: kind, author and content."""
    if isinstance(node, dict) and node.get("t") == "Span":
        (_, classes, attributes), content = node["c"]
        yield classes, dict(attributes).get("author"), content
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from spans(child)


@needs_pandoc
def test_pandoc_accepts_to_the_applied_file_and_rejects_to_the_old(tmp_path):
    tracked, revision = revised(tmp_path, "1화.docx", WORD, track_changes=True)
    applied, _ = revised(tmp_path, "1화.docx", WORD, apply=True)
    assert len(revision.applied) >= 7 and [each.before for each in revision.refused] == ["희안한"]
    assert pandoc(tracked, "accept") == pandoc(applied, "accept") != pandoc(WORD, "accept")
    assert pandoc(tracked, "reject") == pandoc(WORD, "reject")
    marks = list(spans(pandoc(tracked, "all")))
    assert [mark for mark in marks if mark[1] == "편집자"] == list(spans(pandoc(WORD, "all")))
    comments = [mark for mark in marks if mark[:2] == (["comment-start"], "novelkit")]
    assert len(comments) == len(revision.applied)


def with_cells(paragraphs):
    for paragraph in paragraphs:
        yield paragraph
        for cell in (cell for table in paragraph.tables for row in table.rows for cell in row.cells):
            yield from with_cells(cell.paragraphs)


def letters(data, dropped):
    """Each letter with its format, less the changes of one kind, from python-hwpx's model of the body."""
    found, is_dropped = [], False
    for paragraph in with_cells(HwpxDocument.open(BytesIO(data)).paragraphs):
        for run in paragraph.to_model().runs:
            for span in run.text_spans:
                for mark, text in [
                    (None, span.leading_text),
                    *((m.element, m.trailing_text) for m in span.marks),
                ]:
                    if isinstance(mark, TrackChangeMark) and mark.change_type == dropped:
                        is_dropped = mark.is_begin
                    found += [] if is_dropped else [(letter, run.char_pr_id_ref) for letter in text]
    return found


def authors(data):
    tracking = HwpxDocument.open(BytesIO(data)).tracking
    return [tracking.author(change.author_id).name for change in tracking.changes.values()]


def test_python_hwpx_reads_the_changes_beside_its_own(tmp_path):
    document = HwpxDocument.new()
    split = document.add_paragraph("게이트가 닫힌 지 몇")
    split.add_run("일이 지났다. 나도 할", char_pr_id_ref=1)
    split.add_run("수 있다.", char_pr_id_ref=0)
    paragraph = document.add_paragraph("그는 낡은 긴 검를 들었다.")
    document.tracking.replace(paragraph, "낡은", "부러진", author="편집자")
    document.add_table(1, 1).set_cell_text(0, 0, "불은 금새 꺼졌다.")
    old = document.to_bytes()
    tracked, revision = revised(tmp_path, "1화.hwpx", old, track_changes=True)
    applied, _ = revised(tmp_path, "1화.hwpx", old, apply=True)
    assert len(revision.applied) == 4
    assert letters(tracked, "delete") == letters(applied, "delete") != letters(old, "delete")
    assert letters(tracked, "insert") == letters(old, "insert")
    assert authors(tracked)[:2] == ["편집자"] * 2 and set(authors(tracked)[2:]) == {"novelkit"}


def test_python_hwpx_finds_no_fault_in_a_documents_first_changes(tmp_path):
    old = HwpxDocument.new()
    old.add_paragraph("몇일이 지났다.")
    tracked, _ = revised(tmp_path, "1화.hwpx", old.to_bytes(), track_changes=True)
    assert inspect_redline_structure(tmp_path / "1화.hwpx")["warnings"] == []
    assert validate_editor_open_safety(tracked).ok


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [("1화.md", None, "plain text"), ("1화.docx", "몇일이 갔다.\n", "as it is saved")],
)
def test_what_cannot_be_tracked_is_refused_and_left_alone(tmp_path, name, text, cause):
    data = "몇일이 지났다.\n".encode() if text is None else converted("몇일이 지났다.\n", ".docx")
    with pytest.raises(WriteError, match=cause):
        revised(tmp_path, name, data, text=text, track_changes=True)
    assert (tmp_path / name).read_bytes() == data
