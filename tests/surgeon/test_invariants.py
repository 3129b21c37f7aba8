"""Each reply goes through the loop, with a verifier that approves of everything."""

import json

import pytest
from model_server import block

import novelkit

RULES = """
version: 1
defaults: {severity: high, valid: ["나"], message: "고치세요."}
rules:
  - {id: own/meanwhile, type: banned-expression, regex: "한편,", invalid: [["⟦한편,⟧ 왔다.", "왔다."]]}
  - {id: own/eyes, type: repetition, regex: "눈이 커졌다", invalid: [["⟦눈이 커졌다⟧.", "왔다."]]}
  - {id: own/typo, regex: "지 안았", invalid: [["오⟦지 안았⟧다.", "오지 않았다."]]}
"""
KNIGHTS = "문이 열렸다. 한편, 민준은 **기사** 열둘을 3층의 서연에게 보내지 않았다. 종이 울렸다."
SPEECH = "“어서 와.” 한편, 민준이 《바다의 책》을 덮으며 “앉아.” 하고 말했다."
TYPO = "“민준이 아직 오지 안았어요. 전화는 세 번 했어요.”"


class Approving:
    def __init__(self, after):
        self.after = after

    def complete(self, request):
        if request.stage == "verify":
            return '{"faithful": true, "better": true}'
        assert block(request.prompt, "paragraph")
        return json.dumps({"action": "delete"} if self.after is None else {"paragraph": self.after})


@pytest.fixture(scope="module")
def settings(tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "rules.yaml"
    path.write_bytes(RULES.encode())
    return {"rules": [path], "select": ["own", "spelling", "quotes", "particle"], "allow": ["마나석"]}


def mended(text, old="", new=""):
    return text.replace("한편,", "그때").replace("안았", "않았").replace(old, new)


@pytest.mark.parametrize(
    ("before", "after", "hint"),
    [
        (KNIGHTS, "", "비어"),
        (KNIGHTS, KNIGHTS, "똑같"),
        (KNIGHTS, None, "그대로|바꾸지"),
        (KNIGHTS, mended(KNIGHTS, " 종이", "\n종이"), "줄바꿈"),
        (KNIGHTS, mended(KNIGHTS, "그때", "수정본: 그때"), "본문이 아닌"),
        (KNIGHTS, mended(KNIGHTS, "그때", "[접속]"), "표시"),
        (KNIGHTS, mended(KNIGHTS, "그때", "(어색해서 뺌)"), "괄호"),
        (KNIGHTS, mended(KNIGHTS, "그때", "그때 \U0001f327"), "특수 문자"),
        (KNIGHTS, mended(KNIGHTS, "민준", "도윤"), "이름"),
        (KNIGHTS, mended(KNIGHTS, "민준은", "그는"), "이름"),
        (KNIGHTS, mended(KNIGHTS, "서연에게", "민준에게").replace("민준은", "서연은"), "이름"),
        (KNIGHTS, mended(KNIGHTS, "열둘", "스물"), "수"),
        (KNIGHTS, mended(KNIGHTS, "열둘", "열셋"), "수"),
        (KNIGHTS, mended(KNIGHTS, "열둘", "여럿"), "수"),
        (KNIGHTS, mended(KNIGHTS, "3층", "4층"), "수"),
        (KNIGHTS, mended(KNIGHTS, "그때", "두 시간 뒤"), "수"),
        (KNIGHTS, mended(KNIGHTS, "그때", "사흘 뒤"), "수"),
        (KNIGHTS, mended(KNIGHTS, "**", ""), "서식"),
        (KNIGHTS, mended(KNIGHTS, "그때", "그때 <!-- 뺌 -->"), "표시|서식"),
        (KNIGHTS, mended(KNIGHTS, "그때", "“그때"), "짝"),
        (KNIGHTS, mended(KNIGHTS, "종이", "벨이"), "지적되지 않은"),
        (KNIGHTS, mended(KNIGHTS, " 종이 울렸다.", ""), "지적되지 않은"),
        (KNIGHTS, mended(KNIGHTS) + " 비가 왔다.", "보태지"),
        (KNIGHTS, mended(KNIGHTS, "보내지 않았다", "보냈다"), "부정"),
        (KNIGHTS, mended(KNIGHTS, "않았다", "않았어요"), "높임"),
        (KNIGHTS, mended(KNIGHTS, "않았다", "않는다"), "시제"),
        (KNIGHTS, mended(KNIGHTS, "그때", "바람이 몹시 불고 " * 8 + "그때"), "너무 많이"),
        (KNIGHTS, KNIGHTS.replace("민준은", "민준도"), "고쳐지지"),
        (KNIGHTS, mended(KNIGHTS, "그때", "몇일 뒤"), "새 문제"),
        (SPEECH, mended(SPEECH, "앉아", "앉지"), "대사"),
        (SPEECH, mended(SPEECH, "바다의", "하늘의"), "인용"),
        ("한편, 마나석이 빛났다.", "그때 돌이 빛났다.", "허용"),
        (TYPO, mended(TYPO, "아직", "여태"), "낱말"),
        (TYPO, mended(TYPO, "민준", "민중"), "이름"),
        (TYPO, mended(TYPO, "았어요.", "았어요?"), "낱말|부정"),
        (TYPO, None, "대사|많이"),
    ],
)
def test_a_rewrite_that_breaks_an_invariant_never_lands(settings, before, after, hint):
    revision = novelkit.revise(before, model=Approving(after), names=["민준"], settings=settings)
    assert revision.text == before
    assert any(word in revision.refused[0].reason for word in hint.split("|"))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (KNIGHTS, mended(KNIGHTS)),
        (KNIGHTS, mended(KNIGHTS, "그때 민준은", "민준은 끝내")),
        (SPEECH, mended(SPEECH, "덮으며", "덮고는")),
        (TYPO, mended(TYPO)),
        ("민준의 눈이 커졌다. 빈방이었다.", "빈방이었다."),
        ("민준의 눈이 커졌다.", "민준은 한 걸음도 떼지 못했다."),
        ("한편, 한 주기인 보름이 지났다.", "한 주기(보름)가 지났다."),
    ],
)
def test_a_bold_rewrite_is_the_verifiers_to_judge(settings, before, after):
    assert novelkit.revise(before, model=Approving(after), settings=settings).text == after


