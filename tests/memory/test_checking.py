import json
import runpy
from pathlib import Path

from model_server import OwnModel, block


def earlier(request):
    return block(request.prompt, "earlier-facts")


def test_a_contradiction_quotes_both_places_and_has_no_fix(project, model):
    report = project.analyze("3화.md", model=model)
    (finding,) = report.findings
    assert (finding.rule, finding.text, finding.line) == ("continuity/fact", "잿빛 눈을 감았다", 2)
    assert finding.message == "눈 색이 다릅니다. 1화.md 5행: ‘남색 눈동자가 빛났다’"
    assert [(place.path, place.line) for place in finding.related] == [("1화.md", 5)]
    assert (finding.fix, finding.suggestions, report.directives) == (None, (), ())
    assert not (project.folder / "bible.yaml").exists()

    project.dismiss("3화.md", finding)
    assert project.analyze("3화.md", model=model).findings == ()
    assert project.update_bible(model).facts == 3
    assert len(model.requests) == 3


def test_only_earlier_facts_about_those_mentioned_are_sent(project, model):
    project.update_bible(model)
    assert [("눈 색" in earlier(one), "등급" in earlier(one)) for one in model.requests] == [
        (False, False),
        (True, False),
        (True, True),
    ]
    assert not any("서연" in earlier(request) or "title" in request.prompt for request in model.requests)


def test_a_new_episode_is_checked_against_what_stands(project, model, write):
    write("4화.md", "도윤은 D급으로 올랐다.\n")
    project.update_bible(model)
    report = project.analyze("5화.md", "도윤의 남색 눈동자가 빛났다.\n", model)
    # 잿빛 is disputed, and E has been superseded.
    assert [line.split(" | ")[2] for line in earlier(model.requests[-1]).splitlines()] == ["남색", "D"]
    assert report.findings == ()


def test_both_quotes_must_be_real(project, model):
    project.update_bible(model)
    pairs = [("금빛 눈", "남색 눈동자가 빛났다"), ("눈이 왔다", "도윤이 문을 열었다"), ("눈이 왔다", "")]
    objections = [{"quote": quote, "earlier_quote": old, "message": "다릅니다."} for quote, old in pairs]
    liar = OwnModel(lambda request: {"facts": [], "contradictions": objections})
    assert project.analyze("4화.md", "도윤이 깼다. 눈이 왔다.\n", liar).findings == ()
    assert len(liar.requests) == 1


def test_the_writers_word_wins(project, model, edit):
    project.update_bible(model)
    edit("bible.yaml", "facts:\n", "facts:\n- {subject: 도윤, attribute: 눈 색, value: 검정}\n")
    (finding,) = project.analyze("3화.md", model=model).findings
    assert finding.message.endswith("bible.yaml 6행: ‘도윤 눈 색: 검정’")


def test_a_first_person_narrator_is_recalled_without_a_name(project, model):
    project.update_bible(model)
    deeds = ["문을 열었다", "계단을 내려갔다", "등불을 껐다", "고개를 저었다"]
    project.analyze("4화.md", "\n".join(f"나는 {deed}." for deed in deeds), model)
    assert "남색" in earlier(model.requests[-1])


def test_a_long_episode_is_read_in_parts(project, model, write):
    write("novelkit.toml", "[llm]\nchapter_characters = 200")
    text = "도윤은 오래 걸었다.\n" * 30 + "도윤은 잿빛 눈을 감았다.\n"
    assert [finding.line for finding in project.analyze("3화.md", text, model).findings] == [31]
    assert max(len(block(request.prompt, "episode")) for request in model.requests) <= 200


def test_an_unusable_answer_is_reported(project):
    assert "1화.md" in project.analyze("3화.md", model=OwnModel(lambda request: "?")).stopped


def test_the_command_sends_only_named_files_until_there_is_a_bible(run, project, server):
    def found(path):
        outcome = run("analyze", path, "--llm", "--select", "continuity", "--format", "json")
        return outcome.err, [
            one["text"] for file in json.loads(outcome.out)["files"] for one in file["findings"]
        ]

    note, findings = found("3화.md")
    assert (findings, server.requests, "novelkit bible --llm" in note) == ([], [], True)
    assert (found(".")[1], len(server.requests)) == (["잿빛 눈을 감았다"], 3)
    assert run("bible", "--llm").code == 0
    assert (found("3화.md")[1], len(server.requests)) == (["잿빛 눈을 감았다"], 3)


def test_the_prompt_stops_growing(tmp_path):
    benchmark = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "bible.py"))
    sizes = benchmark["prompt_sizes"](tmp_path, episodes=30, lines=12)
    assert sizes[0] < sizes[9]
    assert sizes[29] < 1.1 * sizes[21]


def test_a_lead_who_may_have_been_renamed_is_recalled(project, model, write):
    def told(name):
        return "".join(f"{name}은 {deed}.\n" for deed in ("고개를 저었다", "말했다", "웃었다", "앉았다"))

    write("1화.md", told("도윤") + "남색 눈동자가 빛났다.\n")
    project.analyze("2화.md", told("민준"), model)
    assert "남색" in earlier(model.requests[-1])


def test_one_line_may_contradict_two_facts(project, model):
    project.update_bible(model)
    objections = [
        {"quote": "잿빛 눈의 F급", "earlier_quote": old} for old in ("남색 눈동자가 빛났다", "[등급: E]")
    ]
    critic = OwnModel(lambda request: {"facts": [], "contradictions": objections})
    findings = project.analyze("4화.md", "도윤은 잿빛 눈의 F급이었다.\n", critic).findings
    assert [finding.related[0].path for finding in findings] == ["1화.md", "2화.md"]


def test_an_old_fact_that_the_episode_touches_gets_room(project, model, write):
    write("novelkit.toml", "[llm]\nchapter_characters = 300")
    facts = [f"- {{subject: 도윤, attribute: 기술 {n}, value: 익힘}}" for n in range(100)]
    facts.insert(50, "- {subject: 도윤, attribute: 형, value: 없음}")
    write("bible.yaml", "\n".join(["facts:", *facts]))
    project.analyze("1화.md", "도윤은 형을 불렀다.\n", model)
    assert "형 | 없음" in earlier(model.requests[-1])
    assert len(earlier(model.requests[-1])) <= 300
