import pytest
from model_server import OwnModel, block

import novelkit
from novelkit.core.finding import STYLE_TYPES

STYLE = sorted(STYLE_TYPES)
PLACES = ["부엌", "마루", "헛간", "우물가", "사랑채", "뒤뜰", "대문간", "외양간", "다락", "장독대"]
PLAIN = [f"어머니가 {place}에서 부르는 통에 나는 하던 일을 놓고 달려갔다." for place in PLACES]
# Worn by habits that are each too slight for a finding of `medium`.
WORN = [
    f"{place}의 낡은 문이 천천히 열려 있었다. 시선이 닿았다. 깊은 고요였다. 하지만 아무도 오지 않았다."
    for place in PLACES
]
MENDS = {
    "낡은": ("낡은 ", ""),
    "천천히": ("천천히 ", ""),
    "열려 있었다": ("열려 있었다", "열렸다"),
    "시선": (" 시선이 닿았다.", ""),
    "깊은": (" 깊은 고요였다.", ""),
    "하지만": ("하지만 ", ""),
}
SHORT = "version: '1.0.0'\nrules:\n  length: {episode: {characters: {min: 1000}}}\n"


def text_of(paragraphs):
    return "\n\n".join(paragraphs) + "\n"


def mend(request):
    """Mends only what the directive names, and finds every rewrite better."""
    if request.stage == "verify":
        return {"faithful": True, "better": True, "reason": ""}
    paragraph, issue = block(request.prompt, "paragraph"), block(request.prompt, "issue")
    for named, (worn, plain) in MENDS.items():
        if named in issue:
            paragraph = paragraph.replace(worn, plain)
    return {"paragraph": paragraph}


def test_a_form_that_people_write_does_not_send_a_chapter_back():
    text = text_of([*PLAIN, "그러나, 아버지는 말을 하였다."])
    assert novelkit.analyze(text, select=["ai-tell", "archaic-verb"]).verdict == "PASS"
    assert novelkit.analyze(text, select=["ai-tell", "archaic-verb"], profile="strict").verdict == "REVISE"


def test_style_is_judged_apart_from_spelling():
    clean, misspelt = (novelkit.analyze(f"형은 {word} 동안 앓았다.") for word in ("며칠", "몇일"))
    assert (misspelt.verdict, misspelt.assessment.style_verdict) == ("REVISE", "PASS")
    assert misspelt.assessment.style_score == clean.assessment.style_score
    assert (clean.reason, misspelt.reason) == ("", "확실한 맞춤법 오류가 1건 있습니다.")


@pytest.mark.parametrize(("profile", "first"), [("fiction", "proofreading"), ("strict", "banned-expression")])
def test_outside_strict_a_certain_error_ranks_first(profile, first):
    report = novelkit.analyze("폭우로 인한 일이었다.\n\n형은 일을 하였다.\n\n몇일이 지났다.", profile=profile)
    assert report.directives[0].type == first


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (text_of(WORN), {"min_severity": "critical", "select": STYLE}),
        ("몇일이 지났다.", {"min_severity": "critical"}),
        ("그 일은 잊혀졌다.", {"min_severity": "high", "settings": {"style_floor": 100}}),
    ],
)
def test_a_revise_has_a_directive_though_no_finding_is_shown(text, options):
    report = novelkit.analyze(text, **options)
    assert (report.verdict, report.findings) == ("REVISE", ())
    assert report.directives


def test_a_worn_draft_needs_more_than_a_handful_of_words():
    text = text_of(WORN)
    mended = text.replace("천천히 ", "", 5).replace("낡은 ", "", 5)
    assert novelkit.analyze(mended, select=STYLE).assessment.style_verdict == "REVISE"


def test_the_floor_is_steady_for_a_short_chapter():
    mixed = [paragraph for pair in zip(WORN, PLAIN, strict=True) for paragraph in pair]
    short, long = (novelkit.analyze(text_of(mixed * times), select=STYLE) for times in (2, 6))
    assert short.assessment.style_score == pytest.approx(long.assessment.style_score, abs=3)


def test_a_duplicate_does_not_raise_the_score():
    text = text_of(WORN + PLAIN)
    once, twice = (novelkit.analyze(text * times, select=[*STYLE, "draft"]) for times in (1, 2))
    assert twice.assessment.style_score == once.assessment.style_score


def test_revising_a_worn_draft_ends_in_pass():
    revision = novelkit.revise(text_of(WORN), model=OwnModel(mend), select=STYLE, max_directives=10)
    assert (revision.before.verdict, revision.after.verdict) == ("REVISE", "PASS")


def test_revising_says_what_is_left_for_the_writer(write, tmp_path):
    text = text_of(PLAIN) + "\n나는 문을 열고 안으로"
    revision = novelkit.revise(
        text, model=OwnModel(mend), guide=tmp_path / write("g.yaml", SHORT), select=["draft", "guideline"]
    )
    missing = 1000 - revision.after.assessment.characters
    assert revision.text == text
    assert "문장 중간에서 끊겨" in revision.after.reason
    assert f"{missing}자 짧" in revision.after.reason
    assert "for a person" in revision.stopped
