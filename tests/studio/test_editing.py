"""In a browser: typing, marks and notes."""

import json
import unicodedata

import pytest

FILLER = "\n".join(f"{number}번 버스가 지나갔다." for number in range(60))


def test_paste_fix_and_copy_with_line_breaks_intact(start, visit):
    window = visit(start(None))
    window.paste("<img src=x> 몇일이 지났다.\r\n\r\n\r\n  <b>비</b>가 왔다.\n")
    window.page.click("mark")
    window.click("며칠", ".card")
    window.page.click(".tools .primary")
    window.see("복사했습니다")
    assert window.clipboard == "<img src=x> 며칠이 지났다.\n\n\n  <b>비</b>가 왔다.\n"
    assert window.page.locator("img[src], .sheet b").count() == 0
    assert visit(start(None)).text == window.text


def test_a_dropped_file_sets_the_pasted_text_aside(start, visit):
    studio = start(None)
    window = visit(studio)
    window.append("먼저 쓴 글")
    files = window.page.evaluate_handle(
        """bytes => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], "1화.txt"));
            return transfer;
        }""",
        list("몇일이 지났다.\r\n비가 왔다.".encode("cp949")),
    )
    window.page.dispatch_event(".cm-content", "drop", {"dataTransfer": files})
    window.until(lambda: studio.unsaved() == ["몇일이 지났다.\n비가 왔다.", "먼저 쓴 글"])
    window.see("따로 쓰던 글")


def test_marks_and_fixes_keep_their_place_after_emoji_and_typing(serve, visit):
    nfd = unicodedata.normalize("NFD", "한글")
    window = visit(serve({"1화.md": f"👩‍👧🔥 {nfd} 몇일이 지났다. 𠮷 웬지 덥다."}))
    assert window.marks == ["몇일", "웬지"]
    window.page.route("**/api/analyze", lambda route: None)
    window.keyboard.insert_text("🙂 아, ")
    assert window.marks == ["몇일", "웬지"]
    window.press("F8", "Enter")
    window.see("왠지", ".card")
    window.press("Enter")
    window.until(lambda: window.text == f"🙂 아, 👩‍👧🔥 {nfd} 며칠이 지났다. 𠮷 왠지 덥다.")
    window.press("Enter", "Control+z")
    assert window.text == f"🙂 아, 👩‍👧🔥 {nfd} 며칠이 지났다. 𠮷 웬지 덥다."


def test_a_reply_for_an_older_text_is_dropped(serve, visit):
    window, held = visit(serve({"1화.md": "비가 왔다."})), []
    window.page.route("**/api/analyze", lambda route: held.append(route))
    window.append(" 몇일이 지났다.")
    window.until(lambda: held)
    window.press("Control+a")
    window.keyboard.insert_text("눈이 많이 내리는 밤이었다. 웬지 춥다.")
    held[0].continue_()
    window.until(lambda: len(held) == 2)
    assert window.marks == []
    held[1].continue_()
    assert window.settle().marks == ["웬지"]


def test_nothing_is_redrawn_or_replaced_during_a_composition(serve, visit, folder):
    window = visit(serve({"1화.md": "비가 왔다."}))
    window.append(" 몇일이 지나 ")
    with window.page.expect_response("**/api/analyze"):
        window.compose("ㅎ", "하")
    window.page.evaluate(
        """() => new MutationObserver(() => { window.wasRedrawn = true })
            .observe(document.querySelector(".cm-content"), { subtree: true, childList: true })"""
    )
    (folder / "1화.md").write_text("딴 글", "utf-8")
    with window.page.expect_response("**/api/read"):
        pass
    window.page.wait_for_timeout(100)
    assert (window.marks, window.page.evaluate("window.wasRedrawn")) == ([], None)
    window.compose("한")
    window.keyboard.insert_text("한")
    window.compose("ㄱ", "그", "글")
    window.keyboard.insert_text("글")
    assert (window.settle().marks, window.text) == (["몇일"], "비가 왔다. 몇일이 지나 한글")


