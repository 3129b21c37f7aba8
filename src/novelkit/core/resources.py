"""Where data/, grammars/ and prompts/ are: inside an installed wheel, or at the top of a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parents[1]

DATA = _ROOT / "data"
GRAMMARS = _ROOT / "grammars"
PROMPTS = _ROOT / "prompts"
