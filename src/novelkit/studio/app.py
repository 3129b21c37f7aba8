"""The page, its files and its operations over HTTP, for whoever has the link."""

import json
import secrets
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, ValidationError, validate_call
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from novelkit.core.errors import ChangedOnDiskError, EncodingError, NovelkitError
from novelkit.studio.limits import MAX_BODY_BYTES
from novelkit.studio.session import Session, UnknownEpisodeError

_STATIC = Path(__file__).with_name("static")
# Named here, since Windows' registry may call a script text/plain.
_FILES = {
    "index.html": "text/html",
    "studio.js": "text/javascript",
    "studio.css": "text/css",
    "icon.svg": "image/svg+xml",
    "LICENSES.txt": "text/plain",
}
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{nonce}'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_ERRORS: dict[type[Exception], tuple[int, str]] = {
    ChangedOnDiskError: (409, "changed"),
    EncodingError: (422, "encoding"),
    UnknownEpisodeError: (404, "refused"),
}
_REFUSAL = "열 수 없습니다. novelkit studio를 실행한 창에 나온 주소를 그대로 여세요."


def build_app(session: Session, secret: str, port: int) -> ASGIApp:
    async def operate(request: Request) -> Response:
        body = await request.body()
        status, reply = await run_in_threadpool(_answer, session, request.path_params["name"], body)
        return Response(reply, status, _HEADERS, "application/json")

    routes = [
        Route("/{secret}/api/{name}", operate, methods=["POST"]),
        Route("/{secret}/", _static_file),
        Route("/{secret}/{name}", _static_file),
    ]
    return _Guard(Starlette(routes=routes, max_body_size=MAX_BODY_BYTES), secret, port)


class _Guard:
    """The secret is in the path, since a cookie would go to every port of this machine."""

    def __init__(self, app: ASGIApp, secret: str, port: int) -> None:
        self._app, self._secret = app, secret.encode()
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        host, given = headers.get("host", ""), scope["raw_path"][1:].partition(b"/")[0]
        is_own = host in self._hosts and headers.get("origin") in (None, f"http://{host}")
        is_allowed = is_own and secrets.compare_digest(given, self._secret)
        await (self._app if is_allowed else PlainTextResponse(_REFUSAL, 403, _HEADERS))(scope, receive, send)


def _static_file(request: Request) -> Response:
    name = request.path_params.get("name", "index.html")
    if name not in _FILES:
        return PlainTextResponse("Not Found", 404, _HEADERS)
    nonce = secrets.token_hex(16)
    content = (_STATIC / name).read_bytes()
    if name == "index.html":
        content = content.replace(b"{nonce}", nonce.encode())
    headers = _HEADERS | {"Content-Security-Policy": _POLICY.format(nonce=nonce)}
    return Response(content, 200, headers, _FILES[name])


def _answer(session: Session, name: str, body: bytes) -> tuple[int, bytes]:
    if (operation := _operations().get(name)) is None:
        return _failure(404, "refused", f"no operation '{name}'")
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        return _failure(400, "refused", "the body is not a JSON object")
    try:
        return 200, _json(operation(session, **fields))
    except ValidationError as error:
        problem = error.errors()[0]
        return _failure(400, "refused", f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}")
    except NovelkitError as error:
        return _failure(*_ERRORS.get(type(error), (422, "refused")), str(error))
    except Exception as error:
        return _failure(500, "internal", f"internal error ({type(error).__name__}: {error})")


@cache
def _operations() -> dict[str, Callable[..., Any]]:
    """Imported late, so that the link and the page don't wait for the rules."""
    from novelkit.studio.operations import consulting, episodes, findings, serial, settings

    checked = validate_call(config=ConfigDict(arbitrary_types_allowed=True))
    modules = (consulting, episodes, findings, serial, settings)
    listed: list[Callable[..., Any]] = [each for module in modules for each in module.OPERATIONS]
    return {operation.__name__: checked(operation) for operation in listed}


def _failure(status: int, kind: str, message: str) -> tuple[int, bytes]:
    return status, _json({"kind": kind, "message": message})


def _json(value: object) -> bytes:
    # As ASCII, so that half an emoji from the editor can go back as it came.
    return json.dumps(value, separators=(",", ":")).encode()