FAR = "바람이 불고 나뭇잎이 담을 넘어 날아갔다.\n" * 200
SCENE = "강도윤은 문을 열었다. 강도윤이 웃었다. 강도윤의 손이 떨렸다.\n"


@pytest.mark.parametrize("between", ["", FAR], ids=["near", "far"])
@pytest.mark.parametrize("name", ["강도윤은", "강도훈은", "그는", "강도윤는"])
def test_a_name_changes_only_as_its_finding_suggests(between, name):
    typo, reply = "강도운은 돌아섰다.", f"{name} 돌아섰다."
    revision = novelkit.revise(SCENE + between + typo, model=Approving(reply), select=["name"])
    assert revision.text.endswith(reply if name == "강도윤은" else typo)


@pytest.mark.parametrize("verb", ["마셔요", "마시오"])
def test_a_speech_level_changes_only_to_the_one_that_is_declared(tmp_path, verb):
    glossary = tmp_path / "glossary.toml"
    glossary.write_bytes('[[speech]]\nspeaker = "서연"\nlistener = "도윤"\nlevel = "해요"'.encode())
    slip, reply = (f"“차는 천천히 {word}.” 서연이 도윤에게 말했다." for word in ("마셔", verb))
    settings = {"glossary": glossary, "select": "honorific"}
    revision = novelkit.revise(slip, model=Approving(reply), settings=settings)
    assert revision.text == (reply if verb == "마셔요" else slip)
