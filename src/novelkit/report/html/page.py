"""Filling in the page's templates."""

from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from itertools import takewhile
from pathlib import Path, PurePath

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from novelkit.files.formats import is_office
from novelkit.files.reading import STDIN
from novelkit.oracle.notes import comparison, notes_of
from novelkit.project.results import FileError, FileReport
from novelkit.report.display import one_line
from novelkit.report.html import chart
from novelkit.report.html.marking import number_indents, passages
from novelkit.report.labels import SEVERITIES, TYPES
from novelkit.report.summary import has_score, summarize

_TEMPLATES = Path(__file__).with_name("templates")
_JOINER = "\u200d"


def html_report(files: Sequence[FileReport], errors: Sequence[FileError], revise_command: str) -> str:
    style, script = _source("findings.css") + _source("page.css"), _source("page.js")
    findings = [finding for file in files for finding in file.report.findings]
    rows = list(summarize(files))
    reports = [file.report for file in files]
    title, names = _names([PurePath(file.path).parts for file in files])
    return (
        _environment()
        .get_template("page.html")
        .render(
            title=title,
            names=names,
            files=files,
            rows=rows,
            errors=errors,
            scores=[report.assessment.style_score for report in reports if has_score(report)],
            panels=chart.panels(reports) if len(files) > 1 else (),
            ticks=chart.ticks(len(files)),
            by_severity=Counter(finding.severity for finding in findings),
            by_type=Counter(finding.type for finding in findings),
            fixable=sum(finding.fix is not None for finding in findings),
            revise_command=revise_command,
            is_reviewable=all(file.path != str(STDIN) for file in files),
            style=Markup(style),
            script=Markup(script),
            style_hash=_hash(style),
            script_hash=_hash(script),
        )
    )


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        finalize=_shown,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    helpers = (comparison, has_score, is_office, notes_of, number_indents, passages)
    environment.globals.update({each.__name__: each for each in helpers}, severities=SEVERITIES, types=TYPES)
    environment.filters["figure"] = lambda value: f"{round(value, 1):,.10g}"
    return environment


def _source(name: str) -> str:
    return (_TEMPLATES / name).read_text(encoding="ascii")


def _names(paths: Sequence[tuple[str, ...]]) -> tuple[str, list[str]]:
    """The title, and the files' names. A page gets passed on, so the folders above them are left out."""
    levels = zip(*(parts[:-1] for parts in paths), strict=False)
    shared = [level[0] for level in takewhile(lambda level: len(set(level)) == 1, levels)]
    names = ["표준 입력" if parts == ("-",) else "/".join(parts[len(shared) :]) for parts in paths]
    return names[0] if len(names) == 1 else shared[-1] if shared else "원고", names


def _shown(value: object) -> object:
    """Every value on the page is composed and free of control characters. Emoji keep their joiners."""
    if isinstance(value, str) and not isinstance(value, Markup):
        return _JOINER.join(map(one_line, value.split(_JOINER)))
    return value


def _hash(source: str) -> str:
    return "sha256-" + b64encode(sha256(source.encode()).digest()).decode()
