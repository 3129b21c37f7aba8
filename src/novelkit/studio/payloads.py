"""Results as the page takes them: offsets in UTF-16 units. web/src/payloads.ts has their types."""

import posixpath
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from novelkit.core.edit import Edit, apply_edits
from novelkit.core.finding import Finding
from novelkit.core.result import Change, Report, Revision
from novelkit.core.span import Span
from novelkit.core.utf16 import Utf16Offsets
from novelkit.document.words import whole_words
from novelkit.oracle.notes import Note, comparison, note_of, notes_of
from novelkit.project.silencing import can_allow
from novelkit.report.summary import has_score

Json = dict[str, Any]
_CONTEXT = 24
_SERIAL_TYPES = ("name", "honorific", "continuity")


class Payloads:
    """For one text of one episode."""

    def __init__(self, episode: str, text: str) -> None:
        self._episode, self._text = episode, text
        self._units = Utf16Offsets(text).to_units

    def analysis(self, report: Report) -> Json:
        return {
            "summary": summary(self._episode, report),
            "reason": report.reason,
            "charactersWithoutSpaces": report.assessment.characters_without_spaces,
            "scoreParts": [(p.label, p.points_lost) for p in report.assessment.style_parts if p.points_lost],
            "hidden": report.hidden_findings,
            "voices": [self.range(s) | {"voice": s.voice} for s in report.segments if s.voice != "narration"],
            "notes": [self._note(note) for note in notes_of(report.findings, self._text)],
            "directives": [
                {
                    "id": directive.id,
                    "type": directive.type,
                    "line": directive.line,
                    "instruction": directive.instruction,
                    "findings": [finding.id for finding in directive.findings],
                }
                for directive in report.directives
            ],
            "habits": [
                {"text": h.text, "count": h.count, "usual": h.usual, "spans": list(map(self.range, h.spans))}
                for h in report.habits
            ],
        }

    def range(self, span: Span) -> Json:
        return {"from": self._units(span.start), "to": self._units(span.end)}

    def edits(self, edits: Iterable[Edit]) -> list[Json]:
        return [self.range(edit) | {"insert": edit.text} for edit in edits]

    def preview(self, edits: Sequence[Edit], changes: Sequence[Change]) -> Iterator[Json]:
        """One row for the edits of each run of words, with the text around it."""
        text, line, counted = self._text, 1, 0
        reasons: dict[int, list[Change]] = {}
        for change in changes:
            reasons.setdefault(change.line, []).append(change)
        for span, own in _by_words(text, edits):
            line, counted = line + text.count("\n", counted, span.start), span.start
            before = span.of(text)
            after = apply_edits(before, (edit.shifted(-span.start) for edit in own))
            messages = (c.message for c in reasons.get(line, ()) if _share_words(c.before, before))
            yield {
                "line": line,
                "lead": text[max(0, span.start - _CONTEXT) : span.start].rpartition("\n")[2],
                "trail": text[span.end : span.end + _CONTEXT].partition("\n")[0],
                "comparison": comparison(before, after),
                "messages": list(dict.fromkeys(messages)),
                "edits": self.edits(own),
            }

    def _note(self, note: Note) -> Json:
        is_merged = len(note.findings) > 1
        return {
            "id": note.findings[0].id,
            **self.range(note),
            "line": note.findings[0].line,
            "text": note.text,
            "type": note.lead.type,
            "severity": note.lead.severity,
            "fix": self._fix(note, note.start),
            "alternatives": note.alternatives,
            "hints": note.hints,
            "findings": [
                {
                    "id": finding.id,
                    "rule": finding.rule,
                    "type": finding.type,
                    "severity": finding.severity,
                    "text": finding.text,
                    "message": finding.message,
                    "canAllow": can_allow(finding),
                    "related": _related(self._episode, finding),
                    "fix": self._fix(note_of([finding], self._text), note.start) if is_merged else None,
                }
                for finding in note.findings
            ],
        }

    def _fix(self, note: Note, origin: int) -> Json | None:
        """Its edits count from `origin`, the start of its mark, so that they move with the mark."""
        if note.fix is None:
            return None
        shift = self._units(origin)
        return {
            "safe": note.fix.safety == "safe",
            "comparison": comparison(note.text, note.answer or ""),
            "edits": [
                e | {"from": e["from"] - shift, "to": e["to"] - shift} for e in self.edits(note.fix.edits)
            ],
        }


def summary(episode: str, report: Report) -> Json:
    """What the list of episodes and the panel of the serial show."""
    measured = report.assessment
    return {
        "verdict": report.verdict,
        "characters": measured.characters,
        "score": measured.style_score if has_score(report) else None,
        "floor": measured.style_floor,
        "findings": [(finding.type, finding.severity) for finding in report.findings],
        "serial": [
            {
                "id": finding.id,
                "type": finding.type,
                "line": finding.line,
                "text": finding.text,
                "suggestion": next(iter(finding.suggestions), None) if finding.fix else None,
                "related": _related(episode, finding),
            }
            for finding in sorted(report.findings, key=lambda finding: finding.start)
            if finding.related or finding.type in _SERIAL_TYPES
        ],
    }


def refusals(revision: Revision) -> list[Json]:
    return [{"line": each.line, "text": each.before, "reason": each.reason} for each in revision.refused]


def _related(episode: str, finding: Finding) -> list[Json]:
    folder = posixpath.dirname(episode)
    return [
        {"episode": posixpath.normpath(posixpath.join(folder, place.path)), "line": place.line}
        for place in finding.related
    ]


def _share_words(one: str, other: str) -> bool:
    shorter, longer = sorted((one.replace(" ", ""), other.replace(" ", "")), key=len)
    return shorter in longer


def _by_words(text: str, edits: Sequence[Edit]) -> list[tuple[Span, list[Edit]]]:
    groups: list[tuple[Span, list[Edit]]] = []
    for edit in edits:
        span, earlier = whole_words(text, edit.start, edit.end), list[Edit]()
        if groups and span.start <= groups[-1][0].end:
            previous, earlier = groups.pop()
            span = Span(previous.start, max(previous.end, span.end))
        earlier.append(edit)
        groups.append((span, earlier))
    return groups
