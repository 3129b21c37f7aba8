import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import novelkit
from novelkit.document.exporting import ExportStyle
from novelkit.document.model import Document


def exported(text, **style):
    return Document(text, style=ExportStyle(**style)).exported.text.removesuffix("\n")


@pytest.mark.parametrize(
    ("written", "seen"),
    [
        (
            "---\ntitle: 1화\n---\n\n# 1화. 빈 집\n\n 비가 왔다.\n그쳤다.\n\n\n\n갔다.",
            "비가 왔다.\n\n그쳤다.\n\n갔다.",
        ),
        ("**칼**을 *들었다*. ~~아니~~ `열쇠`였다.", "칼을 들었다. 아니 열쇠였다."),
        ("*그래서 나는\n떠났다.*", "그래서 나는\n\n떠났다."),
        ("비가 <!-- 고칠 것 --> 왔다.%% 메모 %%\n<!-- 다음 화:\n열쇠 -->\n@pov: 민수", "비가 왔다."),
        (
            "---\n왔다.\n\n***\n\n---\n\n갔다.\n<hr>\n끝났다.\n* * *",
            "왔다.\n\n◇ ◇ ◇\n\n갔다.\n\n◇ ◇ ◇\n\n끝났다.",
        ),
        ("왔다.\n## **둘째** 날 ##\n갔다.\n3\n2", "왔다.\n\n둘째 날\n\n갔다.\n\n3\n\n2"),
        (
            "떴다.\n**[근력: 12]**\n**[민첩: 9]**\n\n[끝]\n웃었다.",
            "떴다.\n\n[근력: 12]\n[민첩: 9]\n\n[끝]\n\n웃었다.",
        ),
        (
            "떴다.\n```\n[상태창]\n  근력: 3*4\n\n---\n```\n웃었다.",
            "떴다.\n\n[상태창]\n  근력: 3*4\n\n---\n\n웃었다.",
        ),
        ("━━━━━\n[근력: 12]\n━━━━━\n웃었다.", "━━━━━\n[근력: 12]\n━━━━━\n\n웃었다."),
        ("> 문을 열어라.\n>\n> * 보상: 금화", "문을 열어라.\n- 보상: 금화"),
        ("| 근력 | 12 |\n|---|:-:|\n| 민첩 | 9 |", "근력 | 12\n민첩 | 9"),
        ("[지도](map.png)를 ![그림](a.png) [[땅|그 땅]]에서 폈다.[^1]", "지도를 그 땅에서 폈다.[1]"),
        ("[지도][1]를 폈다.\n\n[1]: images/map.png", "지도를 폈다."),
        ("<p>톰 &amp; <b>제리</b></p><style>p {}</style><p>갔다.</p>", "톰 & 제리\n\n갔다."),
        (r"\*별표\*와 \[괄호\]", "*별표*와 [괄호]"),
    ],
)
def test_only_what_a_reader_sees_is_left(written, seen):
    assert exported(written) == seen
    assert exported(unicodedata.normalize("NFD", written).replace("\n", "\r\n")) == seen


@pytest.mark.parametrize(
    "text",
    [
        "김**는 3*4를 씨*놈이라 했다. 여보~~세요 -_-",
        "[검술](초급)과 [화염][빙결] 스킬을 썼다.",
        "[검술](Lv.3)",
        r"#오늘의일기 @minsu https://example.com/a_b_c C:\원고\1화.txt",
        "<길드 R&D실>에 갔다. >_<",
        "- 일어나. -",
        "가족 👨\u200d👩\u200d👧 사진",
    ],
)
def test_the_storys_own_marks_stay(text):
    assert exported(text) == text


def test_spacing_scene_break_and_title_are_settings():
    text = "# 3화\n왔다.\n갔다.\n***\n끝났다."
    assert exported(text, blank_lines=0, scene_break="#", title=True) == "3화\n왔다.\n갔다.\n#\n끝났다."
    assert Document(text).exported.title == "3화"


def test_lengths_count_the_exported_text():
    text = "---\ntitle: 1화\n---\n  **비**가 왔다.\n***\n```\n[근력: 1]\n```\n"
    assessment = novelkit.analyze(text, settings={"export": {"scene_break": "§"}}).assessment
    assert (assessment.characters, assessment.characters_without_spaces) == (14, 12)


PIECES = [
    *"*_`#>|[]()<\\ \n\x01",
    "가",
    "```",
    "<!--",
    "-->",
    "---",
    "<pre>",
    "<h1>",
    "&#1;",
    "(a.png)",
    "[[",
    "]]",
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_exports_without_control_characters(text):
    assert all(character == "\n" or character >= " " for character in exported(text))
