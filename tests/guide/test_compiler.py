"""Markdown to grammar."""

import re
import runpy
from pathlib import Path

import pytest
import yaml

from novelkit.core.resources import GRAMMARS
from novelkit.guide.loading import load_guide, pack_names
from novelkit.guide.reading.vocabulary import compiled as regex
from novelkit.guide.reading.vocabulary import read_data

HERE = Path(__file__).parent
BENCHMARK = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "guides.py"))
LONG_ENOUGH = {"episode": {"characters": {"min": 5000}}}


@pytest.fixture
def compiled(run, write):
    def compile_text(markdown):
        outcome = run("guide", "compile", write("guide.md", markdown))
        assert outcome.code == 0, outcome.err
        return yaml.safe_load(outcome.out)

    return compile_text


@pytest.mark.parametrize(
    ("files", "least_enforced"), [("guides/*/*.md", 800), ("doubtful.txt", 0), ("phrasings.txt", 30)]
)
def test_no_item_compiles_to_what_it_does_not_mean(files, least_enforced):
    items = [item for path in HERE.glob(files) for item in BENCHMARK["items_of"](path)]
    assert len(items) > 200
    assert [(item.text, item.got) for item in items if item.is_misread] == []
    assert sum(item.is_enforced for item in items) >= least_enforced


def test_house_rules_compile_in_many_wordings_and_their_lookalikes_do_not():
    items = list(BENCHMARK["items_of"](HERE / "house_rules.txt"))
    assert len(items) > 300
    wrong = [item for item in items if item.is_misread or item.is_enforced != item.is_checkable]
    assert [(item.text, item.got) for item in wrong] == []


@pytest.mark.parametrize(
    "guide",
    [
        '- 추상어는 구체적으로 쓴다.\n  - "착한 여자" → "손이 따뜻한 여자"\n  - 슬픔 → 눈물',
        "## 문체\n- 슬픔 → 눈물",
        "## 점검표\n- [ ] ‘문득’을 쓰지 않았는가?\n- [ ] 느낌표를 뺐나요?",
        '## 요청 예시\n- "1인칭으로 써 주세요"\n- 느낌표 금지',
        "1. 회상 장면\n- 현재형으로 쓴다",
        "## 하지 말 것\n- 과거형 사용\n- 문장은 60자 이하",
        "## 자제할 표현\n- “문득”",
        "## 전투 장면\n- 들여쓰기는 하지 않는다",
        "Q. 회상은 어떻게 쓰나요?\nA. 현재형으로 씁니다.",
        "## 되도록 피할 표현\n- “문득”",
        "아래 표현은 되도록 바꿔 주세요.\n\n- 핸드폰 → 휴대폰",
        "- 문단 첫머리:\n  - “그러나” 금지",
        "- 느낌표 금지\n- 단, 전투 장면은 예외",
        "도윤은 말이 짧다. 느낌표를 쓰지 않는다.",
        "| 금지 패턴 | 대체 |\n|-|-|\n| 에 의해 | 능동 전환 |\n| ~에 대해/대하여 | ~를 |",
        "| 틀린 표기 | 바른 표기 | 비고 |\n|-|-|-|\n| 오라 | 오러 | 검기를 뜻할 때만 |",
    ],
)
def test_examples_advice_and_conditions_are_guidance(compiled, guide):
    grammar = compiled(guide)
    assert (grammar["rules"], grammar.get("voices")) == ({}, None)
    assert list(grammar)[-1] == "guidance"


