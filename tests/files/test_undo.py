import errno
import os
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

from novelkit.core.errors import InputError, WriteError
from novelkit.files import history, state
from novelkit.files.reading import read_manuscript
from novelkit.files.undo import Run, has_history, last_revised, save, undo

DIE_AT_NTH_CALL = """
import itertools, os, sys
from pathlib import Path
from novelkit.files.reading import read_manuscript
from novelkit.files.undo import Run, save, undo

path, action, nth = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])
calls = itertools.count()
os.fsync = lambda _: os._exit(9) if next(calls) == nth else None
save(read_manuscript(path), b"third", Run(path.parent)) if action == "save" else undo(path)
"""


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "novel" / "1화.md"
    path.parent.mkdir()
    path.write_bytes(b"first")
    return path


def revise(path, data, run=None):
    return save(read_manuscript(path), data, run or Run(path.parent))


def undo_all(path):
    versions = [path.read_bytes()]
    while has_history(path):
        undo(path)
        versions.append(path.read_bytes())
    return versions


def backups(path):
    return sorted(path.parent.glob(".novelkit/undo/*/*.bak"))


def test_undo_goes_back_step_by_step(path):
    for data in (b"second", b"first", b"third"):
        assert revise(path, data)
    assert undo_all(path) == [b"third", b"first", b"second", b"first"]
    with pytest.raises(InputError, match="nothing to undo"):
        undo(path)


def test_equal_bytes_leave_no_trace(path):
    assert not revise(path, b"first")
    assert list(path.parent.iterdir()) == [path]


def test_a_read_only_file_is_refused(path):
    path.chmod(0o444)
    with pytest.raises(WriteError, match="read-only"):
        revise(path, b"second")
    assert list(path.parent.iterdir()) == [path]


def test_a_file_changed_after_reading_is_refused(path):
    manuscript = read_manuscript(path)
    path.write_bytes(b"typed")
    with pytest.raises(WriteError, match="changed after it was read"):
        save(manuscript, b"second", Run(path.parent))
    assert undo_all(path) == [b"typed"]


def test_a_file_changed_during_the_write_is_refused(path, monkeypatch):
    monkeypatch.setattr(Run, "record", lambda *_: path.write_bytes(b"typed"))
    with pytest.raises(WriteError, match="changed after it was read"):
        revise(path, b"second")
    assert undo_all(path) == [b"typed"]


@pytest.mark.parametrize(
    ("mishap", "cause"),
    [
        (lambda path: path.write_bytes(b"first, typed"), "edited after"),
        (lambda path: path.unlink(), "missing"),
        (lambda path: backups(path)[0].write_bytes(b"fir"), "damaged"),
        (lambda path: backups(path)[0].with_suffix(".json").write_bytes(b"{"), "damaged"),
    ],
)
def test_a_refused_undo_names_the_backup(path, mishap, cause):
    revise(path, b"second")
    mishap(path)
    with pytest.raises(WriteError, match=cause) as caught:
        undo(path)
    assert str(backups(path)[0]) in str(caught.value)
    assert not path.exists() or path.read_bytes() in (b"first, typed", b"second")


def test_nothing_is_written_without_a_backup(path):
    (path.parent / ".novelkit").touch()
    with pytest.raises(WriteError, match="backup can't be stored"):
        revise(path, b"second")
    assert path.read_bytes() == b"first"


def test_history_in_a_newer_format_is_left_alone(path):
    revise(path, b"second")
    backups(path)[0].with_suffix(".json").write_text('{"version": 2}')
    with pytest.raises(InputError, match="newer novelkit"):
        undo(path)
    with pytest.raises(WriteError, match="newer novelkit"):
        revise(path, b"third")


@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, ""), KeyboardInterrupt()])
@pytest.mark.parametrize("nth", range(12))
def test_a_failure_at_any_point_is_all_or_nothing(path, monkeypatch, nth, error):
    calls = count()

    def fail_from_nth(_):
        if next(calls) >= nth:
            raise error

    with monkeypatch.context() as patch, suppress(WriteError, KeyboardInterrupt):
        patch.setattr(os, "fsync", fail_from_nth)
        revise(path, b"second")
    assert len(backups(path)) == (path.read_bytes() == b"second")
    assert undo_all(path) in ([b"first"], [b"second", b"first"])
    assert not list(path.parent.rglob("*.tmp"))


@pytest.mark.parametrize("action", ["save", "undo"])
def test_a_kill_at_any_point_loses_no_version(path, action):
    for nth in count():
        revise(path, b"second")
        code = subprocess.run([sys.executable, "-c", DIE_AT_NTH_CALL, path, action, str(nth)]).returncode
        assert code in (0, 9)
        assert undo_all(path) in ([b"first"], [b"second", b"first"], [b"third", b"second", b"first"])
        if code == 0:
            break


