import pytest

import novelkit

FILLER = [
    "장터는 아침부터 붐볐다. 소들이 말뚝마다 매여 울었다. 국밥집 솥에서 김이 올랐다.",
    "아버지는 값을 묻고 다녔다. 거간꾼이 따라붙었다. 흥정은 쉽게 되지 않았다.",
    "점심때가 지나자 바람이 불었다. 천막이 펄럭였다. 엿장수는 좌판을 걷었다.",
    "낯선 사내가 우리 소를 살폈다. 이빨을 보고 발굽도 만졌다. 나는 고삐를 놓기 싫었다.",
    "돈은 전대에 들어갔다. 해가 기울었다. 우리는 고개를 넘었다.",
    "어머니가 동구 밖에 나와 있었다. 저녁상은 식은 뒤였다. 그날 밤 외양간이 조용했다.",
]
VERBS = ["웃었다", "앉았다", "뛰었다", "물었다", "졸았다", "떠났다"]
NOSE = ["형은 콧등을 훔쳤다.", "나도 콧등을 훔치며 웃었다.", "그는 콧등을 훔치고 돌아섰다."] * 2


def chapter(planted):
    return "\n\n".join(f"{filler} {sentence}" for filler, sentence in zip(FILLER, planted, strict=True))


def habits(text, **options):
    return novelkit.analyze(text, select=["repetition"], **options).habits


@pytest.mark.parametrize(
    ("planted", "stem"),
    [
        (NOSE, "콧등을 훔"),
        (
            [f"{what} 괜스레 서러웠다." for what in ("그게", "나는", "형도", "그날은", "왠지", "모두")],
            "괜스레",
        ),
        (
            [f"{what} 노릇이었다." for what in ("딱한", "모를", "웃을", "기가 찰", "두고 볼", "미칠")],
            "노릇이었다",
        ),
    ],
)
def test_a_pet_phrase_on_no_list_comes_first_with_its_places(planted, stem):
    text = chapter(planted)
    first = habits(text)[0]
    assert first.count == len(first.spans) == 6 > first.usual
    assert all(stem in span.of(text) for span in first.spans)


def test_the_worst_habit_becomes_a_directive():
    report = novelkit.analyze(chapter(NOSE), select=["repetition/habit"])
    assert [directive.type for directive in report.directives] == ["repetition"]
    assert "6번" in report.directives[0].issue


@pytest.mark.parametrize(
    "planted",
    [
        [f"서도윤이 {verb}." for verb in VERBS],
        ["\n\n어기야 건너간다, 가는 임은 말이 없네."] * 6,
        [f"소금 자루를 {verb}." for verb in ("멨다", "풀었다", "끌었다", "쌓았다", "던졌다", "밟았다")],
    ],
    ids=["name", "refrain", "subject"],
)
def test_what_is_no_habit(planted):
    assert habits(chapter(planted)) == ()


def test_what_is_new_in_this_episode_stands_above_what_the_serial_always_does(tmp_path, write):
    text = chapter([f"{nose} 괜스레 {verb}." for nose, verb in zip(NOSE, VERBS, strict=True)])
    write("원고/1화.md", chapter([" ".join(NOSE)] * 6))
    write("원고/2화.md", text)
    with novelkit.Project(tmp_path / "원고", select=["repetition/habit"]) as project:
        assert project.analyze(project.episodes[1]).habits[0].text == "괜스레"
    assert "콧등" in habits(text)[0].text
