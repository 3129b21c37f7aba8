import pytest

import novelkit
from novelkit.checks.serial.facts import facts_of
from novelkit.core.errors import NovelkitError
from novelkit.document.model import Document
from novelkit.glossary.model import EMPTY

OPENING = "도윤은 고개를 들었다. 서연이 고개를 숙였다.\n"
POLITE = "“밥은 먹었어?” 도윤이 물었다.\n“네, 방금 먹었어요.” 서연이 대답했다.\n"
CASUAL = "“밥은 먹었어?” 도윤이 물었다.\n“응, 방금 먹었어.” 서연이 대답했다.\n"
HABIT = OPENING + POLITE * 4
FROM_TWO = [{"speaker": "서연", "listener": "도윤", "level": "반말", "from": 2}]


def pairs(text):
    lines = facts_of(Document(text), EMPTY).lines
    return [(line.speaker, line.listener) for line in lines if line.speaker and line.listener]


@pytest.mark.parametrize(
    "text",
    [
        "“어디 가?” 도윤이 물었다.\n“집에 가요.” 서연이 말했다.",
        "“어디 가?”\n도윤이 물었다.\n“집에 가요.”\n서연이 말했다.",
        "도윤이 물었다.\n“어디 가?”\n서연이 말했다.\n“집에 가요.”",
        "“어디 가?” 하고 도윤이 물었다.\n서연은 “집에 가요.”라고 말했다.",
        OPENING + "“서연아, 어디 가?”\n“집에 가요.”",
        OPENING + "“어디 가?” 도윤이 물었다.\n“집에 가요.”",
    ],
)
def test_speaker_and_listener_are_found(text):
    assert pairs(text) == [("도윤", "서연"), ("서연", "도윤")]


@pytest.mark.parametrize(
    "text",
    [
        "“어디 가?”\n“집에 가요.”",
        OPENING + "민호가 고개를 저었다.\n비가 왔다.\n“어디 가?”\n“집에 가요.”",
        OPENING + "“여러분, 조용히 하세요.” 도윤이 말했다.",
    ],
)
def test_attribution_abstains(text):
    assert pairs(text) == []


def test_a_lone_slip_says_where_the_habit_stands(judge):
    ((number, text, flag),) = judge([HABIT, OPENING + CASUAL + POLITE * 2], "honorific")
    assert (number, text) == (2, "“응, 방금 먹었어.”")
    assert flag.message == "서연은 도윤에게 줄곧 존댓말을 쓰는데(1화.md 9행 등) 여기만 반말입니다."


def test_a_slip_in_the_middle_of_a_polite_speech(judge):
    found = judge([HABIT + "“알겠어요. 그건 내가 할게. 걱정 마세요.” 서연이 말했다."], "honorific")
    assert [text for _, text, _ in found] == ["그건 내가 할게"]


def test_a_slip_into_politeness(judge):
    found = judge([HABIT + "“물도 마셔요.” 도윤이 말했다.\n" + POLITE], "honorific")
    assert [text for _, text, _ in found] == ["“물도 마셔요.”"]


@pytest.mark.parametrize(
    "rest",
    [
        CASUAL * 3,
        "“이상해요. 무늬가 다 똑같아. 보이시죠?” 서연이 말했다.",
        "“알겠습니다.” 서연이 말했다.",
        "“비가 오는구나.” 서연이 말했다.",
        "“이걸 다 먹었어?” 서연이 중얼거렸다.",
        "“피해!” 서연이 외쳤다.",
        "“그만 좀 해.” 서연이 말했다. 처음 듣는 반말이었다.",
        "“민호야, 너도 먹어.” 서연이 말했다.",
        "‘빨리 좀 가.’ 서연은 생각했다.",
    ],
)
def test_what_is_no_slip(judge, rest):
    assert judge([HABIT + rest], "honorific") == []


@pytest.mark.parametrize(
    "line",
    [
        "“오늘은 일찍 왔네?” 서연이 물었다.",
        "“오늘은 날이 참 좋구나.” 서연이 도윤에게 말했다.",
        "“도윤 선배, 오늘은 일찍 왔네.” 서연이 말했다.",
        "“저녁은 같이 먹을까?” 서연이 말했다.",
        "“그 가게는 벌써 닫았던데.” 서연이 대답했다.",
    ],
)
def test_a_musing_ending_is_a_slip_when_it_is_said_to_the_other(judge, line):
    found = judge([HABIT + line + "\n" + POLITE], "honorific")
    assert [text for _, text, _ in found] == [line[: line.index("”") + 1]]


def test_a_line_that_disagrees_with_its_own_call(judge):
    polite, casual = "“사부님, 진지 드세요.”\n", "“사부님, 이 약 꼭 챙겨 먹어.”\n"
    assert [text for _, text, _ in judge([polite, casual], "honorific")] == [casual.strip()]
    assert judge([polite, casual * 3], "honorific") == []


def test_an_untagged_slip_between_two(judge):
    talk = "“물도 마셨어?” 도윤이 물었다.\n“그건 아까 벌써 마셨어.”\n“그럼 이제 좀 쉬어.” 도윤이 말했다.\n"
    assert [text for _, text, _ in judge([HABIT + talk + POLITE], "honorific")] == [
        "“그건 아까 벌써 마셨어.”"
    ]


def test_the_glossary_dates_a_change(judge):
    found = judge([HABIT, OPENING + CASUAL + POLITE], "honorific", speech=FROM_TWO)
    assert [(number, text, flag.rule) for number, text, flag in found] == [
        (2, "“네, 방금 먹었어요.”", "honorific/declared")
    ]
    assert "2화부터 반말" in found[0][2].message


def test_a_learned_habit_serves_a_lone_episode_and_yields_to_a_lasting_change(judge):
    speech = [{"speaker": "서연", "listener": "도윤", "level": "존댓말", "learned": True}]
    assert len(judge([OPENING + CASUAL + POLITE], "honorific", speech=speech)) == 1
    assert judge([OPENING + CASUAL * 2], "honorific", speech=speech) == []


def test_a_pipeline_passes_its_own_matrix_and_attributions():
    text = "🔥\r\n\r\n“어디 가세요?”\r\n“집에 가.”"
    attributions = [(5, 14, "민호", "지수"), (16, len(text), "지수", "민호")]
    levels = {("민호", "지수"): "해요체", ("지수", "민호"): ["해요", "하십시오"]}
    report = novelkit.analyze(text, speech_levels=levels, attributions=attributions)
    assert [(finding.rule, finding.text) for finding in report.findings] == [
        ("honorific/declared", "“집에 가.”")
    ]


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"speech_levels": {("가", "나"): "사투리"}}, NovelkitError, "speech_levels"),
        ({"speech_levels": {"가": "해요"}}, TypeError, "speaker, listener"),
        ({"attributions": [(0, 99, "가", "나")]}, NovelkitError, "not a span"),
        ({"attributions": [("가", "나")]}, TypeError, "start, end"),
    ],
)
def test_bad_arguments_are_named(arguments, error, words):
    with pytest.raises(error, match=words):
        novelkit.analyze("“가요.”", **arguments)
