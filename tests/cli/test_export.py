from pathlib import Path

import pytest

import novelkit

SOUND = "# 1화\n\n**비**가 왔다.\n그는 문을 닫았다.\n"


def read(name):
    return Path(name).read_text(encoding="utf-8")


def test_it_writes_utf8_text_and_reports_lengths(run, write):
    write("원고/1부/1화.md", SOUND.encode("cp949"))
    write("원고/2부/1화.md", "눈이 왔다.\n")
    outcome = run("export", "원고", "-o", "올릴 것")
    assert outcome.code == 0
    assert read("올릴 것/1부/1화.txt") == "비가 왔다.\n\n그는 문을 닫았다.\n"
    assert read("올릴 것/2부/1화.txt") == "눈이 왔다.\n"
    assert "공백 포함 16자, 공백 제외 13자 (제목: 1화)" in outcome.out


def test_an_episode_with_a_drafts_leftovers_is_left_out(run, write):
    write("1화.md", SOUND)
    write("2화.md", "그는 걸었다.\n\n(여기에 전투 장면 추가)\n\n날이 밝았다.\n")
    outcome = run("export", ".", "-o", "out")
    assert (outcome.code, [path.name for path in Path("out").iterdir()]) == (1, ["1화.txt"])
    assert "2화.md:3:1" in outcome.out


def test_it_replaces_only_its_own_unchanged_files(run, write):
    write("1화.md", SOUND)
    run("export", ".", "-o", "out")
    write("1화.md", "눈이 왔다.\n")
    assert run("export", ".", "-o", "out").code == 0
    assert (read("out/1화.txt"), len(list(Path("out").iterdir()))) == ("눈이 왔다.\n", 1)

    write("out/1화.txt", "여기서 고쳐 쓴 글이다.\n")
    outcome = run("export", "1화.md", "-o", "out")
    assert (outcome.code, read("out/1화.txt")) == (2, "여기서 고쳐 쓴 글이다.\n")
    assert "may be a manuscript" in outcome.err


def test_it_never_writes_over_the_episode(run, write):
    write("원고/1화.txt", SOUND)
    assert run("export", "원고", "-o", "원고").code == 2
    assert read("원고/1화.txt") == SOUND


def test_two_episodes_with_one_name_are_an_error(run, write):
    paths = write("가/1화.md", SOUND), write("나/1화.md", "눈이 왔다.\n")
    outcome = run("export", *paths, "-o", "out")
    assert outcome.code == 2
    assert "already the export of" in outcome.err
    assert read("out/1화.txt").startswith("비가")


def test_a_project_exports_a_file_or_a_buffer(write, tmp_path):
    write("1화.md", SOUND)
    with novelkit.Project(tmp_path, export={"blank_lines": 0}) as project:
        assert project.export("1화.md") == ("비가 왔다.\n그는 문을 닫았다.\n", "1화")
        with pytest.raises(novelkit.InputError, match="md:3: 초고의 흔적"):
            project.export("1화.md", "그는 걸었다.\n\n(여기에 전투 장면 추가)\n\n날이 밝았다.\n")