def test_one_of_several_runs_at_once_wins(path):
    manuscript = read_manuscript(path)

    def attempt(data):
        with suppress(WriteError):
            return save(manuscript, data, Run(path.parent)) and data

    with ThreadPoolExecutor(4) as pool:
        [winner] = filter(None, pool.map(attempt, [b"a", b"b", b"c", b"d"]))
    assert undo_all(path) == [winner, b"first"]


def test_a_held_lock_is_reported(path, monkeypatch):
    revise(path, b"second")
    monkeypatch.setattr(state, "LOCK_WAIT_SECONDS", 0)
    with state.locked(history.History(path).folder), pytest.raises(WriteError, match="another novelkit"):
        undo(path)


def test_the_oldest_steps_go(path, monkeypatch):
    monkeypatch.setattr(history, "MAX_STEPS", 2)
    for data in (b"second", b"third", b"fourth"):
        revise(path, data)
    assert undo_all(path) == [b"fourth", b"third", b"second"]


def test_runs_are_undone_latest_first(path):
    folder, other = path.parent, path.with_name("2화.md")
    other.write_bytes(b"other")
    run = Run(folder)
    revise(path, b"second", run)
    revise(other, b"second", run)
    revise(path, b"third")
    for expected in ([path], [path, other], [other]):
        assert last_revised(folder) == expected
        undo(expected[0])
    assert last_revised(folder) == []


def test_undo_works_after_the_folder_moves(path, tmp_path, monkeypatch):
    revise(path, b"second")
    path.parent.rename(tmp_path / "moved")
    monkeypatch.chdir(tmp_path)
    [moved] = last_revised(Path("moved"))
    assert undo_all(moved) == [b"second", b"first"]


ONE = "그는 몇일 동안 비 내리는 성문 앞에서 기다렸다.\n"
TWO = "그녀는 몇일 뒤에야 낡은 편지를 꺼내 읽었다.\n"


@pytest.fixture
def renamed(tmp_path):
    """1화 and 2화 were revised in one run, and then became 2화 and 3화."""
    paths, run = [tmp_path / f"{number}화.md" for number in (1, 2, 3)], Run(tmp_path)
    for path, text in zip(paths, (ONE, TWO), strict=False):
        path.write_bytes(text.encode())
        revise(path, text.replace("몇일", "며칠").encode(), run)
    paths[1].rename(paths[2])
    paths[0].rename(paths[1])
    return paths[1:]


@pytest.mark.parametrize("order", [1, -1])
def test_a_renamed_episode_gets_its_own_backup(renamed, tmp_path, order):
    assert last_revised(tmp_path) == renamed
    for path in renamed[::order]:
        assert has_history(path)
        undo(path)
    assert [path.read_bytes().decode() for path in renamed] == [ONE, TWO]
    assert last_revised(tmp_path) == []


def test_a_renamed_episode_is_revised_again(renamed):
    revise(renamed[0], b"again")
    undo(renamed[1])
    assert renamed[1].read_bytes() == TWO.encode()
    assert undo_all(renamed[0])[-1] == ONE.encode()


def test_a_renamed_and_edited_episode_is_not_sent_to_anothers_backup(renamed):
    renamed[0].write_bytes((ONE + "끝.").encode())
    with pytest.raises(WriteError, match="renamed") as caught:
        undo(renamed[0])
    assert ".novelkit" not in str(caught.value)


@pytest.mark.parametrize("typed", ["", "끝."])
def test_a_copy_leaves_the_history_to_its_original(renamed, typed):
    original, copy = renamed[0], renamed[0].with_name("사본.md")
    revise(original, (ONE + "비가 그쳤다.").encode())
    copy.write_bytes(original.read_bytes())
    original.write_bytes(copy.read_bytes() + typed.encode())
    assert not has_history(copy)


def test_an_unusable_working_folder_does_not_stop_a_save(path, tmp_path):
    assert revise(path, b"second", Run(tmp_path / "missing"))
    assert undo_all(path) == [b"second", b"first"]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")
def test_a_link_shares_its_targets_private_history(path, tmp_path):
    path.chmod(0o600)
    link = tmp_path / "link.md"
    link.symlink_to(path)
    revise(link, b"second")
    assert link.is_symlink()
    assert stat.S_IMODE(backups(path)[0].stat().st_mode) == 0o600
    assert undo_all(path) == [b"second", b"first"]
