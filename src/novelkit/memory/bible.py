"""bible.yaml: reading it, and changing it with the writer's comments kept. docs/memory.md explains it."""

import io
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver

from novelkit.core.errors import SettingsError, WriteError
from novelkit.core.yaml_text import load_yaml
from novelkit.memory.story import tidy
from novelkit.schema import Schema, validate
from novelkit.settings.saving import save_keeping_form, text_of

FILE_NAME = "bible.yaml"
VERSION = 1
_TEMPLATE = f"""\
# 이 작품의 설정입니다. novelkit bible --llm이 화마다 찾아 적습니다.
# 고치거나 지우거나 덧붙인 것은 그대로 남고, 모델이 찾은 것보다 앞섭니다.
# episode 없이 적은 설정은 작품 내내 참입니다. read는 novelkit의 기록이니 그대로 두세요.
version: {VERSION}
"""
# Some 100,000 facts.
_MOST_VALUES = 700_000

_Text = Annotated[str, AfterValidator(tidy)]


class Entry(Schema):
    subject: Annotated[_Text, Field(min_length=1)]
    attribute: _Text = ""
    value: _Text = ""
    episode: _Text = ""
    quote: _Text = ""
    disputes: _Text = ""
    """The earlier quote that it contradicts. While that one stands, this fact doesn't."""


class _Contents(Schema):
    version: Literal["1"] = "1"
    facts: tuple[Entry, ...] = ()
    read: dict[_Text, str] = {}


@dataclass(frozen=True, slots=True)
class Bible:
    path: Path
    text: str
    entries: tuple[Entry, ...]
    lines: tuple[int, ...]
    """Of each entry."""
    records: Mapping[str, str]
    """By episode: the digest of the text that was read, then the mark of each fact that it gave."""


def load_bible(path: Path) -> Bible:
    """Empty if there is no such file."""
    return _parse(text_of(path, ""), path)


def _parse(text: str, path: Path) -> Bible:
    data, lines = load_yaml(text, path, verbatim=True, most_values=_MOST_VALUES)
    version = data.get("version") if isinstance(data, dict) else None
    if isinstance(version, str) and version.isdecimal() and int(version[:9]) > VERSION:
        raise SettingsError(f"{path}: bible version {version} needs a newer novelkit")
    try:
        contents = _Contents.model_validate(data or {})
    except ValidationError as error:
        line = lines.get(error.errors()[0]["loc"][:2], 1)
        contents = validate(_Contents, data, f"{path}:{line}")
    starts = tuple(lines["facts", index] for index in range(len(contents.facts)))
    return Bible(path, text, contents.facts, starts, contents.read)


class _AsTyped(VersionedResolver):
    """Takes every scalar but `null` for text, as `load_yaml` does, so that +5 isn't saved as 5."""

    @property
    def versioned_resolver(self) -> dict[str, list[Any]]:
        resolvers = super().versioned_resolver.items()
        return {
            first: [one for one in own if one[0].endswith(":null")]
            for first, own in resolvers
            if first != "N"
        }


def save_bible(
    bible: Bible,
    dropped: Collection[int],
    moved: Mapping[int, str],
    added: Sequence[Entry],
    records: Mapping[str, str],
) -> None:
    """`dropped` and `moved`, which gives an episode's new name, are by the index of an entry."""
    yaml = YAML()
    yaml.Resolver = _AsTyped
    yaml.preserve_quotes, yaml.width = True, 10_000
    try:
        # Without any key, a file's comments would not be read.
        document = yaml.load(bible.text) or yaml.load(f"{bible.text}\n{_TEMPLATE}".lstrip())
    except YAMLError as error:
        raise SettingsError(f"{bible.path}: not valid YAML: {tidy(str(error))}") from None
    document.setdefault("version", str(VERSION))
    if not document.get("facts"):
        document["facts"] = []
    facts = document["facts"]
    for index, episode in moved.items():
        facts[index]["episode"] = episode
    for index in sorted(dropped, reverse=True):
        if not _has_comment(facts, index):
            del facts[index]
    facts.extend(entry.model_dump(exclude_defaults=True) for entry in added)
    if not document.get("read"):
        document["read"] = {}
    for name in [name for name in document["read"] if name not in records]:
        del document["read"][name]
    document["read"].update(records)
    written = io.StringIO()
    yaml.dump(document, written)
    kept = (
        entry.model_copy(update={"episode": moved.get(index, entry.episode)})
        for index, entry in enumerate(bible.entries)
        if index not in dropped
    )
    if not set(kept) <= set(_parse(written.getvalue(), bible.path).entries):
        raise WriteError(f"{bible.path}: left alone, because saving would change a fact")
    if text_of(bible.path, "") != bible.text:
        raise WriteError(f"{bible.path}: left alone, because it has just been changed; run again")
    save_keeping_form(bible.path, written.getvalue())


def _has_comment(facts: Any, index: int) -> bool:
    """A comment goes with the entry above it, whichever one it speaks of."""
    return "#" in repr([facts.ca.items.get(index), facts[index].ca.comment, facts[index].ca.items])
