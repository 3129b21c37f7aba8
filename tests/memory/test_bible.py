import unicodedata
from pathlib import Path

import pytest
import yaml
from model_server import OwnModel, block, error

import novelkit


def held(project):
    return [(fact.episode, fact.subject, fact.value) for fact in project.facts()]


def bible_text(project):
    return (project.folder / "bible.yaml").read_text(encoding="utf-8")


ALL = [("1화.md", "도윤", "남색"), ("1화.md", "서연", "19"), ("2화.md", "도윤", "E")]


def test_the_command_reads_each_episode_once(run, project, server, snapshot):
    assert (run("bible").code, run("bible", "--estimate").code, server.requests) == (2, 0, [])
    assert not Path("bible.yaml").exists()
    outcome = run("bible", "--llm")
    assert (outcome.code, len(server.requests), held(project)) == (0, 3, ALL)
    assert outcome.out + bible_text(project) == snapshot
    assert run("bible", "--llm", "--no-cache").code == 0
    assert len(server.requests) == 3


def test_a_limit_or_a_failure_keeps_what_was_read(run, project, server):
    assert run("bible", "--llm", "--max-calls", 1).code == 0
    assert held(project) == ALL[:2]
    answer = server.answer
    server.answer = lambda request: error(401) if "잿빛 눈을" in request.prompt else answer(request)
    assert (run("bible", "--llm").code, held(project)) == (2, ALL)


def test_only_a_change_of_words_is_read_again(project, model, edit, write):
    project.update_bible(model)
    write("3화.md", "비가 왔다.\r\n\r\n도윤은 잿빛 눈을 감았다.\r\n<!-- 메모 -->".encode("cp949"))
    edit("1화.md", "**남색**", "초록")
    assert held(project) == [*ALL[1:], ("3화.md", "도윤", "잿빛")]
    assert [path.name for path in project.update_bible(model).read] == ["1화.md"]
    assert ("1화.md", "도윤", "초록") in held(project)
    assert "value: 남색" not in bible_text(project)


def test_a_fact_needs_a_quote_that_a_reader_sees(project):
    quotes = ["남색  눈동자가, 빛났다", "금빛 눈동자", "붉은 눈", "", "..."]
    facts = [
        {"subject": "도윤", "attribute": f"눈{n}", "value": "값", "quote": q} for n, q in enumerate(quotes)
    ]
    project.update_bible(OwnModel(lambda request: {"facts": facts, "contradictions": []}))
    assert [(fact.quote, fact.line) for fact in project.facts()] == [("남색 눈동자가 빛났다", 5)]


def test_the_writers_edits_outlast_a_new_reading(project, model, edit):
    project.update_bible(model)
    edit("bible.yaml", "value: 남색", "value: 쪽빛  # 더 푸르게")
    edit(
        "bible.yaml",
        "- subject: 서연\n  attribute: 나이\n  value: 19\n",
        "- subject: 하린\n  value: 외동\n",
    )
    edit("bible.yaml", "  episode: 1화.md\n  quote: 서연은 열아홉 살이었다\n", "")
    for old, new in (("문을", "창을"), ("창을", "뚜껑을")):
        edit("1화.md", old, new)
        assert len(project.update_bible(model).read) == 1
        assert held(project)[:3] == [("", "하린", "외동"), ("1화.md", "도윤", "쪽빛"), ALL[2]]
    assert "쪽빛  # 더 푸르게" in bible_text(project)


def test_an_edit_made_during_a_run_is_kept(project, model, edit):
    project.update_bible(model)
    edit("2화.md", "시험을", "승급 시험을")

    def answer(request):
        edit("bible.yaml", "value: 남색", "value: 쪽빛")
        return model.answer(request)

    project.update_bible(OwnModel(answer))
    assert held(project)[0] == ("1화.md", "도윤", "쪽빛")


