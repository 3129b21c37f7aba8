"""One line a finding: for editors and grep, and as GitHub Actions annotations."""

from collections.abc import Iterator, Sequence

from novelkit.core.finding import Finding, Severity
from novelkit.project.results import FileError, FileReport
from novelkit.report.display import one_line

_LEVELS: dict[Severity, str] = {"critical": "error", "high": "error", "medium": "warning", "low": "notice"}
_ERRORS_SHOWN = 10


def concise_lines(file: FileReport) -> Iterator[str]:
    for f in file.report.findings:
        yield one_line(f"{file.path}:{f.line}:{f.column}: {f.severity} {f.rule} {_summary(f)}")
    if file.report.reason:
        yield one_line(f"{file.path}: REVISE {file.report.reason}")


def github_lines(files: Sequence[FileReport], errors: Sequence[FileError]) -> Iterator[str]:
    """GitHub shows only the first ten errors of a step, so what fails the step comes before the findings."""
    failed = [file for file in files if file.report.reason]
    if len(errors) + len(failed) > _ERRORS_SHOWN:
        title = "REVISE" if failed else "ERROR"
        counts = f"REVISE {len(failed)}개, 읽지 못한 파일 {len(errors)}개"
        yield f"::error title={title}::{counts}. 전체 목록은 로그에 있습니다."
    for error in errors:
        yield f"::error file={_property(error.path)},title=ERROR::{_data(one_line(error.message))}"
    for file in failed:
        yield f"::error file={_property(file.path)},title=REVISE::{_data(file.report.reason)}"
    for file in files:
        yield from _annotations(file)


def _annotations(file: FileReport) -> Iterator[str]:
    path = _property(file.path)
    for f in file.report.findings:
        end_column = f.column + len(one_line(f.text))
        place = f"file={path},line={f.line},col={f.column},endColumn={end_column}"
        yield f"::{_LEVELS[f.severity]} {place},title={_property(f.rule)}::{_data(one_line(_summary(f)))}"


def _summary(finding: Finding) -> str:
    advice = f" → {finding.suggestions[0]}" if finding.suggestions else ""
    return f"{finding.text}{advice}: {finding.message}"


def _data(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
