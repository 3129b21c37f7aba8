import pytest
from model_server import block, editor, error, serving

TEXT = "🔥 비가 왔다.\n한편, 만수는 벽에 붙은 노선도를 보았다."


@pytest.fixture
def server(monkeypatch):
    with serving(monkeypatch) as server:
        server.answer = editor({"한편,": "그때"})
        yield server


def rewrite(studio):
    (directive,) = studio.call("analyze", episode="1화.md", text=TEXT)["directives"]
    return studio.ask("rewrite", episode="1화.md", text=TEXT, directive=directive["id"])


def test_without_llm_nothing_is_sent(serve, server):
    studio = serve({"1화.md": TEXT})
    assert rewrite(studio)[0] == 422
    assert studio.ask("read_for_sense", episode="1화.md", text=TEXT)[0] == 422
    assert studio.ask("update_bible", episode="1화.md")[0] == 422
    assert server.requests == []


def test_a_failure_passes_and_the_limit_counts_the_whole_run(serve, server):
    studio, answer = serve({"1화.md": TEXT}, settings={"llm": {"max_calls": 3}}, llm=True), server.answer
    server.answer = lambda request: error(401)
    assert rewrite(studio)[0] == 422
    server.answer = answer
    assert "그때" in rewrite(studio)[1]["text"]
    assert "limit" in studio.call("read_for_sense", episode="1화.md", text=TEXT)["stopped"]
    assert len(server.requests) == 3


def test_a_rewrite_is_a_difference_to_refuse_or_accept(serve, visit, server, folder):
    window = visit(serve({"1화.md": TEXT}, llm=True))
    window.click("문체", ".tabs")
    assert server.requests == []
    for choice, outcome in (("받지 않기", TEXT), ("받아들이기", TEXT.replace("한편,", "그때"))):
        window.click("고쳐 쓰게 하기")
        window.see("그때", "dialog .prose ins")
        window.click(choice)
        window.until(lambda outcome=outcome: window.text == outcome)
    assert (folder / "1화.md").read_text("utf-8") == TEXT


def test_facts_have_quotes_and_a_contradiction_shows_both_passages(serve, visit, server):
    first, second = "도윤의 남색 눈동자가 빛났다.", "도윤은 잿빛 눈을 감았다."
    others = server.answer

    def answer(request):
        if request.stage != "facts":
            return others(request)
        if block(request.prompt, "earlier-facts").strip() and second in request.prompt:
            clash = {"quote": "잿빛 눈을 감았다", "earlier_quote": first, "message": "눈 색이 다릅니다."}
            return {"facts": [], "contradictions": [clash]}
        fact = {"subject": "도윤", "attribute": "눈 색", "value": "남색", "quote": first}
        return {"facts": [fact], "contradictions": []}

    server.answer = answer
    window = visit(serve({"1화.md": f"비가 왔다.\n{first}", "2화.md": second}, llm=True))
    window.click("2화", ".episodes")
    window.click("설정집", ".tabs")
    window.click("설정 모으기")
    window.click("보내기")
    window.see("남색 눈동자가 빛났다", ".content")
    window.click("지적", ".tabs")
    window.click("모델에게 읽히기")
    window.click("보내기")
    window.until(lambda: window.marks)
    window.append(" 밤이었다.")
    window.settle().page.click("mark")
    window.see(first, ".passages")
    passages = window.page.locator(".passages blockquote")
    assert passages.all_inner_texts() == [first, f"{second} 밤이었다."]
    assert passages.first.bounding_box()["y"] == passages.last.bounding_box()["y"]
    window.click("여기서만 넘기기")
    window.see("여기서는 넘깁니다")
    assert window.settle().marks == []
