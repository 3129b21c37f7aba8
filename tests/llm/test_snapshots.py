"""What a model is sent and what the writer is shown. Read a changed snapshot before accepting it."""

from pathlib import Path

from model_server import block, editor

CHAPTER = """# 3화

몇일이 지나도 감기는 낳지 않았다.

한편, 서연은 폭설로 인해 늦었다.

“아직 오지 안았어요.” 서연이 도윤에게 말했다.

한편, 밤이 깊었다.

* * *

한편, 성문 앞에는 기사 열둘이 서 있었다.

한편, 종이 울렸다.

도윤은 말에 올랐다.
"""
GLOSSARY = (
    '[characters]\n"강도윤" = ["도윤"]\n[[speech]]\nspeaker = "서연"\nlistener = "도윤"\nlevel = "해요"'
)
FAULT = {"quote": "낳지", "type": "wrong-word", "message": "‘낫다’가 맞습니다.", "suggestion": "낫지"}
EDITOR = editor(
    {"한편, 서연": "서연", "한편, 종이": "그때 종이", "로 인해": " 때문에", "안았": "않았", "낳지": "낫지"}
)


def answer(request):
    paragraph = block(request.prompt, "paragraph")
    if request.stage == "read":
        return {"findings": [FAULT]}
    if "종이" in block(request.prompt, "after"):
        return {"faithful": True, "better": False, "reason": "낱말만 달라졌습니다."}
    if "밤이" in paragraph:
        return {"action": "delete"}
    if "열둘" in paragraph:
        keep = {"action": "keep", "reason": "장면이 바뀌는 자리입니다."}
        return (
            keep if block(request.prompt, "reason") else {"paragraph": "성문 앞에는 기사 스물이 서 있었다."}
        )
    if "한편" in block(request.prompt, "issue") and "서연" in paragraph:
        return {"paragraph": paragraph.removeprefix("한편, ")}
    return EDITOR(request)


def test_a_whole_run(run, write, configure, server, snapshot):
    configure("concurrency = 1")
    selected = "['own', 'sense']\nglossary = 'glossary.toml'"
    write("novelkit.toml", Path("novelkit.toml").read_text().replace("'own'", selected))
    write("glossary.toml", GLOSSARY)
    chapter, server.answer = write("3화.md", CHAPTER), answer
    run("analyze", chapter, "--llm")
    outcome = run("revise", chapter, "--llm", "--apply")
    assert outcome.out == snapshot(name="shown")
    assert chapter.read_bytes().decode() == snapshot(name="written")
    assert " ".join(request.stage for request in server.requests) == snapshot(name="stages")
    for stage in ("read", "rewrite", "verify"):
        request = next(request for request in server.requests if request.stage == stage)
        assert f"{request.system}\n\n{request.prompt}" == snapshot(name=stage)
