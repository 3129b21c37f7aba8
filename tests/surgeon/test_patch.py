import unicodedata

import pytest
from model_server import OwnModel, block

import novelkit

OLD = "한편, 민준은 기사 열둘을 보냈다."
NEW = "민준은 서둘러 기사 열둘을 보냈다."
TEXT = f"# 1화\r\n\r\n몇일이 지났다.\r\n\r\n\u3000{OLD}\r\n\r\n종이 울렸다. 문이 열렸다. 아무도 없었다.\r\n"


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_only_the_paragraph_changes(form):
    text = unicodedata.normalize(form, TEXT)
    revision = novelkit.patch(text, OLD, NEW)
    assert revision.text == unicodedata.normalize(form, TEXT.replace(OLD, NEW))
    assert [(change.line, change.after) for change in revision.applied] == [(5, NEW)]


@pytest.mark.parametrize(
    "after",
    [
        NEW.replace("민준", "도윤"),
        NEW.replace("열둘", "스물"),
        NEW.replace("서둘러", "몇일 뒤"),
        NEW.replace("기사", "*기사*"),
        f"“{NEW}",
        f"{NEW}\n\n비가 왔다.",
        f"# {NEW}",
        OLD,
    ],
)
def test_an_invariant_refuses_before_any_call(after):
    model = OwnModel(lambda request: {"faithful": True, "better": True})
    revision = novelkit.patch(TEXT, OLD, after, model=model)
    assert (revision.text, len(revision.refused), model.requests) == (TEXT, 1, [])


@pytest.mark.parametrize(
    ("words", "lands"),
    [
        ("서진과", False),
        ("하린의", False),
        ("카이엔도 모르게", False),
        ("부관과", True),
        ("잔향을 좇아", True),
        ("몇몇이 말려도", True),
    ],
)
def test_a_stranger_is_refused_but_not_a_plain_word_or_a_vague_count(words, lands):
    assert (not novelkit.patch(TEXT, OLD, NEW.replace("서둘러", words)).refused) == lands


@pytest.mark.parametrize(("old", "new"), [("몇백", "백"), ("백", "몇백"), ("몇 천", "천"), ("십몇", "십")])
def test_a_rough_number_is_not_an_exact_one(old, new):
    text = f"성문 앞에는 병사 {old} 명이 서 있었다."
    (refusal,) = novelkit.patch(text, text, text.replace(old, new)).refused
    assert "수(" in refusal.reason


@pytest.mark.parametrize("better", [True, False])
def test_a_model_verifies(better):
    model = OwnModel(lambda request: {"faithful": True, "better": better})
    assert (NEW in novelkit.patch(TEXT, OLD, NEW, model=model).text) == better
    (request,) = model.requests
    assert (request.stage, block(request.prompt, "before"), block(request.prompt, "after")) == (
        "verify",
        OLD,
        NEW,
    )


def test_an_unchanged_patch_is_refused_without_advice_meant_for_a_model():
    (refusal,) = novelkit.patch(TEXT, OLD, OLD).refused
    assert "똑같" in refusal.reason
    assert "keep" not in refusal.reason


def test_a_sentence_can_be_cut():
    assert novelkit.patch(TEXT, "문이 열렸다.", "").text == TEXT.replace("문이 열렸다. ", "")


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("밤이다.\n\n  비가 왔다.\n\n끝이다.\n", "밤이다.\n\n끝이다.\n"),
        ("밤이다.\r\n비가 왔다.\r\n\r\n\r\n끝이다.", "밤이다.\r\n\r\n\r\n끝이다."),
        ("밤이다.\n\n\n비가 왔다.\n끝이다.", "밤이다.\n\n\n끝이다."),
        ("비가 왔다.\n\n 끝이다.", " 끝이다."),
        ("밤이다. \n\n비가 왔다.\n", "밤이다. \n"),
    ],
)
def test_a_deleted_paragraph_leaves_the_wider_gap(text, left):
    assert novelkit.patch(text, "비가 왔다.", "").text == left


