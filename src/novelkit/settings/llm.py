"""The `[llm]` table. The fields' docstrings become docs/settings.md."""

from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, model_validator

from novelkit.core.result import Tier
from novelkit.schema import Schema

Provider = Literal["anthropic", "openai"]
_Name = Annotated[str, Field(min_length=1)]


def is_on_this_computer(url: str) -> bool:
    parts = urlsplit(url)
    # Parsers disagree about which host an address with `@` means.
    return "@" not in parts.netloc and parts.hostname in ("localhost", "127.0.0.1", "::1")


class LlmSettings(Schema):
    provider: Provider | None = None
    """`openai` is any compatible server. Default: `openai` if there is a `base_url`, else `anthropic`."""
    base_url: _Name | None = None
    """The address of an OpenAI-compatible server. It must be on this computer."""
    model: _Name | None = None
    """One model for every tier."""
    models: dict[Tier, _Name] = {}
    """The model for a tier, as `models.haiku`, `models.sonnet` or `models.opus`."""
    legacy_temperature: bool = False
    """Send a temperature to the older Claude models that accept one."""
    timeout: float = Field(default=120, gt=0, le=3600)
    """Seconds to wait while the server sends nothing. Claude's replies are streamed."""
    concurrency: int = Field(default=4, ge=1, le=32)
    """Calls at once."""
    max_calls: int | None = Field(default=None, ge=0)
    """Requests in one command, retries included. Default: no limit."""
    max_tokens: int | None = Field(default=None, ge=0)
    """Tokens in one command: in, out and cached. Default: no limit."""
    max_reply_tokens: int | None = Field(default=None, ge=1)
    """Tokens in one reply, thinking included. Default: 2,000 at low effort, doubled for each higher
    effort, plus 3 for each character; twice that after a reply was cut off."""
    chapter_characters: int | None = Field(default=None, ge=200)
    """How much of a chapter goes into one request. A longer one is cut between paragraphs.
    Default: 20,000 for Claude, else 3,000."""
    panel: bool = False
    """`revise` also has the panel proofread every paragraph."""
    samples: int = Field(default=3, ge=3, le=7)
    """How many corrections the panel votes on."""
    seed: int = Field(default=0, ge=0, le=1_000_000)
    """Change it to get new replies in place of the stored ones."""
    prompts: Path | None = None
    """A folder of your own prompts."""

    @model_validator(mode="after")
    def _keeps_text_at_home(self) -> Self:
        """A settings file may have come with someone else's folder, so it can't name a remote server."""
        if self.base_url is None:
            return self
        if self.provider == "anthropic":
            raise ValueError("base_url is for the openai provider; Claude's address is ANTHROPIC_BASE_URL")
        if not is_on_this_computer(self.base_url):
            raise ValueError(
                "base_url must be on this computer, such as http://localhost:8080/v1;"
                " name any other server in the variable OPENAI_BASE_URL"
            )
        return self

    @property
    def longest_context(self) -> int:
        """Characters of a chapter that go into one request. A server at home often has little room."""
        return self.chapter_characters or (20_000 if self.uses_claude else 3000)

    @property
    def uses_claude(self) -> bool:
        return self.provider != "openai" and self.base_url is None
