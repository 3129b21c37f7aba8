"""Listening on loopback."""

import errno
import secrets
import socket
from contextlib import suppress
from types import FrameType

import uvicorn

from novelkit.core.errors import InputError
from novelkit.files.causes import cause_of
from novelkit.studio.app import build_app
from novelkit.studio.session import Session

# The browser holds what was typed while the server was down, and only for the port that it was on.
USUAL_PORT = 8377
_LOOPBACK = "127.0.0.1"


class Server(uvicorn.Server):
    """It listens from the start, so `link` may be opened before `serve_forever`."""

    def __init__(self, session: Session, port: int | None) -> None:
        self._session, self._socket = session, _listen(port)
        port, secret = self._socket.getsockname()[1], secrets.token_urlsafe(32)
        self.link = f"http://{_LOOPBACK}:{port}/{secret}/"
        app = build_app(session, secret, port)
        super().__init__(
            uvicorn.Config(
                app, lifespan="off", ws="none", log_config=None, access_log=False, proxy_headers=False
            )
        )

    def serve_forever(self) -> None:
        """Until Ctrl-C, or `should_exit`. A save that is under way is finished."""
        with self._socket, suppress(KeyboardInterrupt):
            self.run([self._socket])

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self._session.closing.set()
        super().handle_exit(sig, frame)


def _listen(port: int | None) -> socket.socket:
    try:
        listener = socket.create_server((_LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0)
        cause = "it is already in use" if error.errno == errno.EADDRINUSE else cause_of(error)
        raise InputError(f"port {port}: {cause}; name another with --port, or leave --port out") from error
    # asyncio does this only for sockets of its own. Without it, a reply waits 40 ms between head and body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
