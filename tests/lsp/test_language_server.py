"""`novelkit lsp` in its own process, driven by pytest-lsp's client."""

import ast
import asyncio
import os
import re
import sys
from contextlib import asynccontextmanager

import pytest
import pytest_asyncio
from lsprotocol import types
from pytest_lsp import ClientServerConfig

import novelkit

pytestmark = pytest.mark.asyncio(loop_scope="module")
TYPO = "게이트가 닫힌 지 몇일이 지났다.\n"
EVERYWHERE = types.Range(types.Position(0, 0), types.Position(99, 0))


@asynccontextmanager
async def session(capabilities, root):
    kept = {name: os.environ[name] for name in ("PYTHONPATH", "SYSTEMROOT") if name in os.environ}
    config = ClientServerConfig([sys.executable, "-m", "novelkit", "lsp"], server_env=kept)
    client = await config.start()
    client.result = await client.initialize_session(
        types.InitializeParams(capabilities, root_uri=root.as_uri())
    )
    yield client
    await client.shutdown_session()
    await client.stop()
    assert client._server.returncode == 0


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def client(tmp_path_factory):
    async with session(types.ClientCapabilities(), tmp_path_factory.mktemp("root")) as client:
        yield client


class Buffer:
    def __init__(self, client, place, text, codec="utf-16-le"):
        self.client, self.text, self.codec, self.version = client, text, codec, 1
        self.uri = place if isinstance(place, str) else place.as_uri()
        self.id = types.TextDocumentIdentifier(self.uri)
        item = types.TextDocumentItem(self.uri, "markdown", 1, text)
        client.text_document_did_open(types.DidOpenTextDocumentParams(item))

    def type(self, text):
        self.text, self.version = text, self.version + 1
        document = types.VersionedTextDocumentIdentifier(self.version, self.uri)
        change = types.TextDocumentContentChangeWholeDocument(text)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))

    def close(self):
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.id))

    async def marked(self):
        """The words under the next diagnostics that are pushed."""
        async with asyncio.timeout(60):
            while self.uri not in self.client.diagnostics:
                await asyncio.sleep(0.01)
        self.diagnostics = self.client.diagnostics.pop(self.uri)
        return sorted(self.text[self.slice(each.range)] for each in self.diagnostics)

    async def actions(self, place=EVERYWHERE, only=None):
        params = types.CodeActionParams(self.id, place, types.CodeActionContext([], only))
        return await self.client.text_document_code_action_async(params) or []

    async def choose(self, words):
        action = next(action for action in await self.actions() if words in action.title)
        # lsprotocol takes an action that has a command for the command itself, and makes a string of that.
        command = ast.literal_eval(action.command)
        params = types.ExecuteCommandParams(command["command"], command["arguments"])
        await self.client.workspace_execute_command_async(params)

    async def hover(self, position):
        return await self.client.text_document_hover_async(types.HoverParams(self.id, position))

    def edited(self, edits):
        text = self.text
        for edit in reversed(edits):
            place = self.slice(edit.range)
            text = text[: place.start] + edit.new_text + text[place.stop :]
        return text

    def slice(self, place):
        return slice(self.offset(place.start), self.offset(place.end))

    def offset(self, position):
        start = [0, *(end.end() for end in re.finditer(r"\r\n?|\n", self.text))][position.line]
        size = position.character * len("a".encode(self.codec))
        return start + len(self.text[start:].encode(self.codec)[:size].decode(self.codec))


AWKWARD = "그는 웃었다.\u2028문이 열렸다.\r\n\r\n😀😀 몇일이 지났다.\r\r😀 그는 검를 들었다"


async def test_diagnostics_follow_an_unsaved_buffer_and_leave_no_file(client, tmp_path):
    buffer = Buffer(client, tmp_path / "새 폴더" / "1화.md", TYPO)
    assert await buffer.marked() == ["몇일"]
    assert buffer.diagnostics[0].code == "spelling/myeochil"
    for text in ("그는", "그는 검", "그는 검를 들었다.\n"):
        buffer.type(text)
    assert await buffer.marked() == ["검를"]
    buffer.close()
    assert await buffer.marked() == []
    assert list(tmp_path.iterdir()) == []


async def test_an_untitled_buffer_is_checked(client):
    buffer = Buffer(client, "untitled:Untitled-1", TYPO)
    assert await buffer.marked() == ["몇일"]
    assert not any("무시" in action.title for action in await buffer.actions())


