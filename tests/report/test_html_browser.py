from itertools import combinations

import pytest

import novelkit
from novelkit.project.results import FileReport
from novelkit.report.html.page import html_report

FILLER = "\n".join(f"{number}번 버스가 지나갔다." for number in range(40))
CHAPTER = f"몇일이 지났다. </script><b>\n“가자.”\n‘싫은데.’\n[레벨 업]\n{FILLER}\n한편, 웬지 더웠다.\n"
CHAPTER += "가" * 200


@pytest.fixture(scope="module")
def report():
    return novelkit.analyze(CHAPTER, select=["spelling", "ai-tell"])


@pytest.fixture
def open_page(browser, report, tmp_path):
    """Any complaint of the browser, and any request beyond the page itself, fails the test."""
    pages, problems = [], []

    def call(episodes=1, saved=str.encode, texts=(), **options):
        analysed = [(text, novelkit.analyze(text)) for text in texts] or [(CHAPTER, report)] * episodes
        files = [FileReport(f"{number}화.md", *each) for number, each in enumerate(analysed, 1)]
        path = tmp_path / "report.html"
        path.write_bytes(saved(html_report(files, [], "novelkit revise")))
        pages.append(page := browser.new_page(**options))
        page.on("console", lambda message: problems.append(message.text))
        page.on("pageerror", problems.append)
        page.on("request", lambda request: request.url == path.as_uri() or problems.append(request.url))
        page.goto(path.as_uri())
        return page

    yield call
    for page in pages:
        page.close()
    assert problems == []


def style(page, selector, name):
    return page.locator(selector).first.evaluate(f"element => getComputedStyle(element).{name}")


def is_on_screen(page, selector):
    return 0 <= page.locator(selector).bounding_box()["y"] < page.viewport_size["height"]


def shown_fixes(page):
    return page.locator(".note:visible ins").all_inner_texts()


def test_filters_hide_notes_and_marks_but_no_text(open_page):
    page = open_page()
    page.uncheck("[value=proofreading]")
    assert (shown_fixes(page), page.inner_text("#shown")) == ([], "1")
    assert "그때" in page.inner_text(".note:visible .hint")
    assert style(page, "mark", "textDecorationLine") == "none"
    assert page.inner_text("#e1-l1") == "몇일이 지났다. </script><b>"
    page.check("[value=proofreading]")
    page.uncheck("[value=critical]")
    assert shown_fixes(page) == ["며칠", "왠지"]


def test_keys_step_through_the_shown_findings_and_a_directive_jumps(open_page):
    page = open_page()
    page.uncheck("[value=critical]")
    visited = []
    for key in "jjk":
        page.keyboard.press(key)
        visited.append(page.inner_text(".note:focus ins"))
        assert is_on_screen(page, "mark.current")
    assert visited == ["며칠", "왠지", "며칠"]
    assert not is_on_screen(page, "#e1-l45")
    page.locator(".directives a").first.press("Enter")
    assert is_on_screen(page, "#e1-l45")
    page.click("mark >> text=웬지")
    assert page.inner_text(".note.current ins") == "왠지"


def test_voices_differ_in_more_than_colour(open_page):
    page = open_page()
    looks = {
        tuple(style(page, selector, name) for name in ("fontFamily", "fontStyle", "borderLeftWidth"))
        for selector in (".line.prose", ".line .dialogue", ".line .thought", ".line.system")
    }
    assert len(looks) == 4


@pytest.mark.parametrize("episodes", [1, 30])
def test_a_dark_phone_needs_no_sideways_scrolling_and_prints_on_white(open_page, episodes):
    page = open_page(episodes, viewport={"width": 320, "height": 640}, color_scheme="dark")
    page.click("[aria-label='다음 지적']")
    assert is_on_screen(page, ".note.current")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert style(page, "body", "backgroundColor") == "rgb(22, 21, 19)"
    page.emulate_media(media="print")
    assert style(page, "body", "backgroundColor") == "rgb(255, 255, 255)"


