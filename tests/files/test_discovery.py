import errno
import os
import unicodedata
from pathlib import Path

import pytest

from novelkit.core.errors import InputError
from novelkit.files.discovery import find_manuscripts, natural_key


def create(folder, *names):
    paths = [folder / name for name in names]
    for path in paths:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    return paths


def test_a_folder_gives_its_episodes_in_order(tmp_path):
    episodes = create(tmp_path, "2권/2화.md", "2권/2화 외전.TXT", "2권/10화.markdown", "10권/1화.md")
    create(tmp_path, ".novelkit/a.md", ".a.md", "~$1화.txt", "표지.png")
    assert find_manuscripts(tmp_path) == episodes


def test_decomposed_names_sort_with_composed_ones():
    paths = [Path("제1화.md"), Path(unicodedata.normalize("NFD", "제2화.md")), Path("제10화.md")]
    assert sorted([paths[1], paths[2], paths[0]], key=natural_key) == paths


def test_a_file_gives_itself(tmp_path):
    paths = create(tmp_path, ".draft.text")
    assert find_manuscripts(paths[0]) == paths


def test_a_missing_folder_is_an_error(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        find_manuscripts(tmp_path / "missing")


def test_an_unreadable_subfolder_is_listed_and_hides_nothing(tmp_path, monkeypatch):
    _, readable = create(tmp_path, "1권/1화.md", "2권/1화.md")
    iterdir = Path.iterdir

    def deny_first(folder):
        if folder.name == "1권":
            raise OSError(errno.EACCES, "")
        return iterdir(folder)

    monkeypatch.setattr(Path, "iterdir", deny_first)
    assert find_manuscripts(tmp_path) == [tmp_path / "1권", readable]


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
def test_links_are_followed_once_and_loops_never(tmp_path):
    episode, _, _ = create(tmp_path, "novel/1화.md", "extra/2화.md", "outside.md")
    novel = episode.parent
    links = {"0.md": episode, "more": tmp_path / "extra", "here": novel, "up": tmp_path, "loop.md": "loop.md"}
    for name, target in links.items():
        (novel / name).symlink_to(target)
    assert find_manuscripts(novel) == [episode, novel / "more/2화.md"]
