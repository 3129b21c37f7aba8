"""The tools with their hints, called one at a time and confined to the folder."""

import inspect
import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from threading import Lock
from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from novelkit import __version__
from novelkit.core.errors import NovelkitError
from novelkit.files.atomic import real_path
from novelkit.files.boundary import confined_to
from novelkit.files.causes import cause_of
from novelkit.mcp.tools import INSTRUCTIONS, Tools
from novelkit.project.events import Listener
from novelkit.project.project import Project


class Server(MCPServer[None]):
    def __init__(self, folder: Path, on_event: Listener | None = None) -> None:
        super().__init__("novelkit", instructions=INSTRUCTIONS, version=__version__, log_level="WARNING")
        self._project = Project(real_path(folder), on_event=on_event)
        # The SDK runs calls in parallel, and two that change one file would refuse each other.
        self._turn = Lock()
        self._parameters: dict[str, list[str]] = {}
        tools = Tools(self._project)
        for reader in (tools.list_episodes, tools.read, tools.analyze, tools.brief):
            self._offer(reader, writes=False)
        for writer in (tools.fix, tools.rewrite, tools.save_draft, tools.undo):
            self._offer(writer, writes=True)

    async def call_tool(self, name: str, arguments: dict[str, Any], context: Any = None) -> Any:
        """The SDK would drop a misspelt argument in silence, and the call would do something else."""
        known = self._parameters.get(name)
        if known is not None and (unknown := [key for key in arguments if key not in known]):
            raise ToolError(f"{name} has no argument {', '.join(unknown)}; it takes {', '.join(known)}")
        return await super().call_tool(name, arguments, context)

    def _offer(self, tool: Callable[..., object], *, writes: bool) -> None:
        @wraps(tool)
        def guarded(**arguments: object) -> object:
            try:
                with self._turn, confined_to(self._project.folder):
                    return tool(**arguments)
            except NovelkitError as error:
                raise ToolError(str(error).replace(f"{self._project.folder}{os.sep}", "")) from error
            except OSError as error:
                raise ToolError(cause_of(error)) from error

        self._parameters[tool.__name__] = list(inspect.signature(tool).parameters)
        hints = ToolAnnotations(read_only_hint=not writes, destructive_hint=writes, open_world_hint=False)
        self.add_tool(guarded, description=inspect.getdoc(tool), annotations=hints)
