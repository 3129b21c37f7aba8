"""How a project tells its front end what it is doing."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal


@dataclass(frozen=True, slots=True)
class Event:
    """docs/pipeline/api.md lists the kinds. Later releases may add more."""

    kind: Literal[
        "loading", "reading", "analyzing", "revising", "written", "skipped", "failed", "connected", "batch"
    ]
    path: Path | None = None
    message: str = ""
    done: int = 0
    total: int = 0


Listener = Callable[[Event], None]
