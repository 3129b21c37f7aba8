"""Where data/, grammars/ and prompts/ are: inside an installed wheel, or at the top of a checkout."""

from pathlib import Path
from typing import Any

from novelkit.core.errors import InputError

PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parents[1]

DATA = _ROOT / "data"
GRAMMARS = _ROOT / "grammars"
PROMPTS = _ROOT / "prompts"


def load_arrays(path: Path, version: int) -> dict[str, Any]:
    """A bundled .npz file, which must be in the format that the code reads."""
    import numpy as np

    with np.load(path) as arrays:
        if arrays["version"] != version:
            raise InputError(f"{path}: the model's format is version {arrays['version']}, not {version}")
        return dict(arrays)
