"""The proofreader: what it adds to the rules, what it leaves, and that it always says the same."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from threadpoolctl import threadpool_info

import novelkit
from novelkit.checks.proofreading.candidates import Passage
from novelkit.checks.proofreading.respacing import respacings
from novelkit.checks.proofreading.respelling import respellings
from novelkit.checks.proofreading.scoring import score
from novelkit.checks.proofreading.tagger.weights import MODEL
from novelkit.document.model import Document
from novelkit.korean.dictionary import load_dictionary
from novelkit.rules.loader import python_rules

LEARNED = list(python_rules("judge"))
EXAMPLES = Path(__file__).parents[2] / "examples"
TYPO = "마법사는 지팡이를 놉이 들었다."


def learned(text, **options):
    findings = novelkit.analyze(text, min_severity="low", **options).findings
    return [finding for finding in findings if finding.rule in LEARNED]


def scores(text, within):
    """The exact confidence of each candidate in one part of a text."""
    start, document = text.index(within), Document(text)
    passage = Passage(text, document.paragraphs, document.paragraph_tokens, load_dictionary())
    return [
        (scored.candidate.edit.shifted(-start), scored.confidence)
        for kind, generate in (("spacing", respacings), ("spelling", respellings))
        for scored in score(text, generate(passage), kind, lambda _: False, -4)
        if start <= scored.candidate.edit.start < start + len(within)
    ]


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("아이들은 모두 멀리 사라 졌다.", "아이들은 모두 멀리 사라졌다."),
        ("그는 쉴 틈 없이속도를 냈다.", "그는 쉴 틈 없이 속도를 냈다."),
        ("그녀는 천천히고개를 들었다.", "그녀는 천천히 고개를 들었다."),
        ("창문 너머로 별이 빚나고 있었다.", "창문 너머로 별이 빛나고 있었다."),
        ("그는 갑자가 걸음을 멈췄다.", "그는 갑자기 걸음을 멈췄다."),
        ("그는 문 앞에 서 이싿.", "그는 문 앞에 서 있다."),
        ("밤이 되자 몹시 춥었다.", "밤이 되자 몹시 추웠다."),
        ("형이 농사를 도웠다.", "형이 농사를 도왔다."),
        ("그는 숨을 고르며 주의를 둘러보았다.", "그는 숨을 고르며 주위를 둘러보았다."),
        ("그는 아래 입술을 깨물었다.", "그는 아랫입술을 깨물었다."),
        ("멀리서 비명소리가 들렸다.", "멀리서 비명 소리가 들렸다."),
        ("“도무지 이헤할 수가 없네.”", "“도무지 이해할 수가 없네.”"),
    ],
)
def test_mends_what_no_rule_does(wrong, right):
    assert novelkit.correct([wrong], unsafe=True, ignore=LEARNED) == [wrong]
    assert novelkit.correct([wrong], unsafe=True) == [right]


@pytest.mark.parametrize(
    "text",
    [
        "“니 여서 뭐 하노? 마이 무라.”",
        "“시, 시러어어! 저리 가아!”",
        "콰드드득! 끄아앙!",
        "“그래두 난 안 갈 거라구.”",
        "“그대는 어찌 그리 말하시오?”",
        "벨카르몬은 네리엔에게 흑염석을 건넸다.",
        "문을 열어주고 불을 켜보았다.",
        "지도는 믿을만하다.",
        "할아버지는 앉은자리에서 세 그릇을 비웠다.",
        "그는 신호에 주의를 기울였다.",
        "[스킬: 그림자속에숨기]",
        "# 아무도오지않는밤",
        "Only English, 123.",
        "",
    ],
)
def test_leaves_fiction_alone(text):
    assert learned(text) == []


def test_a_finding_gives_its_reason_and_a_spelling_is_never_safe():
    (finding,) = learned(TYPO)
    assert (finding.text, finding.suggestions, finding.fix.safety) == ("놉이", ("높이",), "unsafe")
    assert "‘높이’" in finding.message


def test_the_glossary_vetoes():
    assert learned(TYPO, names=["놉이"]) == []


def test_a_noun_that_recurs_is_taken_for_a_name():
    line = "아이는 운둥장에서 공을 찼다."
    assert [finding.text for finding in learned(line)] == ["운둥장에서"]
    assert learned(f"{line}\n운둥장은 북쪽의 도시다.\n그는 운둥장을 떠났다.") == []


def test_a_noun_that_other_episodes_keep_using_is_taken_for_a_name(tmp_path):
    def guesses():
        with novelkit.Project(tmp_path) as project:
            return [finding.text for finding in project.analyze("2화.md").findings if finding.rule in LEARNED]

    (tmp_path / "2화.md").write_text("아이는 운둥장에서 공을 찼다.", encoding="utf-8")
    assert guesses() == ["운둥장에서"]
    earlier = "운둥장은 북쪽의 도시다. 그는 운둥장을 떠났다. 운둥장의 겨울은 길었다."
    (tmp_path / "1화.md").write_text(earlier, encoding="utf-8")
    assert guesses() == []


@pytest.mark.parametrize("text", ["“제 품에 있습니다.”", "“아드님이 오고 있습니다.”"])
def test_two_words_that_spell_one_by_chance_stay_as_they_are(text):
    assert novelkit.correct([text], unsafe=True) == [text]


def test_a_rule_keeps_its_place_even_when_switched_off():
    text = "나도 먹을수 있다."
    assert novelkit.correct([text], unsafe=True) == ["나도 먹을 수 있다."]
    assert novelkit.correct([text], unsafe=True, ignore=["spacing/bound-noun-su"]) == [text]


@pytest.mark.parametrize(
    "line",
    [
        "“인자 쪼매만 더 가믄 될 꺼 아이가.”",
        "“내가 여기 있응게 걱정 말어.”",
        "“압빠, 쩌기 용 이써.”",
        "└ 킹갓도울: 형 뭐하는거임",
    ],
)
def test_an_accent_silences_the_rules_too(line):
    assert [finding for finding in novelkit.analyze(line).findings if finding.type == "proofreading"] == []


def test_a_typo_in_standard_speech_is_no_accent():
    assert novelkit.correct(["“내일이면 다 될 꺼라고 했잖아요.”"]) == ["“내일이면 다 될 거라고 했잖아요.”"]


def test_a_rules_fix_is_safe_only_if_the_judge_agrees():
    sure, doubted = (
        novelkit.analyze(text).findings[0] for text in ("나도 할수 있다.", "먹을 것은 고작 빵 뿐이다.")
    )
    assert (sure.fix.safety, doubted.fix.safety) == ("safe", "unsafe")


def test_a_doubtful_fix_is_withheld_from_a_writer_who_makes_no_other_slip():
    line = "그는 얼음동굴을 지났다."
    chapter = "".join(f"{day}일째에도 비가 그치고 바람이 불었다.\n\n" for day in range(400))
    assert [finding.fix.safety for finding in learned(line)] == ["unsafe"]
    assert [finding.text for finding in learned(chapter + line) if finding.fix] == []
    assert [finding.text for finding in learned(chapter + TYPO) if finding.fix] == ["놉이"]


def test_strict_is_bolder():
    text = "그는 문을 열어주고 돌아섰다."
    assert novelkit.correct([text], unsafe=True) == [text]
    assert novelkit.correct([text], unsafe=True, profile="strict") == ["그는 문을 열어 주고 돌아섰다."]


def test_a_paragraph_scores_exactly_the_same_wherever_it_stands():
    paragraph = "그녀는 천천히고개를 들고 창문 너머로 빚나는 별을 바라 보았다. " * 30 + "끝"
    alone = scores(paragraph, paragraph)
    assert len(alone) > 60
    for length in 1, 37, 2600:
        assert scores("바람이 불었다. " * length + f"\n{paragraph}\n났다", paragraph) == alone


def test_threads_agree_and_leave_numpy_as_it_was():
    before = threadpool_info()
    texts = [f"{'비가 왔다. ' * count}{TYPO}" for count in range(8)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(learned, texts)) == list(map(learned, texts))
    assert threadpool_info() == before


@pytest.mark.parametrize("profile", ["fiction", "strict"])
def test_revising_settles(profile):
    text = (EXAMPLES / "romance.md").read_text("utf-8")[:900].replace("게 ", "게").replace("했", "헸")
    revision = novelkit.revise(text, unsafe=True, profile=profile)
    assert any(change.rules[0] in LEARNED for change in revision.applied)
    assert revision.refused == ()


def test_the_model_fits_its_budget():
    assert sum(path.stat().st_size for path in MODEL.parent.iterdir()) <= 27_000_000
