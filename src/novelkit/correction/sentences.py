"""Proofreading items, each as if it were the only one."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from novelkit.core.edit import Edit, apply_edits
from novelkit.core.errors import InputError
from novelkit.core.finding import FINDING_TYPES
from novelkit.core.span import Span
from novelkit.document.model import Excerpt
from novelkit.oracle.oracle import Oracle
from novelkit.settings.loading import override
from novelkit.settings.model import Settings
from novelkit.surgeon.draft import Draft
from novelkit.surgeon.rule_path import apply_rule_fixes

Panel = Callable[[Sequence[str], Oracle], list[str]]

# In a manuscript these marks make a line a heading or a status window. An item is still a sentence.
_LINE = re.compile(r"(?:\s|>(?![_.ㅁ]<)|#++(?=\s)|※|[*+•▶▷►■□◆◇●○](?=\s))*+(?P<sentence>[^\r\n]*+)")
_HANGUL = re.compile("[가-힣\u1100-\u1112]")
# Well under the size of the cache.
_BATCH_SIZE = 1000


def proofreader(settings: Settings) -> Oracle:
    """An item may be cut from a longer quotation, so its quote marks are not judged."""
    others = [kind for kind in FINDING_TYPES if kind != "proofreading"]
    ignore = override(
        settings, {"ignore": [*settings.ignore, *others, "quotes"]}, settings.origin_of("ignore")
    )
    return Oracle(ignore)


def correct_items(
    items: Sequence[str], oracle: Oracle, *, unsafe: bool = False, panel: Panel | None = None
) -> list[str]:
    """`oracle` is a `proofreader`. Each line is corrected alone: by the rules, then the panel."""
    places = [list(_lines(item)) for item in items]
    lines = (span.of(item) for item, spans in zip(items, places, strict=True) for span in spans)
    distinct = list(dict.fromkeys(lines))
    corrected = dict(_by_rules(distinct, oracle, unsafe))
    if panel:
        corrected = dict(zip(corrected, panel(list(corrected.values()), oracle), strict=True))
    return [
        apply_edits(
            item, (Edit(span.start, span.end, corrected.get(span.of(item), span.of(item))) for span in spans)
        )
        for item, spans in zip(items, places, strict=True)
    ]


def _lines(item: str) -> Iterator[Span]:
    return (Span(*match.span("sentence")) for match in _LINE.finditer(item) if _HANGUL.search(match[0]))


def _by_rules(lines: Sequence[str], oracle: Oracle, unsafe: bool) -> Iterator[tuple[str, str]]:
    """Each line with its correction. One that the Oracle can't read is left out."""
    for first in range(0, len(lines), _BATCH_SIZE):
        batch = lines[first : first + _BATCH_SIZE]
        _tokenize_together(batch, oracle)
        for line in batch:
            with suppress(InputError):
                yield line, apply_rule_fixes(Draft.of(line, oracle), unsafe=unsafe).text


def _tokenize_together(lines: Sequence[str], oracle: Oracle) -> None:
    """Kiwi is quicker on many lines at once. Each line then finds its own analysis in the cache."""
    contents = [content for line in lines for content in oracle.parse(line).contents]
    _ = Excerpt(contents, oracle.cache).paragraph_tokens
