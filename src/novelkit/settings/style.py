"""The `[style]` table of novelkit.toml."""

from pathlib import Path

from novelkit.schema import Schema


class StyleSettings(Schema):
    calibration: Path | None = None
    """A file from `novelkit calibrate`. Its rates replace those of fiction at large."""
