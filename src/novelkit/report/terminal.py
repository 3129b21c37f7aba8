"""The full report: each finding in its sentence, the work list, the verdict, and what to do next."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.text import Text

from novelkit.core.finding import SEVERITY_RANK, Finding, Severity
from novelkit.core.result import Habit, Report
from novelkit.document.cleaning import clean
from novelkit.files.formats import is_office
from novelkit.project.results import FileReport
from novelkit.report.display import one_line
from novelkit.report.summary import has_score

_COLOURS: dict[Severity, str] = {"critical": "bold red", "high": "red", "medium": "yellow", "low": "cyan"}
_INDENT = "    "
_NARROWEST = 40
_HABITS_SHOWN = 3
_PLACES_SHOWN = 6


def full_report(file: FileReport, width: int) -> Iterator[Text]:
    path, report = one_line(file.path), file.report
    if report.findings and is_office(path):
        yield Text(f"{path}: 위치는 ‘문단:글자’입니다. 제목과 빈 문단도 셉니다.\n", "dim")
    for finding in report.findings:
        yield Text.assemble(
            (f"{path}:{finding.line}:{finding.column}", "bold"),
            "  ",
            (finding.severity, _COLOURS[finding.severity]),
            "  ",
            (one_line(finding.rule), "dim"),
        )
        yield from excerpt(file.text, finding, width)
        yield Text(_INDENT + one_line(finding.message))
        if finding.suggestions or finding.fix:
            yield _advice(finding)
        yield Text()
    if report.directives:
        yield Text("먼저 손볼 곳", "bold")
        for number, directive in enumerate(report.directives, 1):
            where = f"{directive.line}행 (장면 {directive.scene}, 문단 {directive.paragraph})"
            if is_office(path):
                where = f"{directive.line}번째 문단 (장면 {directive.scene})"
            yield Text.assemble(f"  {number}. {where}  ", (directive.type, "dim"))
            yield from (Text(f"     {one_line(line)}") for line in directive.instruction.split("\n"))
        yield Text()
    if report.habits:
        yield Text("자주 쓴 말", "bold")
        yield from (_habit(habit, file.text, path) for habit in report.habits[:_HABITS_SHOWN])
        yield Text()
    yield from _verdict(path, report)
    yield Text()


def excerpt(text: str, finding: Finding, width: int) -> Iterator[Text]:
    """The sentence, cut to one line around the finding, and a line of marks under the span."""
    room = max(width, _NARROWEST) - len(_INDENT) - 1
    marked = _head(one_line(finding.text), room - 8)
    after = one_line(text[finding.end : finding.sentence.end])
    room -= cell_len(marked)
    before = one_line(text[finding.sentence.start : finding.start])
    before = _head(before[::-1], max(room // 2, room - cell_len(after)))[::-1]
    after = _head(after, room - cell_len(before))
    colour = _COLOURS[finding.severity]
    yield Text.assemble(_INDENT, before, (marked, f"{colour} underline"), after)
    yield Text.assemble(_INDENT, " " * cell_len(before), ("^" * max(1, cell_len(marked)), colour))


def next_steps(reports: Sequence[Report], revise_command: str) -> Iterator[Text]:
    findings = [finding for report in reports for finding in report.findings]
    fixes = Counter(finding.fix.safety if finding.fix else "none" for finding in findings)
    hidden = sum(report.hidden_findings for report in reports)
    dismissed = sum(report.dismissed_findings for report in reports)
    # A review reads its answers from standard input, so the text can't come from there.
    reviewable = 0 if "-" in revise_command.split() else fixes["safe"] + fixes["unsafe"]
    steps = [
        (fixes["safe"], f"안전하게 고칠 수 있는 곳 {fixes['safe']}건", f"{revise_command} --apply"),
        (fixes["unsafe"], f"확인하고 고칠 곳 {fixes['unsafe']}건 미리 보기", f"{revise_command} --unsafe"),
        (reviewable, "하나씩 보면서 정하기", f"{revise_command} --interactive"),
        (fixes["none"], f"직접 고칠 곳 {fixes['none']}건, 규칙 설명 보기", "novelkit rules ID"),
        (hidden, f"가벼운 지적 {hidden}건까지 보려면 덧붙일 옵션", "--min-severity low"),
        (dismissed, f"넘기기로 한 지적 {dismissed}건까지 보려면 덧붙일 옵션", "--no-baseline"),
    ]
    yield Text("다음 할 일" if findings else "고칠 곳을 찾지 못했습니다.", "bold")
    for count, what, command in steps:
        if count:
            yield Text.assemble(f"  {what}: ", (one_line(command), "cyan"))


def _advice(finding: Finding) -> Text:
    line = Text.assemble(_INDENT, "→ ", (one_line(" / ".join(finding.suggestions)), "green"))
    if finding.fix:
        line.append("  (안전한 수정)" if finding.fix.safety == "safe" else "  (--unsafe 수정)", "dim")
    return line


def _habit(habit: Habit, text: str, path: str) -> Text:
    lines = dict.fromkeys(clean(text[: span.start]).count("\n") + 1 for span in habit.spans[:_PLACES_SHOWN])
    unit = "번째 문단" if is_office(path) else "행"
    places = ", ".join(map(str, lines)) + unit + " 등" * (habit.count > _PLACES_SHOWN)
    return Text.assemble(
        f"  ‘{one_line(habit.text)}’ {habit.count}번 (보통 {habit.usual:g}번)  ", (places, "dim")
    )


def _verdict(path: str, report: Report) -> Iterator[Text]:
    assessment = report.assessment
    counts = Counter(finding.severity for finding in report.findings)
    tally = ", ".join(f"{severity} {counts[severity]}" for severity in SEVERITY_RANK if counts[severity])
    colour = "bold red" if report.verdict == "REVISE" else "bold green"
    score = f"문체 점수 {assessment.style_score:g}" if has_score(report) else "빈 원고"
    yield Text.assemble((f"{path}: ", "bold"), (report.verdict, colour))
    yield Text(
        f"  {assessment.characters:,}자 (공백 제외 {assessment.characters_without_spaces:,}자)"
        f" · {score} · 지적 {len(report.findings)}건" + (f" ({tally})" if tally else "")
    )
    if report.reason:
        yield Text(f"  {report.reason}")
    if assessment.style_score < assessment.style_floor:
        for part in assessment.style_parts[:3]:
            yield Text(f"      {one_line(part.label)}: -{part.points_lost:g}점", "dim")


def _head(text: str, cells: int) -> str:
    if cell_len(text) <= cells:
        return text
    text = text[:cells]
    while text and cell_len(text) >= cells:
        text = text[:-1]
    return text + "…"
