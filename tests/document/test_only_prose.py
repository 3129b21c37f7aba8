import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import novelkit
from novelkit.checks.proofreading import rereading, scoring
from novelkit.core.edit import Edit, apply_edits
from novelkit.document.model import Document


def revised(text):
    return novelkit.revise(text, unsafe=True).text


def markup(text):
    document = Document(text)
    return [segment.of(document.text) for segment in document.segments if segment.voice == "markup"]


# What is not prose stands between ⟦ and ⟧.
IN_A_SENTENCE = [
    "⟦![그림](그림/메세지_(1).png)⟧",
    "⟦![몇일](메세지)⟧",
    "[지도]⟦(<갈수 없는 땅.md>)⟧",
    "[지도]⟦(갈수 없는 땅.md)⟧",
    "[지도]⟦(갈수없는땅)⟧",
    '[지도]⟦(지도.md "갈수 없는 땅")⟧',
    "[지도]⟦(#갈수-없는-땅)⟧",
    "[지도]⟦(file:///메세지)⟧",
    "[지도]⟦[갈수 없는 땅]⟧을",
    "[⟦![그림](메세지.png)⟧]⟦(메세지)⟧",
    "⟦https://ko.example.org/wiki/메세지_(통신)_할수있다?q=몇일#됬다⟧",
    "⟦https://예시.한국/a-메세지⟧",
    "<⟦https://example.org/메세지⟧>",
    "⟦example.org/메세지⟧",
    "⟦메세지@example.org⟧",
    "⟦#할수있는일⟧",
    "⟦#원고/메세지⟧ ⟦#몇일⟧",
    "⟦@메세지⟧",
    "⟦[[갈수 없는 땅]]⟧",
    "⟦[[갈수 없는 땅#몇일|메세지]]⟧",
    "⟦![[갈수없는 땅.png]]⟧",
    "⟦%% 몇일 %%⟧",
    "⟦{{메세지}}⟧",
    "⟦${메세지}⟧",
    '⟦{% include "갈수 없는 땅" %}⟧',
    "책⟦[^메세지]⟧",
    "⟦C:\\원고\\메세지.txt⟧",
    "⟦C:\\내 원고\\갈수 없는 땅.txt⟧를",
    "⟦D:₩원고₩메세지⟧",
    "⟦\\\\서버\\메세지⟧",
    "⟦원고\\메세지⟧",
    "⟦/home/작가/메세지⟧",
    "⟦~/메세지⟧",
    "⟦../원고/메세지⟧",
    "⟦원고/메세지_(1).hwp⟧를",
    "⟦메세지.TXT⟧",
]
ON_THEIR_OWN = [
    "⟦[1]: images/메세지.png⟧",
    '⟦[갈수 없는 땅]: <갈수 없는 땅.md> "몇일"⟧\n\n그는 ⟦[갈수 없는 땅]⟧과 ⟦[갈수 없는 땅][]⟧을 보았다.',
    "그는 [지도]⟦[땅]⟧을 보았다.\n\n⟦[땅]: 메세지⟧",
    '⟦[1]:⟧\n⟦  메세지⟧\n⟦  "갈수 없는 땅"⟧',
    '⟦[1]: 메세지.png⟧\n"가자."',
    "⟦[갈수 없는 땅]: 갈수 없는 땅.md⟧",
    "⟦@pov: 이정도⟧\n⟦@char: 갈수, 메세지⟧",
    "⟦%Synopsis: 몇일 뒤⟧",
    "⟦%%\n몇일 뒤\n\n“됬다\n%%⟧",
    "⟦[^메세지]⟧: 옛말이다.",
]


@pytest.mark.parametrize("marked", [*(f"그는 {part} 보았다." for part in IN_A_SENTENCE), *ON_THEIR_OWN])
def test_what_is_not_prose_is_left_alone_and_the_prose_after_it_is_not(marked):
    text = marked.replace("⟦", "").replace("⟧", "") + "\n\n웬지 덥다."
    assert markup(text) == [part.partition("⟧")[0] for part in marked.split("⟦")[1:]]
    assert [finding.text for finding in novelkit.analyze(text, min_severity="low").findings] == ["웬지"]
    assert revised(text) == text.replace("웬지", "왠지")


@pytest.mark.parametrize(
    "text",
    [
        "[민수]: 안녕하세요.",
        "[민수]: 오늘/내일?\n[지수]: 내일...ok",
        "[근력 +1][민첩 +2]",
        "[검술](S)을 익혔다.",
        "그/그녀/그들이 왔다. 1/2/3이었다.",
        "C#과 #1, 100%% 확실한 50%였다.",
        "{주인공}은 웃었다.",
        "3*4*5는 60이다.",
        "김**는 박**를 불렀다.",
        "씨*놈, 개*끼.",
        "첫_퀘스트_수행 -_- 그래 -_-",
        "여보~~세요~~ 거기~~",
        "\\*별\\*과 * 별 * 그리고 **별",
    ],
)
def test_lookalikes_are_plain_text(text):
    assert Document(text).text == text
    assert not markup(text)