@pytest.mark.parametrize(
    "guide",
    [
        "- 느낌표 금지\n- 프롤로그는 예외",
        "- 느낌표 금지\n- 비명에는 써도 됩니다.",
        "- 느낌표 금지\n- 도윤은 느낌표를 써도 됩니다.",
        "- 느낌표 금지\n- 물결표 금지\n- 위 두 규칙은 외전에 적용하지 않습니다.",
        "- 느낌표 금지\n- 글은 담백하게 쓴다.\n\n## 예외\n- 전투 장면의 느낌표는 허용",
        "- 한 화는 5,000자 이상\n- 무료 회차는 4,000자까지 내려가도 됩니다.",
        "- 한 문장은 60자 이하\n- 대사는 이 제한을 받지 않습니다.",
        "- ‘핸드폰’은 ‘휴대폰’으로\n- 노인의 말에서는 ‘핸드폰’을 그대로 둡니다.",
        "- 대사는 단독 행으로 둡니다.\n- 짧은 대사는 지문에 이어 써도 됩니다.",
        "- 들여쓰기는 하지 않는다.\n- 편지와 인용문은 두 칸 들여 씁니다.",
    ],
)
def test_an_exception_in_an_item_of_its_own_stops_the_rule(run, write, guide):
    outcome = run("guide", "compile", write("guide.md", guide))
    assert yaml.safe_load(outcome.out)["rules"] == {}
    assert f"{guide.count(chr(10)) + 1}행의 예외" in outcome.err


@pytest.mark.parametrize(
    ("guide", "rules"),
    [
        (
            "- 한 화는 5,000자 이상\n- 프롤로그는 예외",
            {"length": LONG_ENOUGH, "allow": {"episodes": ["프롤로그"]}},
        ),
        ("- 한 화는 5,000자 이상\n- 프롤로그도 마찬가지다.", {"length": LONG_ENOUGH}),
        ("- 보조 용언은 띄운다.\n- 사전에 오른 말은 예외", {"spelling": {"auxiliary_verbs": "spaced"}}),
        ("- 들여쓰기 없음\n- 효과음은 자유입니다.", {"layout": {"indent": False}}),
    ],
)
def test_an_exception_that_is_honoured_or_about_something_else_leaves_the_rule(compiled, guide, rules):
    assert compiled(guide)["rules"] == rules


def test_the_next_item_may_except_a_voice(compiled):
    assert list(compiled("- 느낌표 금지\n- 대사에서는 괜찮습니다.")["voices"]) == ["narration", "thought"]


@pytest.mark.parametrize(
    ("question", "answer", "rules"),
    [
        ("보조 용언은 붙여 쓰나요?", "아니요, 띄어 씁니다.", {"spelling": {"auxiliary_verbs": "spaced"}}),
        ("들여쓰기를 해야 하나요?", "넣지 마세요.", {"layout": {"indent": False}}),
        ("들여쓰기를 빼도 되나요?", "안 됩니다.", {}),
        ("말줄임표는 ...로 써도 되나요?", "쓰지 마세요.", {}),
        ("빈 줄을 두 줄씩 문단 사이에 넣어도 되나요?", "넣지 마세요.", {}),
    ],
)
def test_an_answer_takes_its_topic_from_the_question(compiled, question, answer, rules):
    assert compiled(f"Q. {question}\nA. {answer}")["rules"] == rules


def test_a_memo_from_a_word_processor_nests_by_its_marks(compiled):
    grammar = compiled(
        "**□ 표기**\n○ 용어 통일\n  - 여친 → 여자 친구\n○ 들여쓰기 없음\n\n**□ 회상 장면**\n○ 현재형으로 씀\n"
    )
    forbidden = {"ngrams": ["여친"], "preferred": {"여친": ["여자 친구"]}}
    assert grammar["rules"] == {"forbidden": forbidden, "layout": {"indent": False}}
    assert grammar["guidance"] == ["□ 회상 장면 › ○ 현재형으로 씀"]


def test_a_statute_gives_each_article_its_own_subject(compiled):
    grammar = compiled(
        "제1조(문단) ① 들여 쓰지 아니한다.\n② 문단 사이에는 빈 줄을 1행 둔다.\n"
        "제2조(금지 명칭) 다음 각 호의 명칭은 사용할 수 없다.\n1. 코카콜라\n"
    )
    layout = {"indent": False, "blank_lines": 1}
    assert grammar["rules"] == {"forbidden": {"names": ["코카콜라"]}, "layout": layout}


def test_a_paragraph_of_prose_gives_its_rules_and_stays_guidance(compiled):
    letter = "원고 잘 받았습니다. 보조 용언은 띄어 씁니다. 늘 건강하세요."
    grammar = compiled(letter)
    assert (grammar["rules"], grammar["guidance"]) == ({"spelling": {"auxiliary_verbs": "spaced"}}, [letter])


