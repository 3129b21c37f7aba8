from pathlib import Path

import pytest
from documents import converted
from hypothesis import given
from hypothesis import strategies as st

from novelkit import Project
from novelkit.core.errors import ChangedOnDiskError, EncodingError, WriteError
from novelkit.project.buffers import with_line_ends_of, with_line_feeds
from novelkit.project.episode_file import MISSING, EpisodeFile


@pytest.fixture
def episode(tmp_path, write):
    def create(content, name="1화.txt", **settings):
        if content is not None:
            write(name, content)
        return EpisodeFile(Project(tmp_path, cache=False, **settings), Path(name))

    return create


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_saving_keeps_the_encoding_and_line_ends_and_can_be_undone(episode, tmp_path, encoding):
    before = "몇일이 지났다.\r\n그는 떠났다.\r\n".encode(encoding)
    file = episode(before)
    opened = file.open()
    assert opened.text == "몇일이 지났다.\n그는 떠났다.\n"
    version = file.save("며칠이 지났다.\n\n그는 떠났다.\n", opened.version)
    assert file.path.read_bytes() == "며칠이 지났다.\r\n\r\n그는 떠났다.\r\n".encode(encoding)
    assert version == file.version != opened.version
    Project(tmp_path, cache=False).undo(file.path)
    assert file.path.read_bytes() == before


def test_each_line_keeps_its_own_end():
    assert with_line_ends_of("가\r\n나\n다\r\n", "새\n가\n나\n다\n") == "새\r\n가\r\n나\n다\r\n"


@given(st.text("가나\r\n"), st.text("가나\n"))
def test_line_ends_never_change_the_text(old, text):
    assert with_line_feeds(with_line_ends_of(old, text)) == text
    assert with_line_ends_of(old, with_line_feeds(old)) == old


def test_a_file_that_changed_vanished_or_appeared_is_not_written(episode):
    file = episode("하나였다.")
    version = file.open().version
    file.path.write_text("둘이었다.", encoding="utf-8")
    for stale in (version, MISSING):
        with pytest.raises(ChangedOnDiskError):
            file.save("셋이었다.", stale)
    assert file.open().text == "둘이었다."
    file.path.unlink()
    with pytest.raises(ChangedOnDiskError):
        file.save("셋이었다.", version)
    file.save("셋이었다.", MISSING)
    assert file.open().text == "셋이었다."


@pytest.mark.parametrize("text", ["불이다 🔥", "치킨"], ids=["not in CP949", "passes for UTF-8"])
def test_what_cp949_cannot_hold_is_saved_only_as_utf8(episode, text):
    before = "그는 문을 열었다.".encode("cp949")
    file = episode(before)
    with pytest.raises(EncodingError):
        file.save(text, file.version)
    assert file.path.read_bytes() == before
    file.save(text, file.version, as_utf8=True)
    assert file.path.read_bytes() == text.encode()


@pytest.mark.parametrize("text", ["그는\0 떠났다.", "반쪽 \ud83d"])
def test_a_text_that_could_not_be_opened_again_is_refused(episode, text):
    file = episode("그는 떠났다.")
    with pytest.raises(WriteError):
        file.save(text, file.version, as_utf8=True)
    assert file.open().text == "그는 떠났다."


def test_a_new_episode_takes_the_encoding_of_the_settings(episode):
    file = episode(None, encoding="cp949")
    file.save("그는 떠났다.", file.open().version)
    assert file.path.read_bytes() == "그는 떠났다.".encode("cp949")


@pytest.mark.parametrize("suffix", [".docx", ".hwpx"])
def test_a_document_takes_fixes_but_no_new_paragraph(episode, suffix):
    file = episode(converted("몇일이 지났다.\n그는 떠났다.", suffix), f"1화{suffix}")
    opened = file.open()
    fixed = file.safe_fixes(opened.text).text
    assert file.save(fixed, opened.version) == file.version
    assert file.open().text == fixed == opened.text.replace("몇일", "며칠")
    split = fixed.replace("그는 ", "그는\n")
    assert file.obstacle(split)
    with pytest.raises(WriteError):
        file.save(split, file.version)
