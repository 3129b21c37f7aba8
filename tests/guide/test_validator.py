"""A grammar's keys, enforced."""

import pickle

import pytest
import yaml
from pydantic import BaseModel

import novelkit
from novelkit.checks.guideline.catalog import RULES
from novelkit.core.edit import apply_edits
from novelkit.guide.grammar import GROUPED_DIGITS, Rules
from novelkit.guide.layers import nest


def grammar(**keys):
    return {"rules": nest({key.replace("__", "."): value for key, value in keys.items()})}


def violations(text, guide):
    return novelkit.analyze(text, guide=guide, select="guideline").findings


def marked(text, guide):
    return [finding.text for finding in sorted(violations(text, guide), key=lambda finding: finding.start)]


def keys_of(model, prefix=""):
    for name, value in model:
        yield from keys_of(value, f"{prefix}{name}.") if isinstance(value, BaseModel) else [prefix + name]


KEYS = list(keys_of(Rules()))


def test_every_key_has_a_rule():
    assert [key for key in KEYS if not key.startswith(tuple(RULES))] == [
        "allow.text",
        "allow.rules",
        "allow.episodes",
    ]


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_a_rule_holds_to_its_examples(rule):
    guide = {"rules": nest(yaml.safe_load(dict(rule.details)["grammar"]))}
    (example,) = rule.invalid
    text = example.plain
    (found,) = violations(text, guide)
    assert (found.rule, found.type) == (rule.id, "guideline")
    assert f"{text[: found.start]}⟦{found.text}⟧{text[found.end :]}" == example.wrong
    if found.fix:
        assert apply_edits(text, found.fix.edits) == example.right
    assert violations(example.right, guide) == ()


@pytest.mark.parametrize("key", [key for key in KEYS if key.startswith("length.")])
def test_every_length_is_enforced_at_its_edge(key):
    _, part, unit, bound = key.split(".")
    size = {"characters": 6, "characters_without_spaces": 5, "words": 2, "sentences": 1}[unit]
    assert violations("# 1화\n\n비가 왔다.\n", grammar(**{key: size})) == ()
    text, limit = ("비가 왔다.", size + 1) if bound == "min" else ("비가 또 왔다. 춥다.", size)
    assert [found.rule for found in violations(text, grammar(**{key: limit}))] == [f"length.{part}"]


def test_an_empty_episode_is_too_short():
    assert len(violations("", grammar(length__episode__characters__min=5))) == 1


@pytest.mark.parametrize(
    ("entry", "text", "found"),
    [
        ("절대", "절대자는 절대적이다. 절대로 안 된다. 절대 안 된다.", ["절대", "절대"]),
        ("항상", "항상성은 중요하다.", []),
        ("사랑", "사랑이었다. 사랑방에서 사랑스럽게 사랑을 말했다.", ["사랑", "사랑"]),
        ("정", "그 정도면 정이 든다.", ["정"]),
        ("되게", "안 가도 되게 했다. 되게 춥다.", ["되게"]),
        ("느끼다", "추위를 느꼈다. 흐느꼈다.", ["느꼈다"]),
        ("~할 것이다", "그는 돌아올 것이다. 밥을 먹을 것이다. 그가 온 것이다.", ["올 것이다", "을 것이다"]),
        ("~로 인해", "지진으로 인해 무너졌다.", ["로 인해"]),
        ("...", "글쎄... 그래. 응.", ["..."]),
        ("웃음(", "쓴 웃음(실소)을 흘렸다.", ["웃음("]),
        ("very", "Very 좋다. every 좋다.", ["Very"]),
    ],
)
def test_a_forbidden_word_is_a_whole_word(entry, text, found):
    assert marked(text, grammar(forbidden__ngrams=[entry])) == found


@pytest.mark.parametrize(
    ("old", "new", "text", "result"),
    [
        ("검", "칼", "검을 들었다.", None),
        (
            "마나",
            "마력",
            "마나가 마나를 불렀다. 마나였다. 마나로 썼다.",
            "마력이 마력을 불렀다. 마력이었다. 마력으로 썼다.",
        ),
        ("마력", "마나", "마력이 찼다. 마력은 컸다.", "마나가 찼다. 마나는 컸다."),
        ("매우", "몹시", "매우 추웠다.", "몹시 추웠다."),
        ("길드", "길드 본부", "길드에 갔다.", "길드 본부에 갔다."),
        ("절대", "결코", "절대로 안 간다.", None),
        ("철수", "민준", "“철수야, 가자.”", None),
        ("본인", "나", "본인이 했다.", None),
    ],
)
def test_a_preferred_word_is_swapped_only_where_that_is_certain(old, new, text, result):
    guide = grammar(forbidden__preferred={old: new})
    revision = novelkit.revise(text, guide=guide, select="guideline")
    assert revision.text == (result or text)
    assert bool(revision.remaining) == (result is None)


@pytest.mark.parametrize(
    ("keys", "text", "result"),
    [
        ({"tone.markers.exclamation": False}, "왜?! 안 돼!!", "왜? 안 돼."),
        ({"tone.markers.exclamation": False}, "쾅! 하는 소리가 났다.", "쾅! 하는 소리가 났다."),
        ({"punctuation.ellipsis": "……"}, "글쎄.... 그건… 몰라.", "글쎄……. 그건…… 몰라."),
        ({"punctuation.quote_shape": "straight"}, "“가자.”\r\n‘싫다.’\r\n", "\"가자.\"\r\n'싫다.'\r\n"),
        ({"forbidden.ngrams": ["항상"]}, "항상 웃었다.", "항상 웃었다."),
        ({"forbidden.preferred": {"스킬": "기술"}}, "[스킬 획득]", "[스킬 획득]"),
    ],
)
def test_repairs(keys, text, result):
    assert novelkit.revise(text, guide=grammar(**keys), select="guideline").text == result


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("10 kg 그리고 뒤에 10", ["10"]),
        ("1,234,567 kg", []),
        ("1234 kg", ["1234"]),
        ("2025년 3월 4일 10:30에 3명이 10~20kg을 5만 원에 샀다.", []),
    ],
)
def test_numbers(text, found):
    keys = {"pattern": GROUPED_DIGITS, "unit_required": True, "allowed_units": ["kg"]}
    assert marked(text, {"rules": {"number_format": keys}}) == found