def test_composing_inside_a_mark_and_accepting_in_mid_syllable(serve, visit):
    window = visit(serve({"1화.md": "몇일이 지나 웬지 덥다. "}))
    window.press("ArrowRight")
    window.compose("ㅁ", "며", "몇")
    window.keyboard.insert_text("몇")
    window.press("Backspace")
    window.settle().press("F8")
    window.go_to_end()
    window.compose("ㅎ", "하", "한")
    window.click("며칠", ".card")
    window.until(lambda: "며칠" in window.text)
    assert window.text == "며칠이 지나 웬지 덥다. 한"


def test_safe_fixes_have_a_preview_and_one_undo(serve, visit):
    text = "몇일이 지났다.\n🔥 웬지 덥다.\n일이 잘 됬다."
    window = visit(serve({"1화.md": text}))
    window.see("공백 포함 24자")
    window.see("공백 제외 19자")
    window.click("확실한 것 모두 고치기")
    window.page.locator("dialog input").last.uncheck()
    assert window.text == text
    window.click("2곳 고치기")
    window.until(lambda: window.text == "며칠이 지났다.\n🔥 왠지 덥다.\n일이 잘 됬다.")
    window.press("Control+z")
    assert window.text == text


def test_answers_by_keyboard_hold_on_the_command_line_and_can_be_taken_back(serve, visit, run, folder):
    window = visit(serve({"1화.md": "몇일이 지났다.\n웬지 덥다.\n일이 잘 됬다.\n몇일이 더 갔다."}))
    window.press("F8", "i", "a")
    window.see("됐", ".card")
    window.page.get_by_role("button", name="이 규칙 끄기").press("Enter")
    window.see("이 규칙을 껐습니다")
    window.until(lambda: window.settle().marks == ["몇일"])
    (report,) = json.loads(run("analyze", folder, "--format", "json").out)["files"]
    assert [finding["line"] for finding in report["findings"]] == [4]
    window.click("옵션", ".tabs")
    removers = window.page.locator(".content .remove")
    for left in (3, 2, 1):
        window.until(lambda left=left: removers.count() == left)
        removers.first.click()
    window.until(lambda: len(window.marks) == 4)
    window.see("저장됨")


def test_what_is_ignored_in_a_pasted_text_stays_ignored(start, visit):
    studio = start(None)
    window = visit(studio)
    window.paste("몇일이 지났다. 웬지 덥다.")
    window.settle().press("F8", "i")
    window.see("여기서는 넘깁니다")
    window.until(studio.unsaved)
    assert visit(start(None)).marks == ["웬지"]


def test_touching_errors_are_one_note_and_a_hint_is_no_button(serve, visit):
    text = "적을 무력화 시킬수 있을거라고 믿었다.\n그는 놀라지 않을 수 없었다."
    window = visit(serve({"1화.md": text}, min_severity="low"))
    window.press("F8")
    assert window.page.inner_text(".answer ins") == "무력화시킬 수 있을 거라고"
    signs = window.page.locator(".card .found span").evaluate_all("all => all.map(each => each.className)")
    assert signs == ["drop-space", "add-space", "add-space"]
    window.press("Enter")
    window.page.wait_for_selector(".card .hint")
    window.press("Enter")
    assert window.page.locator(".answer").count() == 0
    assert window.text == text.replace("무력화 시킬수 있을거라고", "무력화시킬 수 있을 거라고")


@pytest.mark.parametrize("size", [(320, 640), (1280, 720)])
def test_the_last_note_of_a_crowded_paragraph_is_seen_with_its_mark(serve, visit, size):
    crowded = " ".join(f"{number}번은 몇일이 지나서야 웬지 일이 잘 됬다." for number in range(5))
    window = visit(serve({"1화.md": f"{FILLER}\n{crowded}"}, select="proofreading"), size)
    window.click("이전 지적")
    window.see("15/15")

    def is_above_its_note():
        mark, sheet = (window.page.locator(each).bounding_box() for each in ("mark.current", ".sheet"))
        return sheet["y"] <= mark["y"] <= sheet["y"] + sheet["height"] - mark["height"]

    window.until(is_above_its_note)
    card = window.page.locator(".card").bounding_box()
    assert card["y"] + card["height"] <= size[1]
    assert window.page.evaluate("document.documentElement.scrollWidth") == size[0]


