import json
from collections import Counter
from pathlib import Path

import pytest
from documents import (
    HWPX_BODY,
    LAYOUT,
    converted,
    docx_of,
    h_tracked,
    hp,
    hr,
    hwp_of,
    hwpx_of,
    members,
    part,
    w_inserted,
    wp,
    wr,
)
from model_server import editor, serving

from novelkit.files.reading import read_manuscript

CHAPTER = (Path(__file__).parents[2] / "examples/hunter.md").read_text(encoding="utf-8")
SUFFIXES = [".md", ".txt", ".docx", ".hwpx"]


def saved(write, stem, text, suffix):
    return write(stem + suffix, converted(text, suffix) if suffix in (".docx", ".hwpx") else text)


def files_of(outcome):
    return json.loads(outcome.out)["files"]


def test_a_chapter_gives_the_same_findings_in_every_format_even_side_by_side(run, write):
    paths = [saved(write, "novel/1화", CHAPTER, suffix) for suffix in SUFFIXES]
    (alone,) = files_of(run("analyze", paths[0], "--format", "json", "--min-severity", "low"))
    together = files_of(run("analyze", "novel", "--format", "json", "--min-severity", "low"))
    assert len(alone["findings"]) > 3
    assert [file | {"path": ""} for file in together] == [alone | {"path": ""}] * 4


@pytest.mark.parametrize("suffix", [".docx", ".hwpx"])
def test_a_chapter_is_revised_as_its_text_is_and_undone(run, write, suffix):
    text, document = saved(write, "a", CHAPTER, ".md"), saved(write, "a", CHAPTER, suffix)
    original = document.read_bytes()
    run("revise", text, document, "--apply", "--unsafe")
    assert read_manuscript(document).text == text.read_text(encoding="utf-8") != CHAPTER
    assert run("undo").code == 0
    assert document.read_bytes() == original


@pytest.mark.parametrize("suffix", [".docx", ".hwpx"])
def test_tracked_changes_read_as_the_applied_ones_and_carry_their_reasons(run, write, suffix):
    text = "몇일이 지났다.\n나도 할수있다. 몇일이 또 갔다.\n"
    applied, tracked = saved(write, "a/1", text, suffix), saved(write, "b/1", text, suffix)
    original = tracked.read_bytes()
    (revision,) = files_of(run("revise", applied, "--apply", "--format", "json"))
    run("revise", tracked, "--track-changes")
    assert read_manuscript(tracked).text == read_manuscript(applied).text != text
    written = tracked.read_bytes()
    reasons = part(written, "word/comments.xml" if suffix == ".docx" else HWPX_BODY)
    for message, count in Counter(change["message"] for change in revision["applied"]).items():
        assert reasons.count(message) == count
    run("revise", tracked, "--track-changes")
    assert tracked.read_bytes() == written
    run("undo", tracked)
    assert tracked.read_bytes() == original


def test_plain_text_takes_no_tracked_changes(run, write):
    path = write("a.md", "몇일이 지났다.\n")
    outcome = run("revise", path, "--apply", "--track-changes")
    assert (outcome.code, path.read_text(encoding="utf-8")) == (2, "몇일이 지났다.\n")
    assert "plain text can't hold tracked changes" in outcome.err


def half_tracked(suffix, day):
    """Of the two spaces that 할수있다 needs, only the first could be placed."""
    if suffix == ".docx":
        return docx_of(wp(wr(f"{day}이 지났다.")), wp(wr("나도 할수"), w_inserted("있다"), wr(".")))
    first = hp(hr(f"{day}이 지났다."), layout=LAYOUT if day == "몇일" else "")
    return hwpx_of(first, hp(hr(f"나도 할수{h_tracked('insert', '있다')}.")))


@pytest.mark.parametrize("suffix", [".docx", ".hwpx"])
def test_a_fix_that_cannot_be_placed_is_skipped_whole_and_reported(run, write, suffix):
    path = write(f"a{suffix}", half_tracked(suffix, "몇일"))
    assert "고치지 않음(할수있다 → 할 수 있다): 변경 내용 추적" in run("revise", path).out
    outcome = run("revise", path, "--apply", "--format", "json")
    (file,) = files_of(outcome)
    assert members(path.read_bytes()) == members(half_tracked(suffix, "며칠"))
    assert (outcome.code, file["text"]) == (1, read_manuscript(path).text)
    assert [[item["line"] for item in file[key]] for key in ("applied", "refused", "remaining")] == [
        [1],
        [2],
        [2],
    ]
    (again,) = files_of(run("revise", path, "--apply", "--format", "json"))
    assert (again["written"], again["refused"]) == (False, file["refused"])


def test_a_models_patch_is_skipped_too_and_not_asked_for_again(run, write, monkeypatch):
    rules = Path(__file__).parents[1] / "llm/rules.yaml"
    write("novelkit.toml", f"rules = [{json.dumps(str(rules))}]\nselect = 'own'\n")
    held = wp(w_inserted("한편,"), wr(" 눈이 왔다."))
    path = write("a.docx", docx_of(wp(wr("한편, 비가 왔다.")), held))
    with serving(monkeypatch) as server:
        server.answer = editor({"한편,": "그때"})
        (file,) = files_of(run("revise", path, "--llm", "--apply", "--format", "json"))
        assert len(server.requests) == 3
    assert members(path.read_bytes()) == members(docx_of(wp(wr("그때 비가 왔다.")), held))
    assert [(r["by"], r["line"], "변경 내용 추적" in r["reason"]) for r in file["refused"]] == [
        ("model", 2, True)
    ]


def test_the_report_speaks_of_paragraphs(run, write):
    out = run("analyze", saved(write, "a", "# 1화\n\n몇일이 지났다.", ".hwpx")).out
    assert "a.hwpx:3:1" in out and "3번째 문단" in out and "3행" not in out


def test_an_old_hwp_is_analysed_and_gives_way_to_its_hwpx(run, write):
    data = hwp_of("몇일이 지났다.")
    path = write("novel/1화.hwp", data)
    assert "spelling/myeochil" in run("analyze", "novel").out
    outcome = run("revise", "novel", "--apply")
    assert (outcome.code, "save it as HWPX" in outcome.err, path.read_bytes()) == (2, True, data)
    saved(write, "novel/1화", "몇일이 지났다.", ".hwpx")
    assert run("revise", "novel", "--apply").code == 0
