"""In a browser: whatever happens to the tab, the server or the file."""

import pytest
from documents import converted, hwp_of
from studio_driver import Window

from novelkit.files.reading import read_manuscript

TEXT = "몇일이 지났다.\n\n비가 왔다."


def test_a_reload_keeps_the_last_keystroke_and_a_syllable_being_composed(serve, visit, folder):
    studio = serve({"1화.md": TEXT})
    window = visit(studio)
    window.append(" 끝")
    window.compose("ㅇ", "이")
    window.reload()
    assert window.text == TEXT + " 끝이"
    assert (folder / "1화.md").read_text("utf-8") == TEXT
    window.save()
    window.until(lambda: studio.unsaved() == [])
    assert (folder / "1화.md").read_text("utf-8") == TEXT + " 끝이"


def test_a_closed_tab_and_then_another_port(serve, start, visit, folder):
    studio = serve({"1화.md": TEXT})
    window = visit(studio)
    window.append(" 끝.")
    window.page.close()
    other = start(folder)
    studio.stop()
    assert visit(other).text == TEXT + " 끝."


def test_text_typed_while_the_server_is_down_comes_back_on_the_same_port(serve, start, visit, folder):
    studio = serve({"1화.md": TEXT})
    window = visit(studio)
    studio.stop()
    window.append(" 끝.")
    window.see("연결이 끊겼습니다")
    window.page.close()
    visit(start(folder, port=studio.port)).save()
    assert (folder / "1화.md").read_text("utf-8") == TEXT + " 끝."


def test_text_typed_while_the_server_is_down_is_handed_to_another_port(serve, start, visit, folder, tmp_path):
    studio, other = serve({"1화.md": TEXT}), start(folder)
    window = visit(studio)
    window.append(" 하나.")
    window.until(studio.unsaved)
    studio.stop()
    window.append(" 둘.")
    (tmp_path / "딴것").mkdir()
    for link, outcome in ((start(tmp_path / "딴것").link, "다른 폴더"), (other.link, "옮겼습니다")):
        window.page.get_by_label("새 주소").fill(link)
        with window.page.expect_popup() as popup:
            window.click("글 옮기기")
        window.see(outcome)
    assert Window(popup.value).settle().text == TEXT + " 하나. 둘."


def test_a_file_changed_on_disk_is_followed_until_the_writer_has_typed(serve, visit, folder):
    window, file = visit(serve({"1화.md": TEXT})), folder / "1화.md"
    file.write_text("눈이 왔다.", "utf-8")
    window.until(lambda: window.text == "눈이 왔다.")
    window.append(" 내 글.")
    file.write_text("남의 글.", "utf-8")
    window.press("Control+s")
    window.see("남의", "dialog del")
    window.click("닫기", "dialog")
    window.reload()
    assert (window.text, file.read_text("utf-8")) == ("눈이 왔다. 내 글.", "남의 글.")
    window.click("견주어 보기")
    window.click("파일의 글 불러오기")
    window.reload()
    assert window.text == "남의 글."
    window.click("그 글 보기")
    window.click("그 글 불러오기")
    window.click("견주어 보기")
    window.click("내 글로 덮어쓰기")
    window.see("저장됨")
    assert file.read_text("utf-8") == "눈이 왔다. 내 글."


def test_a_deleted_file_leaves_its_text_in_the_window(serve, visit, folder):
    window = visit(serve({"1화.md": TEXT}))
    (folder / "1화.md").unlink()
    window.see("파일이 없어졌습니다")
    window.reload()
    window.click("견주어 보기")
    window.click("파일 다시 만들기")
    window.see("저장됨")
    assert (folder / "1화.md").read_text("utf-8") == TEXT


def test_two_tabs_keep_a_text_each_and_neither_overwrites_the_other(serve, visit, folder):
    studio = serve({"1화.md": TEXT})
    first, second = visit(studio), visit(studio)
    first.append(" 첫째.")
    second.append(" 둘째.")
    first.until(lambda: len(studio.unsaved()) == 2)
    first.reload()
    assert first.text == TEXT + " 첫째."
    first.see("따로 쓰던 글")
    first.save()
    second.press("Control+s")
    second.see("그사이 파일이 바뀌었습니다")
    assert (folder / "1화.md").read_text("utf-8") == TEXT + " 첫째."
    second.until(lambda: studio.unsaved() == [TEXT + " 둘째."])


def test_typing_during_a_save_and_changing_episodes(serve, visit, folder):
    studio = serve({"1화.md": TEXT, "2화.md": "눈이 왔다."})
    window, held = visit(studio), []
    window.page.route("**/api/save", lambda route: held.append(route), times=1)
    window.append(" 하나.")
    window.press("Control+s")
    window.until(lambda: held)
    window.append(" 둘.")
    window.click("2화")
    window.until(lambda: window.text == "눈이 왔다.")
    held[0].continue_()
    window.until(lambda: (folder / "1화.md").read_text("utf-8") == TEXT + " 하나.")
    window.page.go_back()
    window.until(lambda: window.text == TEXT + " 하나. 둘.")
    window.save()
    assert (folder / "1화.md").read_text("utf-8") == TEXT + " 하나. 둘."
    assert (folder / "2화.md").read_text("utf-8") == "눈이 왔다."


def test_cp949_and_crlf_are_kept_until_the_writer_agrees_to_utf8(serve, visit, folder):
    saved = TEXT.replace("\n", "\r\n")
    window, file = visit(serve({"1화.txt": saved.encode("cp949")})), folder / "1화.txt"
    window.press("F8", "Enter")
    window.go_to_end()
    window.press("Enter")
    window.append("똠")
    window.save()
    saved = saved.replace("몇일", "며칠") + "\r\n똠"
    assert file.read_bytes() == saved.encode("cp949")
    window.append("🔥")
    window.press("Control+s")
    window.see("담을 수 없는 글자")
    assert file.read_bytes() == saved.encode("cp949")
    window.click("UTF-8로 바꿔 저장")
    window.see("저장됨")
    assert file.read_bytes() == f"{saved}🔥".encode()


@pytest.mark.parametrize("suffix", [".hwpx", ".docx"])
def test_a_document_takes_fixes_and_words_and_warns_of_a_new_paragraph(serve, visit, folder, suffix):
    file = folder / f"1화{suffix}"
    window = visit(serve({file.name: converted(TEXT, suffix)}))
    before = read_manuscript(file).text
    window.see("문단을 나누거나")
    window.press("F8", "Enter")
    window.until(lambda: "며칠" in window.text)
    window.press("Escape", "Control+Home")
    window.keyboard.insert_text("벌써 ")
    window.save()
    assert read_manuscript(file).text == before.replace("몇일", "벌써 며칠")
    data = file.read_bytes()
    window.press("Enter")
    window.see("이 문서에 저장할 수 없습니다")
    window.press("Control+s")
    window.see("저장하지 못했습니다")
    window.reload()
    assert (window.text.startswith("벌써 \n며칠"), file.read_bytes()) == (True, data)


def test_an_hwp_says_at_once_that_it_cannot_be_saved_and_gives_its_text(serve, visit):
    window = visit(serve({"1화.hwp": hwp_of("몇일이 지났다.")}))
    window.see("이 파일에는 저장할 수 없습니다")
    window.append("끝")
    with window.page.expect_download() as download:
        window.click("글 내려받기")
    assert download.value.path().read_text("utf-8") == window.text
