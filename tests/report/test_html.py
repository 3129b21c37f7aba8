import io
import re
import sys
import unicodedata
from dataclasses import replace
from html import escape, unescape
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

import novelkit
from novelkit.cli import output
from novelkit.project.results import FileReport
from novelkit.report.html.page import html_report

CHAPTER = "# 1화\n\n🔥 웬지 덥다. “되요.”\n> 레벨 3\n\n‘몇일이 지났지?’\n* * *\n"


@pytest.fixture(autouse=True)
def unescaped_hangul(monkeypatch):
    monkeypatch.setattr(output, "_IS_WINDOWS", False)


class Page(HTMLParser):
    """The manuscript's lines, and the text under each finding's marks."""

    def __init__(self, source):
        super().__init__()
        self.lines, self.marked, self.tags, self.ids, self.links = [], {}, [], [], []
        self._marks, self._in_line = [], False
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.tags.append(tag)
        self.ids += filter(None, [attributes.get("id")])
        self.links += filter(None, [attributes.get("href"), attributes.get("src")])
        if tag == "p" and attributes.get("class", "").startswith("line "):
            self.lines.append("")
            self._in_line = True
        if tag == "mark":
            self._marks.append(attributes["data-note"])

    def handle_endtag(self, tag):
        self._in_line &= tag != "p"
        if tag == "mark":
            self._marks.pop()

    def handle_data(self, data):
        if self._in_line:
            self.lines[-1] += data
        for mark in self._marks:
            self.marked[mark] = self.marked.get(mark, "") + data


def fixes(source):
    return [re.sub("<.*?>", "", fix) for fix in re.findall("<ins>(.*?)</ins>", source)]


def test_errors_that_touch_are_one_note_with_each_space_marked(run, write):
    source = run("analyze", write("a.md", "적을 무력화 시킬수 있을거라고 믿었다."), "--format", "html").out
    assert fixes(source) == ["무력화시킬 수 있을 거라고"]
    found = re.search('class="found">(.*?) → ', source)[1]
    assert re.findall(r"(\w+)-space", found) == ["drop", "add", "add"]


def test_a_hint_is_not_shown_as_a_replacement(run, write):
    source = run(
        "analyze", write("a.md", "그는 놀라지 않을 수 없었다."), "--format", "html", "--min-severity", "low"
    ).out
    assert fixes(source) == []
    assert 'class="hint"' in source


def test_findings_are_marked_in_the_whole_text_with_their_fixes(run, write):
    outcome = run("analyze", write("1화.md", CHAPTER), "--format", "html")
    page = Page(outcome.out)
    assert (outcome.code, outcome.err) == (1, "")
    assert page.lines == [line for line in CHAPTER.splitlines() if line]
    assert list(page.marked.values()) == ["웬지", "되요", "몇일"]
    assert fixes(outcome.out) == ["왠지", "돼요", "며칠"]
    assert re.findall(r'<p class="line (\w+)', outcome.out) == [
        "heading",
        "prose",
        "system",
        "prose",
        "ornament",
    ]


@pytest.mark.parametrize(
    "saved",
    [
        CHAPTER.replace("\n", "\r\n").encode("utf-8-sig"),
        CHAPTER.replace("\n", "\r").encode("utf-16"),
        unicodedata.normalize("NFD", CHAPTER.replace("덥", "\u200b덥")).encode(),
    ],
    ids=["crlf", "cr", "nfd"],
)
def test_the_page_is_the_same_however_the_file_was_saved(run, write, saved):
    plain = run("analyze", write("a.md", CHAPTER), "--format", "html").out
    assert run("analyze", write("a.md", saved), "--format", "html").out == plain


def test_text_and_names_stay_text(run, write):
    lines = [
        "</script><script>alert(1)</script> 몇일",
        "[name] {{x}} {% y %} &amp; 👩‍👧",
        "끝 <!-- <img src=x>",
    ]
    name = "{{x}} &.md" if sys.platform == "win32" else "{{x}} <b>&.md"
    write(f"책/{name}", "\n".join([*lines, "벨\x07소리"]))
    write("책/2.md", "비가 왔다.")
    source = run("analyze", "책", "--format", "html").out
    page = Page(source)
    assert page.lines == ["비가 왔다.", *lines, "벨\\x07소리"]
    assert (page.tags.count("script"), page.tags.count("img")) == (1, 0)
    assert escape(name) in source


def test_a_folder_has_a_chart_whose_links_stay_in_the_page(run, write, tmp_path):
    for number in (10, 2):
        write(f"책/{number}화.md", CHAPTER)
    write("책/3화.md", b"\0\1\2")
    outcome = run("analyze", tmp_path / "책", "--format", "html")
    page = Page(outcome.out)
    assert outcome.code == 2
    assert re.findall(r"<title>(\S+): 3건", outcome.out) == ["2화.md", "10화.md"]
    assert "<h1>책</h1>" in outcome.out
    assert "3화.md: is binary" in outcome.out
    assert len(set(page.ids)) == len(page.ids)
    assert {"#e2", "#e2-l3", "#e2-n3"} <= set(page.links) <= {f"#{name}" for name in page.ids}


def test_an_empty_file_and_no_readable_file_still_give_a_page(run, write):
    assert "PASS" in run("analyze", write("a.md", ""), "--format", "html").out
    assert "읽지 못한 파일 1개" in run("analyze", "missing.md", "--format", "html").out


def test_a_document_is_located_by_paragraph(run, tmp_path):
    import docx

    document = docx.Document()
    document.add_paragraph("몇일이 지났다.")
    document.save(tmp_path / "a.docx")
    assert "1번째 문단 · 맞춤법" in run("analyze", "a.docx", "--format", "html").out


TEXT = "가나 “다라\n\n마” 바.\n[사아]\n"


@pytest.fixture(scope="module")
def unmarked():
    """The report on TEXT, and a finding to copy."""
    return novelkit.analyze(TEXT), replace(novelkit.analyze("몇일이 지났다.").findings[0], fix=None)


@given(st.lists(st.lists(st.integers(0, len(TEXT)), min_size=2, max_size=2).map(sorted), max_size=5))
def test_findings_may_overlap_cross_lines_or_be_empty(unmarked, spans):
    spans = sorted(spans, key=lambda span: (span[0], -span[1]))
    plain, model = unmarked
    findings = [
        replace(model, start=start, end=end, line=TEXT.count("\n", 0, start) + 1) for start, end in spans
    ]
    report = replace(plain, findings=tuple(findings), directives=())
    page = Page(html_report([FileReport("a.md", TEXT, report)], [], "novelkit revise"))
    assert "".join(page.lines) == TEXT.replace("\n", "")
    for number, (start, end) in enumerate(spans, 1):
        assert page.marked.get(f"e1-n{number}", "") == TEXT[start:end].replace("\n", "")
        assert page.links.count(f"#e1-n{number}") == page.ids.count(f"e1-n{number}") == 1


@pytest.mark.parametrize("is_windows", [False, True])
def test_the_page_is_utf8_on_a_cp949_console(run, write, monkeypatch, is_windows):
    expected = run("analyze", write("a.md", CHAPTER), "--format", "html").out
    monkeypatch.setattr(output, "_IS_WINDOWS", is_windows)
    monkeypatch.setattr(sys, "stdout", console := io.TextIOWrapper(io.BytesIO(), encoding="cp949"))
    run("analyze", "a.md", "--format", "html")
    data = console.buffer.getvalue()
    assert unescape(data.decode()) == unescape(expected)
    assert data.isascii() == is_windows
