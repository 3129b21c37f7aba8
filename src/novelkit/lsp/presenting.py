"""Findings as diagnostics, hovers and code actions."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from lsprotocol import types

from novelkit.core.edit import Edit
from novelkit.core.finding import Finding, Severity
from novelkit.lsp.buffers import Analysis
from novelkit.lsp.positions import Positions
from novelkit.project.silencing import can_allow, word_to_allow
from novelkit.report.display import one_line
from novelkit.surgeon.rule_path import change_for

DISMISS, ALLOW, IGNORE_RULE = "novelkit.dismiss", "novelkit.allow", "novelkit.ignoreRule"
QUICK_FIX, FIX_ALL = "quickfix", "source.fixAll.novelkit"

_LONGEST_QUOTE = 40
_SEVERITIES: dict[Severity, types.DiagnosticSeverity] = {
    "critical": types.DiagnosticSeverity.Error,
    "high": types.DiagnosticSeverity.Warning,
    "medium": types.DiagnosticSeverity.Information,
    "low": types.DiagnosticSeverity.Hint,
}


class View:
    """One version of a buffer."""

    def __init__(self, analysis: Analysis, positions: Positions, uri: str) -> None:
        self.analysis, self._positions, self._uri = analysis, positions, uri
        self._found = [(finding, self._diagnostic(finding)) for finding in analysis.findings]
        self.diagnostics = [diagnostic for _, diagnostic in self._found]

    def hover(self, position: types.Position) -> types.Hover | None:
        found = [pair for pair in self._found if pair[1].range.start <= position < pair[1].range.end]
        if not found:
            return None
        text = "\n\n".join("\n".join(self._explanation(finding)) for finding, _ in found)
        # Plain, because messages quote the manuscript and users' own rules.
        return types.Hover(types.MarkupContent(types.MarkupKind.PlainText, text), found[0][1].range)

    def actions(
        self,
        place: types.Range,
        only: Sequence[str] | None,
        packed: Callable[[list[types.TextEdit]], types.WorkspaceEdit],
    ) -> list[types.CodeAction]:
        def is_wanted(kind: str) -> bool:
            return not only or any(f"{kind}.".startswith(f"{wanted}.") for wanted in only)

        def editing(edits: Sequence[Edit]) -> types.WorkspaceEdit:
            return packed([types.TextEdit(self._positions.range(edit), edit.text) for edit in edits])

        actions = [
            action
            for finding, diagnostic in (self._found if is_wanted(QUICK_FIX) else ())
            if diagnostic.range.start <= place.end and place.start <= diagnostic.range.end
            for action in self._answers(finding, diagnostic, editing)
        ]
        if is_wanted(FIX_ALL) and (edits := self.analysis.safe_edits):
            actions.append(types.CodeAction("확실한 오류 모두 고치기", FIX_ALL, edit=editing(edits)))
        return actions

    def _answers(
        self,
        finding: Finding,
        diagnostic: types.Diagnostic,
        editing: Callable[[Sequence[Edit]], types.WorkspaceEdit],
    ) -> Iterator[types.CodeAction]:
        def command(title: str, name: str, argument: str) -> types.CodeAction:
            call = types.Command(title, name, arguments=[self._uri, argument])
            return types.CodeAction(title, QUICK_FIX, [diagnostic], command=call)

        if fix := finding.fix:
            after, is_safe = change_for(finding, fix).after, fix.safety == "safe"
            result = f"→ {_quoted(after)}" if after.strip() else "지우기"
            title = f"{_quoted(finding.text)} {result}{'' if is_safe else ' (확인 필요)'}"
            yield types.CodeAction(title, QUICK_FIX, [diagnostic], is_safe, edit=editing(fix.edits))
        # A dismissal is stored under its file's name.
        if self._uri.startswith("file:"):
            yield command(f"{_quoted(finding.text)} 여기서는 무시", DISMISS, finding.id)
        if can_allow(finding):
            word = word_to_allow(finding, self.analysis.text)
            yield command(f"{_quoted(word)} 항상 허용", ALLOW, word)
        yield command(f"{finding.rule} 규칙 끄기", IGNORE_RULE, finding.rule)

    def _diagnostic(self, finding: Finding) -> types.Diagnostic:
        related = []
        for place in finding.related:
            file = Path(os.path.normpath(self.analysis.path.parent / place.path))
            start = types.Position(place.line - 1, 0)
            uri = self._uri if file == self.analysis.path else file.as_uri()
            location = types.Location(uri, types.Range(start, start))
            related.append(types.DiagnosticRelatedInformation(location, f"{place.path}:{place.line}"))
        return types.Diagnostic(
            self._positions.range(finding),
            _message(finding),
            severity=_SEVERITIES[finding.severity],
            code=finding.rule,
            source="novelkit",
            related_information=related or None,
        )

    def _explanation(self, finding: Finding) -> Iterator[str]:
        yield f"{finding.rule}: {_message(finding)}"
        if rule := self.analysis.rule(finding):
            yield from filter(None, [rule.instruction, rule.source and f"근거: {rule.source}"])
            for example in rule.invalid[:1]:
                yield from (f"틀림: {example.plain}", f"고침: {example.right}")


def _message(finding: Finding) -> str:
    return " → ".join(filter(None, [finding.message, ", ".join(finding.suggestions)]))


def _quoted(text: str) -> str:
    text = one_line(text)
    return f"‘{text[:_LONGEST_QUOTE]}…’" if len(text) > _LONGEST_QUOTE else f"‘{text}’"
