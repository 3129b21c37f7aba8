"""The options of the commands that can use a model."""

from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Annotated, Any

import typer

from novelkit.core.errors import SettingsError
from novelkit.project.project import Project
from novelkit.settings.llm import Provider

if TYPE_CHECKING:
    from novelkit.project.model_run import ModelRun


def _option(flag: str, help_text: str, **more: Any) -> Any:
    return typer.Option(flag, help=help_text, rich_help_panel="With a language model", **more)


LlmOption = Annotated[bool, _option("--llm", "Send the text to a model. Without it, nothing is sent.")]
EstimateOption = Annotated[bool, _option("--estimate", "Only say what --llm would cost; send nothing.")]
ProviderOption = Annotated[
    Provider | None, _option("--provider", "openai is any OpenAI-compatible server. Default: anthropic.")
]
ModelOption = Annotated[str | None, _option("--model", "One model for every tier.", metavar="NAME")]
PanelOption = Annotated[bool, _option("--panel", "Also have the model proofread every paragraph.")]
BatchOption = Annotated[
    bool, _option("--batch", "Use Message Batches: half the price, and hours of waiting.")
]
ResendOption = Annotated[bool, _option("--resend", "With --batch: send again a batch that can't be found.")]
MaxCallsOption = Annotated[int | None, _option("--max-calls", "Send at most N requests.", metavar="N", min=0)]
MaxTokensOption = Annotated[
    int | None, _option("--max-tokens", "Spend at most N tokens.", metavar="N", min=0)
]
NoCacheOption = Annotated[bool, _option("--no-cache", "Neither reuse nor store replies and hints.")]
LogOption = Annotated[
    int, _option("--log", "Keep each stage's JSON for N items in .novelkit/stages.jsonl.", metavar="N", min=0)
]


@dataclass(frozen=True, slots=True)
class ModelOptions:
    llm: bool = False
    estimate: bool = False
    provider: Provider | None = None
    model: str | None = None
    max_calls: int | None = None
    max_tokens: int | None = None
    no_cache: bool = False
    log: int = 0
    panel: bool = False
    batch: bool = False

    @property
    def flags(self) -> dict[str, object] | None:
        """What overrides the `llm` table."""
        values = asdict(self) | {"panel": self.panel or None}
        keys = ("provider", "model", "max_calls", "max_tokens", "panel")
        return {key: values[key] for key in keys if values[key] is not None} or None

    def start(self, project: Project) -> "ModelRun | None":
        """None without --llm or --estimate."""
        if not (self.llm or self.estimate):
            if given := [*(self.flags or ()), *["log"] * bool(self.log), *["batch"] * self.batch]:
                raise SettingsError(f"--{given[0].replace('_', '-')} needs --llm")
            return None
        from novelkit.project.model_run import ModelRun

        return ModelRun(
            project.workspace,
            estimate=self.estimate,
            log=self.log,
            one_model=bool(self.model),
            batched=self.batch,
        )