async def test_one_fix_and_all_safe_fixes_in_utf16(client, tmp_path):
    buffer = Buffer(client, tmp_path / "1화.md", AWKWARD)
    assert {"검를", "몇일"} <= set(await buffer.marked())
    place = next(each.range for each in buffer.diagnostics if each.code == "spelling/myeochil")
    one = (await buffer.actions(place))[0]
    assert one.is_preferred
    assert buffer.edited(one.edit.changes[buffer.uri]) == AWKWARD.replace("몇일", "며칠")
    (every,) = await buffer.actions(only=["source.fixAll"])
    fixed = buffer.edited(every.edit.changes[buffer.uri])
    assert fixed == novelkit.revise(AWKWARD).text == AWKWARD.replace("몇일", "며칠").replace("검를", "검을")


async def test_utf8_positions_and_versioned_edits_if_the_editor_prefers_them(tmp_path):
    capabilities = types.ClientCapabilities(
        general=types.GeneralClientCapabilities(position_encodings=["utf-8", "utf-16"]),
        workspace=types.WorkspaceClientCapabilities(
            workspace_edit=types.WorkspaceEditClientCapabilities(document_changes=True)
        ),
    )
    async with session(capabilities, tmp_path) as client:
        assert client.result.capabilities.position_encoding == "utf-8"
        buffer = Buffer(client, tmp_path / "1화.md", TYPO, "utf-8")
        # The request comes before this text has been analysed.
        buffer.type(AWKWARD)
        (every,) = await buffer.actions(only=["source"])
        assert {"검를", "몇일"} <= set(await buffer.marked())
        (change,) = every.edit.document_changes
        assert change.text_document.version == 2
        assert buffer.edited(change.edits) == novelkit.revise(AWKWARD).text


async def test_hover_explains_the_rule(client, tmp_path):
    buffer = Buffer(client, tmp_path / "1화.md", TYPO)
    shown = (await buffer.hover(types.Position(0, TYPO.index("몇")))).contents
    assert shown.kind == "plaintext"
    assert all(words in shown.value for words in ("spelling/myeochil", "며칠", "근거: ", "고침: "))
    assert await buffer.hover(types.Position(0, 0)) is None


@pytest.mark.parametrize(
    ("title", "file", "left"),
    [
        ("여기서는 무시", "novelkit-baseline.json", ["몇일"]),
        ("항상 허용", "novelkit.toml", []),
        ("규칙 끄기", "novelkit.toml", []),
    ],
)
async def test_answers_last_and_the_command_line_obeys_them(client, tmp_path, title, file, left):
    text = f"{TYPO}\n그 뒤로 몇일을 더 기다렸다.\n"
    buffer = Buffer(client, tmp_path / "1화.md", text)
    assert await buffer.marked() == ["몇일", "몇일"]
    await buffer.choose(title)
    assert await buffer.marked() == left
    assert (tmp_path / file).exists()
    findings = novelkit.Project(tmp_path, cache=False).analyze("1화.md", text).findings
    assert [finding.text for finding in findings] == left


async def test_changed_settings_are_followed_unasked_and_bad_ones_reported_once(client, tmp_path):
    buffer = Buffer(client, tmp_path / "1화.md", TYPO)
    assert await buffer.marked() == ["몇일"]
    (tmp_path / "novelkit.toml").write_text("profile = \n")
    assert await buffer.marked() == []
    buffer.type(TYPO + "\n그는 검를 들었다.\n")
    assert await buffer.marked() == []
    (message,) = [each.message for each in client.messages if tmp_path.name in each.message]
    assert "novelkit.toml: not valid TOML" in message
    (tmp_path / "novelkit.toml").write_text('ignore = ["spelling/myeochil"]\n')
    assert await buffer.marked() == ["검를"]


@pytest.mark.parametrize("name", ["notes.py", "meta.json", "README.md", "COMMIT_EDITMSG", "가이드.md"])
async def test_other_files_get_nothing(client, tmp_path, name):
    (tmp_path / "novelkit.toml").write_text('guide = "가이드.md"\n', encoding="utf-8")
    (tmp_path / "가이드.md").write_text("- 느낌표를 쓰지 않는다.\n", encoding="utf-8")
    buffer = Buffer(client, tmp_path / name, TYPO)
    assert await buffer.actions() == []
    assert not client.diagnostics.get(buffer.uri)
    assert not [each for each in client.messages if tmp_path.name in each.message]
    buffer.close()


async def test_english_gets_nothing(client, tmp_path):
    assert await Buffer(client, tmp_path / "notes.md", 'TODO: "write the  rest').marked() == []