def test_a_word_is_not_joined_to_a_tag():
    text = "그는 #공부 했다. 그리고 #여행 을 적었다."
    assert revised(text) == text


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("그는 **칼**를 들었다.", "그는 **칼**을 들었다."),
        ("그는 *칼*를 들었다.", "그는 *칼*을 들었다."),
        ("그는 _칼_를 들었다.", "그는 _칼_을 들었다."),
        ("그는 ~~칼~~를 들었다.", "그는 ~~칼~~을 들었다."),
        ("그는 ***칼***를 들었다.", "그는 ***칼***을 들었다."),
        ("그는 **‘칼’**를 들었다.", "그는 **‘칼’**을 들었다."),
        ("**갈수** 없었다.", "**갈 수** 없었다."),
        ("**갈**수 없었다.", "**갈** 수 없었다."),
        ("갈**수** 없었다.", "갈 **수** 없었다."),
        ("**몇**일 뒤였다.", "**며**칠 뒤였다."),
        ("비가 내리기 **시작** 했다.", "비가 내리기 **시작**했다."),
        ("그는 **말하였다.**", "그는 **말했다.**"),
    ],
)
def test_emphasis_is_seen_through(text, right):
    assert revised(text) == right
    for form in (text, "\u200b\r\n" + unicodedata.normalize("NFD", text)):
        (finding,) = novelkit.analyze(form).findings
        assert finding.text == finding.of(form)
        assert unicodedata.normalize("NFC", apply_edits(form, finding.fix.edits)).endswith(right)


def test_a_finding_and_its_suggestion_hold_whole_pairs_of_marks():
    report = novelkit.analyze("**그는** **칼**를 **들었다.**")
    (finding,) = report.findings
    assert (finding.text, finding.suggestions, finding.column) == ("**칼**를", ("**칼**을",), 8)
    assert report.directives[0].current_text == "**그는** **칼**를 **들었다.**"


@pytest.mark.parametrize(
    "text",
    [
        "비가 내리기 **시작** **했다**.",
        "비가 내리기 _시작_ 했다.",
        "그는 말**하**였다.",
    ],
)
def test_a_fix_that_would_break_a_mark_is_only_advice(text):
    (finding,) = novelkit.analyze(text).findings
    assert finding.fix is None


@pytest.mark.parametrize(
    ("reply", "lands"),
    [
        ("**비가** 왔고 *그는* 문을 **열었다.**", True),
        ("비가 왔고 그는 문을 열었다.", False),
        ("** 비가** 왔고 *그는* 문을 **열었다.**", False),
    ],
)
def test_a_model_sees_the_marks_and_has_to_keep_them(reply, lands):
    lead, paragraph = "*밤*이었다.\n\n", "**한편, 비가** 왔고 *그는* 문을 **열었다.**"

    class Model:
        def complete(self, request):
            assert paragraph in request.prompt
            return json.dumps({"paragraph": reply, "faithful": True, "better": True})

    revision = novelkit.revise(lead + paragraph, model=Model(), settings={"select": "banned-expression"})
    assert revision.text == lead + (reply if lands else paragraph)


def test_a_long_run_without_spaces_is_not_reread_gap_by_gap(monkeypatch):
    examined = []

    def reread(text, candidates):
        examined.extend(candidates)
        return rereading.reread(text, candidates)

    monkeypatch.setattr(scoring, "reread", reread)
    novelkit.analyze("그는말했다" * 300 + " 그는말했다.")
    assert 0 < len(examined) < 50


def test_a_particle_may_follow_marks_around_punctuation():
    assert (
        Document('그는 **"칼"**을, 곧**"검"**을 *들었다!*고 했다.').text
        == '그는 "칼"을, 곧"검"을 들었다!고 했다.'
    )


PIECES = ["**", "*", "_", "~~", "칼", "수", " ", '"', ".", "\n", "[", "](a.b)", "#", "\u200b"]


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), st.data())
def test_an_edit_to_the_plain_text_leaves_every_mark(source, data):
    document = Document(source)
    cleaned, text = document.cleaned, document.text
    assert "".join(segment.of(text) for segment in document.segments) == text
    start = data.draw(st.integers(0, len(text)))
    edit = Edit(start, data.draw(st.integers(start, len(text))), data.draw(st.text("검 ", max_size=2)))
    if edits := cleaned.around_marks([edit]):
        assert apply_edits(text, edits) == apply_edits(text, [edit])
        result = apply_edits(source, map(cleaned.source_edit, edits))
        for mark in "*_~":
            assert source.count(mark) - result.count(mark) == edit.of(text).count(mark)


LONG = "그해 겨울에는 눈이 많이 왔고 우리는 산 아래 마을에서 봄이 오기만을 기다리며 하루하루를 보냈지."


@pytest.mark.parametrize(
    "speech",
    [
        "“눈이 왔다.\n\n“길이 막혔지.\n\n“그래서 못 갔다.”",
        '"눈이 왔다.\n"길이 막혔지.\n"해도 졌고.\n"그래서 못 갔다."',
        "「눈이 왔다.\n「길이 막혔지.\n「그래서 못 갔다.」",
        f"“{LONG}\n\n“{LONG}”",
    ],
)
def test_a_speech_that_reopens_in_each_paragraph_is_one(speech):
    document = Document(f"노인이 말했다. {speech} 그는 웃었다.")
    assert [s.of(document.text) for s in document.segments if s.voice != "narration"] == [speech]
    assert not document.layout.quote_faults


@pytest.mark.parametrize(
    ("text", "unclosed"),
    [
        ("“거기 서.\n“왜?”", 1),
        ("“하나.\n“둘.\n“셋.", 3),
        ("“하나.\n“둘.\n그는 달렸다.\n“셋.”", 2),
        ("“하나.\n“둘.\n***\n“셋.”", 2),
    ],
)
def test_a_forgotten_mark_is_no_long_speech(text, unclosed):
    assert [fault.kind for fault in Document(text).layout.quote_faults] == ["unclosed"] * unclosed
