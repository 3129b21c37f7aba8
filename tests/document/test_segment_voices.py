import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from novelkit.core.span import Span, SpanSet
from novelkit.document.segmenter import lay_out


def voiced(text):
    return [(s.voice, s.of(text)) for s in lay_out(text).segments if s.voice != "narration"]


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ('"밥은 먹었어?"', ['"밥은 먹었어?"']),
        ("“ 어디 가니 ? ”", ["“ 어디 가니 ? ”"]),
        ('" 어디 가니 ? "하고 물었다. " 집에 . "', ['" 어디 가니 ? "', '" 집에 . "']),
        ('"어디 가니?”', ['"어디 가니?”']),
        ('"앉아." 형이 말했다. "할 말이 있어."', ['"앉아."', '"할 말이 있어."']),
        ('"가자.""그래."', ['"가자."', '"그래."']),
        ('"가자."한편, 비가 왔다.', ['"가자."']),
        ('형이 말했다."가자."', ['"가자."']),
        ('"싫다."\n하고 돌아섰다.', ['"싫다."']),
        ('"들어.\n한 번만 말한다." 형이 말했다. "응?"', ['"들어.\n한 번만 말한다."', '"응?"']),
        ('"선생님께.\n\n잘 지내십니까."', ['"선생님께.\n\n잘 지내십니까."']),
        ('"답은\n3"', ['"답은\n3"']),
        ('"형이 "가자"고 했어."', ['"형이 "가자"고 했어."']),
        ("““안녕”이라고 했어.”", ["““안녕”이라고 했어.”"]),
        ('27" 모니터와 32" 모니터를 샀다.', []),
        ('"27" 모니터를 샀어."', ['"27" 모니터를 샀어."']),
        ('"답은 3"이라고 했다. "왜?"', ['"답은 3"', '"왜?"']),
        ("「한편, 나는 그렇게 생각해.」", ["「한편, 나는 그렇게 생각해.」"]),
        ("그는 「가자」라고 했다.", ["「가자」"]),
        ("『거기 누구냐.』", ["『거기 누구냐.』"]),
        ("-본부, 응답하라.\n—언니.\n\n - 일어나. -", ["-본부, 응답하라.", "—언니.", "- 일어나. -"]),
        ("- 달이 뜨네.\n별도 뜨네. -\n노래가 끝났다.", ["- 달이 뜨네.\n별도 뜨네. -"]),
        ("- 누구세요?\n- 나야.", ["- 누구세요?", "- 나야."]),
        ("-5도였다.", []),
        ("    비가 왔다. 그런데 — 문이 없었다.", []),
        ("3장 남았다", []),
        ("그건 **함정**이었다.", []),
        ("민수: 어디 가?\n지수: 집에 가.", []),
    ],
)
def test_dialogue(text, spoken):
    assert voiced(text) == [("dialogue", words) for words in spoken]
    assert all(fault.kind == "mismatched" for fault in lay_out(text).quote_faults)


@pytest.mark.parametrize(
    ("text", "thought"),
    [
        ("'늦었구나.'", "'늦었구나.'"),
        ("‘ 늦었구나 ’", "‘ 늦었구나 ’"),
        ("그는 '늦었구나.' 하고 생각했다.", "'늦었구나.'"),
        ("그는 '늦었구나' 싶었다.", "'늦었구나'"),
        ("‘한 번만.\n딱 한 번만.’", "‘한 번만.\n딱 한 번만.’"),
        ("'형이 \"가자\"고 했지.'", "'형이 \"가자\"고 했지.'"),
        ("*들켰나.*", "*들켰나.*"),
    ],
)
def test_thought(text, thought):
    assert voiced(text) == [("thought", thought)]


@pytest.mark.parametrize(
    ("text", "mentions"),
    [
        ("문패에는 'J.K.Han'이라고 적혀 있었다.", ["'J.K.Han'"]),
        ("'왜?'라는 물음이 남았다.", ["'왜?'"]),
        ("<길드 R&D실> ※출입 금지", ["<길드 R&D실>"]),
        ("<Main Quest>가 떴다.", ["<Main Quest>"]),
        (
            "「겨울 항구」를 읽고 『바다의 책』과 《새벽》을 샀다.",
            ["「겨울 항구」", "『바다의 책』", "《새벽》"],
        ),
        ("『바다의 책』", ["『바다의 책』"]),
        ("[파이어볼]을 쏘고 [실드]", ["[파이어볼]", "[실드]"]),
        ("I don't know, Tom's 집이다.", []),
        ("'90년대의 '낭만'은 끝났다.", ["'낭만'"]),
        ("3 < 5이고 7 > 2다.", []),
    ],
)
def test_mentions_stay_in_narration(text, mentions):
    layout = lay_out(text)
    assert [mention.of(text) for mention in layout.mentions] == mentions
    assert not voiced(text)
    assert not layout.quote_faults


def test_mentions_inside_dialogue():
    text = "“‘순수’라는 말은 [사전]에 없어.”"
    assert voiced(text) == [("dialogue", text)]
    assert [mention.of(text) for mention in lay_out(text).mentions] == ["‘순수’", "[사전]"]


