"""A loopback server that speaks Claude's API and OpenAI's chat protocol, and refuses what they refuse."""

import json
import re
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4

KEY = "sk-dummy-0123456789"
BATCHES = "/v1/messages/batches"
OLDER = {"claude-haiku-4-5", "claude-sonnet-4-6", "claude-opus-4-5", "claude-opus-4-6"}
CURRENT = {"claude-haiku-5-5", *(f"claude-{line}-5-{n}" for line in ("sonnet", "opus") for n in (5, 6))}
SAMPLING = {"temperature", "top_p", "top_k"}
STAGES = {
    "action": "rewrite",
    "faithful": "verify",
    "findings": "read",
    "facts": "facts",
    "errors": "detector",
    "edits": "corrector",
    "strike": "referee",
    "violations": "critic",
}


def block(prompt, name):
    found = re.search(f"^<{name}(-\\d+)?>\n(.*?)\n</{name}(?(1)\\1)>$", prompt, re.DOTALL | re.MULTILINE)
    return found[2] if found else ""


def editor(replacements):
    """Answers every stage as an editor would who knows just these replacements."""

    def answer(request):
        text = block(request.prompt, "paragraph")
        found = {wrong: right for wrong, right in replacements.items() if wrong in text}
        for wrong, right in found.items():
            text = text.replace(wrong, right)
        errors = [{"type": "spelling", "span": w, "reason": "틀린 표기", "severity": "high"} for w in found]
        return {
            "rewrite": {"paragraph": text},
            "verify": {"faithful": True, "better": True, "reason": ""},
            "read": {"findings": []},
            "facts": {"facts": [], "contradictions": []},
            "detector": {"errors": errors},
            "corrector": {"edits": [{"before": wrong, "after": right} for wrong, right in found.items()]},
            "referee": {"strike": [], "rewrites_style": False},
            "critic": {"violations": []},
        }[request.stage]

    return answer


class OwnModel:
    """A pipeline's model, with no server."""

    def __init__(self, answer):
        self.answer = answer
        self.requests = []

    def complete(self, request):
        self.requests.append(request)
        return json.dumps(self.answer(request))


@dataclass
class Raw:
    """An HTTP response as it is."""

    status: int
    body: str = ""
    headers: dict = field(default_factory=dict)


@dataclass
class Stopped:
    """A reply that didn't end well, in Claude's words. Without text, it holds only thinking."""

    reason: str
    text: str | None = None


def error(status, message="no", **headers):
    body = json.dumps({"type": "error", "error": {"type": "error", "message": message}})
    return Raw(status, body, {name.replace("_", "-"): str(value) for name, value in headers.items()})


@dataclass
class Received:
    path: str
    headers: dict
    body: dict

    @property
    def is_claude(self):
        return self.path == "/v1/messages"

    @property
    def prompt(self):
        content = self.body["messages"][-1]["content"]
        return content if isinstance(content, str) else "".join(part["text"] for part in content)

    @property
    def system(self):
        return self.body["system"][0]["text"] if self.is_claude else self.body["messages"][0]["content"]

    @property
    def schema(self):
        body = self.body
        return (
            body["output_config"]["format"] if self.is_claude else body["response_format"]["json_schema"]
        )["schema"]

    @property
    def stage(self):
        return next(STAGES[key] for key in self.schema["properties"] if key in STAGES)


def is_plain_schema(schema):
    if set(schema) - {
        "type",
        "properties",
        "required",
        "additionalProperties",
        "items",
        "enum",
        "description",
    }:
        return False
    if schema["type"] == "object":
        properties = schema["properties"]
        is_closed = schema.get("additionalProperties") is False and set(schema["required"]) == set(properties)
        return is_closed and all(map(is_plain_schema, properties.values()))
    return schema["type"] != "array" or is_plain_schema(schema["items"])


def claude_objection(request):
    body, version = request.body, request.headers.get("anthropic-version")
    effort = body["output_config"].get("effort")
    if request.headers.get("authorization") != f"Bearer {KEY}":
        return error(401, f"invalid key: {request.headers.get('authorization')}")
    if body["model"] not in OLDER | CURRENT:
        return error(404, f"model: {body['model']}")
    known = {"model", "max_tokens", "system", "messages", "output_config", "stream", *SAMPLING}
    objections = {
        "unknown version": version not in ("2026-10-21", "2023-06-01"),
        "extra inputs": set(body) - known or set(body["output_config"]) - {"format", "effort"},
        "sampling is not supported": SAMPLING & set(body)
        and (version != "2023-06-01" or body["model"] not in OLDER),
        "temperature out of range": not 0 <= body.get("temperature", 1) <= 1,
        "effort is not supported": effort and body["model"] == "claude-haiku-4-5",
        "unknown effort": effort not in (None, "low", "medium", "high", "xhigh", "max"),
        "data retention is required": body["model"] == "claude-opus-5-6",
        "max_tokens out of range": not 1 <= body["max_tokens"] <= 128_000,
        "prefill is not supported": body["messages"][-1]["role"] != "user",
        "empty text": not request.prompt.strip() or not request.system.strip(),
        "unsupported schema": not is_plain_schema(request.schema),
    }
    return next((error(400, message) for message, holds in objections.items() if holds), None)


def openai_objection(request):
    known = {"model", "messages", "response_format", "temperature", "seed", "max_tokens"}
    known |= {"max_completion_tokens", "reasoning_effort"}
    if request.path != "/v1/chat/completions":
        return error(404)
    return error(400) if set(request.body) - known or not is_plain_schema(request.schema) else None


