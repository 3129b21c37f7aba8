import builtins
import json
import signal
import unicodedata
from pathlib import Path

import pytest
from model_server import editor, serving

from novelkit.core.edit import Edit
from novelkit.files.undo import save
from novelkit.surgeon.rebasing import rebased

WRONG = "몇일이 지났다. 웬지 더웠다.\r\n또 몇일이 갔다.\r\n"
RIGHT = "며칠이 지났다. 왠지 더웠다.\r\n또 며칠이 갔다.\r\n"
FIRST = WRONG.replace("몇일", "며칠", 1)


@pytest.fixture
def chapter(run, write):
    return write("a.md", WRONG)


@pytest.fixture
def review(run):
    def call(path, *answers, options=()):
        typed = "".join(f"{answer}\n" for answer in answers).encode()
        return run("revise", path, "--interactive", *options, stdin=typed)

    return call


@pytest.fixture
def typing(monkeypatch):
    """Answers that may be functions, for what happens while a question waits."""

    def call(*answers):
        waiting = iter(answers)

        def answer(prompt):
            given = next(waiting)
            return given if isinstance(given, str) else given()

        monkeypatch.setattr(builtins, "input", answer)

    return call


@pytest.fixture
def own_rules(write):
    def call(*swaps, safety="safe"):
        rules = [
            {
                "id": f"own/{name}",
                "severity": "high",
                "message": "바꿉니다.",
                "words": {wrong: right},
                "fix": {"safety": safety},
                "invalid": [[f"⟦{wrong}⟧", right]],
                "valid": ["다른 말"],
            }
            for name, wrong, right in swaps
        ]
        write("rules.yaml", json.dumps({"version": 1, "rules": rules}, ensure_ascii=False))
        write("novelkit.toml", "rules = ['rules.yaml']\nselect = 'own'\n")

    return call


def text_of(path, encoding="utf-8"):
    return Path(path).read_bytes().decode(encoding)


def test_each_change_is_shown_and_only_the_accepted_are_written_as_one_step(run, review, chapter):
    outcome = review(chapter, "y", "n", "y")
    assert (outcome.code, outcome.err, text_of(chapter)) == (1, "", RIGHT.replace("왠지", "웬지"))
    assert "a.md:1  확실한 수정  spelling/myeochil  (이 뒤로 2건)" in outcome.out
    assert "  + 며칠이 지났다. 【왠】지 더웠다.\n  ‘왜인지’가" in outcome.out
    run("undo")
    assert text_of(chapter) == WRONG


def test_jamo_stand_for_their_keys_and_other_answers_decide_nothing(run, chapter):
    typed = "\ufeffㅛ\r\n\r\nㅇ\r\nㄴ\r\n".encode() + b"\xff\r\n" + " Y \r\nㅛ".encode()
    assert run("revise", chapter, "--interactive", stdin=typed).code == 0
    assert text_of(chapter) == RIGHT


def interrupt():
    signal.raise_signal(signal.SIGINT)


def terminate():
    signal.raise_signal(signal.SIGTERM)


def end_of_input():
    raise EOFError


@pytest.mark.parametrize("ending", ["q", "ㅂ", interrupt, terminate, end_of_input])
def test_quitting_keeps_what_was_accepted(review, chapter, write, typing, ending):
    later = write("b.md", WRONG)
    typing("y", ending)
    outcome = review(".")
    assert (outcome.code, text_of(chapter), text_of(later)) == (1, FIRST, WRONG)
    assert "파일 1개는 아직 보지 않았습니다" in outcome.out


def test_a_second_ctrl_c_does_not_stop_the_saving(review, chapter, typing, monkeypatch):
    def interrupted_save(*arguments):
        interrupt()
        return save(*arguments)

    monkeypatch.setattr("novelkit.files.undo.save", interrupted_save)
    typing("y", interrupt)
    review(chapter)
    assert text_of(chapter) == FIRST


def test_all_of_a_rule_covers_later_files_but_not_what_was_rejected(run, review, chapter, write):
    later = write("b.md", "몇일 뒤였다.")
    review(".", "n", "y", "a")
    assert (text_of(chapter), text_of(later)) == (RIGHT.replace("며칠", "몇일", 1), "며칠 뒤였다.")
    run("undo")
    assert (text_of(chapter), text_of(later)) == (WRONG, "몇일 뒤였다.")


def test_a_rejected_fix_stays_out_when_a_later_round_meets_it_under_another_rule(review, write, own_rules):
    own_rules(("one", "사과", "배"), ("two", "감 사과", "감 배"), ("three", "귤", "감"))
    path = write("a.md", "귤 사과\n감 사과")
    outcome = review(path, "y", "n", "a", "n")
    assert text_of(path) == "감 사과\n감 배"
    assert "a.md:1  확실한 수정  own/two" in outcome.out


def test_a_fix_that_another_uncovers_is_offered_and_rules_cannot_loop(review, write, own_rules):
    own_rules(("there", "사과", "배"), ("back", "배", "사과"), safety="unsafe")
    outcome = review(path := write("a.md", "사과"), "a", "a", "y", "n")
    assert (text_of(path), outcome.out.count("확인이 필요한 수정")) == ("배", 4)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_the_writer_can_type_or_delete(review, write, form):
    path = write("a.md", unicodedata.normalize(form, WRONG))
    review(path, "e", "", "ㄷ", "여러 날", "e", "[삭제]", "e", "몇일")
    assert text_of(path) == unicodedata.normalize(form, "여러 날이 지났다.  더웠다.\r\n또 몇일이 갔다.\r\n")


