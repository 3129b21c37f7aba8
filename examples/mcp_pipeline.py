"""Generate, gate and repair an episode through `novelkit mcp`. Runs offline.

Usage: python examples/mcp_pipeline.py FOLDER EPISODE.md
Put your own model in `generate` and `repair`.
"""

import asyncio
import sys
from typing import Any

from mcp import Client, StdioServerParameters

MOST_REWRITES = 20


def generate(brief: str) -> str:
    """Stands in for a model that drafts from the brief."""
    return "게이트가 닫힌 지 몇일이 지났다.\n\n한편, 도하는 부러진 검를 들었다.\n"


def repair(paragraph: str, instruction: str, refusals: list[str]) -> str:
    """Stands in for a model that rewrites one paragraph."""
    return paragraph.replace("한편, ", "")


async def write_episode(client: Client, path: str) -> str:
    async def call(tool: str, **arguments: object) -> Any:
        reply = await client.call_tool(tool, arguments)
        if reply.is_error:
            raise RuntimeError(reply.content[0].text)
        print(tool, reply.structured_content.get("verdict", ""))
        return reply.structured_content

    draft = generate((await call("brief"))["brief"])
    await call("save_draft", path=path, text=draft)
    state = await call("fix", path=path)
    for _ in range(MOST_REWRITES):
        if state["verdict"] == "PASS" or not state["directives"]:
            break
        task = state["directives"][0]
        after = repair(task["paragraph"], task["instruction"], [no["reason"] for no in state["refused"]])
        state = await call("rewrite", path=path, before=task["paragraph"], after=after, line=task["line"])
    return state["verdict"]


async def main(folder: str, path: str) -> str:
    server = StdioServerParameters(command=sys.executable, args=["-m", "novelkit", "mcp", folder])
    async with Client(server) as client:
        return await write_episode(client, path)


if __name__ == "__main__":
    sys.exit(asyncio.run(main(*sys.argv[1:])) != "PASS")
