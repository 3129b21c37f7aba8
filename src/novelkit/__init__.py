"""A careful editor for Korean fiction. Only the names listed here are public."""

from importlib import import_module
from typing import TYPE_CHECKING

from novelkit.core.edit import Edit
from novelkit.core.errors import CancelledError, InputError, NovelkitError, SettingsError, WriteError
from novelkit.core.finding import Finding
from novelkit.core.result import Directive, Report, Revision
from novelkit.llm.protocol import Model, ModelError, Reply, Request
from novelkit.project.events import Event

if TYPE_CHECKING:
    from novelkit.api.analysis import analyze
    from novelkit.api.correction import correct
    from novelkit.api.enforcement import GuideViolationError, enforce
    from novelkit.api.revision import patch, revise
    from novelkit.llm.claude import AnthropicModel
    from novelkit.llm.compatible import OpenAIModel
    from novelkit.project.project import Project

__version__ = "0.1.0"
__all__ = [
    "AnthropicModel",
    "CancelledError",
    "Directive",
    "Edit",
    "Event",
    "Finding",
    "GuideViolationError",
    "InputError",
    "Model",
    "ModelError",
    "NovelkitError",
    "OpenAIModel",
    "Project",
    "Reply",
    "Report",
    "Request",
    "Revision",
    "SettingsError",
    "WriteError",
    "analyze",
    "correct",
    "enforce",
    "patch",
    "revise",
]

# Imported at first use, so that the command line starts quickly.
_LATE = {
    "AnthropicModel": "novelkit.llm.claude",
    "GuideViolationError": "novelkit.api.enforcement",
    "OpenAIModel": "novelkit.llm.compatible",
    "Project": "novelkit.project.project",
    "analyze": "novelkit.api.analysis",
    "correct": "novelkit.api.correction",
    "enforce": "novelkit.api.enforcement",
    "patch": "novelkit.api.revision",
    "revise": "novelkit.api.revision",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _LATE:
            raise AttributeError(f"module 'novelkit' has no attribute '{name}'")
        return getattr(import_module(_LATE[name]), name)

    def __dir__() -> list[str]:
        return __all__