def streamed(message):
    usage = message["usage"]
    opening = message | {"content": [], "stop_reason": None, "usage": usage | {"output_tokens": 1}}
    events = [{"type": "message_start", "message": opening}, {"type": "ping"}]
    for index, part in enumerate(message["content"]):
        text = part.get("text", "")
        empty = part | {"text": ""} if text else part
        events.append({"type": "content_block_start", "index": index, "content_block": empty})
        for half in (text[:5], text[5:]):
            delta = {"type": "text_delta", "text": half}
            events.append({"type": "content_block_delta", "index": index, "delta": delta})
    ending = {
        "delta": {"stop_reason": message["stop_reason"]},
        "usage": {"output_tokens": usage["output_tokens"]},
    }
    events += [{"type": "message_delta", **ending}, {"type": "message_stop"}]
    body = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)
    return Raw(200, body, {"content-type": "text/event-stream"})


class Batches:
    """A batch is answered at once, but ends only after it has been asked about twice."""

    def __init__(self, server):
        self._server = server
        self.held = {}
        self.sent = []
        """The stages of each batch that arrived."""
        self.receipt = None
        """What the sender gets in place of its batch."""

    def hold(self, results):
        name = f"msgbatch_{uuid4().hex}"
        self.held[name] = {"results": results, "polls": 0, "created_at": datetime.now(UTC).isoformat()}
        return name

    def respond(self, method, path, headers, body):
        name, _, tail = path.partition("?")[0].removeprefix(BATCHES).strip("/").partition("/")
        if method == "POST":
            requests = {
                r["custom_id"]: Received("/v1/messages", headers, r["params"]) for r in body["requests"]
            }
            assert len(requests) == len(body["requests"])
            assert all(re.fullmatch(r"[\w-]{1,64}", name, re.ASCII) for name in requests)
            self.sent.append([request.stage for request in requests.values()])
            name = self.hold([self._result(*pair) for pair in requests.items()][::-1])
            return self.receipt or Raw(200, json.dumps(self._status(name)))
        if not name:
            return Raw(200, json.dumps({"data": list(map(self._status, reversed(self.held)))}))
        if name not in self.held:
            return error(404)
        if method == "DELETE":
            del self.held[name]
            return Raw(200, "{}")
        if tail:
            return Raw(
                200, "\n".join(map(json.dumps, self.held[name]["results"])), {"content-type": "text/plain"}
            )
        self.held[name]["polls"] += 1
        return Raw(200, json.dumps(self._status(name)))

    def _result(self, name, request):
        raw = self._server.respond(request)
        kind, key = ("succeeded", "message") if raw.status == 200 else ("errored", "error")
        return {"custom_id": name, "result": {"type": kind, key: json.loads(raw.body)}}

    def _status(self, name):
        batch = self.held[name]
        return {
            "id": name,
            "processing_status": "ended" if batch["polls"] > 1 else "in_progress",
            "created_at": batch["created_at"],
            "request_counts": {"processing": len(batch["results"])},
        }


class ModelServer(ThreadingHTTPServer):
    """`answer(request)` gives the reply's JSON value, its text, a Stopped or a Raw."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.answer = editor({})
        self.requests = []
        self.batches = Batches(self)
        self.closing = threading.Event()
        self._cached = set()

    def respond(self, request):
        self.requests.append(request)
        reply = (claude_objection if request.is_claude else openai_objection)(request) or self.answer(request)
        if isinstance(reply, Raw):
            return reply
        if not isinstance(reply, Stopped):
            reply = Stopped("end_turn", reply if isinstance(reply, str) else json.dumps(reply))
        message = (self._message if request.is_claude else self._completion)(request, reply)
        return streamed(message) if request.body.get("stream") else Raw(200, json.dumps(message))

    def _message(self, request, reply):
        usage = {"input_tokens": 100, "output_tokens": 20}
        if "cache_control" in request.body["system"][-1]:
            prefix = (request.body["model"], request.system)
            usage[f"cache_{'read' if prefix in self._cached else 'creation'}_input_tokens"] = 1000
            self._cached.add(prefix)
        content = [{"type": "thinking", "thinking": "", "signature": "s"}]
        content += [] if reply.text is None else [{"type": "text", "text": reply.text}]
        return {"type": "message", "content": content, "stop_reason": reply.reason, "usage": usage}

    def _completion(self, request, reply):
        reason = {"max_tokens": "length", "refusal": "content_filter"}.get(reply.reason, "stop")
        return {
            "choices": [{"message": {"role": "assistant", "content": reply.text}, "finish_reason": reason}],
            "usage": {"prompt_tokens": 1100, "completion_tokens": 20},
        }


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers.get("content-length", 0))) or "{}")
        headers = {name.lower(): value for name, value in self.headers.items()}
        if self.path.startswith(BATCHES):
            raw = self.server.batches.respond(self.command, self.path, headers, body)
        else:
            raw = self.server.respond(Received(self.path, headers, body))
        data = raw.body.encode()
        # The client may have given up waiting.
        with suppress(OSError):
            self.send_response(raw.status)
            for name, value in ({"content-type": "application/json"} | raw.headers).items():
                self.send_header(name, value)
            self.send_header("content-length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

    def do_GET(self):
        self.do_POST()

    def do_DELETE(self):
        self.do_POST()

    def log_message(self, *arguments):
        pass


@contextmanager
def serving(monkeypatch):
    """Also makes it Claude's address, with a dummy key, and takes the waits out of retries."""
    with ModelServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
        monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
        monkeypatch.setattr("novelkit.llm.session._RETRY_DELAYS", (0, 0))
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