def test_a_directive_selects_its_notes_and_j_goes_on(serve, visit):
    window = visit(serve({"1화.md": "몇일이 지났다.\n한편, 웬지 일이 잘 됬다.\n금새 끝났다."}))
    window.click("문체", ".tabs")
    window.click("2행 · 맞춤법")
    window.see("왠지", ".card")
    assert window.page.locator(".lit").all_text_contents() == ["웬지", "됬다"]
    window.press("j", "j")
    window.see("금세", ".card")


def test_a_habit_lights_up_its_places(serve, visit):
    openings = (
        "소가 울었다. 나는",
        "바람이 불었다. 형도",
        "해가 기운다. 그게",
        "돈을 셌다. 모두",
        "길이 멀다. 왠지",
    )
    text = "\n\n".join(
        f"{opening} 괜스레 서러웠다. {number}번 버스가 섰다." for number, opening in enumerate(openings)
    )
    window = visit(serve({"1화.md": f"🔥 {text}"}))
    window.click("문체", ".tabs")
    window.click("괜스레", ".content")
    window.until(lambda: "".join(window.page.locator(".lit").all_text_contents()).count("괜스레") == 5)


def test_the_list_sorts_by_density_and_follows_the_filters(serve, visit):
    files = {"1화.md": f"몇일이 웬지 길었다.\n{FILLER}", "2화.md": "", "10화.md": "한편, 비가 왔다."}
    window = visit(serve(files, select=["spelling", "ai-tell"]))
    rows = window.page.locator(".episodes li")
    window.see("지적 1", ".episodes")
    assert rows.locator(".name").all_inner_texts() == ["1화", "2화", "10화"]
    assert ("지적 2" in rows.first.inner_text(), "문체" in rows.nth(1).inner_text()) == (True, False)
    window.page.get_by_label("늘어놓는 차례").select_option(index=1)
    window.page.get_by_label("맞춤법").uncheck()
    window.see("지적 0", ".episodes")
    assert rows.locator(".name").all_inner_texts() == ["10화", "1화", "2화"]
    assert window.marks == []


def test_the_glossary_is_edited_in_the_page_and_a_name_leads_to_its_episode(serve, visit, folder):
    window = visit(
        serve(
            {
                "1화.md": "카시안이 문을 열었다. 카시안은 웃었다.",
                "2화.md": "비가 왔다.\n카시얀이 문을 닫았다.",
            }
        )
    )
    window.click("용어집", ".tabs")
    window.page.get_by_label("이름", exact=True).fill("카시안")
    window.press("Enter")
    window.see("카시안", "[aria-label=인물]")
    assert "카시안" in (folder / "glossary.toml").read_text("utf-8")
    window.click("연재", ".tabs")
    window.click("2화 2행")
    window.see("카시안", ".card .answer")
    assert window.page.inner_text("h1") == "2화"


def test_repetition_leads_to_the_other_episode(serve, visit):
    line = "그는 입술을 깨물었다."
    weathers = ("눈이 왔다.", "비가 왔다.", "바람이 불었다.", "해가 났다.")
    files = {f"{number}화.md": f"{line}\n\n{weather} 밤이었다." for number, weather in enumerate(weathers, 1)}
    window = visit(serve(files, select="repetition/gesture", min_severity="low"))
    window.click("연재", ".tabs")
    window.click("4화 1행")
    window.click("2화 1행", ".card")
    window.until(lambda: "".join(window.page.locator(".lit").all_text_contents()) == line)
    assert window.page.inner_text("h1") == "2화"


def test_the_text_to_post_is_copied_without_markup_unless_a_draft_remains(serve, visit):
    window = visit(serve({"1화.md": "---\ntitle: 하나\n---\n**비**가 왔다.\n"}))
    window.append("\n눈도 왔다.")
    window.click("올릴 글 복사")
    window.see("복사했습니다")
    assert window.clipboard.strip() == "비가 왔다.\n\n눈도 왔다."
    window.append("\n\n[TODO: 전투 장면 추가]")
    window.click("올릴 글 복사")
    window.see("초고의 흔적", ".toast")