def test_a_bar_unfolds_its_episode_and_stepping_goes_on_into_the_next(open_page):
    page = open_page(200)
    page.locator(".panel a[href='#e150']").first.click()
    assert is_on_screen(page, "#e150")
    assert page.locator(".sheet:visible").count() == 1
    for key in "jjjj":
        page.keyboard.press(key)
    assert page.get_attribute(".note.current", "id") == "e151-n1"


def test_a_serial_can_be_read_without_script(open_page):
    page = open_page(2, java_script_enabled=False)
    page.click("#e2")
    assert shown_fixes(page) == ["며칠", "왠지"]
    assert not page.is_visible(".filters")


def test_the_page_survives_being_saved_as_windows_powershell_would(open_page):
    def redirected(source):
        written = source.encode("ascii", "xmlcharrefreplace")
        return written.decode("cp949").replace("\n", "\r\n").encode("utf-16")

    page = open_page(saved=redirected)
    assert (shown_fixes(page), page.inner_text("#shown")) == (["며칠", "왠지"], "3")


@pytest.mark.parametrize("width", [360, 1280])
def test_the_last_note_of_a_crowded_paragraph_is_seen_with_its_mark(open_page, width):
    crowded = " ".join(f"{number}번은 몇일 웬지 됬다." for number in range(40))
    page = open_page(texts=[f"{FILLER}\n{crowded}"], viewport={"width": width, "height": 640})
    page.get_by_text("됬다", exact=True).and_(page.locator("mark")).last.click()
    mark, note = (page.locator(each).bounding_box() for each in ("mark.current", ".note.current"))
    assert 0 <= mark["y"] < mark["y"] + mark["height"] <= note["y"] < note["y"] + note["height"] <= 640
    assert int(page.inner_text(".note.current b")) > 99


def test_numbers_do_not_overprint(open_page):
    page = open_page(texts=["몇일이 지났다.\n" * 100 + "한편, 충격으로 인한 통증에 되 되 됬다."])
    boxes = page.locator("#e1-l101 .number").evaluate_all(
        """all => all.map(number => {
            const width = parseFloat(getComputedStyle(number, "::after").width);
            const right = number.getBoundingClientRect().left + width;
            return [right - width * 3 / (3 + number.dataset.indent.length), right];
        })"""
    )
    assert len(boxes) > 2
    assert all(one[1] <= other[0] for one, other in combinations(boxes, 2))


def test_a_directive_selects_its_own_notes_and_j_goes_on(open_page):
    page = open_page(texts=[f"몇일이 지났다.\n{FILLER}\n한편, 웬지 일이 잘 됬다.\n금새 끝났다."])
    page.click(".directives a >> text=42행 · 맞춤법")
    assert page.locator(".note.chosen ins").all_inner_texts() == ["왠지", "됐다"]
    visited = []
    for key in "jj":
        page.keyboard.press(key)
        visited.append(page.inner_text(".note.current ins"))
    assert visited == ["됐다", "금세"]


def test_a_serial_names_sorts_and_counts_its_episodes(open_page):
    page = open_page(texts=[f"몇일이 웬지 길었다.\n{FILLER}", "", "한편, 비가 왔다."])
    names = page.locator("summary .name")
    assert "점" not in page.inner_text("#e2")
    assert page.locator("#score-chart .bar").count() == 2
    assert page.locator("#findings-chart .under").count() == 0
    page.click("#by-density")
    assert names.all_inner_texts() == ["3화.md", "1화.md", "2화.md"]
    before = int(page.inner_text("#e1 .count"))
    page.uncheck("[value=proofreading]")
    assert int(page.inner_text("#e1 .count")) == before - 2
    page.click("#e1")
    page.locator(".line >> text=30번 버스").scroll_into_view_if_needed()
    page.wait_for_selector("#here:text('1화.md')")
