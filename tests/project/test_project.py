import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from novelkit import CancelledError, InputError, ModelError, Project, SettingsError
from novelkit.checks.proofreading.decision import Judge

WRONG = "몇일이 지났다.\n\n“내가 할께.”\n"


def texts(report, rule=""):
    return [finding.text for finding in report.findings if finding.rule.startswith(rule)]


def test_a_lone_episode_gets_what_it_gets_in_its_folder(run, project, capsys):
    reports = [project.analyze(path) for path in project.episodes]
    assert capsys.readouterr() == ("", "")
    assert [path.name for path in project.episodes] == [f"{number}화.md" for number in range(1, 7)]
    whole = json.loads(run("analyze", "원고", "--format", "json").out)["files"]
    assert [[f["id"] for f in file["findings"]] for file in whole] == [
        [f.id for f in r.findings] for r in reports
    ]
    alone = json.loads(run("analyze", "원고/4화.md", "--format", "json", "--no-cache").out)["files"]
    assert alone == whole[3:4]
    assert texts(reports[3], "repetition/")


def test_a_new_episode_is_judged_against_the_rest_and_is_not_kept(project, folder):
    before = project.analyze("6화.md")
    assert texts(project.analyze("7화.md", "해쥰은 문을 열었다."), "name/") == ["해쥰"]
    assert not (folder / "7화.md").exists()
    assert project.analyze("6화.md") == before


def test_volumes_are_one_serial_and_other_folders_are_not(write, tmp_path, episodes):
    for name, text in episodes.items():
        write(f"글/1부/{name}", text)
    for other in ("2부", "다른 작품"):
        write(f"글/{other}/7화.md", "해쥰은 문을 열었다.")
    with Project(tmp_path / "글") as project:
        assert texts(project.analyze("2부/7화.md"), "name/") == ["해쥰"]
        assert texts(project.analyze("다른 작품/7화.md"), "name/") == []


def test_changed_episodes_settings_and_glossary_are_noticed(project, folder, write):
    def found():
        return texts(project.analyze("7화.md"))

    write("원고/7화.md", "해쥰은 몇일 잤다.")
    assert set(found()) == {"몇일", "해쥰"}
    write("원고/novelkit.toml", 'ignore = ["spelling"]\nglossary = "glossary.toml"')
    write("원고/glossary.toml", "version = 1")
    assert found() == ["해쥰"]
    write("원고/glossary.toml", 'terms = ["해쥰"]')
    assert found() == []
    write("원고/glossary.toml", 'terms = ["해쥔"]')
    assert found() == ["해쥰"]
    write("원고/glossary.toml", "version = 1")
    for path in project.episodes[:6]:
        path.unlink()
    assert found() == []
    write("원고/novelkit.toml", "ignor = []")
    with pytest.raises(SettingsError, match="ignor"):
        found()


def test_a_change_that_keeps_size_and_time_is_noticed(project, folder, write):
    path = folder / write("원고/7화.md", "몇일 잤다.").name
    os.utime(path, (1e9, 1e9))
    assert texts(project.analyze(path)) == ["몇일"]
    path.write_text("며칠 잤다.", encoding="utf-8")
    os.utime(path, (1e9, 1e9))
    assert texts(project.analyze(path)) == []


def test_an_episode_that_changes_while_the_serial_is_read_counts_as_it_is_now(folder):
    def change(event):
        if event.kind == "reading" and event.path.name == "1화.md":
            (folder / "2화.md").write_text("비가 왔다.", encoding="utf-8")

    with Project(folder, on_event=change) as project, Project(folder, cache=False) as fresh:
        assert project.analyze("4화.md") == fresh.analyze("4화.md")


def test_the_working_folder_plays_no_part(folder, write, tmp_path, monkeypatch):
    write("원고/style.md", "- “등대” 금지")
    write("elsewhere/novelkit.toml", 'ignore = ["all"]')
    monkeypatch.chdir(tmp_path)
    with Project("원고", guide="style.md") as project:
        monkeypatch.chdir("elsewhere")
        assert texts(project.analyze("7화.md", "등대가 보였다."), "forbidden") == ["등대"]
        assert "style.md" not in [path.name for path in project.episodes]
        with pytest.raises(InputError, match="style guide"):
            project.revise("style.md", apply=True)
    assert not (tmp_path / "elsewhere" / ".novelkit").exists()


