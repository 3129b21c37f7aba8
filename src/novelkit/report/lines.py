"""One line a finding: for editors and grep, and as GitHub Actions annotations."""

from collections.abc import Iterator

from novelkit.core.finding import Finding, Severity
from novelkit.report.display import one_line
from novelkit.report.files import FileReport

_LEVELS: dict[Severity, str] = {"critical": "error", "high": "error", "medium": "warning", "low": "notice"}


def concise_lines(file: FileReport) -> Iterator[str]:
    for f in file.report.findings:
        yield one_line(f"{file.path}:{f.line}:{f.column}: {f.severity} {f.rule} {_summary(f)}")
    if file.report.reasons:
        yield one_line(f"{file.path}: REVISE {' '.join(file.report.reasons)}")


def github_lines(file: FileReport) -> Iterator[str]:
    path = _property(file.path)
    for f in file.report.findings:
        end_column = f.column + len(one_line(f.text))
        place = f"file={path},line={f.line},col={f.column},endColumn={end_column}"
        yield f"::{_LEVELS[f.severity]} {place},title={_property(f.rule)}::{_data(one_line(_summary(f)))}"
    if file.report.reasons:
        yield f"::error file={path},title=REVISE::{_data(' '.join(file.report.reasons))}"


def _summary(finding: Finding) -> str:
    advice = f" → {finding.suggestions[0]}" if finding.suggestions else ""
    return f"{finding.text}{advice}: {finding.message}"


def _data(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
