"""Options that several commands share."""

from collections.abc import Sequence
from typing import Annotated

import typer

from novelkit.core.finding import Profile, Severity

ProfileOption = Annotated[
    Profile | None, typer.Option("--profile", help="How strictly to read. Default: fiction.")
]
GuideOption = Annotated[
    str | None,
    typer.Option("--guide", metavar="FILE", help="A style guide: Markdown, YAML or a pack's name."),
]
MinSeverityOption = Annotated[
    Severity | None, typer.Option("--min-severity", help="Leave out findings below this. Default: medium.")
]
SelectOption = Annotated[
    list[str] | None,
    typer.Option("--select", metavar="RULE", help="Only these rules, families or types (comma-separated)."),
]
IgnoreOption = Annotated[
    list[str] | None, typer.Option("--ignore", metavar="RULE", help="Not these rules, families or types.")
]
EncodingOption = Annotated[
    str | None,
    typer.Option("--encoding", metavar="NAME", help="The files' encoding, if not UTF-8, UTF-16 or CP949."),
]
UnsafeOption = Annotated[
    bool, typer.Option("--unsafe", help="Also apply fixes that are likely, not certain.")
]
NoCacheOption = Annotated[bool, typer.Option("--no-cache", help="Neither read nor write the cache.")]
NoBaselineOption = Annotated[bool, typer.Option("--no-baseline", help="Include dismissed findings.")]


def selectors(values: Sequence[str] | None) -> list[str] | None:
    return [name for value in values for name in value.replace(",", " ").split()] if values else None
