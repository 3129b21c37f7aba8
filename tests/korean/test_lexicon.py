import re
import tomllib
import unicodedata

import pytest

from novelkit.core.errors import SettingsError
from novelkit.core.resources import DATA, PACKAGE
from novelkit.korean.dialect import DIALECT_ENDING
from novelkit.korean.lexicon import FOLDER, any_of, word_list
from novelkit.rules.loader import load_rules

RULE_FILE = """
version: 1
lists: {{kin: "@{name}"}}
rules:
  - {{id: house/kin, message: 호칭, match: [{{form: "@kin"}}], invalid: [["⟦형⟧", "그"]], valid: [그]}}
"""


def read(*paths):
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.toml")), ids=lambda path: path.stem)
def test_every_list_is_composed_used_and_free_of_repeats(path):
    users = read(*PACKAGE.rglob("*.py"), *DATA.rglob("*.yaml"), *FOLDER.glob("*.toml"))
    source = read(path)
    assert unicodedata.is_normalized("NFC", source)
    for key, listed in tomllib.loads(source).items():
        entries = listed.split() if isinstance(listed, str) else listed
        assert len(entries) == len(set(entries)), key
        assert word_list(f"{path.stem}.{key}")
        assert f'{path.stem}.{key}"' in users.replace("'", '"') or re.search(f"@{key}[ \n']", source), key


def test_a_list_takes_in_the_lists_that_it_names():
    assert word_list("people.kin") < word_list("people.titles")
    assert word_list("people.role-endings") < word_list("terms.suffixes")
    assert "@kin" not in word_list("people.titles")


def test_any_of_takes_the_longest_word_literally():
    assert re.findall(any_of(["형", "형님", "입+열"]), "형님 입+열 입열") == ["형님", "입+열"]


def test_a_rule_file_names_a_list_of_the_lexicon(tmp_path):
    path = tmp_path / "rules.yaml"
    path.write_text(RULE_FILE.format(name="people.kin"), encoding="utf-8")
    assert set(load_rules(path)[0].match[0].form) == word_list("people.kin")


@pytest.mark.parametrize("name", ["people.nobody", "nowhere.kin", "kin", "../corrector/reasons.gaps"])
def test_an_unknown_list_is_named_in_the_error(tmp_path, name):
    path = tmp_path / "rules.yaml"
    path.write_text(RULE_FILE.format(name=name), encoding="utf-8")
    with pytest.raises(SettingsError, match=f"no list named '{name}'"):
        load_rules(path)


@pytest.mark.parametrize("word", ["갔습니꺼", "그렇당께", "했어유", "뭐라노", "어디우꽈", "가라우"])
def test_dialect_shows_in_a_word(word):
    assert DIALECT_ENDING.search(word)


@pytest.mark.parametrize("text", ["고구마", "아이가", "간다"])
def test_standard_speech_is_no_dialect(text):
    assert not DIALECT_ENDING.search(text)
