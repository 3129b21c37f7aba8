import pytest
import yaml

import novelkit
from novelkit.oracle.oracle import Oracle
from novelkit.settings.model import Settings

EXAMPLES = {"message": "고치세요.", "invalid": [["⟦가⟧", "나"]], "valid": ["나"]}


@pytest.fixture
def settings_with(tmp_path):
    def save(*rules, **file):
        path = tmp_path / "own.yaml"
        written = [{"id": f"own/{number}", **EXAMPLES, **rule} for number, rule in enumerate(rules)]
        path.write_text(yaml.safe_dump({"version": 1, "rules": written, **file}))
        return {"rules": [path]}

    return save


def test_morphemes_lists_and_antipatterns(settings_with):
    rule = {
        "match": [
            {"form": "@weapons", "as": "noun"},
            {"tag": "JKO"},
            {"tag": "MAG", "optional": True},
            {"form": "들"},
        ],
        "unless": ["낡은 {@weapons}"],
        "fix": {"safety": "safe", "replace": {"noun": "긴 {noun}"}, "unless": ["긴 {@weapons}"]},
    }
    settings = settings_with(rule, lists={"weapons": ["검", "창"]})
    revised = novelkit.revise("검을 번쩍 들었다. 낡은 창을 들었다. 잔을 들었다.", settings=settings).text
    assert revised == "긴 검을 번쩍 들었다. 낡은 창을 들었다. 잔을 들었다."


def test_swapped_noun_gets_its_particle(settings_with):
    settings = settings_with({"words": {"포션": "치료제"}, "fix": {"safety": "safe"}})
    assert novelkit.revise("포션을 포션으로 포션병에", settings=settings).text == "치료제를 치료제로 포션병에"


def test_own_rule_replaces_the_built_in_one_with_its_id(settings_with):
    settings = settings_with({"id": "spelling/myeochil", "words": {"수일": "며칠"}})
    assert [
        f.text for f in novelkit.analyze("몇일 또는 수일", select="spelling", settings=settings).findings
    ] == ["수일"]


@pytest.mark.parametrize("words", [{"사과": "능금", "능금": "사과"}, {"사과": "붉은 사과"}])
def test_fixes_that_never_settle_are_refused_and_the_rest_applied(settings_with, words):
    settings = settings_with({"words": words, "fix": {"safety": "safe"}})
    revision = novelkit.revise("사과가 몇일 만에 익었다.", settings=settings)
    assert revision.text == "사과가 며칠 만에 익었다."
    assert [refusal.rules for refusal in revision.refused] == [("own/0",)]


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ({"regex": "("}, "invalid pattern"),
        ({"regex": "가", "words": {"가": "나"}}, "exactly one"),
        ({"match": [{"tag": "NOUN"}]}, "unknown tag 'NOUN'"),
        ({"match": [{"form": "@none"}]}, "no list is named 'none'"),
        ({"regex": "가", "fix": {"safety": "safe", "space_before": "x"}}, "uses 'x'"),
        ({"regex": "가", "valid": []}, "example"),
        ({"regex": "가", "sevrity": "low"}, "did you mean 'severity'"),
    ],
)
def test_bad_rule_is_named_with_its_file(settings_with, rule, cause):
    with pytest.raises(novelkit.SettingsError, match=f"own.yaml: rule own/0: .*{cause}"):
        novelkit.analyze("가", settings=settings_with(rule))


def test_runaway_pattern_is_stopped(settings_with):
    with pytest.raises(novelkit.SettingsError, match=r"own/0.*takes too long"):
        novelkit.analyze("a" * 80 + "!", settings=settings_with({"regex": "(a|aa)+$"}))


def test_replacing_a_built_in_rule_keeps_its_limits_on_a_rewrite(settings_with):
    rule = Oracle(Settings(**settings_with({"id": "draft/cut-off", "regex": "가"}))).rules["draft/cut-off"]
    assert (rule.message, rule.repair.by_model) == (EXAMPLES["message"], False)
