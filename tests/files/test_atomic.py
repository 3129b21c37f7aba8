import errno
import os
import stat

import pytest

from novelkit.core.errors import WriteError
from novelkit.files.atomic import write_atomically

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "1화.md"
    write_atomically(path, b"old\r\n")
    return path


@posix_only
def test_link_mode_and_owner_stay(path):
    path.chmod(0o640)
    owner = (1234, 5678) if os.geteuid() == 0 else (path.stat().st_uid, path.stat().st_gid)
    os.chown(path, *owner)
    link = path.with_name("link.md")
    link.symlink_to(path.name)
    write_atomically(link, b"new\n")
    status = path.stat()
    assert link.is_symlink()
    assert path.read_bytes() == b"new\n"
    assert (stat.S_IMODE(status.st_mode), status.st_uid, status.st_gid) == (0o640, *owner)


@pytest.mark.parametrize("call", ["fsync", "replace"])
@pytest.mark.parametrize(
    ("error", "raised", "message"),
    [(OSError(errno.ENOSPC, ""), WriteError, "disk is full"), (KeyboardInterrupt(), KeyboardInterrupt, None)],
)
def test_a_failure_leaves_only_the_old_file(path, monkeypatch, call, error, raised, message):
    def fail(*_):
        raise error

    monkeypatch.setattr(os, call, fail)
    with pytest.raises(raised, match=message):
        write_atomically(path, b"new")
    assert list(path.parent.iterdir()) == [path]
    assert path.read_bytes() == b"old\r\n"


def test_a_read_only_file_is_refused(path):
    path.chmod(0o444)
    with pytest.raises(WriteError, match="read-only"):
        write_atomically(path, b"new")


@posix_only
@pytest.mark.parametrize(("name", "cause"), [("pipe", "a pipe"), ("loop", "loop"), ("no/a.md", "no such")])
def test_what_is_no_file_is_refused(tmp_path, name, cause):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(WriteError, match=f"written: .*{cause}"):
        write_atomically(tmp_path / name, b"new")
