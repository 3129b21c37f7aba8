"""Results as the records of `--format json`. Their keys are public: add to them, but rename none."""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from typing import Any

from novelkit.core.result import Directive
from novelkit.project.results import FileError, FileReport, FileRevision
from novelkit.report.summary import summarize

SCHEMA_VERSION = 1


def analysis_record(files: Sequence[FileReport], errors: Sequence[FileError]) -> dict[str, Any]:
    record = _envelope([{"path": file.path, **_plain(file.report)} for file in files], errors)
    return record | {"summary": _plain(list(summarize(files)))}


def revision_record(files: Sequence[FileRevision], errors: Sequence[FileError]) -> dict[str, Any]:
    return _envelope([_revision(file) for file in files], errors)


def _envelope(files: list[dict[str, Any]], errors: Sequence[FileError]) -> dict[str, Any]:
    return {"schema": SCHEMA_VERSION, "files": files, "errors": _plain(errors)}


def _revision(file: FileRevision) -> dict[str, Any]:
    revision = file.revision
    return {
        "path": file.path,
        "changed": bool(revision.edits),
        "written": file.written,
        "verdict": revision.after.verdict,
        "reasons": _plain(revision.after.reasons),
        "text": revision.text,
        **{
            key: _plain(getattr(revision, key))
            for key in ("edits", "applied", "refused", "kept", "remaining")
        },
        "stopped": revision.stopped,
    }


def _plain(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if not is_dataclass(value):
        return value
    record = {field.name: _plain(getattr(value, field.name)) for field in fields(value) if field.repr}
    if isinstance(value, Directive):
        # The findings stand in full beside the directives.
        record["findings"] = [{key: f[key] for key in ("rule", "start", "end")} for f in record["findings"]]
    return record
