import json
from pathlib import Path

import pytest
from model_server import OwnModel, editor, serving

import novelkit

RULES = Path(__file__).with_name("rules.yaml")
GOOD = {"한편,": "그때", "로 인해": " 때문에", "안았": "않았"}


@pytest.fixture
def server(monkeypatch):
    with serving(monkeypatch) as server:
        server.answer = editor(GOOD)
        yield server


@pytest.fixture(params=["anthropic", "openai"])
def adapter(request, server):
    if request.param == "anthropic":
        return novelkit.AnthropicModel
    return lambda **options: novelkit.OpenAIModel(base_url=f"{server.url}/v1", **options)


@pytest.fixture
def own():
    return OwnModel(editor(GOOD))


@pytest.fixture
def revise():
    def call(text, model, llm=None, **settings):
        chosen = {"rules": [RULES], "select": "own", "llm": llm or {}, **settings}
        return novelkit.revise(text, model=model, settings=chosen)

    return call


@pytest.fixture
def configure(write):
    def save(llm=""):
        write("novelkit.toml", f"rules = [{json.dumps(str(RULES))}]\nselect = 'own'\n[llm]\n{llm}")

    save()
    return save