def test_words_that_the_encoding_lacks_are_refused_at_once(review, write):
    outcome = review(path := write("a.md", WRONG.encode("cp949")), "e", "🔥", "y")
    assert ("cp949 has no U+1F525" in outcome.err, text_of(path, "cp949")) == (True, FIRST)


def test_a_dismissed_finding_never_comes_back(run, review, chapter):
    assert review(chapter, "i", "y", "y").code == 0
    assert run("revise", chapter, "--apply").code == 0
    assert text_of(chapter) == RIGHT.replace("며칠", "몇일", 1)


@pytest.mark.parametrize("settings", [None, "# 내 설정\r\nprofile = 'literary'\r\n", "glossary = 'my.toml'"])
def test_a_term_is_protected_at_once_and_for_good(run, review, chapter, write, settings):
    if settings:
        write("novelkit.toml", settings)
        write("my.toml", "# 내 용어\nterms = ['마석']\n")
    outcome = review(chapter, "g", "딴말", "ㅎ", "", "y", "y")
    assert (outcome.code, text_of(chapter)) == (0, WRONG.replace("웬지", "왠지"))
    assert run("analyze", chapter).code == 0
    assert text_of("novelkit.toml").startswith(settings or "#")
    if settings and "my.toml" in settings:
        assert text_of("my.toml") == "# 내 용어\nterms = ['마석', \"몇일\"]\n"


def test_a_name_in_the_glossary_is_no_typo_in_later_episodes(review, write):
    write("1화.md", "카르딘은 고개를 들었다. 카르딘이 말했다. 카르딘의 눈이 빛났다.\n" * 12)
    episodes = [write(f"{number}화.md", "카르덴의 검이었다.") for number in (2, 3)]
    outcome = review(".", "g", "", "y", options=["--select", "name"])
    assert "올렸습니다: 카르덴" in outcome.out
    assert [text_of(path) for path in episodes] == ["카르덴의 검이었다."] * 2


@pytest.mark.parametrize(
    ("meanwhile", "answer", "code", "result"),
    [
        (f"머리말\r\n{WRONG}", "y", 0, f"머리말\r\n{RIGHT}"),
        (f"머리말\r\n{WRONG}", "n", 2, f"머리말\r\n{WRONG}"),
        (WRONG.replace("갔다", "흘렀다"), "y", 2, RIGHT.replace("며칠이 갔다", "몇일이 흘렀다")),
    ],
)
def test_decisions_survive_a_change_to_the_file(
    review, chapter, write, typing, meanwhile, answer, code, result
):
    typing("y", "y", lambda: write("a.md", meanwhile) and "y", answer)
    outcome = review(chapter)
    assert (outcome.code, text_of(chapter)) == (code, result)
    copies = list(Path(".novelkit").glob("a.reviewed-*.md"))
    assert [text_of(copy) for copy in copies if str(copy) in outcome.err] == [RIGHT] * bool(code)


def test_an_edit_is_not_carried_to_a_twin_of_its_line():
    assert rebased("가\n나\n", [Edit(0, 1, "다")], "가\n가\n나\n") == {}


def test_accepting_everything_gives_what_unsafe_gives(run, review, write):
    text = (Path(__file__).parents[2] / "examples" / "literary.md").read_bytes()
    review(write("a.md", text), *"y" * 50)
    run("revise", write("b.md", text), "--unsafe", "--apply")
    assert text_of("a.md") == text_of("b.md") != text.decode()


def test_no_question_is_asked_in_vain(run, review, chapter):
    assert "can't be combined" in review("-").err
    chapter.chmod(0o444)
    outcome = review(chapter, "y")
    assert (outcome.code, outcome.out, "read-only" in outcome.err) == (2, "", True)


def test_a_document_is_reviewed_by_paragraph(review, tmp_path):
    import docx

    document = docx.Document()
    paragraph = document.add_paragraph("또 ")
    paragraph.add_run("몇일").bold = True
    paragraph.add_run("이 지났다.")
    document.save(tmp_path / "a.docx")
    assert "a.docx 1번째 문단" in review("a.docx", "e", "사흘").out
    runs = docx.Document(tmp_path / "a.docx").paragraphs[0].runs
    assert [(run.text, run.bold) for run in runs] == [("또 ", None), ("사흘", True), ("이 지났다.", None)]


@pytest.fixture
def server(monkeypatch, write):
    rules = Path(__file__).parents[1] / "llm" / "rules.yaml"
    write("novelkit.toml", f"rules = [{json.dumps(str(rules))}]\nselect = 'own'\n")
    with serving(monkeypatch) as server:
        server.answer = editor({"한편,": "그때", "몇일": "며칠"})
        yield server


def test_a_models_paragraphs_are_reviewed_before_anything_is_written(review, write, server, typing):
    text = "몇일이 지났다.\n\n한편, 비가 왔다.\n한편, 눈이 왔다.\n한편, 해가 떴다.\n"
    path = write("a.md", text)
    typing("y", "n", lambda: "y" * (text_of(path) == text), "e", "이윽고 해가 떴다.")
    outcome = review(path, options=["--llm"])
    assert text_of(path) == "며칠이 지났다.\n\n한편, 비가 왔다.\n그때 눈이 왔다.\n이윽고 해가 떴다.\n"
    assert "a.md:4  모델의 제안" in outcome.out


def test_a_model_cannot_bring_back_a_rejected_fix(review, write, server):
    path = write("a.md", "몇일이 지났다.\n한편, 비가 왔다.\n")
    review(path, "n", "y", "y", options=["--llm", "--panel"])
    assert text_of(path) == "몇일이 지났다.\n그때 비가 왔다.\n"


def test_a_missing_key_is_met_before_any_question(review, chapter):
    assert (review(chapter, "y", "y", "y", options=["--llm"]).code, text_of(chapter)) == (2, WRONG)
