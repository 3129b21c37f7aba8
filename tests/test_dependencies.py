"""Every package that is imported is declared, in a group that its importer may count on."""

import ast
import re
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = {
    "src": ["lsp", "mcp", "openai"],
    "tests": ["test", "lsp", "mcp", "openai"],
    "training": ["training"],
    "benchmarks": ["benchmark"],
    "examples": ["mcp"],
    "docs": ["test"],
}
# Where a package's name isn't that of its module.
MODULES = {
    "markdown-it-py": "markdown_it",
    "python-docx": "docx",
    "python-hwpx": "hwpx",
    "pyyaml": "yaml",
    "ruamel.yaml": "ruamel",
}


def imported_modules(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def declared_modules(extras):
    groups = [PROJECT["dependencies"], *(PROJECT["optional-dependencies"][extra] for extra in extras)]
    names = (re.match(r"[\w.-]+", requirement)[0].lower() for group in groups for requirement in group)
    return {MODULES.get(name, name.replace("-", "_")) for name in names}


@pytest.mark.parametrize("folder", EXTRAS)
def test_every_import_is_declared(folder):
    imported = {module for path in (ROOT / folder).rglob("*.py") for module in imported_modules(path)}
    own = {"novelkit", folder, *(path.stem for path in (ROOT / folder).glob("*.py"))}
    assert imported
    assert imported - own - sys.stdlib_module_names - declared_modules(EXTRAS[folder]) == set()
