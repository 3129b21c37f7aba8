"""A result together with the file that it is about."""

from dataclasses import dataclass

from novelkit.core.result import Report, Revision


@dataclass(frozen=True, slots=True)
class FileReport:
    path: str
    text: str
    report: Report


@dataclass(frozen=True, slots=True)
class FileRevision:
    path: str
    text: str
    """Before the revision."""
    revision: Revision
    written: bool


@dataclass(frozen=True, slots=True)
class FileError:
    path: str
    message: str