def test_tables_of_budgets_and_of_topics(compiled):
    grammar = compiled(
        "| 표현 | 회차당 상한 |\n|-|-|\n| 문득 | 2 |\n| 느낌표 | 10개 |\n\n"
        "| 코드 | 항목 | 기준 | 예시 | 구분 |\n|-|-|-|-|-|\n| S1 | 보조 용언 | 붙여 씀 | 해보다 | 필수 |\n"
        "| S2 | 들여쓰기 | 없음 | | 권장 |\n"
    )
    budget = {"per_episode": {"문득": 2, "!": 10}}
    assert grammar["rules"] == {"spelling": {"auxiliary_verbs": "joined"}, "budget": budget}


def test_a_note_in_a_cell_is_no_part_of_the_term(compiled):
    grammar = compiled(
        "| 틀린 표기 | 바른 표기 |\n|-|-|\n| 와이프 | 아내(대화문 제외) |\n| 폰 | 전화 (긴 꼴) |\n"
    )
    assert grammar["rules"] == {}
    assert grammar["voices"]["narration"]["forbidden"]["preferred"] == {"와이프": ["아내"]}


def test_a_word_that_replaces_itself_is_an_error(run, write):
    outcome = run("guide", "compile", write("guide.md", "# 안내\n- 마나 → 마나\n"))
    assert (outcome.code, "guide.md:2: '마나' is to be replaced by itself" in outcome.err) == (2, True)


def test_a_near_miss_is_shown_the_wording_that_compiles(run, write):
    outcome = run("guide", "compile", write("guide.md", "- ‘문득’은 되도록 피해 주세요.\n"))
    assert "모르는 말: 되도록." in outcome.err
    assert "“문득”: 회차당 3번 이하" in outcome.err


def test_a_wording_takes_no_side_in_an_item_that_was_not_understood(run, write):
    outcome = run("guide", "compile", write("guide.md", "- 닫는 따옴표 앞 마침표 생략 불가\n"))
    assert "대사 끝에 마침표를 찍는다 / 대사 끝에 마침표를 찍지 않는다" in outcome.err


@pytest.mark.parametrize(
    ("item", "wording"),
    [
        ("말줄임표(……) 뒤 마침표 생략 불가", "뒤에 마침표를"),
        ("말줄임표(……) 총량 회차당 20회 이하", "20번 이하"),
    ],
)
def test_a_wording_keeps_to_the_topic_when_the_ellipsis_is_only_shown(run, write, item, wording):
    assert wording in run("guide", "compile", write("guide.md", f"- {item}\n")).err


def test_every_suggested_wording_compiles(compiled):
    values = {"term": "문득", "mark": "!", "divider": "◆", "characters": "1000"}
    for template in (template for form in read_data("wordings") for template in form["wordings"]):
        wording = re.sub(r"\$([a-z]+)", lambda name: values.get(name[1], "3"), template)
        assert compiled(f"- {wording}")["rules"], wording


def test_every_pattern_in_the_data_is_valid():
    words, phrases = read_data("words"), read_data("phrases")
    steps = [*phrases["before_terms"], *phrases["after_terms"], *read_data("exceptions").values()]
    sources = [source for step in steps for field, source in step.items() if field != "to"]
    sources += [*words["macros"].values(), *words["headings"].values(), *words["columns"].values()]
    assert all(map(regex, sources))


def test_a_count_after_a_bullet_about_sources_counts_sources(compiled):
    rules = compiled("- 모든 주장은 출처 명시: [Source: Title]\n- 단락당 최소 3개\n")["rules"]
    assert rules["citation"] == {
        "mandatory": True,
        "min_sources": 3,
        "format": "[Source: {title}]",
        "per_paragraph": True,
    }


def test_the_benchmark_knows_a_misreading(tmp_path):
    path = tmp_path / "guide.md"
    path.write_text("- 느낌표 금지 ⇒ exclamation=true\n- 문장 9자 이하 ⇒ -\n- 한자 금지\n", "utf-8")
    assert [item.is_misread for item in BENCHMARK["items_of"](path)] == [True] * 3


