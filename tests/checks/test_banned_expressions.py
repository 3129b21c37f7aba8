import json

import pytest

import novelkit


def found(text, **options):
    return [finding.text for finding in novelkit.analyze(text, **options).findings]


def test_one_finding_with_the_first_replacement_that_is_not_empty():
    (finding,) = novelkit.analyze(
        "그는 문을 열었다. 한편, 그녀는 창가에 서 있었다.", min_severity="low"
    ).findings
    assert (finding.text, finding.severity) == ("한편,", "critical")
    assert finding.suggestions == ("그때", "그런데", "[삭제]")


@pytest.mark.parametrize("marks", ['""', "“”", "「」"])
def test_narration_only_expression_is_allowed_in_dialogue(marks):
    assert found(f"{marks[0]}한편, 나는 그렇게 생각해.{marks[1]}") == []


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ('"가자."한편, 비가 왔다.', ["한편,"]),
        ("한국 문화에 있어서 중요한", ["에 있어서"]),
        ("지진으로 인한 피해", ["으로 인한"]),
        ("웃지 않을 수 없었다", ["웃지 않을 수 없었다"]),
    ],
)
def test_found_once_and_never_spliced(text, spans):
    assert found(text) == spans
    assert novelkit.revise(text, unsafe=True).text == text


@pytest.mark.parametrize(
    ("text", "revised"),
    [
        ("말하였다. 떠났다.", "말했다. 떠났다."),
        ("말하였다.\r\n", "말했다.\r\n"),
        ("“과인이 명하였다.”", "“과인이 명하였다.”"),
    ],
)
def test_hayeotda_is_fixed_in_narration_only(text, revised):
    assert found(text) == ["하였다"]
    assert novelkit.revise(text).text == revised


def test_dropping_a_comma_keeps_the_space():
    assert novelkit.revise("사과, 그리고 배", unsafe=True).text == "사과 그리고 배"


@pytest.mark.parametrize(
    ("profile", "severities", "revised"),
    [
        ("strict", ["critical", "critical"], "밤이 됐다. 그가 말했다."),
        ("fiction", ["medium", "low"], "밤이 되었다. 그가 말했다."),
        ("literary", [], "밤이 되었다. 그가 말하였다."),
    ],
)
def test_profiles(profile, severities, revised):
    text = "밤이 되었다. 그가 말하였다."
    findings = novelkit.analyze(text, profile=profile, min_severity="low").findings
    assert [finding.severity for finding in findings] == severities
    assert novelkit.revise(text, profile=profile, settings={"min_severity": "low"}).text == revised


def test_placeholders_never_reach_the_text():
    text = "그는 일어났다. 그는 씻었다. 그는 나갔다."
    revision = novelkit.revise(text, unsafe=True, settings={"min_severity": "low"})
    assert [finding.rule for finding in revision.remaining] == ["pronoun-overuse/geuneun"]
    assert revision.text == text


@pytest.mark.parametrize(
    ("expression", "text", "spans"),
    [
        ({"pattern": "절대"}, "절대자는 절대로 절대 지지 않는다.", ["절대", "절대"]),
        ({"pattern": "~에 관하여"}, "그 일에 관하여 물었다.", ["에 관하여"]),
        ({"pattern": "웃음("}, "웃음(소리)이 났다.", ["웃음("]),
        ({"pattern": "매우", "context": "dialogue"}, "매우 춥다. “매우 덥군.”", ["매우"]),
        (
            {"pattern": "것이다", "isRegex": True, "regexPattern": "것이다\\.$"},
            "간 것이다.\r\n끝.",
            ["것이다."],
        ),
    ],
)
def test_users_expressions(tmp_path, expression, text, spans):
    category = {"description": "", "severity": "high", "expressions": [{"replacements": [""], **expression}]}
    path = tmp_path / "own.json"
    path.write_text(json.dumps({"version": "1.0.0", "categories": {"own": category}, "metadata": {}}))
    assert found(text, select=["own"], settings={"expressions": [path]}) == spans
