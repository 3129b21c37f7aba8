import re

import pytest
from rule_contract import oracle_for

import novelkit
from novelkit.core.finding import STYLE_TYPES


@pytest.mark.parametrize(
    ("text", "suggestion"),
    [
        ("그는 방으로 들어갔다, 그리고 불을 켰다.", "들어갔다. 그리고"),
        ("“저도 몰라요, 그러나 가야 해요.”", "몰라요. 그러나"),
        ("사과, 그리고 배를 샀다.", "사과 그리고"),
        ("창고, 그리고 헛간이 탔다.", "창고 그리고"),
        ("아름답고, 장엄하고, 그리고 두려운 광경이었다.", "장엄하고"),
        ("그는 웃으며, 그리고 울며 걸었다.", "웃으며"),
        ("그는 밥을 먹고, 그리고 잤다.", "먹고"),
    ],
)
def test_the_suggestion_for_a_comma_fits_what_it_follows(text, suggestion):
    (finding,) = novelkit.analyze(text, select=["punctuation"]).findings
    assert finding.suggestions == (suggestion,)


def test_advice_fits_every_phrase_of_its_rule():
    (directive,) = novelkit.analyze("심장이 뛰었다.\n" * 4, select=["gesture/hands"]).directives
    assert "심장이 뛰고" in directive.issue and "손" not in directive.instruction


def test_the_advice_on_negated_actions_can_be_followed():
    text = "그는 울지 않았다.\n" * 8 + "형은 움직이지 않았다."
    last = novelkit.analyze(
        text, select=["habit/negated-action"], min_severity="low", max_directives=0
    ).directives[-1]
    before, after = re.search(r"\((.+) → (.+)\)", last.instruction).groups()
    assert novelkit.patch(text, before, after).text.endswith("형은 가만히 있었다.")


def test_no_style_instruction_asks_for_what_the_story_lacks():
    invention = re.compile("에만 (있|맞)|법한|행동(이나 생각| 하나)?(으?로 바꾸|을 쓰)|사물이나 감각")
    rules = [rule for rule in oracle_for().rules.values() if rule.type in STYLE_TYPES]
    assert rules and [rule.id for rule in rules if invention.search(rule.instruction)] == []