def test_it_opens_as_another_program_saves_it(project, model, edit, write):
    project.update_bible(model)
    resaved = yaml.safe_dump(yaml.safe_load(bible_text(project)), default_flow_style=True)
    write("bible.yaml", ("\ufeff" + resaved.replace("\n", "\r\n")).encode())
    edit("2화.md", "날이 저물었다", "D급으로 올랐다")
    assert len(project.update_bible(model).read) == 1
    assert held(project) == [*ALL, ("2화.md", "도윤", "D")]
    assert not any(fact.by_writer for fact in project.facts())


def test_facts_follow_renumbered_episodes_and_go_with_deleted_ones(project, model):
    project.update_bible(model)
    (project.folder / "3화.md").unlink()
    for old, new in (("2화.md", "3화.md"), ("1화.md", "2화.md")):
        (project.folder / old).rename(project.folder / new)
    assert project.update_bible(model).read == []
    assert held(project) == [("2화.md", "도윤", "남색"), ("2화.md", "서연", "19"), ("3화.md", "도윤", "E")]
    assert "1화.md" not in bible_text(project)
    assert "잿빛" not in bible_text(project)


def test_it_extends_the_glossary(project, write):
    write("novelkit.toml", 'glossary = "glossary.toml"')
    write("glossary.toml", '[characters]\n"강도윤" = ["도윤"]')
    stated = [("별칭", "도윤"), ("눈 색", "남색")]
    facts = [{"subject": "도윤", "attribute": a, "value": v, "quote": "남색 눈동자"} for a, v in stated]
    model = OwnModel(lambda request: {"facts": facts})
    project.update_bible(model)
    assert held(project) == [("1화.md", "강도윤", "남색")]
    assert block(model.requests[1].prompt, "cast") == "강도윤 (도윤)"


def test_two_serials_share_the_bible_beside_their_settings(project, model, write):
    write("novelkit.toml", "")
    write(unicodedata.normalize("NFD", "단편/1화.md"), "초록 눈동자가 빛났다.\n")
    project.update_bible(model)
    other = unicodedata.normalize("NFD", "단편")
    project.update_bible(model, other)
    project.update_bible(model)
    assert held(project) == ALL
    assert [fact.episode for fact in project.facts(other)] == ["단편/1화.md"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version: 2\n", "needs a newer novelkit"),
        (
            "facts:\n- subject: 도윤\n- subject: 서연\n  valeu: 19\n",
            r"bible.yaml:3: unknown key 'facts.1.valeu'",
        ),
        ("facts:\n- subject: [\n", "not valid YAML"),
        ("도윤은 키가 크다\n", "bible.yaml:1"),
    ],
)
def test_a_bible_that_cant_be_read_is_left_alone(project, model, write, text, message):
    write("bible.yaml", text)
    with pytest.raises(novelkit.SettingsError, match=message):
        project.update_bible(model)
    assert (bible_text(project), model.requests) == (text, [])


@pytest.mark.parametrize(
    "text", ["# 내 메모\n", "# 내 메모\nfacts:\n", "facts:\n  # 내 메모\n  - subject: 하린\n"]
)
def test_a_bible_begun_by_hand_keeps_its_comments(project, model, write, text):
    write("bible.yaml", text)
    project.update_bible(model)
    assert held(project)[-3:] == ALL
    assert "# 내 메모" in bible_text(project)
    assert "version: 1" in bible_text(project)


def test_values_stay_as_they_were_typed(project, model, write):
    values = ["007", "1.10", "no", "True", "2024-3-1", "12:30", "1_000", "+5", "0x1F", "1e3", "Null"]
    write("bible.yaml", "facts:\n" + "".join(f"- subject: 하린\n  value: {value}\n" for value in values))
    project.update_bible(model)
    assert [fact.value for fact in project.facts()][: len(values)] == values


@pytest.mark.parametrize(
    ("written", "episode"), [("2", "2화.md"), ("2화", "2화.md"), pytest.param("옛날" * 200, "", id="no such")]
)
def test_the_writer_may_name_an_episode_loosely(project, write, written, episode):
    write("bible.yaml", f"facts:\n- {{subject: 하린, value: 외동, episode: {written}}}")
    assert held(project) == [(episode, "하린", "외동")]
