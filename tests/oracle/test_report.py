import pytest

import novelkit

TELL, SLIP, COMMA = "한편, 비가 왔다.", "몇일이 지났다.", "사과, 그리고 배를 샀다."


def lines_found(text, **options):
    return [finding.line for finding in novelkit.analyze(text, **options).findings]


@pytest.mark.parametrize("text", ["", "\n \n", "\u200b", "# 제목"])
def test_empty_chapter_passes(text):
    report = novelkit.analyze(text)
    assert (report.verdict, report.findings, report.directives) == ("PASS", (), ())


def test_findings_are_complete_and_sorted_while_directives_are_capped():
    report = novelkit.analyze("\n".join([SLIP] * 7 + [TELL]))
    assert [finding.line for finding in report.findings] == [8, 1, 2, 3, 4, 5, 6, 7]
    assert [directive.line for directive in report.directives] == [8, 1, 2, 3, 4]
    assert len(novelkit.analyze("\n".join([SLIP] * 7), max_directives=0).directives) == 7


@pytest.mark.parametrize(
    ("lines", "priorities"),
    [
        ([TELL] * 6 + [SLIP] * 6, [1, 1, 2, 2, 2]),
        ([TELL] * 6 + [SLIP], [1, 1, 1, 1, 2]),
        ([TELL] * 3 + [COMMA] * 3 + [SLIP] * 2, [1, 1, 2, 2, 3]),
    ],
)
def test_banned_expressions_leave_places_while_other_types_wait(lines, priorities):
    report = novelkit.analyze(
        "\n".join(lines), select=["ai-tell", "punctuation", "spelling"], profile="strict"
    )
    assert [directive.priority for directive in report.directives] == priorities


def test_directive_groups_a_paragraph_and_names_the_replacements():
    text = "비가 왔다.\n\n* * *\n\n  웬지 몇일은 쉬고 싶었다.\n"
    (directive,) = novelkit.analyze(text, settings={"routes": {"proofreading": {"tier": "opus"}}}).directives
    assert (directive.scene, directive.paragraph, directive.current_text) == (
        2,
        2,
        "웬지 몇일은 쉬고 싶었다.",
    )
    assert "왠지" in directive.instruction
    assert "며칠" in directive.instruction
    assert (directive.route.tier, directive.route.temperature) == ("opus", 0.2)


@pytest.mark.parametrize(("text", "reason"), [(TELL, "critical"), (SLIP, "맞춤법")])
def test_verdict_says_why(text, reason):
    report = novelkit.analyze(text, min_severity="critical")
    assert report.verdict == "REVISE"
    assert reason in report.reasons[0]


def test_verdict_follows_the_style_floor():
    assert novelkit.analyze(COMMA).verdict == "PASS"
    assert "문체 점수" in novelkit.analyze(COMMA, settings={"style_floor": 100}).reasons[0]


@pytest.mark.parametrize(
    ("first", "second", "lines"),
    [
        ("off", "on", [4, 5]),
        ("off spelling/myeochil", "on spelling/myeochil", [4, 5, 2]),
        ("off spelling, ai-tell", "on ai-tell", [4, 2]),
        ("off", "on proofreading", [5]),
    ],
)
def test_comments_switch_rules(first, second, lines):
    text = f"<!-- novelkit: {first} -->\n{COMMA} {SLIP}\n<!-- novelkit: {second} -->\n{TELL}\n{SLIP}"
    found = lines_found(text, select=["ai-tell", "punctuation", "spelling"])
    assert found == lines


def test_mistyped_comment_is_an_error():
    with pytest.raises(novelkit.InputError, match=r"line 2: .*'speling'.*'spelling'"):
        novelkit.analyze("비.\n<!-- novelkit: off speling -->")


def test_select_ignore_and_allow():
    text = f"{TELL}\n{SLIP}"
    assert lines_found(text, select=["proofreading"]) == [2]
    assert lines_found(text, ignore=["spelling/myeochil"]) == [1]
    assert lines_found(text, settings={"allow": ["몇일", "한편,"]}) == []
    with pytest.raises(novelkit.SettingsError, match="unknown rule 'nope'"):
        novelkit.analyze(text, ignore=["nope"])


def test_a_fix_inside_a_cited_phrase_is_not_safe():
    (finding,) = novelkit.analyze("나는 『몇일 동안의 여행』을 읽었다.").findings
    assert finding.fix.safety == "unsafe"
