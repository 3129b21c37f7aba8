"""A Markdown guide as a list of things said, each with the headings and bullets that it stands under."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from novelkit.guide.tables import row_text

# Markdown's own marks, and those that people type in a word processor.
_MARK = re.compile(
    r"(?:[-*+](?= )|-(?=[가-힣\"“‘'])|[•·ㆍ○●◦□■▪▫▶▷►※◆◇☞–]|[①-⑳]|\(?\d{1,3}(?:[-.]\d{1,2})?[.)](?!\d)"
    r"|\(?[가나다라마바사아자차][.)](?= )|제 ?\d+ ?조(?: ?\([^)]*\))?(?: ?①)?)\s*"
)
_TYPED_HEADING = re.compile(r"\*\*[^*]{1,40}\*\*:?|[\[【<〈][^\[\]<>]{1,30}[\]】>〉]|제 ?\d+ ?[장절] .{1,30}")
_QUESTION = re.compile(r"\**(?:Q\d{0,2}|문)[.:)].{1,200}")
_FINISHED = re.compile(r"(?:[.!?:)다요함음것]|금지|사용|허용|가능|이[하상내])\**$")
SENTENCE = re.compile(r"[.!?]$|[다요것]$|(?:않기|말기|금지)$|(?: \S+){5}")
_BELOW_EVERY_HEADING = 7


@dataclass(frozen=True, slots=True)
class Item:
    line: int
    written: str
    """As the guide has it."""
    text: str
    """As it is to be read: no emphasis, and a row of terms as “A” → “B”."""
    kind: Literal["heading", "bullet", "prose", "row", "term_row", "code"]
    parent: "Item | None" = None
    level: int = 0
    """A heading's level, or a bullet's indent."""
    mark: str = ""
    """The same for bullets of one list."""


def read_items(markdown: str) -> Iterator[Item]:
    # A guide's indented lines are sloppy lists, never code; `[Source: x]: ...` is no link.
    parser = MarkdownIt("commonmark").enable("table").disable(["code", "reference", "html_block", "inline"])
    markdown = re.sub(r"(?s)<!--.*?(?:-->|\Z)", lambda comment: "\n" * comment[0].count("\n"), markdown)
    lines = markdown.expandtabs(4).split("\n")
    open_items: list[Item] = []
    for item in _unplaced(SyntaxTreeNode(parser.parse(markdown)), lines):
        _close(open_items, item, follows_a_gap=not item.mark or not lines[item.line - 2].strip())
        item = replace(item, parent=open_items[-1] if open_items else None)
        if item.kind in ("heading", "bullet", "prose") and item.mark != "※":
            open_items.append(item)
        yield item


def _close(open_items: list[Item], item: Item, *, follows_a_gap: bool) -> None:
    """Leaves the items that this one stands under. Word processors nest by a new mark, with no indent."""
    for index, above in enumerate(open_items):
        if item.kind == "heading":
            ends = above.kind != "heading" or above.level >= item.level
        elif above.kind == "bullet":
            is_finished = follows_a_gap and SENTENCE.search(above.text) and not above.text.endswith(":")
            is_beside = item.mark == above.mark or item.kind == "prose" or is_finished
            ends = item.level < above.level or bool(item.level <= above.level + 1 and is_beside)
        else:
            ends = above.kind == item.kind == "prose"
        if ends:
            del open_items[index:]
            return


def _unplaced(node: SyntaxTreeNode, lines: list[str]) -> Iterator[Item]:
    for child in node.children:
        first = child.map[0] + 1 if child.map else 1
        if child.type == "heading":
            text = child.children[0].content
            yield Item(first, text, _plain(text), "heading", level=int(child.tag[1]))
        elif child.type == "paragraph":
            yield from _paragraph(child.children[0].content.split("\n"), first, lines)
        elif child.type == "table":
            yield from _table(child, lines)
        elif child.type == "fence":
            for number, text in enumerate(map(str.strip, child.content.split("\n")), first + 1):
                if text:
                    yield Item(number, text, text, "code", level=_indent(lines[number - 1]))
        else:
            yield from _unplaced(child, lines)


def _paragraph(contents: list[str], first: int, lines: list[str]) -> Iterator[Item]:
    """A wrapped bullet is one item. A line with its own mark, or after a finished one, is another."""
    pieces: list[tuple[int, str, list[str]]] = []
    for number, content in enumerate(map(str.strip, contents), first):
        mark = _MARK.match(lines[number - 1].lstrip("> "))
        is_wrapped = (
            pieces and not mark and not _TYPED_HEADING.fullmatch(content) and not _QUESTION.match(content)
        )
        if is_wrapped and (not _FINISHED.search(pieces[-1][2][-1]) or _indent(lines[number - 1]) > 1):
            pieces[-1][2].append(content)
        else:
            pieces.append((number, mark[0] if mark else "", [content]))
    for number, typed, parts in pieces:
        written = " ".join(parts)
        text = re.sub(r"^\[[ xX]\] ", "", written.removeprefix(typed))
        if typed.startswith("제"):
            # An article of a statute is a heading and its first clause.
            title = typed.partition("(")[2].partition(")")[0]
            yield Item(number, title, title, "heading", level=_BELOW_EVERY_HEADING + 1)
            yield from [Item(number, written, _plain(text), "bullet", mark="①")] if text else ()
        elif _QUESTION.fullmatch(written):
            yield Item(number, written, _plain(text), "heading", level=_BELOW_EVERY_HEADING + 1)
        elif not typed and _TYPED_HEADING.fullmatch(written) and not SENTENCE.search(_plain(text)):
            yield Item(number, written, _plain(text), "heading", level=_BELOW_EVERY_HEADING)
        else:
            style = re.sub(r"\d+", "1", re.sub("[①-⑳]", "①", re.sub("[가-힣]", "가", typed.strip())))
            indent = _indent(lines[number - 1])
            yield Item(number, written, _plain(text), "bullet" if typed else "prose", None, indent, style)


def _table(table: SyntaxTreeNode, lines: list[str]) -> Iterator[Item]:
    head, *rows = (row for section in table.children for row in section.children)
    titles = [_plain(cell.children[0].content) for cell in head.children]
    for row in rows:
        cells = [cell.children[0].content for cell in row.children]
        text, has_terms = row_text(titles, list(map(_plain, cells)))
        written = " | ".join(f"{title}: {cell}" for title, cell in zip(titles, cells, strict=True) if cell)
        number = row.map[0] + 1 if row.map else 1
        yield Item(
            number, written, text, "term_row" if has_terms else "row", level=_indent(lines[number - 1])
        )


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip("> "))


def _plain(text: str) -> str:
    """Emphasis is dropped here since CommonMark leaves **“이것”**을 as typed. Code spans are kept whole."""

    def kept(match: re.Match[str]) -> str:
        return match["code"] or match["escaped"] or match["label"] or match["stressed"] or ""

    markup = (
        r"(?P<code>`[^`]{1,500}`)|\\(?P<escaped>[^\w\s])|\[(?P<label>[^\[\]]{1,200})\]\([^() ]{1,500}\)"
        r"|(?<![*\"“'‘])\*\*(?!\*)|(?<=\S[\"'])\*\*(?!\*)|(?<!\w)__|__(?!\w)|(?<![\w*])[*_]"
        r"(?P<stressed>[\w\"'“‘][^*_]{0,80})(?<! )[*_](?![*A-Za-z])|\ufe0f"
    )
    return " ".join(re.sub(markup, kept, text).split())
