import json
import unicodedata

import pytest

WRONG = "# 1화\n\n몇일이 지났다.\n\n“할수없어.” 그가 말하였다.\n끝"
RIGHT = "# 1화\n\n며칠이 지났다.\n\n“할 수 없어.” 그가 말했다.\n끝"
FORMS = {
    "utf-8": lambda text: text.encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16-le": lambda text: ("\ufeff" + text).encode("utf-16-le"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "cp949": lambda text: text.encode("cp949"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "mixed": lambda text: text.replace("\n\n", "\r\n\n").encode(),
    "nfd": lambda text: unicodedata.normalize("NFD", text).encode(),
    "zero-width": lambda text: text.replace("할", "\u200b할\u200b").replace("이 ", "\u200b이\u00a0").encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_findings_and_is_kept(run, write, form):
    encode = FORMS[form]
    chapter = write("a.md", encode(WRONG))
    findings = json.loads(run("analyze", chapter, "--format", "json").out)["files"][0]["findings"]
    assert [(f["line"], f["column"]) for f in findings] == [(3, 1), (5, 2), (5, 13)]
    assert run("revise", "--apply").code == 0
    assert chapter.read_bytes() == encode(RIGHT)
    assert run("undo").code == 0
    assert chapter.read_bytes() == encode(WRONG)


def test_preview_shows_spaces_and_writes_nothing(run, write):
    chapter = write("a.md", WRONG)
    outcome = run("revise", chapter)
    assert "할【∨】수【∨】없어" in outcome.out
    assert (outcome.code, chapter.read_bytes()) == (1, WRONG.encode())


def test_without_a_path_it_names_the_files_last_analysed(run, write):
    assert run("revise").code == 2
    run("analyze", write("a.md", WRONG))
    assert "a.md" in run("revise").err


def test_second_apply_adds_no_undo_step(run, write):
    chapter = write("novel/a.md", WRONG)
    write("novel/clean.md", RIGHT)
    run("revise", "novel", "--apply")
    run("revise", "novel", "--apply")
    assert run("undo", "novel").code == 0
    assert chapter.read_bytes() == WRONG.encode()
    assert run("undo", chapter).code == run("undo").code == 2


def test_exit_is_1_while_something_remains(run, write):
    assert run("revise", write("a.md", "한편, 몇일이 지났다."), "--apply").code == 1


def test_read_only_file_is_reported_and_the_rest_are_done(run, write):
    locked, other = write("a.md", WRONG), write("b.md", WRONG)
    locked.chmod(0o444)
    outcome = run("revise", locked, other, "--apply")
    assert (outcome.code, locked.read_bytes(), other.read_bytes()) == (2, WRONG.encode(), RIGHT.encode())
    assert "a.md" in outcome.err
    assert "read-only" in outcome.err


def test_stdin_is_filtered_to_stdout(run):
    assert run("revise", "-", "--apply", stdin=WRONG.encode()).out == RIGHT


def test_json(run, write):
    (file,) = json.loads(run("revise", write("a.md", WRONG), "--format", "json").out)["files"]
    assert (file["text"], file["written"], len(file["applied"])) == (RIGHT, False, 3)


def test_the_style_guide_in_a_folder_is_not_revised_as_an_episode(run, write):
    text = "# 금지어\n\n- 몇일 사용 금지\n"
    guide = write("글/지침.md", text)
    episode = write("글/1화.md", "금새 해가 졌다.\n")
    run("revise", "글", "--apply", "--guide", guide)
    assert episode.read_text(encoding="utf-8") == "금세 해가 졌다.\n"
    assert guide.read_text(encoding="utf-8") == text
