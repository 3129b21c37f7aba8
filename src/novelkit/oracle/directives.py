"""The work list: findings grouped by paragraph and type, ranked, and capped."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from novelkit.core.finding import DELETION, SEVERITY_RANK, Finding, FindingType, Severity
from novelkit.core.result import Directive
from novelkit.document.cleaning import clean
from novelkit.document.model import Document
from novelkit.oracle.routing import route_for
from novelkit.oracle.verdict import is_certain_error
from novelkit.rules.info import RuleInfo
from novelkit.settings.model import Settings

_PRIORITIES: dict[Severity, int] = {"critical": 1, "high": 2, "medium": 3, "low": 4}
_BANNED_PRIORITIES = _PRIORITIES | {"high": 1}
# By priority: how many places of a pass banned expressions may take while other types wait.
_BANNED_PLACES = {1: 2, 3: 1, 4: 1}
_LONGEST_QUOTE = 60


def rank_directives(
    document: Document, findings: Sequence[Finding], rules: Mapping[str, RuleInfo], settings: Settings
) -> list[Directive]:
    """`findings` are in report order, so each group's first is its most severe."""
    groups: dict[tuple[int, FindingType], list[Finding]] = defaultdict(list)
    for finding in findings:
        # Which side of a contradiction is right is the writer's call.
        if finding.paragraph <= len(document.paragraphs) and finding.type != "continuity":
            groups[finding.paragraph, finding.type].append(finding)
    directives = [_directive(document, group, rules, settings) for group in groups.values()]

    def rank(d: Directive) -> tuple[int, ...]:
        is_first = d.severity == "critical" or _is_promoted(d.findings, settings)
        return (
            d.priority,
            d.type != "draft",
            not is_first,
            SEVERITY_RANK[d.severity],
            -len(d.findings),
            d.start,
        )

    return sorted(directives, key=rank)


def cap_directives(ranked: Sequence[Directive], limit: int) -> tuple[Directive, ...]:
    """The directives of one pass, in rank order. A limit of 0 takes them all."""
    if not limit:
        return tuple(ranked)
    places = dict(_BANNED_PLACES)
    admitted: list[int] = []
    waiting: list[int] = []
    for index, directive in enumerate(ranked):
        is_banned = directive.type == "banned-expression"
        if is_banned:
            places[directive.priority] -= 1
        # Light work makes nothing else wait.
        waits = directive.severity == "low" or (is_banned and places[directive.priority] < 0)
        (waiting if waits else admitted).append(index)
    return tuple(ranked[index] for index in sorted((admitted + waiting)[:limit]))


def _is_promoted(findings: Sequence[Finding], settings: Settings) -> bool:
    """Outside `strict`, a certain error ranks above any form that wouldn't send the chapter back."""
    return settings.profile != "strict" and any(map(is_certain_error, findings))


def _directive(
    document: Document, findings: Sequence[Finding], rules: Mapping[str, RuleInfo], settings: Settings
) -> Directive:
    worst = findings[0]
    span = document.source_paragraph(worst.paragraph)
    in_text_order = sorted(findings, key=lambda finding: finding.start)
    priorities = _BANNED_PRIORITIES if worst.type == "banned-expression" else _PRIORITIES
    return Directive(
        start=span.start,
        end=span.end,
        id=f"s{worst.scene}-p{worst.paragraph}-{worst.type}",
        type=worst.type,
        priority=1 if _is_promoted(findings, settings) else priorities[worst.severity],
        severity=worst.severity,
        scene=worst.scene,
        paragraph=worst.paragraph,
        line=worst.line,
        issue="\n".join(dict.fromkeys(f"{_quoted(f)}: {f.message}" for f in in_text_order)),
        instruction="\n".join(dict.fromkeys(_instruction(f, rules[f.rule]) for f in in_text_order)),
        current_text=span.of(document.cleaned.source),
        route=route_for(worst.type, settings),
        findings=tuple(in_text_order),
    )


def _quoted(finding: Finding) -> str:
    text = clean(finding.text)
    return f"‘{text[:_LONGEST_QUOTE]}…’" if len(text) > _LONGEST_QUOTE else f"‘{text}’"


def _instruction(finding: Finding, rule: RuleInfo) -> str:
    if not finding.suggestions:
        return f"{_quoted(finding)} 부분: {rule.instruction or finding.message}"
    first, *others = (text if text == DELETION else f"‘{text}’" for text in finding.suggestions)
    action = f"부분을 지우세요({DELETION})." if first == DELETION else f"대신 {first} 표현을 쓰세요."
    if finding.type in ("proofreading", "name") and first != DELETION:
        action = f"대신 {first}처럼 적으세요."
    alternatives = f"다른 후보: {', '.join(others)}." if others else ""
    return " ".join(filter(None, [_quoted(finding), action, alternatives, rule.instruction]))
