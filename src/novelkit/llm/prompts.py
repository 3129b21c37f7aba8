"""System prompts are plain files; the manuscript travels apart from them, in tagged blocks."""

import re
from collections.abc import Mapping
from pathlib import Path

from novelkit.core.errors import SettingsError
from novelkit.core.resources import PROMPTS
from novelkit.document.cleaning import clean
from novelkit.files.reading import read_text
from novelkit.schema import did_you_mean

_PLACEHOLDER = re.compile(r"\{\s*[A-Za-z_]+\s*\}")


def load_prompts(own_folder: Path | None) -> dict[str, str]:
    """By name. A file in `own_folder` replaces the one of the same name."""
    prompts = {path.stem: _read(path) for path in PROMPTS.glob("*.md")}
    if own_folder is None:
        return prompts
    if not own_folder.is_dir():
        raise SettingsError(f"llm.prompts: {own_folder} is not a folder")
    for path in sorted(own_folder.glob("*.md")):
        if path.stem not in prompts:
            hint = did_you_mean(path.stem, sorted(prompts)) or f" (there are {', '.join(sorted(prompts))})"
            raise SettingsError(f"{path}: no prompt has this name{hint}")
        prompts[path.stem] = _read(path)
    return prompts


def tagged(blocks: Mapping[str, str], beside: str = "") -> str:
    """The blocks that aren't empty, verbatim. The tags get a suffix if they or `beside` hold one of them."""
    texts = "\n".join([beside, *blocks.values()])
    tags = set(re.findall(r"</?([a-z-]+?)(-\d+)?>", texts))
    taken = {suffix for name, suffix in tags if name in blocks}
    suffix = next(s for n in range(len(taken) + 1) if (s := f"-{n}" if n else "") not in taken)
    return "\n".join(f"<{name}{suffix}>\n{text}\n</{name}{suffix}>" for name, text in blocks.items() if text)


def _read(path: Path) -> str:
    text = clean(read_text(path)).strip()
    if not text:
        raise SettingsError(f"{path}: the prompt is empty")
    if placeholder := _PLACEHOLDER.search(text):
        raise SettingsError(
            f"{path}: remove {placeholder[0]}; a prompt is not a template, and the paragraph is sent after it"
        )
    return text
