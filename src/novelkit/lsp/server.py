"""The protocol's handlers. Analysis runs in a thread, and a newer text cancels that of an older."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from threading import Event as Signal

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from novelkit import __version__
from novelkit.core.errors import CancelledError, NovelkitError
from novelkit.lsp.buffers import Analysis, Projects, may_be_manuscript
from novelkit.lsp.positions import Positions
from novelkit.lsp.presenting import ALLOW, DISMISS, FIX_ALL, IGNORE_RULE, QUICK_FIX, View
from novelkit.project.events import Listener
from novelkit.project.silencing import allow_word, ignore_rule

_TYPING_PAUSE_SECONDS = 0.2
# Not every editor watches files for its servers.
_POLL_SECONDS = 1.0
_PROSE_LANGUAGES = ("markdown", "plaintext", "text")


@dataclass
class _Buffer:
    uri: str
    path: Path
    stamp: object = None
    cancel: Signal = field(default_factory=Signal)
    check: "asyncio.Task[View | None]" = field(init=False)


class Server(LanguageServer):
    def __init__(self, on_event: Listener | None) -> None:
        # pygls applies incremental changes to the wrong line after a U+2028.
        super().__init__("novelkit", __version__, types.TextDocumentSyncKind.Full)
        self.buffers: dict[str, _Buffer] = {}
        self._projects = Projects(on_event)
        self._last_error = ""

    def open(self, document: types.TextDocumentItem) -> None:
        name = to_fs_path(document.uri)
        if document.uri.startswith("untitled:") and document.language_id in _PROSE_LANGUAGES:
            name = str(Path(self.workspace.root_path or Path.cwd(), "untitled.md"))
        if name and may_be_manuscript(path := Path(name).absolute()):
            self.close(document.uri)
            self.buffers[document.uri] = _Buffer(document.uri, path)
            self.recheck(document.uri)

    def close(self, uri: str) -> None:
        if buffer := self.buffers.pop(uri, None):
            buffer.cancel.set()
            self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))

    def recheck(self, *uris: str, delay: float = 0) -> None:
        for buffer in filter(None, map(self.buffers.get, uris)):
            buffer.cancel.set()
            buffer.cancel = Signal()
            buffer.stamp = buffer.stamp if delay else self._projects.settings_stamp(buffer.path)
            buffer.check = asyncio.create_task(self._check(buffer, buffer.cancel, delay))

    async def follow_settings(self) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            stamp = self._projects.settings_stamp
            self.recheck(*(uri for uri, each in self.buffers.items() if each.stamp != stamp(each.path)))

    async def view(self, uri: str) -> View | None:
        """Of the buffer's present text."""
        while buffer := self.buffers.get(uri):
            check = buffer.check
            # The editor may cancel its request, which must not cancel the diagnostics.
            view = await asyncio.shield(check)
            if check is buffer.check:
                return view
        return None

    async def actions(self, params: types.CodeActionParams) -> list[types.CodeAction] | None:
        uri = params.text_document.uri
        version = self.workspace.get_text_document(uri).version
        if not (view := await self.view(uri)):
            return None
        packed = partial(self._workspace_edit, uri, version)
        actions = await asyncio.to_thread(view.actions, params.range, params.context.only, packed)
        # Edits for an older text would land on other words.
        return actions if version == self.workspace.get_text_document(uri).version else None

    async def silence(self, uri: str, save: Callable[[Analysis], None]) -> None:
        if view := await self.view(uri):
            try:
                await asyncio.to_thread(save, view.analysis)
            except NovelkitError as error:
                self._show(str(error))
            self.recheck(*self.buffers)

    async def _check(self, buffer: _Buffer, cancel: Signal, delay: float) -> View | None:
        await asyncio.sleep(delay)
        if cancel.is_set():
            return None
        document = self.workspace.get_text_document(buffer.uri)
        text, version, analysis = document.source, document.version, None
        try:
            analysis = await asyncio.to_thread(self._projects.analyze, buffer.path, text, cancel)
            self._last_error = "" if analysis else self._last_error
        except CancelledError:
            return None
        except NovelkitError as error:
            # Once, and not at every keystroke.
            if str(error) != self._last_error:
                self._last_error = str(error)
                self._show(str(error))
        if cancel.is_set():
            return None
        codec = self.workspace.position_codec
        view = View(analysis, Positions(text, codec), buffer.uri) if analysis else None
        self.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(buffer.uri, view.diagnostics if view else [], version)
        )
        return view

    def _workspace_edit(
        self, uri: str, version: int | None, edits: list[types.TextEdit]
    ) -> types.WorkspaceEdit:
        workspace = self.client_capabilities.workspace
        support = workspace and workspace.workspace_edit
        if not (support and (support.document_changes or support.resource_operations)):
            return types.WorkspaceEdit(changes={uri: edits})
        document = types.OptionalVersionedTextDocumentIdentifier(uri, version)
        return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(document, edits)])

    def _show(self, message: str) -> None:
        self.window_show_message(types.ShowMessageParams(types.MessageType.Error, f"novelkit: {message}"))


def build_server(on_event: Listener | None = None) -> Server:
    server = Server(on_event)
    polling: list[asyncio.Task[None]] = []

    @server.feature(types.INITIALIZED)
    def initialized(_: types.InitializedParams) -> None:
        polling.append(asyncio.create_task(server.follow_settings()))

    @server.feature(types.SHUTDOWN)
    def shutdown(_: None) -> None:
        # The exit waits for a thread that is still reading a long serial.
        while server.buffers:
            server.buffers.popitem()[1].cancel.set()

    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def opened(params: types.DidOpenTextDocumentParams) -> None:
        server.open(params.text_document)

    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def changed(params: types.DidChangeTextDocumentParams) -> None:
        server.recheck(params.text_document.uri, delay=_TYPING_PAUSE_SECONDS)

    @server.feature(types.TEXT_DOCUMENT_DID_SAVE)
    def saved(_: types.DidSaveTextDocumentParams) -> None:
        # The other episodes are compared with this one as it is saved.
        server.recheck(*server.buffers)

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def closed(params: types.DidCloseTextDocumentParams) -> None:
        server.close(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_HOVER)
    async def hover(params: types.HoverParams) -> types.Hover | None:
        view = await server.view(params.text_document.uri)
        return view.hover(params.position) if view else None

    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([QUICK_FIX, FIX_ALL]))
    async def actions(params: types.CodeActionParams) -> list[types.CodeAction] | None:
        return await server.actions(params)

    @server.command(DISMISS)
    async def dismiss(uri: str, finding: str) -> None:
        await server.silence(uri, lambda at: at.project.dismiss(at.path, finding, at.text))

    @server.command(ALLOW)
    async def allow(uri: str, word: str) -> None:
        await server.silence(uri, lambda at: allow_word(at.project, at.path, word))

    @server.command(IGNORE_RULE)
    async def ignore(uri: str, rule: str) -> None:
        await server.silence(uri, lambda at: ignore_rule(at.project, at.path, rule))

    return server
