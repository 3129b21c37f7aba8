"""What is known about particular models, as of December 2026."""

from collections.abc import Iterable, Mapping

from novelkit.core.result import Tier, Usage
from novelkit.settings.llm import LlmSettings

# Not Opus 5.6: it requires that Anthropic keep what it is sent for 30 days.
CLAUDE_MODELS: Mapping[Tier, str] = {
    "haiku": "claude-haiku-5-5",
    "sonnet": "claude-sonnet-5-5",
    "opus": "claude-opus-5-5",
}
# llama.cpp serves one model, whatever the name.
SERVERS_OWN_MODEL = "default"

_WITH_TEMPERATURE = ("claude-haiku-4-5", "claude-sonnet-4-6", "claude-opus-4-5", "claude-opus-4-6")
# Dollars for a million tokens: in, out, and read from the prompt cache.
_PRICES = {
    "claude-haiku-5-5": (0.1, 0.5, 0.01),
    "claude-sonnet-5-5": (2, 10, 0.2),
    "claude-sonnet-5-6": (2, 10, 0.2),
    "claude-opus-5-5": (4, 20, 0.2),
    "claude-opus-5-6": (4, 20, 0.4),
}


def names_by_tier(default: str | Mapping[Tier, str], own: Mapping[Tier, str] | None) -> dict[Tier, str]:
    return {**(dict.fromkeys(CLAUDE_MODELS, default) if isinstance(default, str) else default), **(own or {})}


def model_names(settings: LlmSettings) -> dict[Tier, str]:
    default = CLAUDE_MODELS if settings.uses_claude else SERVERS_OWN_MODEL
    return names_by_tier(settings.model or default, settings.models)


def takes_effort(claude_model: str) -> bool:
    return not claude_model.startswith("claude-haiku-4-5")


def takes_temperature(claude_model: str) -> bool:
    """Under the API version of 2023. Under the present one, no model does."""
    return claude_model.startswith(_WITH_TEMPERATURE)


def dollars(usage: Iterable[Usage]) -> float | None:
    """At list prices. None if a model's price isn't known."""
    total = 0.0
    for row in usage:
        if row.model not in _PRICES:
            return None
        price_in, price_out, price_read = _PRICES[row.model]
        cost = (row.input_tokens + 1.25 * row.cache_write_tokens) * price_in
        cost += row.output_tokens * price_out + row.cache_read_tokens * price_read
        total += cost / (2e6 if row.batched else 1e6)
    return total
