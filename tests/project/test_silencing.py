import json

import pytest

from novelkit import SettingsError
from novelkit.glossary.model import SpeechRule
from novelkit.glossary.saving import GlossaryFile
from novelkit.project import silencing

TEXT = "몇일이 지났다. 메세지를 읽었다.\n"


@pytest.fixture
def folder(tmp_path, write):
    write("원고/1화.md", TEXT)
    return tmp_path / "원고"


def found(run):
    findings = json.loads(run("analyze", "원고", "--format", "json").out)["files"][0]["findings"]
    return [finding["text"][:2] for finding in findings]


def test_each_answer_holds_on_the_command_line_and_can_be_taken_back(run, project, folder):
    (folder / "novelkit.toml").write_bytes("# 내 설정\r\nversion = 1\r\n".encode("cp949"))
    path = folder / "1화.md"
    days, message = sorted(project.analyze(path).findings, key=lambda finding: finding.start)
    assert silencing.can_allow(message)
    word = silencing.word_to_allow(message, TEXT)
    assert word == "메세지"
    silencing.allow_word(project, path, word)
    assert found(run) == ["몇일"]
    silencing.ignore_rule(project, path, days.rule)
    assert found(run) == []
    assert (folder / "novelkit.toml").read_bytes().startswith("# 내 설정\r\n".encode("cp949"))
    silencing.allow_word(project, path, word, is_allowed=False)
    silencing.ignore_rule(project, path, days.rule, is_ignored=False)
    project.dismiss(path, days)
    assert (found(run), list(silencing.dismissals(project, path))) == (["메세"], [days.id])
    silencing.restore(project, path, days.id)
    assert sorted(found(run)) == ["메세", "몇일"]


def test_an_unknown_rule_is_not_written(project, folder):
    with pytest.raises(SettingsError):
        silencing.ignore_rule(project, folder / "1화.md", "no/such-rule")
    assert not (folder / "novelkit.toml").exists()


def test_the_glossary_is_edited_with_its_comments_kept(folder):
    file = GlossaryFile(folder, folder)
    file.set_character("강해준", ["해준"])
    file.set_character("윤서", [])
    file.set_word("places", "등대", True)
    for level in ("반말", "해요"):
        file.set_speech(SpeechRule(speaker="강해준", listener="윤서", level=level), True)
    file.set_character("강하준", ["하준"], old_name="강해준")
    with pytest.raises(SettingsError, match="이미"):
        file.set_character("윤서", [], old_name="강하준")
    glossary = GlossaryFile(folder, folder).read()
    assert (glossary.characters, glossary.places) == ({"윤서": (), "강하준": ("하준",)}, ("등대",))
    assert [(rule.speaker, rule.level) for rule in glossary.speech] == [("강하준", ("해요",))]
    file.remove_character("윤서")
    file.set_word("places", "등대", False)
    assert file.read().words == {"강하준", "하준"}
    assert file.path.read_text(encoding="utf-8").startswith("# novelkit 용어집")