def test_the_paragraph_must_be_found_in_one_place():
    twice = f"{OLD}\n{OLD}"
    with pytest.raises(novelkit.InputError, match="not in the text"):
        novelkit.patch(TEXT, "없는 문단이다.", NEW)
    with pytest.raises(novelkit.InputError, match="lines 1, 2"):
        novelkit.patch(twice, OLD, NEW)
    assert novelkit.patch(twice, OLD, NEW, line=2).text == f"{OLD}\n{NEW}"


def test_a_finding_may_suggest_a_name():
    scene = "강도윤은 문을 열었다. 강도윤이 웃었다. 강도윤의 손이 떨렸다.\n"
    assert novelkit.patch(scene + "강도운은 돌아섰다.", "강도운은", "강도윤은").text.endswith(
        "강도윤은 돌아섰다."
    )


def test_a_project_saves_a_patch_and_takes_it_back(tmp_path):
    path = tmp_path / "1화.md"
    path.write_bytes(TEXT.encode("cp949"))
    with novelkit.Project(tmp_path) as project:
        assert project.patch(path, OLD, NEW.replace("열둘", "셋"), apply=True).refused
        assert path.read_bytes() == TEXT.encode("cp949")
        project.patch(path, OLD, NEW, apply=True)
        assert path.read_bytes() == TEXT.replace(OLD, NEW).encode("cp949")
        project.undo(path)
    assert path.read_bytes() == TEXT.encode("cp949")


def test_a_project_repairs_one_directive_and_nothing_else(tmp_path):
    (tmp_path / "1화.md").write_bytes(TEXT.encode())
    model = OwnModel(lambda request: {"paragraph": NEW, "faithful": True, "better": True})
    with novelkit.Project(tmp_path) as project:
        by_type = {directive.type: directive for directive in project.analyze("1화.md").directives}
        style, typo = by_type["banned-expression"], by_type["proofreading"]
        assert project.revise("1화.md", model=model, directive=style).text == TEXT.replace(OLD, NEW)
        assert project.revise("1화.md", directive=typo.id).text == TEXT.replace("몇일", "며칠")
        with pytest.raises(novelkit.InputError, match="analyse it again"):
            project.revise("1화.md", TEXT.replace("보냈다", "불렀다"), model=model, directive=style)


def test_a_name_that_is_also_a_word_is_known_by_its_part():
    text = "노을이 고개를 저었다.\n“가자.” 선장이 노을에게 말했다.\n노을은 문을 닫았다."
    assert novelkit.patch(text, "노을은 문을", "바다는 문을").text == text


CELLAR = """루카스는 낡은 로브 자락을 매만졌다. 루카스가 말했다.
여기저기서 웃음소리가 새어 나오기 시작했다.
검은 로브를 두른 인물이 수정구를 응시하고 있었다.
낮은 웃음소리가 어둠 속으로 퍼져 나갔다.
그는 서울을 떠났다.
도윤은 문을 열었다.
"""


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("낮은 웃음소리가", "웃음이"),
        ("낮은 웃음소리가", "로브 아래에서 웃음이"),
        ("어둠 속으로", "수정구 위로"),
        ("낡은 로브 자락을", "옷자락을"),
        ("수정구를 응시하고", "앞을 응시하고"),
    ],
)
def test_a_dictionary_word_for_a_thing_is_no_name(before, after):
    assert novelkit.patch(CELLAR, before, after).refused == ()


@pytest.mark.parametrize(
    ("before", "after", "names", "reason"),
    [
        ("그는", "루카스는", [], "이 문단에 없던 이름(‘루카스’)은 지적이 권할 때만"),
        ("어둠 속으로", "현수에게로", [], "현수"),
        ("서울을", "그곳을", [], "서울"),
        ("도윤은", "그는", [], "도윤"),
        ("수정구를 응시하고", "앞을 응시하고", ["수정구"], "수정구"),
    ],
)
def test_a_name_stays_one_though_the_dictionary_has_it(before, after, names, reason):
    (refusal,) = novelkit.patch(CELLAR, before, after, names=names).refused
    assert reason in refusal.reason


def test_a_name_may_replace_a_pronoun_whose_finding_suggests_one():
    text = "루카스가 말했다.\n" + "그는 걸었다. 그는 멈췄다.\n" * 3 + "그는 웃었다."
    assert (
        novelkit.patch(text, "그는 웃었다.", "루카스는 웃었다.", settings={"min_severity": "low"}).refused
        == ()
    )
