"""What the first release compiled and stored."""

from pathlib import Path

import pytest
import yaml

from novelkit.guide.loading import load_guide
from novelkit.guide.yaml_text import write_yaml

HERE = Path(__file__).parent
CASES = yaml.safe_load((HERE / "released.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_a_documented_guide_compiles_to_the_same_rules(write, tmp_path, case):
    grammar = yaml.safe_load(write_yaml(load_guide(tmp_path / write("guide.md", case["guide"])).grammar))
    assert (grammar["rules"], grammar.get("voices")) == (case.get("rules", {}), case.get("voices"))


@pytest.mark.parametrize("name", ["formal.yaml", "literary.yaml"])
def test_a_stored_grammar_loads_whole(name):
    path = HERE / "released" / name
    assert yaml.safe_load(write_yaml(load_guide(path).grammar)) == yaml.safe_load(path.read_bytes())
