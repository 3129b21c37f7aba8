from pathlib import Path

import pytest
import yaml

from novelkit.core.errors import SettingsError
from novelkit.core.resources import DATA
from novelkit.core.yaml_text import load_yaml

PATH = Path("a.yaml")


def test_verbatim_scalars_stay_as_typed_and_have_lines():
    data, lines = load_yaml("version: 1.10\nempty:\nbanned:\n  - no\n", PATH, verbatim=True)
    assert data == {"version": "1.10", "banned": ["no"]}
    assert (lines["version",], lines["banned", 0]) == (1, 4)


def test_rule_files_read_as_any_yaml_does():
    own = "base: &base {a: 1, b: yes}\nrule: {<<: *base, a: 2}\nwords: {가: 나, 가: Null, 다: !!str 3}\n"
    for text in [own, *(path.read_text(encoding="utf-8") for path in DATA.glob("rules/style/*/*.yaml"))]:
        assert load_yaml(text, PATH)[0] == yaml.safe_load(text)


@pytest.mark.parametrize("verbatim", [False, True])
@pytest.mark.parametrize(
    "line", ["b: c: d", "b: \x01", "b: !!python/name:print ''", "b: !!int x", "b: &b [*b]", "{b}: c"]
)
def test_an_error_names_its_line(line, verbatim):
    with pytest.raises(SettingsError, match=r"^a\.yaml:2: "):
        load_yaml(f"a: 가나다라마바사\n{line}\nz: 1\n", PATH, verbatim=verbatim)
