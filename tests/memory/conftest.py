import pytest
from model_server import OwnModel, block, serving

import novelkit

EPISODES = {
    "1화.md": "---\ntitle: 붉은 눈\n---\n도윤이 문을 열었다.\n"
    "**남색** 눈동자가 빛났다.\n서연은 열아홉 살이었다.\n",
    "2화.md": "도윤은 시험을 치렀다.\n```\n[등급: E]\n```\n날이 저물었다.\n",
    "3화.md": "비가 왔다.\n도윤은 잿빛 눈을 감았다.\n",
}
KNOWN = [
    ("도윤", "눈 색", "남색", "남색 눈동자가 빛났다"),
    ("도윤", "눈 색", "초록", "초록 눈동자가 빛났다"),
    ("도윤", "눈 색", "잿빛", "잿빛 눈을 감았다"),
    ("도윤", "등급", "E", "[등급: E]"),
    ("도윤", "등급", "D", "D급으로 올랐다"),
    ("서연", "나이", "19", "서연은 열아홉 살이었다"),
]


def keeper(request):
    """Notes the facts that it knows, and objects to another colour of eyes."""
    if request.stage == "read":
        return {"findings": []}
    keys = ("subject", "attribute", "value", "quote")
    facts = [
        dict(zip(keys, fact, strict=True)) for fact in KNOWN if fact[3] in block(request.prompt, "episode")
    ]
    earlier = [line.split(" | ") for line in block(request.prompt, "earlier-facts").splitlines()]
    contradictions = [
        {"quote": fact["quote"], "earlier_quote": quote, "message": "눈 색이 다릅니다."}
        for fact in facts
        for _, attribute, value, quote in earlier
        if attribute == fact["attribute"] == "눈 색" and value != fact["value"]
    ]
    return {"facts": facts, "contradictions": contradictions}


@pytest.fixture
def model():
    return OwnModel(keeper)


@pytest.fixture
def server(monkeypatch):
    with serving(monkeypatch) as server:
        server.answer = keeper
        yield server


@pytest.fixture
def project(write, tmp_path):
    for name, text in EPISODES.items():
        write(name, text)
    with novelkit.Project(tmp_path, select="continuity") as project:
        yield project


@pytest.fixture
def edit(tmp_path):
    def replace(name, old, new):
        path = tmp_path / name
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")

    return replace
