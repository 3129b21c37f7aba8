import errno
from pathlib import Path

import pytest

from novelkit.core.errors import InputError
from novelkit.files.state import last_analyzed, remember_analyzed, state_folder


def test_git_ignores_the_state(tmp_path):
    assert (state_folder(tmp_path) / ".gitignore").read_text() == "*\n"


def test_analyzed_files_move_with_their_folder(tmp_path):
    folder, outside = tmp_path / "novel", tmp_path / "outside.md"
    folder.mkdir()
    remember_analyzed(folder, [folder / "1화.md", Path("-"), outside])
    moved = folder.rename(tmp_path / "moved")
    assert last_analyzed(moved) == [moved / "1화.md", outside]


def test_a_read_only_folder_is_no_error(tmp_path, monkeypatch):
    def deny(*_, **__):
        raise OSError(errno.EROFS, "")

    monkeypatch.setattr(Path, "mkdir", deny)
    remember_analyzed(tmp_path, [tmp_path / "1화.md"])
    assert last_analyzed(tmp_path) == []


@pytest.mark.parametrize("data", [b"", b"\xff{", b"[]", b'{"files": ["a"]}', b'{"version": 1, "files": [1]}'])
def test_a_damaged_record_is_empty(tmp_path, data):
    (state_folder(tmp_path) / "analyzed.json").write_bytes(data)
    assert last_analyzed(tmp_path) == []


def test_a_newer_format_is_an_error(tmp_path):
    (state_folder(tmp_path) / "analyzed.json").write_text('{"version": 2}')
    with pytest.raises(InputError, match="newer novelkit"):
        last_analyzed(tmp_path)
