import errno
import io
import sys
from pathlib import Path

import pytest

from novelkit.cli import output
from novelkit.core.errors import NovelkitError
from novelkit.files import atomic, causes
from novelkit.files.reading import read_manuscript
from novelkit.files.undo import Run, save, undo

CLOSE_IT = "close it in the other program"


@pytest.fixture
def actions(tmp_path, monkeypatch):
    monkeypatch.setattr(atomic, "_RETRY_DELAYS", ())
    (path := tmp_path / "1화.md").write_bytes(b"first")
    save(read_manuscript(path), b"second", Run(tmp_path))
    manuscript = read_manuscript(path)
    return path, [lambda: save(manuscript, b"third", Run(tmp_path)), lambda: undo(path)]


def assert_refused(actions):
    for action in actions:
        with pytest.raises(NovelkitError, match=CLOSE_IT):
            action()


def test_a_sharing_violation_looks_like_a_lack_of_permission(actions, monkeypatch):
    (path, writes), real_open = actions, Path.open

    def deny(self, *arguments):
        if self == path:
            raise OSError(errno.EACCES, "")
        return real_open(self, *arguments)

    monkeypatch.setattr(causes, "_IS_WINDOWS", True)
    monkeypatch.setattr(Path, "open", deny)
    assert_refused([*writes, lambda: read_manuscript(path)])


@pytest.mark.skipif(sys.platform != "win32", reason="needs Windows' sharing modes")
@pytest.mark.parametrize("shares_reading", [0, 1])
def test_a_file_that_is_held_open(actions, shares_reading):
    import _winapi

    path, writes = actions
    handle = _winapi.CreateFile(
        str(path), _winapi.GENERIC_READ, shares_reading, 0, _winapi.OPEN_EXISTING, 0, 0
    )
    try:
        assert_refused(writes if shares_reading else [*writes, lambda: read_manuscript(path)])
    finally:
        _winapi.CloseHandle(handle)
    undo(path)
    assert path.read_bytes() == b"first"


@pytest.mark.parametrize(
    ("code_page", "variable", "expected"),
    [
        ("cp1252", None, "며칠".encode()),
        ("cp932", None, "며칠".encode()),
        ("cp949", None, "며칠".encode("cp949")),
        ("cp949", "PRE_COMMIT", "며칠".encode()),
        ("cp1252", "PYTHONIOENCODING", rb"\uba70\uce60"),
    ],
)
def test_a_pipe_gets_readable_hangul(monkeypatch, code_page, variable, expected):
    for name in (*output._UTF8_READERS, "PYTHONIOENCODING"):
        monkeypatch.setenv(name, code_page) if name == variable else monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(output, "_IS_WINDOWS", True)
    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, io.TextIOWrapper(io.BytesIO(), code_page, write_through=True))
    output.tolerate_narrow_encodings()
    output.print_plain(["며칠"])
    output.print_note("며칠")
    assert sys.stdout.buffer.getvalue().strip() == sys.stderr.buffer.getvalue().strip() == expected
