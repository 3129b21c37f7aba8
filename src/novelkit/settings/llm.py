"""The `[llm]` table. docs/pipeline/models.md explains it."""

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
    base_url: _Name | None = None
    model: _Name | None = None
    models: dict[Tier, _Name] = {}
    legacy_temperature: bool = False
    timeout: float = Field(default=120, gt=0, le=3600)
    concurrency: int = Field(default=4, ge=1, le=32)
    max_calls: int | None = Field(default=None, ge=0)
    max_tokens: int | None = Field(default=None, ge=0)
    max_reply_tokens: int | None = Field(default=None, ge=1)
    chapter_characters: int | None = Field(default=None, ge=200)
    panel: bool = False
    samples: int = Field(default=3, ge=3, le=7)
    seed: int = Field(default=0, ge=0, le=1_000_000)
    prompts: Path | None = None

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