def test_a_line_of_sources_belongs_to_the_paragraph_before_it():
    guide = grammar(citation={"mandatory": True, "per_paragraph": True, "format": "[Source: {title}]"})
    assert marked("# 제목\n\n수출이 늘었다.\n[Source: 연감]\n\n수입은 줄었다.", guide) == ["수입은 줄었다."]


@pytest.mark.parametrize(
    "text",
    [
        "“나는 문을 연다.” 그가 말했다.",
        "‘나는 간다.’",
        "그는 몰랐다. 사람은 누구나 죽는다. 밤은 길다. 가야 한다.",
        "하늘을 나는 새가 보였다. 냄새가 나는 방이었다.",
        "그는 내가 하겠다고 나섰다.",
        "책상 위의 내선전화가 울렸다. 아이는 엄마 뒤에서 살짝 나와 그를 바라봤다.",
        "그리고 저는 일어나 손을 털며 뒤로 물러섰다.",
        "갔다 온 사람은 그뿐. 아무도 없는 방에.",
    ],
)
def test_tense_viewpoint_and_order_leave_sound_prose_alone(text):
    assert (
        marked(text, grammar(narrative={"tense": "past", "point_of_view": "third"}, structure__type="svo"))
        == []
    )


def test_a_narrator_is_found_however_polite():
    third = grammar(narrative__point_of_view="third")
    assert marked("나는 문을 열었다. 저는 방에 들어갔습니다.", third) == ["나는", "저는"]


def test_a_preferred_term_is_not_swapped_inside_a_name():
    guide = grammar(forbidden__preferred={"조식": "아침밥"})
    revision = novelkit.revise("남명 조식은 선비였다. 그는 조식을 걸렀다.", guide=guide, select="guideline")
    assert revision.text == "남명 조식은 선비였다. 그는 아침밥을 걸렀다."


def test_a_changed_particle_is_marked_to_the_end_of_its_word():
    [found] = violations("핸드폰으로 찍었다.", grammar(forbidden__preferred={"핸드폰": "휴대전화"}))
    assert (found.text, found.suggestions) == ("핸드폰으로", ("휴대전화로",))


def test_present_tense_and_first_person():
    assert marked("그는 문을 열었다. 방에 들어선다.", grammar(narrative__tense="present")) == ["열었다"]
    first = grammar(narrative__point_of_view="first")
    assert len(marked("그는 걸었다.\n" * 20, first)) == 1
    assert marked("그는 걸었다.\n" * 20 + "나는 보았다.", first) == []


def test_a_voice_overrides_the_whole():
    guide = grammar(tone__markers__exclamation=False, forbidden__ngrams=["진짜"], tone__allowed=["plain"])
    guide["voices"] = {"dialogue": {"tone": {"markers": {"exclamation": True}}, "allow": {"text": "진짜"}}}
    assert [found.line for found in violations("“진짜 왔어!”\n진짜 왔다!", guide)] == [2, 2]


def test_a_long_sentence_hides_no_other_violation():
    found = violations(
        "그는 항상 웃었다.", grammar(structure__max_sentence_length=2, forbidden__ngrams="항상")
    )
    assert {finding.rule for finding in found} == {"structure.max_sentence_length", "forbidden.ngrams"}


@pytest.mark.parametrize("allow", [{"text": ["한편", "하였다"]}, {"rules": ["ai-tell", "archaic-verb"]}])
def test_a_guide_allows_what_a_built_in_rule_flags(allow):
    text = "그는 말하였다. 한편, 비가 몇일 왔다."
    assert len(novelkit.analyze(text).findings) == 3
    assert [found.text for found in novelkit.analyze(text, guide=grammar(allow=allow)).findings] == ["몇일"]


def test_a_ban_and_an_allowance_in_one_markdown_guide(run, write):
    guide = write("g.md", "- “~할 것이다” 금지\n- “—” 허용\n")
    report = novelkit.analyze("그는 돌아올 것이다 — 반드시.", guide=guide, min_severity="low")
    assert ([found.rule for found in report.findings], report.verdict) == (["forbidden.ngrams"], "REVISE")


STRICT = grammar(forbidden__ngrams=["항상"], tone__markers__exclamation=False)


def test_enforce_repairs_the_guides_rules_and_no_others():
    assert novelkit.enforce("몇일 걸렸다!", STRICT) == "몇일 걸렸다."


def test_enforce_asks_for_new_text_until_it_passes():
    asked = []

    def regenerate(text, found):
        asked.append((text, [finding.text for finding in found]))
        return "늘 웃었다!"

    assert novelkit.enforce("항상 웃었다!", STRICT, regenerate=regenerate) == "늘 웃었다."
    assert asked == [("항상 웃었다.", ["항상"])]


def test_enforce_gives_up_with_the_best_text():
    replies = iter(["항상 울었다.", " ", "항상 항상 항상", "늘 웃었다."])
    with pytest.raises(novelkit.GuideViolationError, match="forbidden") as caught:
        novelkit.enforce("항상 항상 웃었다.", STRICT, regenerate=lambda text, found: next(replies))
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.text, len(error.violations)) == ("항상 울었다.", 1)
    assert list(replies) == ["늘 웃었다."]