@pytest.mark.parametrize(
    ("bullets", "allowed"),
    [
        ("반말 금지", ["formal", "polite"]),
        ("비격식체 사용", ["informal"]),
        ("informal", ["informal"]),
        ("격식체 사용\n- 반말 금지", ["formal"]),
        ("존댓말 사용\n- 해요체 금지", ["deferential"]),
        ("합쇼체 사용\n- 해요체도 허용", ["deferential", "polite"]),
    ],
)
def test_tones_add_up(compiled, bullets, allowed):
    assert compiled(f"### Tone\n- {bullets}\n")["rules"] == {"tone": {"allowed": allowed}}


def test_a_second_forbidden_section_adds_to_the_first(compiled):
    grammar = compiled(
        '## 금지어\n- “항상”\n\n## Tone\n- 물음표 허용\n\n## Forbidden\n- "매우" 대신 "몹시" 사용\n'
    )
    assert grammar["rules"]["forbidden"] == {"ngrams": ["항상", "매우"], "preferred": {"매우": ["몹시"]}}


def test_a_wrapped_bullet_is_one_bullet(compiled):
    rules = compiled("- 느낌표는 어디에서도 쓰지\n  않습니다.\n")["rules"]
    assert rules == {"tone": {"markers": {"exclamation": False}}}


@pytest.mark.parametrize(
    "header",
    [
        "---\nversion: 1.10\ndomain: 무협\ncompliance: [a, b]\ntitle: 안내\ndate: 2024-03-01\n---\n",
        "# 안내\n**버전**: v1.10\n분야: 무협\nCompliance: a, b\n작성일: 2024-03-01\n",
    ],
)
def test_the_header_gives_version_and_metadata(compiled, header):
    grammar = compiled(header + "\n- 느낌표 금지\n")
    assert (grammar["version"], grammar["domain"], grammar["compliance"]) == ("1.10", "무협", ["a", "b"])
    assert grammar["metadata"] == {"source": "guide.md", "created_at": "2024-03-01"}
    assert "guidance" not in grammar


def test_an_unusable_bullet_is_quoted_with_its_line_and_kept_with_its_heading(run, write):
    path = write("guide.md", "## 하지 말 것\n\n- 느낌표\n- 설명조의 [대사] 늘어놓기\n")
    outcome = run("guide", "compile", path)
    advice = "하지 말 것 › 설명조의 [대사] 늘어놓기"
    assert "guide.md:3: 느낌표\n    ✓ tone.markers.exclamation: false" in outcome.err
    assert f"guide.md:4: {advice}\n    ! " in outcome.err
    assert load_guide(path).guidance == (advice,)


def test_the_later_of_two_contradicting_bullets_is_reported(run, write):
    outcome = run("guide", "compile", write("guide.md", "- 느낌표 금지\n- 느낌표 허용\n"))
    assert "exclamation: false" in outcome.out
    assert "1행과 어긋나서" in outcome.err


@pytest.mark.parametrize("name", pack_names())
def test_a_pack_equals_its_source(run, name):
    outcome = run("guide", "compile", GRAMMARS / f"{name}.md")
    assert outcome.out == (GRAMMARS / f"{name}.yaml").read_text(encoding="utf-8")


def test_every_source_has_its_pack():
    assert pack_names() == sorted(path.stem for path in GRAMMARS.glob("*.md")) != []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp949", "utf-16"])
def test_a_guide_saved_on_windows_compiles_the_same(compiled, encoding):
    text = "---\nversion: 2.0.0\n---\n## 금지어\n- “항상”\n- 느낌표는 대화에서만 쓴다.\n"
    assert compiled(text.replace("\n", "\r\n").encode(encoding)) == compiled(text)


def test_output_elsewhere_still_finds_its_base(run, write):
    write("base.yaml", "rules: {forbidden: {ngrams: [항상]}}")
    write("out/keep", "")
    run("guide", "compile", write("guide.md", "---\nextends: base.yaml\n---\n"), "-o", "out/guide.yaml")
    assert load_guide(Path("out/guide.yaml")).rules["narration"].forbidden.ngrams == ("항상",)


def test_compile_never_overwrites_its_source(run, write):
    path = write("guide.md", "- 느낌표 금지\n")
    assert run("guide", "compile", path, "-o", path).code == 2
    assert path.read_text(encoding="utf-8") == "- 느낌표 금지\n"