@pytest.mark.parametrize(
    "lines",
    [
        ["[칭호를 얻었습니다.]"],
        ["**[근력: 12]**"],
        ["[근력 +1] [민첩 +2]"],
        ['[스킬 "베기[1]"를 얻었습니다.]'],
        ["\\[경고.]"],
        ["【경고】"],
        ["[상태창\n이름: 도윤\n\n근력: 12]"],
        ["[상태창]", "근력: 12"],
        ["이름: 도윤", "근력: 12"],
        ['> 검수: "이름 노출 금지', ">> 그 열쇠는 버려라."],
        ["| 이름 | 값 |", "|---|---|"],
        ["- 분량: 오천 자", "- 복선을 회수한다."],
        ["- 첫 만남", "- 첫 전투"],
        ["**장르**: 판타지"],
    ],
)
def test_system(lines):
    text = "\n".join(["비가 왔다.", *lines, "문이 열렸다."])
    assert voiced(text) == [("system", line) for line in lines]
    assert not lay_out(text).quote_faults


@pytest.mark.parametrize(
    ("text", "markup"),
    [
        ('---\n# 메모\ntitle: "3화"\n---\n비가 왔다.', ['---\n# 메모\ntitle: "3화"\n---']),
        ("---\n비가 왔다.\n---\n", ["---", "---"]),
        (
            "# 3화. 빈 집\n##\n제2화 귀환\n2\n* * *\n──────",
            ["# 3화. 빈 집", "##", "제2화 귀환", "2", "* * *", "──────"],
        ),
        ("……", []),
        ('비가 <!-- "메모\n\n둘째 줄 --> 왔다.', ['<!-- "메모\n\n둘째 줄 -->']),
        ("<!-- 메모\n비가 왔다.\n<!-- 끝 -->", ["<!-- 메모", "<!-- 끝 -->"]),
        ("```\n[경고.]\n```\n비가 왔다.", ["```\n[경고.]\n```"]),
        ("```\n비가 왔다.", ["```"]),
        ("```\n비가 오고 바람이 불었다.\n```\n가\n```", ["```", "```\n가\n```"]),
        ("```\n비.\n```text\n경고입니다\n```", ["```", "```text\n경고입니다\n```"]),
        ("~~~\n\n비가 왔다.\n\n~~~", ["~~~", "~~~"]),
        ('그는 `say "hi"`를 쳤다.', ['`say "hi"`']),
        (
            '<style>\np { font: "a" }\n</style><p class="a">비가 왔다.',
            ['<style>\np { font: "a" }\n</style><p class="a">'],
        ),
        (
            "https://example.com/a?b=1에서 [글](notes/a.md)을 봤다.",
            ["https://example.com/a?b=1", "(notes/a.md)"],
        ),
        ("[검술](Lv.3)을 익혔다.", []),
    ],
)
def test_markup(text, markup):
    assert voiced(text) == [("markup", part) for part in markup]


def test_html_paragraph_holds_prose():
    assert voiced('<p class="dialogue">"가자."</p>') == [
        ("markup", '<p class="dialogue">'),
        ("dialogue", '"가자."'),
        ("markup", "</p>"),
    ]


def test_comments_in_code_are_not_listed():
    text = "`<!-- 가 -->`\n```\n<!-- 나 -->\n```\n# 제목 <!-- 다 -->"
    assert [comment.of(text) for comment in lay_out(text).comments] == ["<!-- 다 -->"]


@pytest.mark.parametrize(
    ("text", "spoken", "faults"),
    [
        ('“거기 서."\n\n그는 달렸다.', ['“거기 서."'], [("mismatched", 6, "”")]),
        ('"가." "나." “다."', ['"가."', '"나."', '“다."'], [("mismatched", 10, '"')]),
        ("“거기 서.“", ["“거기 서.“"], [("mismatched", 6, "”")]),
        ("“거기 서.’", ["“거기 서.’"], [("mismatched", 6, "”")]),
        ("““누구세요?”", ["““누구세요?”"], [("doubled", 0, "")]),
        ('""누구세요?"', ['""누구세요?"'], [("doubled", 0, "")]),
        ("“누구세요?””", ["“누구세요?””"], [("doubled", 7, "")]),
        ('"거기 서.\n그는 달렸다.\n"왜?"', ['"거기 서.', '"왜?"'], [("unclosed", 0, "")]),
        ("“서.\n***\n가.”", ["“서.", "가.”"], [("unclosed", 0, ""), ("unopened", 10, "")]),
        ("“서.\n" + "가\n" * 50 + "가.”", ["“서.", "가.”"], [("unclosed", 0, ""), ("unopened", 106, "")]),
        ("‘늦었구나.\n그는 달렸다.", [], [("unclosed", 0, "")]),
        ("the dogs' 집과 '90년대였다.", [], []),
    ],
)
def test_quote_faults(text, spoken, faults):
    assert [words for voice, words in voiced(text) if voice == "dialogue"] == spoken
    assert [(fault.kind, fault.start, fault.expected) for fault in lay_out(text).quote_faults] == faults


PIECES = [
    *"\"'“”‘’「」『』[]<>()*-—#`.?…3a \n\n\ufffc",
    *["갔다", "라고", "<!--", "-->", "```", "---", "<p>", "<code>", "</code>", "키: 값", "http://a.b"],
]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_segments_join_back_and_sentences_hold_the_story(text):
    layout = lay_out(text)
    assert "".join(segment.of(text) for segment in layout.segments) == text
    assert all(segment.start < segment.end for segment in layout.segments)
    position = 0
    for paragraph in layout.paragraphs:
        for sentence in paragraph.sentences:
            assert max(position, paragraph.start) <= sentence.start < sentence.end <= paragraph.end
            assert sentence.of(text) == sentence.of(text).strip()
            position = sentence.end
    sentences = [sentence for paragraph in layout.paragraphs for sentence in paragraph.sentences]
    held = SpanSet([*sentences, *(segment for segment in layout.segments if segment.voice == "markup")])
    assert all(char.isspace() or held.covers(Span(at, at + 1)) for at, char in enumerate(text))
