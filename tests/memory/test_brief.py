import pytest

import novelkit
from novelkit.guide.loading import load_guide
from novelkit.guide.summary import rule_lines

WORN = "도윤은 문을 열었다.\n도윤은 {}.\n심장이 얼음 송곳에 찔린 것처럼 욱신거렸다.\n도윤이 {}.\n"
GLOSSARY = """
terms = ["청람석"]
speech = [
    {speaker = "서연", listener = "강도윤", level = "존댓말"},
    {speaker = "서연", listener = "강도윤", level = "반말", from = 5},
    {speaker = "서연", listener = "강도윤", level = "하오", from = 40},
]
[characters]
"강도윤" = ["도윤"]
"""


def test_the_page(run, project, model, write, snapshot):
    write("novelkit.toml", 'glossary = "glossary.toml"\nguide = "web-novel"')
    write("glossary.toml", GLOSSARY)
    deeds = [("D급으로 올랐다", "웃었다"), ("길을 떠났다", "잠들었다"), ("밥을 먹었다", "일어났다")]
    for number, pair in enumerate(deeds, 4):
        write(f"{number}화.md", WORN.format(*pair))
    project.update_bible(model)
    outcome = run("brief")
    assert (outcome.code, outcome.out) == (0, novelkit.Project(project.folder).brief())
    assert outcome.out == snapshot


@pytest.mark.parametrize("size", [500, 1200, 4000])
def test_it_keeps_to_its_size_and_leaves_nobody_out(project, write, size):
    facts = [f"- {{subject: 도윤, attribute: 기술 {n}, value: {'매우 ' * n}셈}}" for n in range(300)]
    write("bible.yaml", "\n".join(["facts:", *facts, "- {subject: 서연, attribute: 생사, value: 사망}"]))
    page = project.brief(max_characters=size)
    assert 0.8 * size < len(page) <= size
    assert "서연 · 생사: 사망" in page
    assert "개를 뺐습니다" in page


def test_it_works_with_whatever_is_known(run, write):
    assert run("brief").out == "# 1화를 쓰기 전에\n"
    write("원고/1화.md", WORN.format("웃었다", "말했다"))
    assert "## 인물과 말투\n\n- 도윤\n" in run("brief", "원고").out
    assert (run("brief", "없음").code, run("brief", "--max-characters", 10).code) == (2, 2)


def test_a_guides_rules_are_put_in_words():
    rules = {
        "narrative": {"point_of_view": "first"},
        "forbidden": {"ngrams": ["past"], "preferred": {"스킬": ["기술"]}},
        "tone": {"markers": {"question": True}},
    }
    guide = load_guide({"rules": rules, "voices": {"thought": {"tone": {"markers": {"exclamation": False}}}}})
    assert list(rule_lines(guide)) == [
        "시점: 1인칭",
        "쓰지 않는 말: past",
        "바꿔 쓰는 말: 스킬 → 기술",
        "느낌표를 쓰지 않음 (생각)",
    ]
