import json

from pydantic import TypeAdapter

from novelkit.checks.serial.episodes import Episode
from novelkit.checks.serial.facts import EpisodeFacts, facts_of
from novelkit.checks.serial.serial import SerialCheck
from novelkit.document.model import Document
from novelkit.glossary.model import EMPTY


def facts(text):
    return facts_of(Document(text), EMPTY)


def serial_findings(run):
    out = run(
        "analyze",
        ".",
        "--select",
        "name,honorific,repetition/gesture,repetition/phrase,repetition/closing-hook",
        "--format",
        "json",
    ).out
    return [
        (file["path"], f["rule"], f["text"]) for file in json.loads(out)["files"] for f in file["findings"]
    ]


def test_planted_faults_and_nothing_else_are_found_before_and_after_init(lighthouse, run, write):
    texts, planted = lighthouse
    for name, text in texts.items():
        write(name, text)
    assert sorted(serial_findings(run)) == sorted(planted)
    assert run("init").code == 0
    assert sorted(serial_findings(run)) == sorted(planted)


def test_facts_survive_json(lighthouse):
    adapter = TypeAdapter(EpisodeFacts)
    for text in lighthouse[0].values():
        assert adapter.validate_json(adapter.dump_json(facts(text))) == facts(text)


def test_a_revised_episode_is_judged_by_its_new_facts(lighthouse):
    texts, _ = lighthouse
    serial, episodes = SerialCheck(EMPTY), [(name, facts(text)) for name, text in texts.items()]
    serial.find(episodes, 3)
    revised = texts["4화.md"].replace("해쥰", "해준").replace("내가 잠갔어", "제가 잠갔어요")
    revised = revised.replace("채린은", "채륀은")
    episodes[3] = "4화.md", facts(revised)
    found = {(flag.rule, flag.of(revised)) for flag in serial.find(episodes, 3) if not flag.tolerated}
    assert found == {("name/misspelt", "채륀"), ("repetition/gesture", "관자놀이를 문질렀다")}


def test_episode_number_comes_from_label_then_heading_then_position():
    headed, plain = facts("# 제12화. 비\n\n비가 왔다."), facts("비가 왔다.")
    labels = ["40화.md", "2부_40화.txt", "EP040_신작.md", "040.md"]
    assert [Episode(0, label, headed).number for label in labels] == [40] * 4
    assert Episode(0, "초고.md", headed).number == 12
    assert Episode(4, "초고.md", plain).number == 5


def test_texts_without_a_story_have_no_flags(judge):
    assert judge(["", "# 제목", "“”", "[상태창]", "hello", "“", "가" * 5000]) == []
