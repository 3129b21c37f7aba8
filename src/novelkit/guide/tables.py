"""A table's rows, put as the bullets that would say the same."""

import re
from collections.abc import Sequence

from novelkit.guide.reading.vocabulary import pattern, read_data, says

_QUOTE_MARKS = "\"'`“”‘’「」『』 "


def row_text(titles: Sequence[str], cells: Sequence[str]) -> tuple[str, bool]:
    """Also whether the table is one of terms. The text is empty if the columns are not understood."""
    columns: dict[str, list[str]] = {}
    for title, cell in zip(titles, cells, strict=True):
        if status := pattern("macros", "status").fullmatch(cell):
            # A column that grades the rules: 필수, 권장.
            if not status["binding"]:
                return "", False
            if title and not pattern("columns", "rule").search(title) and len(titles) > 2:
                continue
        roles = (role for role in read_data("words")["columns"] if pattern("columns", role).search(title))
        columns.setdefault(next(roles, "rule"), []).append(cell)
    columns.pop("aside", None)
    remarks = columns.pop("remark", [])
    for scope in columns.pop("scope", []):
        if not pattern("macros", "everywhere").fullmatch(scope):
            remarks.append(re.sub(r"^(지문|서술|대사|대화)$", r"\1만", scope))
    if "wrong" in columns:
        columns.pop("topic", None)
        remarks += columns.pop("rule", []) if "right" in columns else []
    row = {role: found[0] for role, found in columns.items() if len(found) == 1}
    if (noted := re.fullmatch(r"([^()]+?) ?\(([^()]+)\)", row.get("right", ""))) and _limits(noted[2], ""):
        # 아내(대화문 제외)
        row["right"], remarks = noted[1], [*remarks, noted[2]]
    text, term = "", row.get("wrong") or row.get("term") or row.get("topic", "")
    match sorted(row) if len(row) == len(columns) else []:
        case ["right", "wrong"] if not pattern("macros", "deletion").fullmatch(row["right"]):
            text = f"{_quoted(term)} → {_quoted(row['right'])}"
        case ["right", "wrong"] | ["wrong"]:
            text = f"{_quoted(term)} 금지"
        case ["budget", "term" | "topic"]:
            is_mark = any(pattern("words", f"mark={mark}").match(term) for mark in "!?…—~")
            most = re.sub(r"\d$", r"\g<0>회", row["budget"])
            text = f"{term if is_mark else _quoted(term)}: 회차당 각각 최대 {most}"
        case ["rule" | "right", "topic"]:
            text = f"{term}: {row.get('rule') or row.get('right')}"
        case ["rule"] if any(map(pattern("columns", "rule").search, titles)):
            text = row["rule"]
    if any(_is_no_list(row.get(role, "")) for role in ("wrong", "right")):
        return "", False
    limits = [remark for remark in remarks if _limits(remark, term)]
    return text and ". ".join([text, *limits]), "wrong" in row


def _is_no_list(cell: str) -> bool:
    """능동 전환 tells how to mend a word, and in ~에 대해/대하여 the second term is cut short."""
    if pattern("macros", "deletion").fullmatch(cell):
        return False
    is_described = cell[0] not in _QUOTE_MARKS and any(map(pattern("macros", "remedy").search, _terms(cell)))
    return is_described or re.search(r"[~ ]\S*\w/\w", cell) is not None


def _limits(remark: str, term: str) -> bool:
    """Whether a remark may narrow its row. One about a part of the term (전하는 황족에게만) explains it."""
    subject = re.match(r"\W?(\w+?)\W?[은는] ", remark)
    if subject and subject[1] in term.split() and subject[1] != term:
        return False
    return says("qualified", remark) or says("narrowing", remark)


def _quoted(cell: str) -> str:
    return ", ".join(f"“{term}”" for term in _terms(cell))


def _terms(cell: str) -> list[str]:
    terms = re.split(r"(?:(?<!\d),|[/·]) *(?![\"”’'`](?!\w)|$)| 또는 | or |<br ?/?>", cell)
    return list(filter(None, (term.strip(_QUOTE_MARKS) for term in terms)))
