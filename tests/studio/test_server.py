import base64
import json
import os
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.request import urlopen

import pytest
from documents import converted

from novelkit.studio.limits import MAX_BODY_BYTES, MAX_CHARACTERS

TEXT = "몇일이 지났다.\n"


def test_nothing_is_served_without_the_secret_or_to_another_site(serve):
    studio = serve({"1화.md": TEXT})
    listing = f"{studio.root}api/episodes"
    assert studio.request("POST", listing, "{}", Origin=f"http://127.0.0.1:{studio.port}")[0] == 200
    refusals = [
        studio.request("GET", "/"),
        studio.request("GET", "/studio.js"),
        studio.request("GET", f"{studio.root[:-2]}/"),
        studio.request("POST", "/api/episodes", "{}"),
        studio.request("POST", listing, "{}", Host=f"example.test:{studio.port}"),
        studio.request("POST", listing, "{}", Origin="http://example.test"),
        studio.request("POST", listing, "{}", Origin="http://127.0.0.1:1"),
        studio.request("POST", listing, "{}", Origin="null"),
    ]
    assert {status for status, _ in refusals} == {403}


def test_no_path_leaves_the_folder(serve, folder, tmp_path):
    (outside := tmp_path / "비밀.md").write_text("비밀", "utf-8")
    studio = serve({"1화.md": TEXT, "novelkit.toml": ""})
    names = ["../비밀.md", str(outside), "a/../../비밀.md", "novelkit.toml", ".novelkit/a.md", "a\0.md"]
    if os.name == "posix":
        (folder / "2화.md").symlink_to(outside)
        names.append("2화.md")
    for name in names:
        assert studio.ask("read", episode=name)[0] == 404
        assert studio.ask("save", episode=name, text="", version="")[0] == 404
    assert [each["name"] for each in studio.call("episodes")] == ["1화.md"]
    assert studio.request("GET", f"{studio.root}..%2Fapp.py")[0] == 404


def test_one_file_opens_alone(start, folder):
    for name in ("1화.md", "2화.md"):
        (folder / name).write_text(TEXT, "utf-8")
    studio = start(folder / "2화.md")
    assert [each["name"] for each in studio.call("episodes")] == ["2화.md"]
    assert studio.ask("read", episode="1화.md")[0] == 404


def test_bad_and_large_requests_are_refused_with_the_cause(serve):
    studio = serve({"1화.md": TEXT})
    path = f"{studio.root}api/analyze"
    assert studio.request("POST", path, Content_Length=MAX_BODY_BYTES + 1)[0] == 413
    assert studio.request("POST", path, "[")[0] == 400
    assert studio.ask("analyze", episode="1화.md")[1]["message"].startswith("text:")
    status, reply = studio.ask("analyze", episode="1화.md", text="a" * (MAX_CHARACTERS + 1))
    assert (status, "1,000,000자까지" in reply["message"]) == (422, True)


def test_half_an_emoji_is_analysed_and_kept_but_not_saved(serve, folder):
    studio, text = serve({"1화.md": TEXT}), "\ud83d 몇일이 지났다."
    assert [note["from"] for note in studio.call("analyze", episode="1화.md", text=text)["notes"]] == [2]
    version = studio.call("read", episode="1화.md")["version"]
    studio.call(
        "keep", unsaved={"id": "a" * 32, "episode": "1화.md", "text": text, "base": version, "time": 1}
    )
    assert studio.unsaved() == [text]
    assert studio.ask("save", episode="1화.md", text=text, version=version)[0] == 422
    assert (folder / "1화.md").read_text("utf-8") == TEXT


def test_a_late_request_neither_replaces_nor_forgets_a_newer_text(serve):
    studio = serve({"1화.md": TEXT})
    stamp = {"id": "a" * 32, "episode": "1화.md", "base": ""}
    studio.call("keep", unsaved=stamp | {"text": "나중", "time": 2})
    studio.call("keep", unsaved=stamp | {"text": "먼저", "time": 1})
    studio.call("forget", id=stamp["id"], time=1)
    assert studio.unsaved() == ["나중"]
    studio.call("forget", id=stamp["id"], time=2)
    assert studio.unsaved() == []


def test_unsaved_text_is_kept_where_the_folder_takes_none_and_outlives_its_file(serve, start, folder):
    studio = serve({".novelkit": "a file in the way"})
    studio.call("keep", unsaved={"id": "a" * 32, "episode": "1화.md", "text": "글", "base": "b", "time": 1})
    assert start(folder).call("episodes") == [{"name": "1화.md", "version": "", "hasUnsaved": True}]


def test_unsaved_text_of_version_1_opens(serve, folder):
    (folder / ".novelkit/unsaved").mkdir(parents=True)
    record = {"version": 1, "id": "a" * 32, "episode": "1화.md", "text": "글", "base": "", "time": 1}
    (folder / f".novelkit/unsaved/{record['id']}.json").write_text(json.dumps(record))
    assert serve({"1화.md": TEXT}).call("read", episode="1화.md")["unsaved"][0]["text"] == "글"


def test_answers_that_arrive_together_are_all_kept(serve):
    studio, words = serve({"1화.md": TEXT}), [f"낱말{number}" for number in range(8)]
    with ThreadPoolExecutor(8) as pool:
        list(
            pool.map(lambda word: studio.call("set_allowed", episode="1화.md", word=word, listed=True), words)
        )
    assert sorted(studio.call("settings", episode="1화.md")["allowed"]) == words


@pytest.mark.parametrize("name", ["a.txt", "a.hwpx", "a.docx"])
def test_a_dropped_file_gives_its_text(start, name):
    text = "똠방각하가 왔다.\n\n비가 왔다.\n"
    data = text.replace("\n", "\r\n").encode("cp949") if name == "a.txt" else converted(text, name[1:])
    reply = start(None).call("decode", name=name, data=base64.b64encode(data).decode())
    assert reply["text"].strip() == text.strip()


def test_a_busy_port_and_a_missing_folder_get_a_clear_message(run):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        outcome = run("studio", ".", "--no-browser", "--port", busy.getsockname()[1])
    assert (outcome.code, outcome.out) == (2, "")
    assert "already in use" in outcome.err
    assert "no such file or folder" in run("studio", "없음", "--no-browser").err


@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
def test_the_command_prints_the_link_first_and_stops_on_ctrl_c(folder):
    command = [sys.executable, "-m", "novelkit", "studio", folder, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            link = process.stdout.readline().strip()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[\w-]{43}/", link)
            with urlopen(link) as page:
                assert "default-src 'none'" in page.headers["Content-Security-Policy"]
        finally:
            process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=30)
    assert (process.returncode, out, "Traceback" in err) == (0, "", False)
