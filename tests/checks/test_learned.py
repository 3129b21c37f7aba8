"""The learned corrector: what it adds to the rules, what it leaves, and that it always says the same."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from threadpoolctl import threadpool_info

import novelkit
from novelkit.checks.proofreading.learned.judge import rulings
from novelkit.checks.proofreading.learned.proposals import Floors, propose
from novelkit.checks.proofreading.learned.vocabulary import NOUN, PREDICATE
from novelkit.checks.proofreading.learned.weights import MODEL, load_model
from novelkit.core.errors import InputError
from novelkit.core.span import SpanSet
from novelkit.document.model import Document

LEARNED = ["spacing/learned", "spelling/learned"]
EXAMPLES = Path(__file__).parents[2] / "examples"
TYPO = "마법사는 지팡이를 놉이 들었다."


def learned(text, **options):
    findings = novelkit.analyze(text, min_severity="low", **options).findings
    return [finding for finding in findings if finding.rule in LEARNED]


def scores(text, within):
    """The exact odds of the proposals in one part of a text."""
    start = text.index(within)
    proposals = (proposal for rivals in propose(Document(text), Floors(-8, -8)) for proposal in rivals)
    return [
        (p.edit.shifted(-start), p.odds) for p in proposals if start <= p.edit.start < start + len(within)
    ]


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("아이들은 모두 멀리 사라 졌다.", "아이들은 모두 멀리 사라졌다."),
        ("그는 쉴 틈 없이속도를 냈다.", "그는 쉴 틈 없이 속도를 냈다."),
        ("그녀는 천천히고개를 들었다.", "그녀는 천천히 고개를 들었다."),
        ("창문 너머로 별이 빚나고 있었다.", "창문 너머로 별이 빛나고 있었다."),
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
        "왕실마차가 성문 앞에 섰다.",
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


def test_a_rule_keeps_its_place_even_when_switched_off():
    text = "나도 먹을수 있다."
    assert [r.evidence.right for r in rulings(Document(text), SpanSet(), "", strict=False)] == ["먹을 수"]
    assert learned(text) == []
    assert novelkit.correct([text], unsafe=True, ignore=["spacing/bound-noun-su"]) == [text]


def test_a_form_that_a_rule_shows_as_right_is_left():
    document = Document(TYPO)
    assert len(list(rulings(document, SpanSet(), " 놉이다 ", strict=False))) == 1
    assert list(rulings(document, SpanSet(), " 그 놉이 ", strict=False)) == []


def test_strict_is_bolder():
    text = "비명소리가 들렸다."
    assert novelkit.correct([text], unsafe=True) == [text]
    assert novelkit.correct([text], unsafe=True, profile="strict") == ["비명 소리가 들렸다."]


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


def test_the_lexicon_knows_nouns_and_the_shapes_of_stems():
    noun, stem, nothing = load_model()[0].entries("기사단", "따라나섰", "뷁쉙")
    assert (bool(noun & NOUN), bool(stem & PREDICATE), nothing) == (True, True, 0)


def test_the_model_fits_its_budget():
    assert sum(path.stat().st_size for path in MODEL.parent.iterdir()) <= 15_000_000


def test_a_model_of_another_format_is_refused(tmp_path):
    np.savez(tmp_path / "model.npz", version=2)
    with pytest.raises(InputError, match="version 2"):
        load_model(tmp_path / "model.npz")
