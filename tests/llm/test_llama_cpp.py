"""Opt-in: LLAMA_CPP_URL=http://127.0.0.1:8080/v1 pytest tests/llm/test_llama_cpp.py --log-cli-level INFO"""

import json
import logging
import os

import pytest

import novelkit

URL = os.environ.get("LLAMA_CPP_URL")
pytestmark = pytest.mark.skipif(not URL, reason="set LLAMA_CPP_URL to a running llama-server")
TEXT = "한편, 민준은 오지 않았다.\n“아직 오지 안았어요.”\n"


class Recording:
    def __init__(self):
        self.model = novelkit.OpenAIModel(base_url=URL, timeout=600)
        self.exchanges = []

    def complete(self, request):
        reply = self.model.complete(request)
        self.exchanges.append((request, reply))
        logging.info("%s: %s", request.stage, reply)
        return reply


def test_a_real_server_takes_the_requests_and_cannot_damage_the_text(revise):
    model = Recording()
    revision = revise(TEXT, model, {"concurrency": 1, "panel": True, "max_reply_tokens": 120})
    logging.info("%s\n%s\n%s", revision.text, revision.refused, revision.usage)
    assert {"rewrite", "detector"} <= {request.stage for request, _ in model.exchanges}
    finished = [(request, reply) for request, reply in model.exchanges if not reply.failure]
    assert finished
    for request, reply in finished:
        assert json.loads(reply.text).keys() == request.schema["properties"].keys()
        assert reply.output_tokens > 0
    first, second = revision.text.splitlines()
    assert first.endswith("민준은 오지 않았다.")
    assert second in ("“아직 오지 안았어요.”", "“아직 오지 않았어요.”")