def test_threads_get_what_one_thread_gets(project, folder, episodes):
    jobs = [(name, text) for name in episodes for text in (None, episodes[name] + WRONG)] * 2
    with Project(folder, cache=False) as alone:
        expected = [alone.analyze(*job) for job in jobs]
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(lambda job: project.analyze(*job), jobs)) == expected


def test_cancelled_work_stops_writes_nothing_and_leaves_the_project_sound(folder, write):
    cancel, events = threading.Event(), []

    def listen(event):
        events.append(event.kind)
        if events.count("reading") == 2:
            cancel.set()

    write("원고/7화.md", WRONG)
    with Project(folder, on_event=listen) as project, Project(folder, cache=False) as fresh:
        with pytest.raises(CancelledError):
            project.revise("7화.md", apply=True, cancel=cancel)
        assert (events.count("reading"), (folder / "7화.md").read_text(encoding="utf-8")) == (2, WRONG)
        assert project.analyze("4화.md") == fresh.analyze("4화.md")


@pytest.mark.parametrize("buffer", [None, "몇일이 지났다.\r\n새 줄이다.\r\n"])
def test_saving_keeps_the_encoding_and_undo_takes_it_back(project, folder, write, buffer):
    old = "몇일이 지났다.\r\n"
    path = folder / write("원고/7화.md", old.encode("cp949")).name
    right = (buffer or old).replace("몇일", "며칠")
    assert project.revise(path, buffer).text == right
    assert path.read_bytes() == old.encode("cp949")
    project.revise(path, buffer, apply=True)
    assert path.read_bytes() == right.encode("cp949")
    project.undo(path)
    assert path.read_bytes() == old.encode("cp949")


def test_a_failed_model_writes_nothing(project, folder, write):
    class Broken:
        def complete(self, request):
            raise ModelError("down")

    write("원고/7화.md", "한편, 몇일이 지났다.")
    with pytest.raises(ModelError) as failure:
        project.revise("7화.md", apply=True, model=Broken())
    assert "며칠" in failure.value.partial.text
    assert "몇일" in (folder / "7화.md").read_text(encoding="utf-8")


def test_a_dismissal_silences_its_own_finding_through_edits_and_restarts(run, project, write):
    write("원고/7화.md", "몇일이 지났다.\n몇일이 지났다.\n")
    first, second = project.analyze("7화.md").findings
    assert first.id != second.id
    project.dismiss("7화.md", second)
    project.dismiss("7화.md", second)
    write("원고/7화.md", "비가 왔다.\n몇일이 지났다.\n몇일이 지났다.\n")
    (left,) = json.loads(run("analyze", "원고/7화.md", "--format", "json").out)["files"][0]["findings"]
    assert (left["id"], left["line"]) == (first.id, 2)
    with pytest.raises(InputError, match="no such finding"):
        project.dismiss("1화.md", first)


def test_a_finding_of_an_unsaved_buffer_can_be_dismissed(project):
    project.dismiss("7화.md", project.analyze("7화.md", WRONG).findings[0])
    assert texts(project.analyze("7화.md", WRONG)) == ["할께"]


def test_checks_whose_rules_are_all_off_do_not_run(folder, monkeypatch):
    monkeypatch.setattr(Judge, "rulings", lambda *_, **__: pytest.fail("the network ran"))
    events = []
    off = [
        "proofreading",
        "name",
        "honorific",
        "repetition",
        "draft/copied-episode",
        "continuity",
    ]
    with Project(folder, ignore=off, on_event=events.append) as project:
        assert texts(project.analyze("1화.md", WRONG + " 한편, 비가 왔다.")) == ["한편,"]
    assert "reading" not in [event.kind for event in events]
