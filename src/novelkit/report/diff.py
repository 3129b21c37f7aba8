"""A revision as a diff that a writer can read, in which a changed space can be seen."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence

from rich.text import Text

from novelkit.core.edit import Edit
from novelkit.project.results import FileRevision
from novelkit.report.display import one_line

# The proofreader's mark for a space. Like the brackets below, it exists in CP949.
SPACE_MARK = "∨"
_CONTEXT = 14
_LINE_END = re.compile("\r\n?|[\n\u0085\u2028\u2029]")


def revision_diff(file: FileRevision) -> Iterator[Text]:
    path, text, revision = one_line(file.path), file.text, file.revision
    line_starts = [0, *(match.end() for match in _LINE_END.finditer(text))]
    edits_by_line: dict[int, list[Edit]] = defaultdict(list)
    for edit in revision.edits:
        edits_by_line[bisect_right(line_starts, edit.first_letter(text))].append(edit)
    rules_by_line: dict[int, dict[str, None]] = defaultdict(dict)
    for change in revision.applied:
        rules_by_line[change.line].update(dict.fromkeys(change.rules))

    for line, edits in edits_by_line.items():
        yield Text.assemble(
            (f"{path}:{line}", "bold"), "  ", (one_line(", ".join(rules_by_line[line])), "dim")
        )
        for hunk in _hunks(edits):
            yield from hunk_lines(text, hunk)
        yield Text()
    for refusal in revision.refused:
        yield Text.assemble(
            (f"{path}:{refusal.line}", "bold"), "  ", (one_line(", ".join(refusal.rules)), "dim")
        )
        skipped = one_line(f"고치지 않음({refusal.before} → {refusal.after})")
        label = skipped if refusal.by == "rule" else "쓰지 않은 모델의 답"
        yield Text(f"  {label}: {one_line(refusal.reason)}", "yellow")
        yield Text()
    for kept in revision.kept:
        yield Text.assemble((f"{path}:{kept.line}", "bold"), "  ", (one_line(", ".join(kept.rules)), "dim"))
        yield Text(f"  모델이 그대로 두기로 했습니다. {one_line(kept.reason)}".rstrip(), "dim")
        yield Text()


def hunk_lines(text: str, edits: Sequence[Edit], context: int = _CONTEXT) -> tuple[Text, Text]:
    """The old and the new text of some edits that stand close together on one line."""
    start, end = edits[0].start, edits[-1].end
    if len(edits) == 1 and not edits[0].text and _LINE_END.search(gone := edits[0].of(text)) and gone.strip():
        removed = Text.assemble(("  - ", "red"), (f"【{one_line(gone.strip())}】", "bold red"))
        return removed, Text.assemble(("  + ", "green"), ("(지움)", "dim"))
    lead = one_line(_LINE_END.split(text[max(0, start - 4 * context) : start])[-1]).lstrip()
    trail = one_line(_LINE_END.split(text[end : end + 4 * context])[0]).rstrip()
    lead = "…" + lead[-context:] if len(lead) > context else lead
    trail = trail[:context] + "…" if len(trail) > context else trail
    old, new = Text.assemble(("  - ", "red"), lead), Text.assemble(("  + ", "green"), lead)
    for edit in edits:
        for side, changed, colour in ((old, edit.of(text), "red"), (new, edit.text, "green")):
            side.append(one_line(text[start : edit.start]))
            if changed:
                side.append(f"【{one_line(changed).replace(' ', SPACE_MARK)}】", f"bold {colour}")
        start = edit.end
    return old + trail, new + trail


def revision_summary(files: Sequence[FileRevision], *, apply: bool, unsafe: bool) -> Iterator[Text]:
    changes = sum(len(file.revision.applied) for file in files)
    changed_files = sum(bool(file.revision.edits) for file in files)
    remaining = [finding for file in files for finding in file.revision.remaining]
    likely = sum(finding.fix is not None and finding.fix.safety == "unsafe" for finding in remaining)
    if not changes:
        yield Text("자동으로 고칠 곳이 없습니다.", "bold")
    elif apply:
        yield Text(f"파일 {changed_files}개에서 {changes}곳을 고쳤습니다. ({SPACE_MARK} 표시는 빈칸)", "bold")
        yield Text.assemble("  되돌리기: ", ("novelkit undo", "cyan"))
    else:
        yield Text(
            f"파일 {changed_files}개에서 {changes}곳을 고칠 수 있습니다. ({SPACE_MARK} 표시는 빈칸)", "bold"
        )
        yield Text.assemble("  파일은 아직 그대로입니다. 저장하려면 덧붙일 옵션: ", ("--apply", "cyan"))
    if likely and not unsafe:
        yield Text.assemble(f"  확인하고 고칠 곳 {likely}건까지 보려면 덧붙일 옵션: ", ("--unsafe", "cyan"))
    if remaining:
        yield Text.assemble(f"  남은 지적 {len(remaining)}건 보기: ", ("novelkit analyze PATH", "cyan"))
    for file in files:
        if reason := file.revision.after.reason:
            yield Text(f"  {one_line(file.path)}: 고친 뒤에도 REVISE. {reason}")


def _hunks(edits: Sequence[Edit]) -> list[list[Edit]]:
    hunks: list[list[Edit]] = []
    for edit in edits:
        if hunks and edit.start - hunks[-1][-1].end <= _CONTEXT:
            hunks[-1].append(edit)
        else:
            hunks.append([edit])
    return hunks
