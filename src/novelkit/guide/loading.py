"""From a `guide` setting to the rules that hold in each voice."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from novelkit.core.errors import SettingsError
from novelkit.core.finding import Voice
from novelkit.core.resources import GRAMMARS
from novelkit.document.cleaning import clean
from novelkit.files.atomic import real_path
from novelkit.files.reading import read_text
from novelkit.guide.grammar import Grammar, Rules
from novelkit.guide.header import read_header
from novelkit.guide.layers import nest, resolve
from novelkit.guide.yaml_text import Located, read_yaml
from novelkit.settings.guide import GuideSource, pack_or_path

_MOST_CHARACTERS = 500_000
_MOST_FILES = 50


@dataclass(frozen=True, slots=True)
class Guide:
    """A grammar together with all that it extends."""

    grammar: Grammar
    rules: Mapping[Voice, Rules]
    guidance: tuple[str, ...]
    sources: tuple[Located, ...]

    def origin_of(self, value: str) -> str:
        """The file and line that give a pattern or a rule's id, for an error message."""
        for source in reversed(self.sources):
            for place in source.lines:
                if (
                    place[:1] in (("rules",), ("voices",), ("proposed",))
                    and _value_at(source.data, place) == value
                ):
                    return source.origin(*place)
        return self.sources[-1].origin()


def load_guide(source: GuideSource) -> Guide:
    sources = tuple(_compiled(*file) for file in _chain(source))
    grammars = [located.grammar() for located in sources]
    rules = {voice: Rules.model_validate(nest(flat)) for voice, flat in resolve(grammars).items()}
    guidance = tuple(dict.fromkeys(advice for grammar in grammars for advice in grammar.guidance))
    return Guide(grammars[-1], rules, guidance, sources)


def guide_files(source: GuideSource) -> list[Path]:
    """Every file that loading this guide reads, bases first. Compiles nothing, so it doesn't load Kiwi."""
    paths = [located.path for located, _ in _chain(source)]
    return paths[:-1] if isinstance(source, dict) else paths


def pack_names() -> list[str]:
    return sorted(path.stem for path in GRAMMARS.glob("*.yaml"))


def read_guide(path: Path) -> tuple[Located, str | None]:
    """A YAML file's keys, or a Markdown file's header and the rest of its text."""
    text = clean(read_text(path))
    if not text.strip():
        raise SettingsError(f"{path}: is empty, so it would enforce nothing")
    if len(text) > _MOST_CHARACTERS:
        raise SettingsError(f"{path}: is too long for a guide; the limit is {_MOST_CHARACTERS:,} characters")
    if path.suffix.lower() in (".yaml", ".yml", ".json"):
        return read_yaml(text, path), None
    return read_header(text, path)


def _compiled(located: Located, markdown: str | None) -> Located:
    if markdown is None:
        return located
    from novelkit.guide.compiler import compile_guide

    return compile_guide(located, markdown).located


def _chain(source: GuideSource) -> list[tuple[Located, str | None]]:
    chain: dict[Path, tuple[Located, str | None]] = {}

    def visit(located: Located, markdown: str | None, children: tuple[Path, ...]) -> None:
        lineage = (*children, real_path(located.path))
        for index, base in enumerate(located.grammar().extends):
            origin = f"{located.origin('extends', index)}: extends"
            path = _find(pack_or_path(base), located.path.parent, origin)
            if real_path(path) in lineage:
                cycle = " -> ".join(file.name for file in (*lineage, path))
                raise SettingsError(f"{origin}: a cycle: {cycle}")
            if len(chain) + len(lineage) >= _MOST_FILES:
                raise SettingsError(f"{origin}: more than {_MOST_FILES} files")
            if not path.exists():
                raise SettingsError(f"{origin}: there is no file {path}")
            if real_path(path) not in chain:
                visit(*read_guide(path), lineage)
        chain[lineage[-1]] = located, markdown

    if isinstance(source, dict):
        visit(Located(Path("guide"), source), None, ())
    else:
        visit(*read_guide(_find(source, Path(), "guide")), ())
    return list(chain.values())


def _find(source: str | Path, folder: Path, origin: str) -> Path:
    if isinstance(source, Path):
        return folder / source
    if source not in pack_names():
        raise SettingsError(f"{origin}: no pack is named '{source}'; there are {', '.join(pack_names())}")
    return GRAMMARS / f"{source}.yaml"


def _value_at(data: Any, place: tuple[str | int, ...]) -> Any:
    for step in place:
        data = data.get(step) if isinstance(data, dict) else data[step]
    return data
