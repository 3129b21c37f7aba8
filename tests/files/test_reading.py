import errno
import io
import os
from pathlib import Path

import pytest

from novelkit.core.errors import InputError
from novelkit.files import reading


def test_files_streams_and_settings_are_decoded_alike(tmp_path):
    data = "비가 왔다.\r\n".encode("utf-16")
    path = tmp_path / "a.txt"
    path.write_bytes(data)
    piped = reading.read_stream(io.BytesIO(data))
    assert reading.read_manuscript(path).text == reading.read_text(path) == piped.text == "비가 왔다.\r\n"
    assert (piped.path, piped.data) == (Path("-"), data)


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match=r"a\.md: can't be read: no such file"):
        reading.read_bytes(tmp_path / "a.md")


def test_no_permission(tmp_path, monkeypatch):
    def deny(*_):
        raise OSError(errno.EACCES, "허가 거부")

    (tmp_path / "a.md").touch()
    monkeypatch.setattr(Path, "open", deny)
    with pytest.raises(InputError, match="no permission"):
        reading.read_bytes(tmp_path / "a.md")


def test_a_large_file_is_refused_unopened(tmp_path, monkeypatch):
    path = tmp_path / "a.md"
    path.touch()
    os.truncate(path, reading.MAX_BYTES + 1)
    monkeypatch.setattr(Path, "open", None)
    with pytest.raises(InputError, match=r"too large.*50 MB"):
        reading.read_bytes(path)


def test_an_endless_stream_is_refused():
    class Endless:
        def read(self, size):
            return b"a" * size

    with pytest.raises(InputError, match="too large"):
        reading.read_stream(Endless())


@pytest.mark.skipif(os.name != "posix", reason="needs named pipes")
def test_pipes_and_folders_are_refused(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(InputError, match="a pipe"):
        reading.read_bytes(tmp_path / "pipe")
    with pytest.raises(InputError, match="a folder"):
        reading.read_bytes(tmp_path)
